//! The engine for boards that have no table of every distance. It proves a lower bound and finds a solution, and where
//! they meet it has the distance.
//!
//! Work is counted in nodes and every tie has a fixed rule, so results depend on neither the machine nor the threads.

mod beam;
mod conflicts;
mod crew;
mod deepening;
mod disorder;
mod estimate;
mod guide;
mod limits;
mod lines;
mod pass;
pub(crate) mod patterns;
mod pruning;
mod shorten;
mod task;
mod watch;
mod window;

use self::deepening::Deepening;
pub use self::estimate::Estimate;
pub use self::limits::Limits;
use self::lines::Lines;
use self::pass::{Aim, Ending};
use self::patterns::{Patterns, Unbuilt};
use self::task::Task;
pub(crate) use self::watch::Watch;
use crate::error::Error;
use crate::puzzle::{Board, Bounds, Move, Order, Shape};
use crate::threads::Cores;

/// The nodes of an exact search at effort 1: about ten seconds' worth where there are patterns, and else two.
const PATTERN_NODES: u64 = 500_000_000;
const EXACT_NODES: u64 = 100_000_000;
/// Those of an estimate.
const ESTIMATE_NODES: u64 = 600_000;
/// An estimate has so many times as much where that nearly always proves the distance.
const SMALL_BOARD_FACTOR: u64 = 12;
/// Each round of an estimate has so many times the effort of the last.
const ROUND_GROWTH: u32 = 8;
/// An exact search tries a beam of each effort before its first pass of over so many nodes. A solution in hand spares
/// the last pass, which is the longest.
const EXACT_ROUNDS: [(u64, u32); 5] =
    [(15_000_000, 1), (200_000_000, 4), (1_200_000_000, 16), (8_000_000_000, 64), (u64::MAX, 0)];

/// How much a search must prove.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rigour {
    /// The distance, or else it fails.
    Exact,
    /// Whatever a much smaller budget can.
    Estimate,
}

/// The searches for one question. Its methods take pairs that are solvable.
pub(crate) struct Searcher<'a> {
    /// Without them, the lower bound is the Manhattan distance and linear conflicts.
    patterns: Option<&'a Patterns>,
    /// Those that a long search builds instead.
    unbuilt: Option<&'static Unbuilt>,
    pub rigour: Rigour,
    pub effort: u32,
    /// The nodes for each unit of effort, if they are limited.
    allowance: Option<u64>,
    pub watch: Watch<'a>,
}

/// What a search has come to.
struct Outcome {
    least: usize,
    /// The shortest solution that it has found. There is none where it was given the length of one as good.
    moves: Option<Vec<Move>>,
    /// Whether that is the first in the order that was asked for.
    is_first: bool,
}

impl<'a> Searcher<'a> {
    pub fn new(
        shape: Shape,
        patterns: Option<&'a Patterns>,
        rigour: Rigour,
        effort: u32,
        watch: Watch<'a>,
    ) -> Self {
        let is_timed = watch.limit.is_some() && effort > 0;
        // A node scans a line, and so costs more on a longer one.
        let scaled = |nodes: u64| nodes * 25 / (20 + shape.rows().max(shape.cols()) as u64);
        let allowance = match (rigour, shape.is_soon_proved()) {
            (Rigour::Exact, true) => None,
            (Rigour::Exact, _) if patterns.is_some() => None,
            (Rigour::Exact, _) | (_, true) if is_timed => None,
            (Rigour::Exact, false) if shape.has_table() => Some(PATTERN_NODES),
            (Rigour::Exact, false) => Some(scaled(EXACT_NODES)),
            (Rigour::Estimate, true) => Some(SMALL_BOARD_FACTOR * ESTIMATE_NODES),
            (Rigour::Estimate, false) => Some(scaled(ESTIMATE_NODES)),
        };
        let unbuilt = (patterns.is_none() && (rigour == Rigour::Exact || allowance.is_none()))
            .then(|| Unbuilt::of(shape));
        Self { patterns, unbuilt: unbuilt.flatten(), rigour, effort, allowance, watch }
    }

    /// The same, for an exact search with no budget.
    pub fn unbudgeted(self) -> Self {
        Self { allowance: None, ..self }
    }

    /// The best that the limits allow, whatever the rigour. A solution that is `known` to be so long may serve as the
    /// upper bound.
    pub fn bounds(&self, start: &Board, target: &Board, known: Option<usize>) -> Result<Bounds, Error> {
        let known = known.unwrap_or(usize::MAX);
        let Outcome { least, moves, .. } = self.close_in(&Task::new(start, target), None, known)?;
        Ok(Bounds { least, most: moves.map_or(known, |moves| known.min(moves.len())) })
    }

