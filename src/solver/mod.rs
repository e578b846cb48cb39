//! [`Solver`]: the one choice of an engine, and what follows from distances: paths, grades and random boards.

mod bulk;
mod engine;
mod grade;
mod labelled;
mod paths;
mod scramble;
mod walker;

use std::fmt;
use std::ops::ControlFlow;
use std::panic::AssertUnwindSafe;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use self::engine::Engine;
pub use self::grade::{AnswerFault, Grade, Rubric, Verdict, Wanted};
pub use self::paths::Solutions;
pub use self::scramble::{Difficulty, Draw, Scrambles};
use crate::error::Error;
use crate::progress::{Observer, SearchProgress};
use crate::puzzle::{Board, Bounds, Move, Order, Shape};
use crate::search::{Aid, Estimate, Limits, Rigour, Searcher, Studies, Watch};
use crate::table::{Contents, Table, Tables};
use crate::threads::Cores;

/// Answers every question about [`Board`]s of any shape: by lookups where a table holds every distance, and else by a
/// search, within its [`Limits`]. An unsolvable pair has `None`. With [labels](crate::Reading), a distance is to the
/// nearest board that matches the target.
///
/// It is `Send` and `Sync`. A clone is cheap, and shares its tables and its threads.
///
/// # Errors
///
/// Each method fails with [`Error::ShapeMismatch`] for boards of two shapes, and with [`Error::Unsound`] for a damaged
/// table. An exact answer that is past the limits is
/// [`Error::Undecided`] or [`Error::OutOfTime`], with the bounds that were proved.
#[derive(Clone)]
pub struct Solver {
    tables: Arc<Tables>,
    limits: Limits,
    cores: Cores,
    observer: Option<Arc<Observer>>,
    studies: Arc<Studies>,
}

impl Solver {
    /// A solver with [`Tables::new`] and the default limits.
    pub fn new() -> Self {
        Tables::new().into()
    }

    /// The same solver, within other limits.
    #[must_use]
    pub fn with_limits(&self, limits: Limits) -> Self {
        Self { limits, cores: Cores::new(limits.threads), ..self.clone() }
    }

    /// The same solver, whose searches call `observer` every few milliseconds, on the thread that asked. If it breaks,
    /// an estimate is the best so far, and any other answer is [`Error::Cancelled`].
    ///
    /// ```
    /// use std::ops::ControlFlow;
    /// use tilebase::{Board, Error, Solver};
    ///
    /// let solver = Solver::new().observed(|progress| match progress.bound {
    ///     ..60 => ControlFlow::Continue(()),
    ///     _ => ControlFlow::Break(()),
    /// });
    /// let hardest: Board = "0c9dfbae37254861".parse()?;
    /// assert!(matches!(solver.distance(&hardest, &Board::standard(hardest.shape())), Err(Error::Cancelled)));
    /// # Ok::<(), tilebase::ParseError>(())
    /// ```
    #[must_use]
    pub fn observed(
        &self,
        observer: impl Fn(SearchProgress) -> ControlFlow<()> + Send + Sync + 'static,
    ) -> Self {
        Self { observer: Some(Arc::new(AssertUnwindSafe(Box::new(observer)))), ..self.clone() }
    }

    /// Its tables, for lookups in bulk.
    pub fn tables(&self) -> &Tables {
        &self.tables
    }

    /// Whether an answer on `shape` takes a search, and so may take long. Otherwise [`Tables::get`] has its table.
    #[inline]
    pub fn searches(&self, shape: Shape) -> bool {
        !shape.has_complete_table() || shape.cells() > 9 && matches!(self.tables.at_hand(shape), Ok(None))
    }

    /// The same, for a `start` that may have labels.
    #[doc(hidden)]
    #[inline]
    pub fn searches_from(&self, start: &Board) -> bool {
        start.is_labelled() || self.searches(start.shape())
    }

    /// Whether a [generated](crate::Generator) table would make the search for this pair much faster.
    #[doc(hidden)]
    pub fn would_gain(&self, start: &Board, target: &Board) -> bool {
        let engine = self.engine_for(start, target, Rigour::Exact).ok();
        engine
            .is_some_and(|engine| engine.searcher().is_some_and(|searcher| searcher.watch.unaided.is_some()))
    }

