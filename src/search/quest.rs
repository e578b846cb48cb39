//! What a search is asked: the way to one board, or to any that matches a goal.

use std::sync::Arc;

use super::crew::End;
use super::goal::Study;
use super::lines::Lines;
use super::patterns::Patterns;
use super::pushes::Pushes;
use super::task::Task;
use super::tracks::{self, Tracks};
use super::watch::Watch;
use super::{Searcher, ends, shorten};
use crate::error::Error;
use crate::puzzle::{Board, Metric, Move, Order};

#[derive(Clone, Copy)]
pub(crate) enum Destination<'a> {
    Board(&'a Board),
    Goal(&'a Study),
}

impl<'a> From<&'a Board> for Destination<'a> {
    fn from(target: &'a Board) -> Self {
        Self::Board(target)
    }
}

/// Labels that are a mere renaming have one target.
impl<'a> From<&'a Arc<Study>> for Destination<'a> {
    fn from(study: &'a Arc<Study>) -> Self {
        study.only_target().map_or(Self::Goal(study), Self::Board)
    }
}

#[derive(Clone, Copy)]
pub(super) enum Quest<'a> {
    /// In single moves.
    Pair(&'a Task),
    /// The same in the multi-tile metric, with any table for that.
    Pushes(&'a Task, Option<&'a Tracks>),
    Match(&'a Board, &'a Study),
}

impl<'a> Quest<'a> {
    /// By how much the lengths of its solutions differ.
    pub fn stride(self) -> usize {
        match self {
            Self::Pair(_) => 2,
            Self::Match(_, study) if study.metric == Metric::Single && study.goal.blank_home().is_some() => 2,
            _ => 1,
        }
    }

    /// The least length that a solution can have, given the `estimate` of some of its paths.
    pub fn least(self, estimate: usize) -> usize {
        if let Self::Match(start, study) = self { study.least(start, estimate) } else { estimate }
    }

    /// The paths from its start, which are tried in `order`, under the first bound that comes to hand.
    pub fn paths(
        self,
        patterns: Option<&'a Patterns>,
        order: Order,
        watch: &Watch<'_>,
    ) -> Result<Box<dyn End + 'a>, Error> {
        match self {
            Self::Pair(task) => ends::first(patterns, task, order, watch),
            Self::Pushes(task, Some(table)) if Tracks::ARE_SERVED => {
                Ok(Box::new(tracks::Root::new(table, task, order)?))
            }
            Self::Pushes(task, _) => Ok(Box::new(Pushes::of_pair(task, order))),
            Self::Match(start, study) => study.paths(start, order),
        }
    }

    /// Those from its target, in any order, unless they would be as many.
    pub fn paths_back(
        self,
        patterns: Option<&'a Patterns>,
        watch: &Watch<'_>,
    ) -> Option<Result<Box<dyn End + 'a>, Error>> {
        match self {
            Self::Pair(task) => Some(ends::first(patterns, &task.reversed(), Order::ANY, watch)),
            Self::Pushes(task, Some(table)) if Tracks::ARE_SERVED => {
                Some(tracks::Root::new(table, &task.reversed(), Order::ANY).map(|root| Box::new(root) as _))
            }
            _ => None,
        }
    }

    /// A lower bound that takes no search.
    pub fn least_at_sight(self) -> usize {
        match self {
            Self::Pair(task) => task.manhattan(),
            Self::Pushes(task, _) => Pushes::of_pair(task, Order::ANY).estimate(),
            Self::Match(start, study) => study.least_at_sight(start),
        }
    }

    /// A solution that takes none.
    pub fn line_by_line(self) -> Vec<Move> {
        match self {
            Self::Pair(task) | Self::Pushes(task, _) => Lines::new(task).finish(),
            Self::Match(start, study) => study.line_by_line(start),
        }
    }

    /// The shortest that beams of this `effort` find. None is shorter than `least`.
    pub fn short_solution(
        self,
        searcher: &Searcher<'_>,
        least: usize,
        effort: u32,
    ) -> Result<Vec<Move>, Error> {
        match self {
            Self::Pair(task) | Self::Pushes(task, _) => {
                shorten::solve(task, searcher.metric(), least, effort, &searcher.watch)
            }
            Self::Match(start, study) => study.short_solution(searcher, start, least, effort),
        }
    }
}
