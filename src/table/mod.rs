//! [`Table`]: what is stored for one shape, and the lookups in it.

mod batch;
mod cache;
mod census;
mod find;
mod generate;
mod verify;

use std::fmt;
use std::path::Path;

pub use self::cache::Tables;
pub use self::find::Puzzle;
pub use self::generate::Generator;
use crate::complete::{Complete, Kernel};
use crate::error::Error;
use crate::puzzle::{Board, Metric, Shape};
use crate::search::patterns::Patterns;
use crate::search::{Aid, Rigour, Searcher, Tracks, Watch};
use crate::store::Store;

/// The distance between every two boards of one shape, or of its transpose.
///
/// Up to 12 cells an answer is one lookup, which allocates nothing. Up to 25 it is a search, on one thread, with no
/// budget, which proves any distance up to 160.
/// A table is `Send` and `Sync`. A clone is cheap, and shares its bytes.
#[derive(Clone)]
pub struct Table {
    pub(crate) contents: Contents,
}

#[derive(Clone)]
pub(crate) enum Contents {
    Complete(Complete),
    Patterns(Patterns),
    Tracks(Tracks),
}

impl Contents {
    /// The table of every distance, for the jobs that need one.
    pub fn complete(&self) -> Result<&Complete, Error> {
        match self {
            Self::Complete(table) => Ok(table),
            _ => Err(Error::Incomplete { shape: self.store().header().shape.wide() }),
        }
    }

    /// What it does for a search.
    pub fn aid(&self) -> Aid<'_> {
        match self {
            Self::Complete(table) => Aid::none(table.metric()),
            Self::Patterns(patterns) => Aid::Single(Some(patterns)),
            Self::Tracks(tracks) => Aid::Multi(Some(tracks)),
        }
    }

    #[inline]
    fn store(&self) -> &Store {
        match self {
            Self::Complete(table) => &table.store,
            Self::Patterns(patterns) => patterns.store(),
            Self::Tracks(tracks) => &tracks.store,
        }
    }
}

impl Table {
    /// What its distances count.
    pub fn metric(&self) -> Metric {
        self.contents.store().header().kind.metric()
    }

    /// The same table, with another kernel. Only the speed changes.
    #[must_use]
    pub fn with_kernel(mut self, kernel: Kernel) -> Self {
        match &mut self.contents {
            Contents::Complete(table) => table.level = kernel.level(),
            Contents::Patterns(patterns) => patterns.level = kernel.level(),
            Contents::Tracks(tracks) => tracks.level = kernel.level(),
        }
        self
    }

    /// The table's shape, with no more rows than columns. It also serves the transpose.
    pub fn shape(&self) -> Shape {
        self.contents.store().header().shape.wide()
    }

    /// Whether the table holds boards of this shape.
    #[inline]
    pub fn serves(&self, shape: Shape) -> bool {
        shape.tall() == self.contents.store().header().shape
    }

    /// The mapped file, if the table has one.
    pub fn path(&self) -> Option<&Path> {
        self.contents.store().path()
    }

    /// The number of distances that the table holds.
    pub fn entry_count(&self) -> u64 {
        match &self.contents {
            Contents::Complete(table) => table.store.header().length as u64,
            Contents::Patterns(patterns) => patterns.entry_count(),
            Contents::Tracks(_) => 8 * Tracks::HEADER.length as u64,
        }
    }

    /// The fewest moves from `start` to `target`, or `None` if no moves lead there.
    ///
    /// # Errors
    ///
    /// [`Error::ShapeMismatch`] or [`Error::WrongTable`] if the shapes disagree, [`Error::Labelled`] for boards that need
    /// a [`Solver`](crate::Solver), and [`Error::Unsound`] if the answer lies in a damaged block.
    #[inline]
    pub fn distance(&self, start: &Board, target: &Board) -> Result<Option<u8>, Error> {
        match self.contents_for(start, target)? {
            Contents::Complete(table) => table.distance(start, target),
            contents => searched(contents, start, target),
        }
    }

    /// The contents, once they are known to serve the pair.
    #[inline(always)]
    fn contents_for(&self, start: &Board, target: &Board) -> Result<&Contents, Error> {
        if start.shape() != target.shape() {
            return Err(Error::ShapeMismatch { start: start.shape(), target: target.shape() });
        } else if start.is_labelled() || target.is_labelled() {
            return Err(Error::Labelled);
        }
        self.contents_of(start.shape())
    }

    #[inline(always)]
    fn contents_of(&self, shape: Shape) -> Result<&Contents, Error> {
        if self.serves(shape) {
            Ok(&self.contents)
        } else {
            Err(Error::WrongTable { table: self.shape(), board: shape })
        }
    }
}

fn searched(contents: &Contents, start: &Board, target: &Board) -> Result<Option<u8>, Error> {
    let searcher = Searcher::new(start.shape(), contents.aid(), Rigour::Exact, 1, Watch::default());
    let distance = || {
        let bounds = searcher.bounds(start, target, None)?;
        let distance = bounds.distance().and_then(|distance| distance.try_into().ok());
        distance.ok_or_else(|| searcher.watch.gave_up(Some(bounds)))
    };
    start.reaches(target).then(distance).transpose()
}

impl fmt::Debug for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Table")
            .field("shape", &self.shape())
            .field("path", &self.path())
            .finish_non_exhaustive()
    }
}
