//! A mapped table file, whose blocks are checked as they are first used.

use std::fs::{self, File};
use std::io;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};

use memmap2::Mmap;

use super::format::{self, Expected, Header};
use crate::error::{Error, Fault};

pub(super) struct Mapped {
    pub path: PathBuf,
    map: Mmap,
    head_length: usize,
    block_bits: u32,
    // The bytes never change, so these publish nothing, and need no ordering.
    checked: Box<[AtomicBool]>,
    unchecked: AtomicUsize,
}

impl Mapped {
    pub fn open(path: &Path, expected: Expected) -> Result<(Header, Self), Error> {
        let map = map(path).map_err(|source| Error::Read { path: path.into(), source })?;
        let header = format::read_head(&map, expected).map_err(|fault| {
            let claimed = format::read_header(&map, expected).ok();
            let metric = claimed.map(|header| header.kind.metric()).unwrap_or_default();
            let shape = claimed.map(|header| header.shape.wide());
            Error::Unsound { path: path.into(), shape, metric, fault }
        })?;
        let file = Self {
            path: path.into(),
            map,
            head_length: header.head_length(),
            block_bits: header.block_length.ilog2(),
            checked: (0..header.blocks()).map(|_| AtomicBool::new(false)).collect(),
            unchecked: AtomicUsize::new(header.blocks()),
        };
        Ok((header, file))
    }

    #[inline]
    pub fn byte(&self, place: usize) -> Result<u8, Fault> {
        self.ensure_intact_at(place)?;
        Ok(self.map[self.head_length + place])
    }

    #[inline]
    pub fn ensure_intact_at(&self, place: usize) -> Result<(), Fault> {
        self.ensure_intact(place >> self.block_bits)
    }

    pub fn bytes(&self, places: Range<usize>) -> Result<&[u8], Fault> {
        (places.start >> self.block_bits..places.end.div_ceil(1 << self.block_bits))
            .try_for_each(|block| self.ensure_intact(block))?;
        Ok(&self.body()[places])
    }

    /// The whole body, once every block has been checked.
    #[inline]
    pub fn all_checked(&self) -> Option<&[u8]> {
        (self.unchecked.load(Relaxed) == 0).then(|| self.body())
    }

    #[inline]
    pub fn body(&self) -> &[u8] {
        &self.map[self.head_length..]
    }

    #[inline]
    fn ensure_intact(&self, block: usize) -> Result<(), Fault> {
        if self.checked[block].load(Relaxed) { Ok(()) } else { self.check(block) }
    }

    #[cold]
    fn check(&self, block: usize) -> Result<(), Fault> {
        let rest = &self.body()[block << self.block_bits..];
        if !format::is_intact(&self.map, block, &rest[..rest.len().min(1 << self.block_bits)]) {
            return Err(Fault::Checksum(block));
        }
        if !self.checked[block].swap(true, Relaxed) {
            self.unchecked.fetch_sub(1, Relaxed);
        }
        Ok(())
    }
}

#[allow(unsafe_code)]
fn map(path: &Path) -> io::Result<Mmap> {
    // Opening a named pipe would wait for a writer.
    if !fs::metadata(path)?.is_file() {
        return Err(io::Error::other("a table must be a regular file"));
    }
    let file = File::open(path)?;
    // SAFETY: the map is read-only, and is read only as bytes, with checked indices, so no
    // contents can harm. Tables are replaced by rename, which leaves the mapped file as it was;
    // `Table::open` tells callers not to change one in place.
    unsafe { Mmap::map(&file) }
}

/// Begins to bring an item into the cache.
#[allow(unsafe_code, unused_variables)]
#[inline(always)]
pub(crate) fn prefetch<T>(item: &T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has the instruction, and it is only a hint, for any address.
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(
            std::ptr::from_ref(item).cast(),
        );
    }
}