    /// The first shortest solution in `order`. Where that is not found, an estimate has some other.
    pub fn solve(&self, start: &Board, target: &Board, order: Order) -> Result<Estimate, Error> {
        let Outcome { least, moves, is_first } =
            self.close_in(&Task::new(start, target), Some(order), usize::MAX)?;
        let moves = moves.expect("no solution was known");
        let bounds = Bounds { least, most: moves.len() };
        match is_first || self.rigour == Rigour::Estimate {
            true => Ok(Estimate { bounds, moves }),
            false => Err(self.watch.gave_up(Some(bounds))),
        }
    }

    /// The distance, or `None` if it is more than `most`. The outer `None` means that the limits did not let it tell.
    pub fn distance_within(
        &self,
        start: &Board,
        target: &Board,
        most: usize,
    ) -> Result<Option<Option<usize>>, Error> {
        let (_seat, task) = (self.watch.cores.map(Cores::sit), Task::new(start, target));
        let mut deepening = Deepening::new(self, &task, None, self.budget(self.effort))?;
        deepening.is_aside = true;
        let found = deepening.run(most + 1, u64::MAX)?.map(|moves| moves.len());
        Ok((found.is_some() || deepening.least > most).then_some(found))
    }

    /// The error for distances that contradict each other, which only a forged table gives.
    pub fn contradiction(&self) -> Error {
        self.patterns.expect("linear conflicts need no table").contradiction()
    }

    /// Raises the lower bound and shortens a solution in turn, until they meet or the limits end it.
    fn close_in(&self, task: &Task, order: Option<Order>, known: usize) -> Result<Outcome, Error> {
        if self.budget(self.effort) == Some(0) {
            let least = task.manhattan();
            return Ok(Outcome { least, moves: Some(Lines::new(task).finish()), is_first: least == 0 });
        }
        let _seat = self.watch.cores.map(Cores::sit);
        let (rounds, mut best) = (self.rounds(), None::<Vec<Move>>);
        // An estimate's bounds must not depend on whether a solution is wanted.
        let kept = order.filter(|_| self.rigour == Rigour::Exact);
        let mut deepening = Deepening::new(self, task, kept, self.budget(self.effort))?;
        // The time limit begins here, once any table has been built.
        self.watch.report(0);
        for (longest, effort) in rounds {
            let most = best.as_ref().map_or(known, |best| known.min(best.len()));
            if self.rigour == Rigour::Exact && best.is_some() && deepening.is_hopeless(most) {
                break;
            } else if let Some(moves) = deepening.run(most, longest)? {
                if deepening.aim() == Aim::First {
                    return Ok(Outcome { least: deepening.least, moves: Some(moves), is_first: true });
                }
                best = Some(moves);
                break;
            }
            let is_futile = self.rigour == Rigour::Exact && deepening.is_spent() || self.watch.is_stopped();
            if deepening.least >= most || best.is_some() && (is_futile || effort == 0) {
                break;
            }
            let moves = shorten::solve(task, deepening.least, effort, &self.watch)?;
            best = best.into_iter().chain([moves]).min_by_key(Vec::len);
        }
        let least = deepening.least;
        let order = order.filter(|_| best.as_ref().is_some_and(|best| best.len() == least));
        match order.map(|order| deepening.last_pass(order)).transpose()? {
            Some(Ending::Found(first)) => Ok(Outcome { least, moves: Some(first), is_first: true }),
            Some(Ending::Failed(_)) => Err(self.contradiction()),
            _ => Ok(Outcome { least, moves: best, is_first: false }),
        }
    }

    /// For each round: the nodes of its longest pass, and the effort of the beams after it. An estimate works up to its
    /// effort, so that it has a good solution whenever it is stopped.
    fn rounds(&self) -> Vec<(u64, u32)> {
        if self.rigour == Rigour::Exact || self.allowance.is_none() {
            return EXACT_ROUNDS.into();
        }
        let lesser = |effort: &u32| Some(effort / ROUND_GROWTH).filter(|&lesser| lesser > 0);
        let efforts: Vec<u32> = std::iter::successors(Some(self.effort), lesser).collect();
        efforts.into_iter().rev().map(|effort| (self.budget(effort).unwrap_or(u64::MAX), effort)).collect()
    }

    fn budget(&self, effort: u32) -> Option<u64> {
        self.allowance.map(|nodes| nodes * u64::from(effort))
    }
}

#[cfg(test)]
mod tests;
