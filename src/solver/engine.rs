//! The three questions that all others come down to: the bounds, whether a pair is within so many moves, and the first
//! solution in an order.

use super::matching::Matching;
use crate::complete::Complete;
use crate::error::Error;
use crate::puzzle::{Board, Bounds, Goal, Metric, Order};
use crate::search::{Estimate, Searcher};

/// Its methods take boards of a shape that it serves.
pub(super) enum Engine<'a> {
    Table(&'a Complete),
    Search(Box<Searcher<'a>>),
    /// It has a goal of its own, in place of any target.
    Matching(Box<Matching<'a>>),
}

impl Engine<'_> {
    #[inline]
    pub fn metric(&self) -> Metric {
        match self {
            Self::Table(table) => table.metric(),
            Self::Search(_) => Metric::Single,
            Self::Matching(matching) => matching.metric,
        }
    }

    #[inline]
    pub fn goal(&self) -> Option<&Goal> {
        if let Self::Matching(matching) = self { Some(&matching.colouring.goal) } else { None }
    }

    #[inline]
    pub fn arrives(&self, board: &Board, target: &Board) -> bool {
        self.goal().map_or_else(|| board == target, |goal| goal.is_met_by(&self.numbered(board)))
    }

    /// Boards that it cannot tell apart come out equal.
    #[inline]
    pub fn numbered(&self, board: &Board) -> Board {
        if let Self::Matching(matching) = self { matching.colouring.numbered(board) } else { board.clone() }
    }

    /// `None` if the pair is unsolvable. A solution may be `known` to have so many moves.
    #[inline]
    pub fn bounds(
        &self,
        start: &Board,
        target: &Board,
        known: Option<usize>,
    ) -> Result<Option<Bounds>, Error> {
        match self {
            Self::Matching(matching) => {
                let start = &self.numbered(start);
                if let Some((engine, target)) = matching.renamed() {
                    return engine.bounds(start, target, known);
                }
                let most = |bounds: Bounds| known.map_or(bounds.most, |known| known.min(bounds.most));
                Ok(matching.nearest(start)?.map(|(bounds, _)| Bounds { most: most(bounds), ..bounds }))
            }
            Self::Table(table) => match table.distance(start, target)? {
                Some(0) if start != target => Err(table.contradiction(start, target)),
                distance => Ok(distance.map(|distance| Bounds::exactly(distance.into()))),
            },
            Self::Search(searcher) => {
                start.reaches(target).then(|| searcher.bounds(start, target, known)).transpose()
            }
        }
    }

    #[inline]
    pub fn distance(&self, start: &Board, target: &Board) -> Result<Option<usize>, Error> {
        let proved = |bounds: Bounds| bounds.distance().ok_or_else(|| self.gave_up(bounds));
        self.bounds(start, target, None)?.map(proved).transpose()
    }

    /// Whether a solvable pair is at most so many `moves` apart, if the limits let it tell.
    #[inline]
    pub fn is_within(&self, start: &Board, target: &Board, moves: usize) -> Result<Option<bool>, Error> {
        Ok(match self {
            Self::Matching(matching) => matching.is_within(&self.numbered(start), moves)?,
            Self::Table(table) => {
                Some(table.distance(start, target)?.is_some_and(|distance| usize::from(distance) <= moves))
            }
            Self::Search(searcher) => {
                searcher.distance_within(start, target, moves)?.map(|distance| distance.is_some())
            }
        })
    }

    #[inline]
    pub fn solve(&self, start: &Board, target: &Board, order: Order) -> Result<Option<Estimate>, Error> {
        let metric = self.metric();
        let moves = match self {
            Self::Search(searcher) => {
                return start.reaches(target).then(|| searcher.solve(start, target, order)).transpose();
            }
            Self::Matching(matching) => match matching.renamed() {
                Some((engine, target)) => return engine.solve(&self.numbered(start), target, order),
                None if matching.is_walked() => self.descend(start, target, order)?,
                None => return matching.rough(&self.numbered(start), order),
            },
            Self::Table(table) if metric == Metric::Single => table.descend(start, target, order)?,
            Self::Table(_) => self.descend(start, target, order)?,
        };
        Ok(moves.map(|moves| Estimate { bounds: Bounds::exactly(metric.count(&moves)), moves }))
    }

    /// Why an exact answer has come to no more than these `bounds`.
    #[cold]
    pub fn gave_up(&self, bounds: Bounds) -> Error {
        match self {
            Self::Search(searcher) => searcher.watch.gave_up(Some(bounds)),
            Self::Matching(matching) => {
                matching.engine().expect("a census holds every distance").gave_up(bounds)
            }
            Self::Table(_) => unreachable!("a table holds every distance"),
        }
    }

    /// The error for a distance that its neighbours' contradict.
    pub fn contradiction(&self, start: &Board, target: &Board) -> Error {
        match self {
            Self::Table(table) => table.contradiction(start, target),
            Self::Search(searcher) => searcher.contradiction(),
            Self::Matching(matching) => {
                let start = self.numbered(start);
                let target = matching.colouring.goal.near_target(&start);
                matching.engine().expect("a census is not forged").contradiction(&start, &target)
            }
        }
    }
}
