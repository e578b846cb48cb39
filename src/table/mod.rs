//! Tables: where their distances live, and the lookup.

mod batch;
mod find;
mod format;
mod generate;
mod mapped;
mod proof;
mod replace;

use std::borrow::Cow;
use std::fmt;
use std::ops::Range;
use std::path::Path;

use fearless_simd::{Level, dispatch};

pub use self::generate::{Generator, Progress};
use self::mapped::Mapped;
use crate::error::{Error, Fault};
use crate::index::{Layout, Lens};
use crate::kernel::Kernel;
use crate::puzzle::{Board, Shape};
use crate::search::Search;

/// The distance between every two boards of one shape, or of its transpose.
///
/// A table is `Send` and `Sync`, and a lookup allocates nothing.
pub struct Table {
    layout: Layout,
    store: Store,
    level: Level,
}

enum Store {
    Memory(Cow<'static, [u8]>),
    File(Mapped),
}

impl Table {
    fn new(layout: Layout, store: Store) -> Self {
        Self { layout, store, level: Kernel::Auto.level() }
    }

    /// The table that is built into the library, for shapes of up to 9 cells.
    pub fn embedded(shape: Shape) -> Option<Self> {
        macro_rules! built {
            ($name:literal) => {
                include_bytes!(concat!(env!("OUT_DIR"), "/", $name, ".distances"))
            };
        }
        let distances: &[u8] = match shape.cells() {
            4 => built!("2x2"),
            6 => built!("2x3"),
            8 => built!("2x4"),
            9 => built!("3x3"),
            _ => return None,
        };
        Some(Self::new(Layout::new(shape), Store::Memory(distances.into())))
    }

    /// Searches the whole shape now, on all cores, and keeps the table in memory: nearly 1 GB
    /// for 3x4. To keep it on disk, use a [`Generator`].
    pub fn generate(shape: Shape) -> Self {
        let layout = Layout::new(shape);
        Self::new(layout, Store::Memory(Search::new(layout, generate::all_cores()).all_goals().into()))
    }

    /// Maps a table file. This reads only its header and index: each block of distances is
    /// checked against its checksum the first time that it is used.
    ///
    /// While it is open, the file may be removed, or replaced by a rename as [`Generator`] does.
    /// It must not be changed in place: the system ends a process whose mapped file is cut short.
    ///
    /// # Errors
    ///
    /// [`Error::Read`] if the file cannot be read, and [`Error::Unsound`] if it is no whole table.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, Error> {
        let file = Mapped::open(path.as_ref())?;
        Ok(Self::new(file.layout(), Store::File(file)))
    }

    /// The same table, with another kernel. Only the speed changes.
    #[must_use]
    pub fn with_kernel(self, kernel: Kernel) -> Self {
        Self { level: kernel.level(), ..self }
    }

    /// The table's shape, with no more rows than columns. It also serves the transpose.
    pub fn shape(&self) -> Shape {
        self.layout.shape.wide()
    }

    /// Whether the table holds boards of this shape.
    pub fn serves(&self, shape: Shape) -> bool {
        Layout::new(shape) == self.layout
    }

    /// The mapped file, if the table has one.
    pub fn path(&self) -> Option<&Path> {
        match &self.store {
            Store::Memory(_) => None,
            Store::File(file) => Some(file.path()),
        }
    }

    /// The number of distances that the table holds.
    pub fn entry_count(&self) -> u64 {
        self.layout.slots() as u64
    }

    /// The fewest moves from `start` to `target`, or `None` if no moves lead there.
    ///
    /// # Errors
    ///
    /// [`Error::ShapeMismatch`] or [`Error::WrongTable`] if the shapes disagree, and
    /// [`Error::Unsound`] if the answer lies in a damaged block.
    #[inline]
    pub fn distance(&self, start: &Board, target: &Board) -> Result<Option<u8>, Error> {
        self.check_shapes(start.shape(), target.shape())?;
        // No vectors here, but the processors that have wide ones also have cheaper shifts.
        let slot = dispatch!(self.level, _ => Lens::slot_of_pair(start, target));
        slot.map(|slot| self.entry(slot)).transpose()
    }

    /// The lens of `target`, once it is known that the table serves the pair.
    #[inline]
    pub(crate) fn lens(&self, start: &Board, target: &Board) -> Result<Lens, Error> {
        self.check_shapes(start.shape(), target.shape())?;
        Ok(Lens::new(target))
    }

    #[inline(always)]
    fn check_shapes(&self, start: Shape, target: Shape) -> Result<(), Error> {
        if start != target {
            Err(Error::ShapeMismatch { start, target })
        } else if self.serves(start) {
            Ok(())
        } else {
            Err(Error::WrongTable { table: self.shape(), board: start })
        }
    }

    #[inline(always)]
    pub(crate) fn entry(&self, slot: usize) -> Result<u8, Error> {
        match &self.store {
            Store::Memory(distances) => Ok(distances[slot]),
            Store::File(file) => file.entry(slot),
        }
    }

    pub(crate) fn entries(&self, slots: Range<usize>) -> Result<&[u8], Error> {
        match &self.store {
            Store::Memory(distances) => Ok(&distances[slots]),
            Store::File(file) => file.entries(slots),
        }
    }

    /// The error for distances that pass their checksum but contradict each other.
    #[cold]
    pub(crate) fn wrong_value(&self, slot: usize) -> Error {
        let path = self.path().unwrap_or(Path::new("the table in memory")).to_owned();
        Error::Unsound { path, shape: Some(self.shape()), fault: Fault::Value(slot) }
    }
}

impl fmt::Debug for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Table")
            .field("shape", &self.shape())
            .field("path", &self.path())
            .finish_non_exhaustive()
    }
}
