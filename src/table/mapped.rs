//! A mapped table file, whose blocks are checked as they are first used.

use std::fs::{self, File};
use std::io;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};

use memmap2::Mmap;

use super::format::{self, BLOCK_LENGTH};
use crate::error::{Error, Fault};
use crate::index::Layout;

pub(super) struct Mapped {
    path: PathBuf,
    map: Mmap,
    layout: Layout,
    head_length: usize,
    // The bytes never change, so these publish nothing, and need no ordering.
    checked: Box<[AtomicBool]>,
    unchecked: AtomicUsize,
}

impl Mapped {
    pub fn open(path: &Path) -> Result<Self, Error> {
        let map = map(path).map_err(|source| Error::Read { path: path.into(), source })?;
        let layout = format::read_head(&map).map_err(|fault| Error::Unsound {
            path: path.into(),
            shape: format::claimed_shape(&map),
            fault,
        })?;
        let blocks = format::blocks(layout);
        Ok(Self {
            path: path.into(),
            map,
            layout,
            head_length: format::head_length(layout),
            checked: (0..blocks).map(|_| AtomicBool::new(false)).collect(),
            unchecked: AtomicUsize::new(blocks),
        })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn layout(&self) -> Layout {
        self.layout
    }

    #[inline]
    pub fn entry(&self, slot: usize) -> Result<u8, Error> {
        self.ensure_intact(slot / BLOCK_LENGTH)?;
        Ok(self.distances()[slot])
    }

    pub fn entries(&self, slots: Range<usize>) -> Result<&[u8], Error> {
        (slots.start / BLOCK_LENGTH..slots.end.div_ceil(BLOCK_LENGTH))
            .try_for_each(|block| self.ensure_intact(block))?;
        Ok(&self.distances()[slots])
    }

    /// All the distances, once every block has been checked.
    pub fn all_checked(&self) -> Option<&[u8]> {
        (self.unchecked.load(Relaxed) == 0).then(|| self.distances())
    }

    #[inline]
    fn distances(&self) -> &[u8] {
        &self.map[self.head_length..]
    }

    #[inline]
    fn ensure_intact(&self, block: usize) -> Result<(), Error> {
        if self.checked[block].load(Relaxed) { Ok(()) } else { self.check(block) }
    }

    #[cold]
    fn check(&self, block: usize) -> Result<(), Error> {
        if !format::block_is_intact(&self.map, self.layout, block) {
            let shape = Some(self.layout.shape.wide());
            return Err(Error::Unsound { path: self.path.clone(), shape, fault: Fault::Checksum(block) });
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
