use std::ops::{Range, RangeInclusive};

use super::Complete;
use crate::error::Error;

/// Entries to a block: few enough to count in byte lanes and to scan for each draw, and enough that the
/// counts of a 12-cell goal take 5 MB.
const BLOCK: usize = 192;

/// The slots of one goal that a scramble draws from, numbered in order without being listed.
pub(crate) struct Pool<'t> {
    slots: Range<usize>,
    /// `None` where every slot will do, and so no distance need be read.
    sieve: Option<Sieve<'t>>,
}

impl<'t> Pool<'t> {
    pub const fn all(slots: Range<usize>) -> Self {
        Self { slots, sieve: None }
    }

    pub fn within(
        table: &'t Complete,
        slots: Range<usize>,
        wanted: RangeInclusive<u8>,
    ) -> Result<Self, Error> {
        let sieve = Sieve::new(table.store.bytes(slots.clone())?, *wanted.start(), *wanted.end());
        Ok(Self { slots, sieve: Some(sieve) })
    }

    pub fn hardest(table: &'t Complete, slots: Range<usize>) -> Result<Self, Error> {
        let greatest = table.store.bytes(slots.clone())?.iter().copied().fold(0, u8::max);
        Self::within(table, slots, greatest..=greatest)
    }

    /// That of any board of the goal, if the pool has had to read them.
    pub fn greatest_distance(&self) -> Option<u8> {
        self.sieve.as_ref()?.entries.iter().copied().max()
    }

    pub fn len(&self) -> usize {
        self.sieve.as_ref().map_or(self.slots.len(), |sieve| sieve.total as usize)
    }

    /// The slot with this number, which is below [`len`](Self::len).
    pub fn slot(&self, number: usize) -> usize {
        self.slots.start + self.sieve.as_ref().map_or(number, |sieve| sieve.offset(number))
    }
}

/// Finds the entries from `least` to `most` by their number.
struct Sieve<'t> {
    entries: &'t [u8],
    least: u8,
    most: u8,
    /// For each block, how many such entries come before it.
    before: Vec<u32>,
    total: u32,
}

impl<'t> Sieve<'t> {
    fn new(entries: &'t [u8], least: u8, most: u8) -> Self {
        let before = Vec::with_capacity(entries.len().div_ceil(BLOCK));
        let mut sieve = Self { entries, least, most, before, total: 0 };
        for block in entries.chunks(BLOCK) {
            let count: u8 = block.iter().map(|&distance| u8::from(sieve.keeps(distance))).sum();
            sieve.before.push(sieve.total);
            sieve.total += u32::from(count);
        }
        sieve
    }

    const fn keeps(&self, distance: u8) -> bool {
        self.least <= distance && distance <= self.most
    }

    fn offset(&self, number: usize) -> usize {
        let block = self.before.partition_point(|&before| before as usize <= number) - 1;
        (block * BLOCK..self.entries.len())
            .filter(|&offset| self.keeps(self.entries[offset]))
            .nth(number - self.before[block] as usize)
            .expect("the number is below the total of these same entries")
    }
}
