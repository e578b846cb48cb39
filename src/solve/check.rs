//! Grading someone's solution by replaying it.

use super::Engine;
use super::grade::{Finding, Grade};
use super::rubric::{Rubric, Wanted};
use super::walker::Walker;
use crate::bounded::{Bounds, Searcher};
use crate::error::Error;
use crate::notation::{Answer, AnswerForm, play};
use crate::puzzle::{Board, Metric, Move};

/// What grading asks of an engine.
pub(crate) trait Measure {
    fn metric(&self) -> Metric;

    /// `None` if the pair is unsolvable. A solution may be `known` to have so many moves.
    fn bounds(&self, start: &Board, target: &Board, known: Option<usize>) -> Result<Option<Bounds>, Error>;

    /// Whether a solvable pair is at most so many `moves` apart, if that can be told.
    fn is_within(&self, start: &Board, target: &Board, moves: usize) -> Result<Option<bool>, Error>;

    /// The answer is read and replayed before any search, since most that fail need none.
    fn check(
        &self,
        start: &Board,
        target: &Board,
        answer: Option<&str>,
        rubric: &Rubric,
    ) -> Result<Grade, Error> {
        let (metric, claims, mut swapped) = (self.metric(), rubric.claims.as_deref(), false);
        let finding = match answer.map(|answer| rubric.form.read(start, answer, metric, claims)) {
            None => Finding::Missing { has_usual_claims: claims.is_none() },
            Some(Err(error)) if rubric.form == AnswerForm::Distance => Finding::NoNumber(error.reason),
            Some(Err(error)) => Finding::Unreadable(error),
            Some(Ok(Answer::Unsolvable)) => Finding::Claim,
            Some(Ok(Answer::Distance(said))) => {
                let bounds = self.bounds(start, target, None)?;
                let fits =
                    |Bounds { least, most }| (least..=most).step_by(2).any(|moves| moves as f64 == said);
                let finding = Finding::Number { said: said.to_string(), fits: bounds.is_some_and(fits) };
                return Ok(Grade { finding, bounds, swapped });
            }
            Some(Ok(Answer::Moves(moves))) => {
                let played = play(start, moves.iter().copied(), metric);
                let other_way = || play(start, moves.iter().map(|written| written.swapped()), metric);
                let arrives =
                    |played: &Result<(_, Board), _>| played.as_ref().is_ok_and(|(_, end)| end == target);
                swapped = !arrives(&played) && arrives(&other_way());
                match played {
                    Ok((steps, end)) => {
                        return Ok(Grade {
                            swapped,
                            ..self.weigh([start, &end, target], &steps, rubric.wanted)?
                        });
                    }
                    Err(error) => Finding::Blocked(error),
                }
            }
        };
        let is_wanted = finding == Finding::Claim || rubric.wanted >= Wanted::Distance;
        Ok(Grade {
            finding,
            bounds: if is_wanted { self.bounds(start, target, None)? } else { None },
            swapped,
        })
    }

    /// The grade of `steps`, which lead from `start` to `end`.
    fn weigh(
        &self,
        [start, end, target]: [&Board; 3],
        steps: &[Move],
        wanted: Wanted,
    ) -> Result<Grade, Error> {
        let (played, left) = (self.metric().moves(steps).count(), self.bounds(end, target, None)?);
        // The reason for a solution's verdict has every figure.
        let wanted = if end == target { Wanted::All } else { wanted };
        let bounds = match wanted {
            Wanted::Reason => None,
            _ if end == start => left,
            _ => self.bounds(start, target, (end == target).then_some(played))?,
        };
        let first_waste = match (bounds.and_then(Bounds::distance), left) {
            (Some(fewest), Some(left)) if wanted == Wanted::All && played + left.least > fewest => {
                self.first_waste(start, target, steps, fewest)?
            }
            _ => None,
        };
        Ok(Grade { finding: Finding::Played { played, left, first_waste }, bounds, swapped: false })
    }

    /// The first of `steps` that leads no closer, given that one does. No later move can win back what it lost, so
    /// bisection finds it, and a long answer costs a few searches.
    fn first_waste(
        &self,
        start: &Board,
        target: &Board,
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

    fn bounds(&self, start: &Board, target: &Board, known: Option<usize>) -> Result<Option<Bounds>, Error> {
        let distance = match (self, known.and_then(|known| u8::try_from(known).ok())) {
            // That spares the last pass, which is the longest.
            (Self::Patterns(patterns), Some(known @ 2..)) => {
                patterns.distance_within(start, target, known - 2)?.or(Some(known))
            }
            _ => Walker { engine: self, target: target.clone() }
                .locate(start.clone())?
                .map(|position| position.distance),
        };
        Ok(distance.map(|distance| Bounds::exactly(distance.into())))
    }

    fn is_within(&self, start: &Board, target: &Board, moves: usize) -> Result<Option<bool>, Error> {
        self.is_within(start, target, moves as u8).map(Some)
    }
}

impl Measure for Searcher<'_> {
    fn metric(&self) -> Metric {
        Metric::Single
    }

    fn bounds(&self, start: &Board, target: &Board, known: Option<usize>) -> Result<Option<Bounds>, Error> {
        start.reaches(target).then(|| self.bounds(start, target, known)).transpose()
    }

    fn is_within(&self, start: &Board, target: &Board, moves: usize) -> Result<Option<bool>, Error> {
        Ok(self.distance_within(start, target, moves).map(|distance| distance.is_some()))
    }
}
