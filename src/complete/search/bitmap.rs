//! Bitmaps over slots, handled a page at a time so that the work stays in the nearest cache.

use crate::complete::index::lehmer::factorial;

/// A page holds the boards that differ in their last 8 tiles alone.
pub(super) const PAGE_TILES: usize = 8;
pub(super) const PAGE_SLOTS: usize = factorial(PAGE_TILES) / 2;
pub(super) const PAGE_BYTES: usize = PAGE_SLOTS / 8;

pub(super) fn page(bits: &[u8], page: usize) -> &[u8] {
    &bits[page * PAGE_BYTES..][..PAGE_BYTES]
}

/// Visits each set bit of a page, in order.
#[inline]
pub(super) fn for_each_one(page: &[u8], mut visit: impl FnMut(usize)) {
    for (index, word) in page.as_chunks().0.iter().enumerate() {
        let mut word = u64::from_le_bytes(*word);
        while word != 0 {
            visit(index * 64 + word.trailing_zeros() as usize);
            word &= word - 1;
        }
    }
}

/// The page being gathered. It has a bit for every `u16`, so setting one needs no bounds check.
pub(super) struct Scratch([u8; 1 << 13]);

impl Scratch {
    pub fn new() -> Self {
        Self([0; 1 << 13])
    }

    #[inline]
    pub fn set(&mut self, slot: u16) {
        self.0[usize::from(slot / 8)] |= 1 << (slot % 8);
    }

    #[inline]
    pub fn merge(&mut self, first_byte: usize, bits: &[u8]) {
        for (byte, more) in self.0[first_byte..].iter_mut().zip(bits) {
            *byte |= more;
        }
    }

    /// Adds the gathered bits that are not `seen` to that and to `new`, and starts afresh.
    pub fn drain_unseen_into(&mut self, new: &mut [u8], seen: &mut [u8]) {
        for ((new, seen), byte) in new.iter_mut().zip(seen).zip(&mut self.0) {
            *new |= *byte & !*seen;
            *seen |= std::mem::take(byte);
        }
    }

    /// Replaces `old` by the gathered bits that it lacks, and starts afresh.
    pub fn drain_new_into(&mut self, old: &mut [u8]) {
        for (old, byte) in old.iter_mut().zip(&mut self.0) {
            *old = std::mem::take(byte) & !*old;
        }
    }
}