    /// Whether an exact answer on `shape` has no budget, as it has none up to 16 cells in single moves, or with a generated table.
    pub fn always_proves(&self, shape: Shape) -> bool {
        !self.searches(shape) || self.aid(shape).is_ok_and(|aid| aid.always_proves(shape))
    }

    /// The fewest moves from `start` to `target`.
    #[inline]
    pub fn distance(&self, start: &Board, target: &Board) -> Result<Option<usize>, Error> {
        match self.engine_for(start, target, Rigour::Exact)? {
            Engine::Table(table) => Ok(table.distance(start, target)?.map(usize::from)),
            search => search.distance(start, target),
        }
    }

    /// The shortest solution that comes first in `order`, or under [`Order::ANY`] whichever comes to hand.
    ///
    /// It has a step for each tile that slides, in either [`Metric`](crate::Metric). Of two moves in one direction, the shorter comes
    /// first.
    #[inline]
    pub fn solve(&self, start: &Board, target: &Board, order: Order) -> Result<Option<Vec<Move>>, Error> {
        Ok(self
            .engine_for(start, target, Rigour::Exact)?
            .solve(start, target, order)?
            .map(|found| found.moves))
    }

    /// A short solution and a proved lower bound, from a much smaller budget than an exact answer has. It never
    /// gives up. At any effort its beam takes at most 500 MB a thread, or is [`Error::NoMemory`] if that is refused.
    pub fn estimate(&self, start: &Board, target: &Board) -> Result<Option<Estimate>, Error> {
        self.estimate_in(start, target, Order::default())
    }

    /// As [`estimate`](Self::estimate), with the first shortest solution in `order` if that is within the budget.
    pub fn estimate_in(
        &self,
        start: &Board,
        target: &Board,
        order: Order,
    ) -> Result<Option<Estimate>, Error> {
        self.engine_for(start, target, Rigour::Estimate)?.solve(start, target, order)
    }

    /// As [`estimate`](Self::estimate), without the solution.
    pub fn bounds(&self, start: &Board, target: &Board) -> Result<Option<Bounds>, Error> {
        self.engine_for(start, target, Rigour::Estimate)?.bounds(start, target, None)
    }

    #[inline(always)]
    fn engine_for(&self, start: &Board, target: &Board, rigour: Rigour) -> Result<Engine<'_>, Error> {
        if start.shape() != target.shape() {
            return Err(Error::ShapeMismatch { start: start.shape(), target: target.shape() });
        }
        if start.is_labelled() || target.is_labelled() {
            return Ok(Engine::Labelled(self.labelled(start, target, rigour)?.into()));
        }
        let shape = start.shape();
        match self.tables.at_hand(shape)?.map(|table| &table.contents) {
            Some(Contents::Complete(table)) => Ok(Engine::Table(table)),
            _ => Ok(Engine::Search(self.searcher(shape, rigour)?.into())),
        }
    }

    fn watch<'a>(&'a self, unaided: Option<&'a Mutex<Duration>>) -> Watch<'a> {
        let (cores, observer, limit) = (Some(&self.cores), self.observer.as_deref(), self.limits.time);
        Watch { cores, observer, limit, unaided, ..Watch::default() }
    }

    fn aid(&self, shape: Shape) -> Result<Aid<'_>, Error> {
        Ok(self.tables.at_hand(shape)?.map_or(Aid::none(self.tables.metric()), |table| table.contents.aid()))
    }

    fn searcher(&self, shape: Shape, rigour: Rigour) -> Result<Searcher<'_>, Error> {
        // Past 16 cells, a table makes an estimate closer, but no faster.
        let unaided =
            self.tables.unaided(shape).filter(|_| rigour == Rigour::Exact || shape.is_soon_proved());
        Ok(Searcher::new(shape, self.aid(shape)?, rigour, self.limits.effort, self.watch(unaided)))
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

/// A solver with these tables, and so in their metric.
impl From<Tables> for Solver {
    fn from(tables: Tables) -> Self {
        let limits = Limits::new();
        Self {
            tables: tables.into(),
            limits,
            cores: Cores::new(limits.threads),
            observer: None,
            studies: Arc::default(),
        }
    }
}

/// A solver with [this table alone](Tables::only).
impl From<Table> for Solver {
    fn from(table: Table) -> Self {
        Tables::only(table).into()
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").field("limits", &self.limits).finish_non_exhaustive()
    }
}
