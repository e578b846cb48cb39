//! The job of `batch`, `scramble` and `export`: a distance, and what is asked for with it.

use std::io::Write;

use anyhow::Result;
use tilebase::{Board, Bounds, Error, Move, Order, Solver};

use crate::input::Case;
use crate::output::{
    ExtraArgs, Field, Format, IN_MEMORY, MoveArgs, Sheet, Shown, UNSOLVABLE, Value, write_distance,
};
use crate::pipeline::{Job, Output};

pub struct Answers {
    pub sheet: Sheet,
    extras: ExtraArgs,
    /// Whether bounds will do.
    pub is_estimate: bool,
    is_timed: bool,
}

impl Answers {
    pub fn new(format: Format, extras: ExtraArgs, shown: Shown) -> Self {
        let fields = shown
            .fields(&[(&[Field::Moves], extras.solve), (&[Field::Next, Field::Solutions], extras.details)]);
        Self { sheet: Sheet::new(format, fields), extras, is_estimate: shown.bounds, is_timed: shown.timing }
    }

    /// Writes the fields of one pair, or nothing if it fails.
    #[inline]
    pub fn row(&self, solver: &Solver, case: &Case<'_>, output: &mut Output) -> Result<(), Error> {
        let ExtraArgs { details, moves: MoveArgs { notation, order }, .. } = self.extras;
        let (bounds, moves) = self.solve(solver, case)?;
        let (mut next, mut solutions) = (None, 0);
        if details {
            let [start, target] = &case.boards();
            // Spaces part the moves, so hyphens part the words of one.
            let spell = |slide: &Vec<Move>| notation.spell(start, slide).replace(' ', "-");
            let best = solver.next_slides(start, target, order)?;
            next = best.map(|best| Vec::from_iter(best.iter().map(spell)).join(" "));
            solutions = solver.count_solutions(start, target)?;
        }
        output.row(&self.sheet, case.kept, |field| match field {
            Field::Moves => Value::Text(if bounds.is_some() { &moves } else { UNSOLVABLE }),
            Field::Next => next.as_deref().map_or(Value::Missing, Value::Text),
            Field::Solutions => Value::Count(solutions),
            _ => Value::of_pair(field, [case.start, case.target], bounds),
        });
        Ok(())
    }

    /// The bounds, and a solution if one is wanted and there is one.
    #[inline(always)]
    pub fn solve(&self, solver: &Solver, case: &Case<'_>) -> Result<(Option<Bounds>, String), Error> {
        if let Some(distance) = case.known.filter(|_| !self.extras.solve) {
            return Ok((distance.map(|distance| Bounds::exactly(distance.into())), String::new()));
        }
        let ([start, target], MoveArgs { notation, order }) = (&case.boards(), self.extras.moves);
        if self.extras.solve {
            let solution = solve(solver, [start, target], order, self.is_estimate)?;
            Ok(solution.map_or((None, String::new()), |(bounds, moves)| {
                (Some(bounds), notation.spell(start, &moves))
            }))
        } else if self.is_estimate {
            Ok((solver.bounds(start, target)?, String::new()))
        } else {
            Ok((solver.distance(start, target)?.map(Bounds::exactly), String::new()))
        }
    }
}

/// A solution and the bounds on the distance, which meet unless it `is_estimate`.
#[inline(always)]
pub fn solve(
    solver: &Solver,
    [start, target]: [&Board; 2],
    order: Order,
    is_estimate: bool,
) -> Result<Option<(Bounds, Vec<Move>)>, Error> {
    if is_estimate {
        let found = solver.estimate_in(start, target, order)?;
        return Ok(found.map(|found| (found.bounds(), found.moves().into())));
    }
    let metric = solver.tables().metric();
    Ok(solver.solve(start, target, order)?.map(|moves| (Bounds::exactly(metric.count(&moves)), moves)))
}

impl Job for Answers {
    fn sheet(&self) -> &Sheet {
        &self.sheet
    }

    fn answer(&self, solver: &Solver, case: &Case<'_>, output: &mut Output) -> Result<()> {
        if self.sheet.format() != Format::Text {
            return Ok(self.row(solver, case, output)?);
        }
        // `3 lul`, `0`, `-1` or `86..108`.
        let (out, (bounds, moves)) = (&mut output.bytes, self.solve(solver, case)?);
        match bounds {
            Some(open) if open.distance().is_none() => write!(out, "{open}").expect(IN_MEMORY),
            _ => write_distance(out, bounds.and_then(Bounds::distance)),
        }
        if !moves.is_empty() {
            out.push(b' ');
            out.extend_from_slice(moves.as_bytes());
        }
        out.push(b'\n');
        Ok(())
    }

    fn is_bare(&self) -> bool {
        self.sheet.format() == Format::Text && !self.extras.solve
    }

    fn is_timed(&self) -> bool {
        self.is_timed
    }
}
