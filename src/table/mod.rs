//! [`Table`]: the public face of an engine. It checks shapes, and hands each job on.

mod batch;
mod boards;
mod find;
mod generate;
mod oracle;
mod paths;
mod solver;
mod tables;
mod timer;
mod verify;

use std::fmt;
use std::ops::ControlFlow;

use std::path::Path;

pub use self::generate::Generator;
pub use self::oracle::Oracle;
pub use self::solver::Solver;
pub use self::tables::Tables;
pub use self::timer::Timer;
use crate::complete::Kernel;
use crate::error::Error;
use crate::progress::{SearchProgress, observer_of};
use crate::puzzle::{Board, Metric, Shape};
use crate::solve::Engine;

/// The distance between every two boards of one shape, or of its transpose.
///
/// Up to 12 cells an answer is one lookup, which allocates nothing. On 4x4 it is a search.
/// A table is `Send` and `Sync`. A clone is cheap, and shares its bytes.
#[derive(Clone)]
pub struct Table {
    engine: Engine,
}

impl Table {
    /// What its distances count.
    pub fn metric(&self) -> Metric {
        self.engine.metric()
    }

    /// The same table, with another kernel. Only the speed changes.
    #[must_use]
    pub fn with_kernel(mut self, kernel: Kernel) -> Self {
        match &mut self.engine {
            Engine::Complete(table) => table.level = kernel.level(),
            Engine::Patterns(patterns) => patterns.level = kernel.level(),
        }
        self
    }

    /// The same table, whose searches call `observer` after each pass, and every few milliseconds
    /// within one. If it breaks, they end in [`Error::Cancelled`]. Only 4x4 has searches.
    ///
    /// ```
    /// use std::ops::ControlFlow;
    /// use tilebase::{Board, Error, Shape, Table};
    ///
    /// let table = Table::find(Shape::FIFTEEN_PUZZLE)?.observed(|progress| match progress.bound {
    ///     ..60 => ControlFlow::Continue(()),
    ///     _ => ControlFlow::Break(()),
    /// });
    /// let (hardest, target): (Board, _) = ("0c9dfbae37254861".parse()?, Board::standard(table.shape()));
    /// assert!(matches!(table.distance(&hardest, &target), Err(Error::Cancelled)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn observed(
        &self,
        observer: impl Fn(SearchProgress) -> ControlFlow<()> + Send + Sync + 'static,
    ) -> Self {
        let mut table = self.clone();
        if let Engine::Patterns(patterns) = &mut table.engine {
            patterns.observer = Some(observer_of(observer));
        }
        table
    }

    /// The table's shape, with no more rows than columns. It also serves the transpose.
    pub fn shape(&self) -> Shape {
        self.engine.store().header().shape.wide()
    }

    /// Whether the table holds boards of this shape.
    #[inline]
    pub fn serves(&self, shape: Shape) -> bool {
        shape.tall() == self.engine.store().header().shape
    }

    /// The mapped file, if the table has one.
    pub fn path(&self) -> Option<&Path> {
        self.engine.store().path()
    }

    /// The number of distances that the table holds.
    pub fn entry_count(&self) -> u64 {
        match &self.engine {
            Engine::Complete(table) => table.store.header().length as u64,
            Engine::Patterns(patterns) => patterns.entry_count(),
        }
    }

    /// The fewest moves from `start` to `target`, or `None` if no moves lead there.
    ///
    /// # Errors
    ///
    /// [`Error::ShapeMismatch`] or [`Error::WrongTable`] if the shapes disagree, and
    /// [`Error::Unsound`] if the answer lies in a damaged block.
    #[inline]
    pub fn distance(&self, start: &Board, target: &Board) -> Result<Option<u8>, Error> {
        self.engine_for(start, target)?.distance(start, target)
    }

    /// The engine, once it is known to serve the pair.
    #[inline(always)]
    fn engine_for(&self, start: &Board, target: &Board) -> Result<&Engine, Error> {
        if start.shape() != target.shape() {
            return Err(Error::ShapeMismatch { start: start.shape(), target: target.shape() });
        }
        self.engine_of(start.shape())
    }

    #[inline(always)]
    fn engine_of(&self, shape: Shape) -> Result<&Engine, Error> {
        if self.serves(shape) {
            Ok(&self.engine)
        } else {
            Err(Error::WrongTable { table: self.shape(), board: shape })
        }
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
