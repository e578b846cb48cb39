//! The job of `batch`, `scramble` and `export`: a distance, and what is asked for with it.

use std::io::Write;

use anyhow::Result;
use tilebase::Error;
use tilebase::internal::{Bounds, Oracle};

use crate::input::{Case, Keep};
use crate::output::{
    ExtraArgs, Format, IN_MEMORY, MoveArgs, Sheet, Shown, UNSOLVABLE, Value, write_distance,
};
use crate::pipeline::{Job, Output};

pub struct Answers {
    sheet: Sheet,
    extras: ExtraArgs,
}

impl Answers {
    pub fn new(format: Format, extras: ExtraArgs, shown: Shown) -> Self {
        let fields = [
            ("start", true),
            ("target", shown.target),
            ("distance", true),
            ("least", shown.bounds),
            ("most", shown.bounds),
            ("moves", extras.solve),
            ("next", extras.details),
            ("solutions", extras.details),
            ("error", shown.error),
        ];
        Self { sheet: Sheet::new(format, &fields), extras }
    }

    pub fn keeping(self, keep: Option<Keep>, is_quiet: bool) -> Self {
        Self { sheet: self.sheet.keeping(keep, is_quiet), ..self }
    }

    /// Writes the fields of one pair, or nothing if it fails.
    #[inline]
    pub fn row(&self, oracle: &Oracle<'_>, case: &Case<'_>, output: &mut Output) -> Result<(), Error> {
        let ExtraArgs { details, moves: MoveArgs { notation, order }, .. } = self.extras;
        let (bounds, moves) = self.solve(oracle, case)?;
        let (mut next, mut solutions) = (None, 0);
        if details {
            let [start, target] = &case.boards();
            // Spaces part the moves, so hyphens part the words of one.
            let spell = |best: Vec<Vec<_>>| {
                best.iter()
                    .map(|slide| notation.spell(start, slide).replace(' ', "-"))
                    .collect::<Vec<_>>()
                    .join(" ")
            };
            (next, solutions) = (
                oracle.next_slides(start, target, order)?.map(spell),
                oracle.count_solutions(start, target)?,
            );
        }
        let [distance, least, most] = Value::of_bounds(bounds);
        let values = [
            Value::Board(case.start),
            Value::Board(case.target),
            distance,
            least,
            most,
            Value::Text(if bounds.is_some() { &moves } else { UNSOLVABLE }),
            next.as_deref().map_or(Value::Missing, Value::Text),
            Value::Count(solutions),
        ];
        output.row(&self.sheet, case.kept, &values);
        Ok(())
    }

    /// The bounds, and a solution if one is wanted and there is one.
    #[inline(always)]
    pub fn solve(&self, oracle: &Oracle<'_>, case: &Case<'_>) -> Result<(Option<Bounds>, String), Error> {
        if let Some(distance) = case.known.filter(|_| !self.extras.solve) {
            return Ok((distance.map(|distance| Bounds::exactly(distance.into())), String::new()));
        }
        let ([start, target], MoveArgs { notation, order }) = (&case.boards(), self.extras.moves);
        if !self.extras.solve {
            return Ok((oracle.bounds(start, target)?, String::new()));
        }
        let solution = oracle.solve(start, target, order)?;
        Ok(solution.map_or((None, String::new()), |found| {
            (Some((&found).into()), notation.spell(start, found.moves()))
        }))
    }
}

impl Job for Answers {
    fn sheet(&self) -> &Sheet {
        &self.sheet
    }

    fn answer(&self, oracle: &Oracle<'_>, case: &Case<'_>, output: &mut Output) -> Result<()> {
        if self.sheet.format() != Format::Text {
            return Ok(self.row(oracle, case, output)?);
        }
        // `3 lul`, `0`, `-1` or `86..108`.
        let (out, (bounds, moves)) = (&mut output.bytes, self.solve(oracle, case)?);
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

    fn error_row<'a>(&self, fault: &'a str) -> Vec<Value<'a>> {
        [&[Value::Missing; 8][..], &[Value::Text(fault)]].concat()
    }
}
