//! The job of `batch`, `scramble` and `export`: a distance, and what is asked for with it.

use std::io::Write;

use anyhow::Result;
use tilebase::{Board, Bounds, Error, Move, Order, Solver};

use crate::input::Case;
use crate::meter::Meter;
use crate::output::{
    ExtraArgs, Format, IN_MEMORY, MoveArgs, Sheet, Shown, UNSOLVABLE, Value, write_distance,
};
use crate::pipeline::{Failure, Job, Output};

pub struct Answers {
    pub sheet: Sheet,
    extras: ExtraArgs,
    /// Whether bounds will do.
    pub is_estimate: bool,
    is_timed: bool,
}

impl Answers {
    pub fn new(format: Format, extras: ExtraArgs, shown: Shown) -> Self {
        let fields = [
            (&["start"][..], true),
            (&["target"], shown.target),
            (&["distance"], true),
            (&["least", "most"], shown.bounds),
            (&["moves"], extras.solve),
            (&["next", "solutions"], extras.details),
            (&["nodes", "seconds"], shown.timing),
            (&["least", "most"], shown.has_late_bounds()),
            (&["error"], shown.error),
        ];
        Self { sheet: Sheet::new(format, &fields), extras, is_estimate: shown.bounds, is_timed: shown.timing }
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
        let ([distance, least, most], [nodes, seconds]) =
            (Value::of_bounds(bounds), costs(output.meter.as_ref()));
        let values = [
            Value::Board(case.start),
            Value::Board(case.target),
            distance,
            least,
            most,
            Value::Text(if bounds.is_some() { &moves } else { UNSOLVABLE }),
            next.as_deref().map_or(Value::Missing, Value::Text),
            Value::Count(solutions),
            nodes,
            seconds,
            least,
            most,
        ];
        output.row(&self.sheet, case.kept, &values);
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

    fn error_row<'a>(&self, failure: Failure<'a>) -> Vec<Value<'a>> {
        let (known, costs) = (failure.values(), costs(failure.meter.as_ref()));
        [&known[..], &[Value::Missing; 3], &costs, &known[3..], &[Value::Text(failure.fault)]].concat()
    }

    fn is_timed(&self) -> bool {
        self.is_timed
    }
}

/// The fields `nodes` and `seconds`.
#[inline]
fn costs(meter: Option<&Meter>) -> [Value<'static>; 2] {
    meter.map_or([Value::Missing; 2], |meter| [Value::Count(meter.nodes()), Value::Seconds(meter.seconds())])
}
