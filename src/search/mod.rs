//! The engine for boards that have no table of every distance. It proves a lower bound and finds a solution, and where
//! they meet it has the distance.
//!
//! Work is counted in nodes and every tie has a fixed rule, so results depend on neither the machine nor the threads.

mod aid;
mod beam;
mod closing;
mod conflicts;
mod crew;
mod deepening;
mod ends;
mod estimate;
mod goal;
mod gradual;
mod guide;
mod limits;
mod lines;
mod pass;
pub(crate) mod patterns;
mod pruning;
mod pushes;
mod quest;
mod shorten;
mod task;
mod tracks;
mod walk;
mod watch;
mod window;

pub(crate) use self::aid::Aid;
use self::closing::{Closing, Outcome};
use self::deepening::Deepening;
pub use self::estimate::Estimate;
pub(crate) use self::goal::{Census, Studies, Study};
pub use self::limits::Limits;
use self::patterns::Unbuilt;
pub(crate) use self::quest::Destination;
use self::quest::Quest;
use self::task::Task;
pub(crate) use self::tracks::Tracks;
pub(crate) use self::watch::Watch;
use crate::error::Error;
use crate::puzzle::{Board, Bounds, Metric, Order, Shape};
use crate::threads::Cores;

/// The nodes of an exact search at effort 1: about ten seconds' worth where there can be patterns, and else two.
const PATTERN_NODES: u64 = 500_000_000;
const EXACT_NODES: u64 = 100_000_000;
/// Those of an estimate.
const ESTIMATE_NODES: u64 = 600_000;
/// An estimate has so many times as much up to 16 cells, where that often proves the distance.
const SMALL_BOARD_FACTOR: u64 = 12;

/// How much a search must prove.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rigour {
    /// The distance, or else it fails.
    Exact,
    /// Whatever a much smaller budget can.
    Estimate,
}

/// The searches for one question. Its methods take starts that are solvable.
#[derive(Clone)]
pub(crate) struct Searcher<'a> {
    shape: Shape,
    pub aid: Aid<'a>,
    rigour: Rigour,
    effort: u32,
    /// Whether an exact search has no budget in any case.
    is_tireless: bool,
    /// Whether it may build small patterns, and take a time limit in place of its budget.
    may_be_long: bool,
    /// Whether it searches for one match of a goal, and so has bounds that are not the question's.
    is_nested: bool,
    pub watch: Watch<'a>,
}

impl<'a> Searcher<'a> {
    pub fn new(shape: Shape, aid: Aid<'a>, rigour: Rigour, effort: u32, watch: Watch<'a>) -> Self {
        Self { shape, aid, rigour, effort, is_tireless: false, may_be_long: true, is_nested: false, watch }
    }

    pub const fn metric(&self) -> Metric {
        self.aid.metric()
    }

    /// The same, for an exact search with no budget.
    pub fn unbudgeted(self) -> Self {
        Self { is_tireless: true, ..self }
    }

