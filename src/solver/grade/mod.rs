//! Grading someone's solution by replaying it.

mod finding;
mod rubric;
mod verdict;

use self::finding::Finding;
pub use self::finding::Grade;
pub use self::rubric::{Rubric, Wanted};
pub use self::verdict::{AnswerFault, Verdict};
use super::Solver;
use super::engine::Engine;
use crate::error::Error;
use crate::notation::{Answer, AnswerForm, Notation, play};
use crate::puzzle::{Board, Bounds, Move};
use crate::search::{Aid, Rigour};

impl Solver {
    /// Grades an `answer` that is written in `notation`.
    ///
    /// An answer that cannot be read, or has over [`Notation::MAX_MOVES`], is [illegal](Verdict::Illegal), and not an error.
    /// Past 16 cells, or in the multi-tile metric with no table, it searches as an estimate does, unless the verdict needs more.
    ///
    /// ```
    /// use tilebase::{Board, Notation, Solver, Verdict};
    ///
    /// let (start, target): (Board, Board) = ("12345678.".parse()?, "123.46758".parse()?);
    /// let grade = Solver::new().check(&start, &target, "udlul", Notation::Blank)?;
    /// assert_eq!((grade.verdict(), grade.wasted()), (Verdict::Solved, Some(2)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn check(
        &self,
        start: &Board,
        target: &Board,
        answer: &str,
        notation: Notation,
    ) -> Result<Grade, Error> {
        self.grade(
            start,
            target,
            Some(answer),
            Rubric { form: AnswerForm::Moves(notation), ..Rubric::default() },
        )
    }

    /// As [`check`](Self::check), by the rules of a `rubric`, and for an answer that may be missing.
    pub fn grade(
        &self,
        start: &Board,
        target: &Board,
        answer: Option<&str>,
        rubric: Rubric<'_>,
    ) -> Result<Grade, Error> {
        // A table may be of no help with labels.
        let aid =
            if start.is_labelled() { Aid::none(self.tables.metric()) } else { self.aid(start.shape())? };
        let is_soon_proved = !self.searches_from(start) || aid.soon_proves(start.shape());
        let is_exact = rubric.needs_optimal || !rubric.is_estimate && is_soon_proved;
        let engine =
            self.engine_for(start, target, if is_exact { Rigour::Exact } else { Rigour::Estimate })?;
        let (finding, bounds, swapped) = engine.examine(start, target, answer, &rubric)?;
        let Rubric { most_moves, needs_optimal, .. } = rubric;
        let grade = Grade { finding, bounds, swapped, most_moves, needs_optimal };
        match (grade.doubt(), engine.searcher()) {
            (Some(open), _) if is_exact => Err(engine.gave_up(Some(open))),
            (Some(_), _) if rubric.form == AnswerForm::Distance => {
                let exact = self.grade(start, target, answer, Rubric { needs_optimal: true, ..rubric })?;
                Ok(Grade { needs_optimal, ..exact })
            }
            // Figures that are always exact here must not come out as bounds.
            (_, Some(searcher)) if searcher.watch.is_stopped() && is_exact && is_soon_proved => {
                Err(searcher.watch.gave_up(bounds))
            }
            _ => Ok(grade),
        }
    }
}

impl Engine<'_> {
    /// What an answer comes to, the bounds if they are wanted, and whether it would solve the pair with its directions
    /// swapped. It is read and replayed before any search, since most that fail need none.
    fn examine(
        &self,
        start: &Board,
        target: &Board,
        answer: Option<&str>,
        rubric: &Rubric<'_>,
    ) -> Result<(Finding, Option<Bounds>, bool), Error> {
        let (metric, claims, mut swapped) = (self.metric(), rubric.claims, false);
        let arrives = |board: &Board| self.arrives(board, target);
        let finding = match answer.map(|answer| rubric.form.read(start, answer, metric, claims, &arrives)) {
            None => Finding::Missing { has_usual_claims: claims.is_none() },
            Some(Err(error)) if rubric.form == AnswerForm::Distance => Finding::NoNumber(error.reason),
            Some(Err(error)) => Finding::Unreadable(error),
            Some(Ok(Answer::Unsolvable)) => Finding::Claim,
            Some(Ok(Answer::Distance(number, said))) => {
                let (bounds, has_parity) = (self.bounds(start, target, None)?, self.has_parity());
                let fits = |Bounds { least, most }| {
                    (least..=most).step_by(1 + usize::from(has_parity)).any(|moves| moves as f64 == number)
                };
                let finding = Finding::Number { said, fits: bounds.is_some_and(fits), has_parity };
                return Ok((finding, bounds, swapped));
            }
            Some(Ok(Answer::Moves(moves))) => {
                let played = play(start, moves.iter().copied(), metric);
                let other_way = || play(start, moves.iter().map(|written| written.swapped()), metric);
                swapped = !played.as_ref().is_ok_and(|(_, end)| arrives(end))
                    && other_way().is_ok_and(|(_, end)| arrives(&end));
                match played {
                    Ok((steps, end)) => {
                        let (finding, bounds) = self.weigh([start, &end, target], &steps, rubric.wanted)?;
                        return Ok((finding, bounds, swapped));
                    }
                    Err(error) => Finding::Blocked(error),
                }
            }
        };
        let is_wanted = finding == Finding::Claim || rubric.wanted >= Wanted::Distance;
        Ok((finding, if is_wanted { self.bounds(start, target, None)? } else { None }, swapped))
    }

    /// The same of `steps`, which lead from `start` to `end`.
    fn weigh(
        &self,
        [start, end, target]: [&Board; 3],
        steps: &[Move],
        wanted: Wanted,
    ) -> Result<(Finding, Option<Bounds>), Error> {
        let (played, left) = (self.metric().count(steps), self.bounds(end, target, None)?);
        // The reason for a solution's verdict has every figure.
        let has_arrived = self.arrives(end, target);
        let wanted = if has_arrived { Wanted::All } else { wanted };
        let bounds = match wanted {
            Wanted::Reason => None,
            _ if end == start => left,
            _ => self.bounds(start, target, has_arrived.then_some(played))?,
        };
        let first_waste = match (bounds.and_then(Bounds::distance), left) {
            (Some(fewest), Some(left)) if wanted == Wanted::All && played + left.least > fewest => {
                self.first_waste(start, target, steps, fewest)?
            }
            _ => None,
        };
        Ok((Finding::Played { played, left, first_waste }, bounds))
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
