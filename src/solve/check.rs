//! Grading someone's solution by replaying it.

use super::Engine;
use super::grade::{Finding, GridGrade};
use super::walker::Walker;
use crate::bounded::{Bounds, Searcher};
use crate::error::Error;
use crate::notation::{Answer, Notation, play};
use crate::puzzle::{Board, Grid, Metric, Move};

/// What grading asks of an engine.
pub(crate) trait Measure {
    fn metric(&self) -> Metric;

    /// `None` if the pair is unsolvable. A solution may be `known` to have so many moves.
    fn bounds(&self, start: &Grid, target: &Grid, known: Option<usize>) -> Result<Option<Bounds>, Error>;

    /// Whether a solvable pair is at most so many `moves` apart, if that can be told.
    fn is_within(&self, start: &Grid, target: &Grid, moves: usize) -> Result<Option<bool>, Error>;

    fn check(
        &self,
        start: &Grid,
        target: &Grid,
        answer: Option<&str>,
        notation: Notation,
    ) -> Result<GridGrade, Error> {
        let (metric, mut swapped) = (self.metric(), false);
        let finding = match answer.map(|answer| notation.read(start, answer, metric)) {
            None => Finding::Missing,
            Some(Err(error)) => Finding::Unreadable(error),
            Some(Ok(Answer::Unsolvable)) => Finding::Claim,
            Some(Ok(Answer::Moves(moves))) => {
                let played = play(start, moves.iter().copied(), metric);
                let other_way = || play(start, moves.iter().map(|written| written.swapped()), metric);
                let arrives =
                    |played: &Result<(_, Grid), _>| played.as_ref().is_ok_and(|(_, end)| end == target);
                swapped = !arrives(&played) && arrives(&other_way());
                match played {
                    Ok((steps, end)) => {
                        return Ok(GridGrade { swapped, ..self.weigh([start, &end, target], &steps)? });
                    }
                    Err(error) => Finding::Blocked(error),
                }
            }
        };
        Ok(GridGrade { finding, bounds: self.bounds(start, target, None)?, swapped })
    }

    /// The grade of `steps`, which lead from `start` to `end`.
    fn weigh(&self, [start, end, target]: [&Grid; 3], steps: &[Move]) -> Result<GridGrade, Error> {
        let played = self.metric().moves(steps).count();
        let bounds = self.bounds(start, target, (end == target).then_some(played))?;
        let left = if end == start { bounds } else { self.bounds(end, target, None)? };
        let first_waste = match (bounds.and_then(Bounds::distance), left) {
            (Some(fewest), Some(left)) if played + left.least > fewest => {
                self.first_waste(start, target, steps, fewest)?
            }
            _ => None,
        };
        Ok(GridGrade { finding: Finding::Played { played, left, first_waste }, bounds, swapped: false })
    }

    /// The first of `steps` that leads no closer, given that one does. No later move can win back what it lost, so
    /// bisection finds it, and a long answer costs a few searches.
    fn first_waste(
        &self,
        start: &Grid,
        target: &Grid,
        steps: &[Move],
        fewest: usize,
    ) -> Result<Option<usize>, Error> {
        let moves = || self.metric().moves(steps);
        let (mut best, mut wasteful) = (0, moves().take(fewest + 1).count());
        while wasteful - best > 1 {
            let middle = best.midpoint(wasteful);
            match self.is_within(&start.after(moves().take(middle).flatten()), target, fewest - middle)? {
                Some(true) => best = middle,
                Some(false) => wasteful = middle,
                None => return Ok(None),
            }
        }
        Ok(Some(wasteful))
    }
}

impl Measure for Engine {
    fn metric(&self) -> Metric {
        self.metric()
    }

    fn bounds(&self, start: &Grid, target: &Grid, _: Option<usize>) -> Result<Option<Bounds>, Error> {
        let position = Walker { engine: self, target: small(target) }.locate(small(start))?;
        Ok(position.map(|position| Bounds::exactly(position.distance.into())))
    }

    fn is_within(&self, start: &Grid, target: &Grid, moves: usize) -> Result<Option<bool>, Error> {
        self.is_within(&small(start), &small(target), moves as u8).map(Some)
    }
}

impl Measure for Searcher<'_> {
    fn metric(&self) -> Metric {
        Metric::Single
    }

    fn bounds(&self, start: &Grid, target: &Grid, known: Option<usize>) -> Result<Option<Bounds>, Error> {
        start.reaches(target).then(|| self.bounds(start, target, known)).transpose()
    }

    fn is_within(&self, start: &Grid, target: &Grid, moves: usize) -> Result<Option<bool>, Error> {
        Ok(self.distance_within(start, target, moves).map(|distance| distance.is_some()))
    }
}

/// A grid that is known to have a table.
pub(super) fn small(grid: &Grid) -> Board {
    *grid.board().expect("a table is asked only about its own shape")
}
