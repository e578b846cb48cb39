//! The engine for boards that have no table. It proves a lower bound and finds a solution, and where they meet it
//! has the distance.
//!
//! Work is counted in nodes and every tie has a fixed rule, so results depend on neither the machine nor the clock.

mod beam;
mod bounds;
mod deepening;
mod disorder;
mod lines;
mod shorten;
mod task;
mod watch;

use std::ops::ControlFlow;

pub use self::bounds::{Bounds, Estimate};
use self::deepening::{Deepening, Visit};
use self::lines::Lines;
use self::task::Task;
use self::watch::Watch;
use crate::error::Error;
use crate::notation::Order;
use crate::progress::{Observer, SearchProgress};
use crate::pruning::Pruner;
use crate::puzzle::{Board, Move, Shape};

/// The nodes of an exact search on 5x5 at effort 1, which take about two seconds, and those of an estimate.
const EXACT_NODES: u64 = 100_000_000;
const ESTIMATE_NODES: u64 = 600_000;
/// After an exact search the solution only gives a bound, which is not worth the memory of a wider beam.
const MOST_EFFORT_FOR_A_BOUND: u32 = 10;
/// Each round of an estimate has so many times the effort of the last.
const ROUND_GROWTH: u32 = 8;

/// How much a search must prove.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rigour {
    /// The distance, or else it fails.
    Exact,
    /// Whatever a much smaller budget can.
    Estimate,
}

/// The searches of one job. Its methods take pairs that are solvable.
pub(crate) struct Searcher<'a> {
    effort: u32,
    pub rigour: Rigour,
    watch: Watch<'a>,
}

impl<'a> Searcher<'a> {
    pub const fn new(effort: u32, rigour: Rigour, observer: Option<&'a Observer>) -> Self {
        Self { effort, rigour, watch: Watch::new(observer) }
    }

    /// The best that the budget gives, whatever the rigour. A solution that is `known` to be so long may serve as
    /// the upper bound.
    pub fn bounds(&self, start: &Board, target: &Board, known: Option<usize>) -> Result<Bounds, Error> {
        let known = known.unwrap_or(usize::MAX);
        Ok(match self.search(&Task::new(start, target), Order::default(), known)? {
            Outcome::Shortest(moves) => Bounds::exactly(moves.len()),
            Outcome::Bounded { least, moves } => {
                Bounds { least, most: moves.map_or(known, |moves| known.min(moves.len())) }
            }
        })
    }

    /// The first shortest solution in `order`. Where that is not found, an estimate has some other.
    pub fn solve(&self, start: &Board, target: &Board, order: Order) -> Result<Estimate, Error> {
        let task = Task::new(start, target);
        let (mut estimate, mut is_first) = self.search(&task, order, usize::MAX)?.estimate();
        if is_first && !Pruner::serves(order) {
            is_first = self.revisit(&task, order, estimate.most(), &mut |moves| {
                estimate.moves = moves.into();
                ControlFlow::Break(())
            });
        }
        if is_first || self.rigour == Rigour::Estimate {
            Ok(estimate)
        } else {
            Err(self.undecided(estimate.bounds))
        }
    }

    /// Gives `visit` every shortest solution, in `order`. It may have had some when this fails.
    pub fn solutions(
        &self,
        start: &Board,
        target: &Board,
        order: Order,
        mut visit: impl FnMut(&[Move]),
    ) -> Result<(), Error> {
        let visit = &mut |moves: &[Move]| {
            visit(moves);
            ControlFlow::Continue(())
        };
        let task = Task::new(start, target);
        let Estimate { bounds, .. } = self.search(&task, order, usize::MAX)?.estimate().0;
        match bounds.distance().is_some_and(|distance| self.revisit(&task, order, distance, visit)) {
            true => Ok(()),
            false => Err(self.undecided(bounds)),
        }
    }

    /// The distance, or `None` if it is more than `most`. The outer `None` means that the budget did not tell.
    pub fn distance_within(&self, start: &Board, target: &Board, most: usize) -> Option<Option<usize>> {
        let mut deepening =
            Deepening::new(&Task::new(start, target), Order::default(), Pruner::for_first(Order::default()));
        let budget = self.budget(start.shape(), self.effort);
        match deepening.run(most + 1, budget, &self.watch, &mut |_| ControlFlow::Break(())) {
            true => Some(Some(deepening.least)),
            false => (deepening.least > most).then_some(None),
        }
    }