    /// The best that the limits allow, whatever the rigour. A solution that is `known` to be so long may serve as the
    /// upper bound.
    pub fn bounds<'d>(
        &self,
        start: &Board,
        to: impl Into<Destination<'d>>,
        known: Option<usize>,
    ) -> Result<Bounds, Error> {
        let known = known.unwrap_or(usize::MAX);
        let Outcome { least, moves, .. } = self.search(start, to.into(), None, known)?;
        Ok(Bounds { least, most: moves.map_or(known, |moves| known.min(self.metric().count(&moves))) })
    }

    /// The first shortest solution in `order`. Where that is not found, an estimate has some other.
    pub fn solve<'d>(
        &self,
        start: &Board,
        to: impl Into<Destination<'d>>,
        order: Order,
    ) -> Result<Estimate, Error> {
        let Outcome { least, moves, is_first } = self.search(start, to.into(), Some(order), usize::MAX)?;
        let moves = moves.expect("no solution was known");
        let bounds = Bounds { least, most: self.metric().count(&moves) };
        match is_first || self.rigour == Rigour::Estimate {
            true => Ok(Estimate { bounds, moves }),
            false => Err(self.watch.gave_up(Some(bounds))),
        }
    }

    /// The distance, or `None` if it is more than `most`. The outer `None` means that the limits did not let it tell.
    pub fn distance_within<'d>(
        &self,
        start: &Board,
        to: impl Into<Destination<'d>>,
        most: usize,
    ) -> Result<Option<Option<usize>>, Error> {
        let _seat = self.watch.cores.map(Cores::sit);
        match to.into() {
            Destination::Board(target) => self.quest_within(self.pair(&Task::new(start, target)), most),
            Destination::Goal(study) => study.distance_within(self, start, most),
        }
    }

    /// The error for distances that contradict each other, which only a forged table gives.
    pub fn contradiction(&self) -> Error {
        match self.aid {
            Aid::Single(Some(patterns)) => patterns.contradiction(),
            Aid::Multi(Some(tracks)) => tracks.contradiction(),
            _ => unreachable!("only a table can be forged"),
        }
    }

    fn pair<'q>(&'q self, task: &'q Task) -> Quest<'q> {
        match self.aid {
            Aid::Single(_) => Quest::Pair(task),
            Aid::Multi(tracks) => Quest::Pushes(task, tracks),
        }
    }

    fn search(
        &self,
        start: &Board,
        to: Destination<'_>,
        order: Option<Order>,
        known: usize,
    ) -> Result<Outcome, Error> {
        let _seat = self.watch.cores.map(Cores::sit);
        match to {
            Destination::Board(target) => self.close_in(self.pair(&Task::new(start, target)), order, known),
            Destination::Goal(study) => study.nearest(self, start, order, known),
        }
    }

    fn quest_within(&self, quest: Quest<'_>, most: usize) -> Result<Option<Option<usize>>, Error> {
        Deepening::new(self, quest, None, self.budget(quest))?.distance_within(most)
    }

    fn close_in(&self, quest: Quest<'_>, order: Option<Order>, known: usize) -> Result<Outcome, Error> {
        if self.budget(quest) == Some(0) {
            let (least, moves) = (quest.least_at_sight(), quest.line_by_line());
            return Ok(Outcome { least, is_first: moves.is_empty(), moves: Some(moves) });
        }
        let mut closing = self.closing(quest, order, known, self.budget(quest))?;
        match self.allowance(quest) {
            Some(nodes) if self.rigour == Rigour::Estimate => closing.estimate(nodes)?,
            _ => closing.prove()?,
        }
        closing.finish()
    }

    fn closing<'q>(
        &'q self,
        quest: Quest<'q>,
        order: Option<Order>,
        known: usize,
        budget: Option<u64>,
    ) -> Result<Closing<'q>, Error> {
        // Where earlier boards may have earned a table, only an order keeps the solution from depending on them.
        let may_earn =
            self.unbuilt(quest).is_some() || matches!(quest, Quest::Match(_, study) if study.has_census());
        let must_rank = may_earn && budget.is_none();
        let order = order.map(|order| if must_rank && !order.ranks() { Order::default() } else { order });
        // An estimate's bounds must not depend on whether a solution is wanted.
        let kept = order.filter(|order| self.rigour == Rigour::Exact && order.ranks());
        Ok(Closing::new(self, quest, Deepening::new(self, quest, kept, budget)?, order, known))
    }

    /// The nodes for each unit of effort, if they are limited.
    fn allowance(&self, quest: Quest<'_>) -> Option<u64> {
        let (shape, is_exact) = (self.shape, self.rigour == Rigour::Exact);
        // A node scans a line, and so costs more on a longer one.
        let scaled = |nodes: u64| nodes * 25 / (20 + shape.rows().max(shape.cols()) as u64);
        let is_timed = self.watch.limit.is_some() && self.effort > 0 && self.may_be_long;
        match quest {
            _ if self.is_tireless => None,
            Quest::Match(_, study) if study.has_census() && (is_exact || self.effort > 0) => None,
            Quest::Pair(_) | Quest::Pushes(..) if is_exact && self.aid.always_proves(shape) => None,
            _ if is_timed && (is_exact || self.aid.soon_proves(shape)) => None,
            _ if is_exact && shape.has_table() && self.metric() == Metric::Single => Some(PATTERN_NODES),
            _ if is_exact => Some(scaled(EXACT_NODES)),
            Quest::Pair(_) | Quest::Pushes(..) if shape.is_soon_proved() => {
                Some(SMALL_BOARD_FACTOR * ESTIMATE_NODES)
            }
            _ => Some(scaled(ESTIMATE_NODES)),
        }
    }

    fn budget(&self, quest: Quest<'_>) -> Option<u64> {
        self.allowance(quest).map(|nodes| nodes * u64::from(self.effort))
    }

    /// The small patterns that a long search for a pair builds, for want of others.
    fn unbuilt(&self, quest: Quest<'_>) -> Option<&'static Unbuilt> {
        let is_long = self.rigour == Rigour::Exact || self.allowance(quest).is_none();
        (matches!(quest, Quest::Pair(_)) && !self.aid.has_table() && self.may_be_long && is_long)
            .then(|| Unbuilt::of(self.shape))?
    }
}

#[cfg(test)]
mod tests;
