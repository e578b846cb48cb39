//! The three questions that all others come down to: the bounds, whether a pair is within so many moves, and the first
//! solution in an order.

use super::labelled::Labelled;
use crate::complete::Complete;
use crate::error::Error;
use crate::puzzle::{Board, Bounds, Metric, Order};
use crate::search::{Estimate, Searcher};

/// Its methods take boards of a shape that it serves.
pub(super) enum Engine<'a> {
    Table(&'a Complete),
    Search(Box<Searcher<'a>>),
    /// It is for one target, and for the boards that one start leads to.
    Labelled(Box<Labelled<'a>>),
}

impl<'a> Engine<'a> {
    #[inline]
    pub fn metric(&self) -> Metric {
        match self {
            Self::Table(table) => table.metric(),
            Self::Search(searcher) => searcher.metric(),
            Self::Labelled(labelled) => labelled.metric,
        }
    }

    /// Unless it only looks distances up.
    pub fn searcher(&self) -> Option<&Searcher<'a>> {
        match self {
            Self::Table(_) => None,
            Self::Search(searcher) => Some(searcher),
            Self::Labelled(labelled) => labelled.searcher(),
        }
    }

    /// Whether all solutions from one board are even or all are odd, as single moves are if the blank has its place.
    pub fn has_parity(&self) -> bool {
        self.metric() == Metric::Single
            && !matches!(self, Self::Labelled(labelled) if labelled.colouring.goal.blank_home().is_none())
    }

    #[inline]
    pub fn arrives(&self, board: &Board, target: &Board) -> bool {
        match self {
            Self::Labelled(labelled) => labelled.colouring.goal.is_met_by(&self.numbered(board)),
            _ => board == target,
        }
    }

    /// Boards that it cannot tell apart come out equal.
    #[inline]
    pub fn numbered(&self, board: &Board) -> Board {
        if let Self::Labelled(labelled) = self { labelled.colouring.numbered(board) } else { board.clone() }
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
            Self::Table(table) => match table.distance(start, target)? {
                Some(0) if start != target => Err(table.contradiction(start, target)),
                distance => Ok(distance.map(|distance| Bounds::exactly(distance.into()))),
            },
            Self::Search(searcher) => {
                start.reaches(target).then(|| searcher.bounds(start, target, known)).transpose()
            }
            Self::Labelled(labelled) => labelled.bounds(start, known),
        }
    }

    #[inline]
    pub fn distance(&self, start: &Board, target: &Board) -> Result<Option<usize>, Error> {
        let proved = |bounds: Bounds| bounds.distance().ok_or_else(|| self.gave_up(Some(bounds)));
        self.bounds(start, target, None)?.map(proved).transpose()
    }

    /// The distance of a solvable pair, or `None` if it is more than `most`. The outer `None` means that the limits did
    /// not let it tell.
    #[inline]
    pub fn distance_within(
        &self,
        start: &Board,
        target: &Board,
        most: usize,
    ) -> Result<Option<Option<usize>>, Error> {
        match self {
            Self::Table(table) => {
                Ok(Some(table.distance(start, target)?.map(usize::from).filter(|&distance| distance <= most)))
            }
            Self::Search(searcher) => searcher.distance_within(start, target, most),
            Self::Labelled(labelled) => labelled.distance_within(start, most),
        }
    }

    /// Whether a solvable pair is at most so many `moves` apart, if the limits let it tell.
    #[inline]
    pub fn is_within(&self, start: &Board, target: &Board, moves: usize) -> Result<Option<bool>, Error> {
        Ok(self.distance_within(start, target, moves)?.map(|distance| distance.is_some()))
    }

    #[inline]
    pub fn solve(&self, start: &Board, target: &Board, order: Order) -> Result<Option<Estimate>, Error> {
        let metric = self.metric();
        let moves = match (self, self.searcher()) {
            (Self::Labelled(labelled), Some(searcher)) => return labelled.solve(searcher, start, order),
            (_, Some(searcher)) => {
                return start.reaches(target).then(|| searcher.solve(start, target, order)).transpose();
            }
            (Self::Table(table), _) if metric == Metric::Single => table.descend(start, target, order)?,
            _ => self.descend(start, target, order)?,
        };
        Ok(moves.map(|moves| Estimate { bounds: Bounds::exactly(metric.count(&moves)), moves }))
    }

    /// Why an exact answer has come to no more than these `bounds`.
    #[cold]
    pub fn gave_up(&self, bounds: Option<Bounds>) -> Error {
        self.searcher().expect("a table holds every distance").watch.gave_up(bounds)
    }

    /// The error for a distance that its neighbours' contradict.
    pub fn contradiction(&self, start: &Board, target: &Board) -> Error {
        match self {
            Self::Table(table) => table.contradiction(start, target),
            Self::Search(searcher) => searcher.contradiction(),
            Self::Labelled(labelled) => labelled.contradiction(start),
        }
    }
}