    /// The error for an exact answer that has come to no more than `bounds`.
    pub fn undecided(&self, Bounds { least, most }: Bounds) -> Error {
        if self.watch.is_stopped() { Error::Cancelled } else { Error::Undecided { least, most } }
    }

    pub fn report(&self, progress: SearchProgress) -> Result<(), Error> {
        if self.watch.report(progress) { Ok(()) } else { Err(Error::Cancelled) }
    }

    /// Looks for a shortest solution, if that is shorter than `known`, and else for any short one. It is the first in
    /// `order` if the pruner serves that.
    fn search(&self, task: &Task, order: Order, known: usize) -> Result<Outcome, Error> {
        if let Some(least @ 1..) = (self.effort == 0).then(|| task.manhattan()) {
            return Ok(Outcome::Bounded { least, moves: Some(Lines::new(task).finish()) });
        }
        let widest = if self.rigour == Rigour::Exact { MOST_EFFORT_FOR_A_BOUND } else { u32::MAX };
        let _memory = shorten::claim(task.size, self.effort.min(widest))?;
        let order = if Pruner::serves(order) { order } else { Order::default() };
        let (mut deepening, mut best) =
            (Deepening::new(task, order, Pruner::for_first(order)), None::<Vec<Move>>);
        for effort in self.rounds() {
            let most = best.as_ref().map_or(known, |best| known.min(best.len()));
            let mut first = Vec::new();
            let keep = &mut |moves: &[Move]| {
                first = moves.into();
                ControlFlow::Break(())
            };
            if deepening.run(most, self.budget(task.size, effort), &self.watch, keep) {
                return Ok(Outcome::Shortest(first));
            } else if deepening.least < most {
                let moves = shorten::solve(task, deepening.least, effort.min(widest), &self.watch)?;
                best = best.into_iter().chain([moves]).min_by_key(Vec::len);
            }
        }
        Ok(Outcome::Bounded { least: deepening.least, moves: best })
    }

    /// One more pass, at the `distance`, which prunes no solution. Returns whether `visit` has had all that it wants.
    fn revisit(&self, task: &Task, order: Order, distance: usize, visit: Visit<'_>) -> bool {
        let mut deepening = Deepening::new(task, order, Pruner::for_all(order));
        deepening.least = distance;
        (self.effort > 0 || distance == 0)
            && deepening.run(distance + 1, self.budget(task.size, self.effort), &self.watch, visit)
    }

    /// An estimate works up to its effort, so that it has a good solution whenever it is stopped.
    fn rounds(&self) -> Vec<u32> {
        let lesser = |effort: &u32| {
            Some(effort / ROUND_GROWTH).filter(|&lesser| lesser > 0 && self.rigour == Rigour::Estimate)
        };
        let mut efforts: Vec<u32> = std::iter::successors(Some(self.effort), lesser).collect();
        efforts.reverse();
        efforts
    }

    /// In nodes. One scans a line, and so costs more on a longer one.
    fn budget(&self, size: Shape, effort: u32) -> u64 {
        let nodes = if self.rigour == Rigour::Exact { EXACT_NODES } else { ESTIMATE_NODES };
        nodes * 25 / (20 + size.rows().max(size.cols()) as u64) * u64::from(effort)
    }
}

enum Outcome {
    /// The search from below has found these.
    Shortest(Vec<Move>),
    /// There are no `moves` where the solution that was known is proved shortest.
    Bounded { least: usize, moves: Option<Vec<Move>> },
}

impl Outcome {
    /// For a search that knew no solution: the one that it has, and whether that came from below.
    fn estimate(self) -> (Estimate, bool) {
        let (least, moves, is_shortest) = match self {
            Self::Shortest(moves) => (moves.len(), moves, true),
            Self::Bounded { least, moves } => (least, moves.expect("no solution was known"), false),
        };
        (Estimate { bounds: Bounds { least, most: moves.len() }, moves }, is_shortest)
    }
}

#[cfg(test)]
mod tests;
