//! What a search is asked: the way to one board, or to any that matches a goal.

use std::sync::Arc;

use super::crew::End;
use super::goal::Study;
use super::lines::Lines;
use super::patterns::Patterns;
use super::task::Task;
use super::watch::Watch;
use super::{Searcher, ends, shorten};
use crate::error::Error;
use crate::puzzle::{Board, Move, Order};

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
    Pair(&'a Task),
    Match(&'a Board, &'a Study),
}

impl<'a> Quest<'a> {
    /// By how much the lengths of its solutions differ.
    pub fn stride(self) -> usize {
        match self {
            Self::Match(_, study) if study.goal.blank_home().is_none() => 1,
            _ => 2,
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
            Self::Match(start, study) => study.paths(start, order),
        }
    }

    /// A lower bound and a solution, with no search.
    pub fn unsearched(self) -> (usize, Vec<Move>) {
        match self {
            Self::Pair(task) => (task.manhattan(), Lines::new(task).finish()),
            Self::Match(start, study) => study.unsearched(start),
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
            Self::Pair(task) => shorten::solve(task, least, effort, &searcher.watch),
            Self::Match(start, study) => study.short_solution(searcher, start, least, effort),
        }
    }
}
