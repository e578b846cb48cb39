//! The job of `batch`, `scramble` and `export`: a distance, and what is asked for with it.

use tilebase::{Error, Table};

use crate::input::{Case, Keep};
use crate::output::{ExtraArgs, Format, MoveArgs, Sheet, UNSOLVABLE, Value, write_distance};
use crate::pipeline::{Job, Output};

pub struct Answers {
    sheet: Sheet,
    extras: ExtraArgs,
    has_target: bool,
}

impl Answers {
    pub fn new(format: Format, extras: ExtraArgs, has_target: bool) -> Self {
        let fields = [
            ("start", true),
            ("target", has_target),
            ("distance", true),
            ("moves", extras.solve),
            ("next", extras.details),
            ("solutions", extras.details),
        ];
        let fields = fields.into_iter().filter_map(|(name, is_wanted)| is_wanted.then_some(name));
        Self { sheet: Sheet::new(format, fields.collect()), extras, has_target }
    }

    pub fn keeping(self, keep: Option<Keep>, is_quiet: bool) -> Self {
        Self { sheet: self.sheet.keeping(keep, is_quiet), ..self }
    }

    /// Writes the fields of one pair, or nothing if it fails.
    #[inline]
    pub fn row(&self, table: &Table, case: &Case<'_>, output: &mut Output) -> Result<(), Error> {
        let ExtraArgs { solve, details, moves: MoveArgs { notation, order } } = self.extras;
        let (distance, moves) = match case.known {
            Some(distance) if !solve => (distance, String::new()),
            _ => self.solve(table, case)?,
        };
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
            (next, solutions) =
                (table.next_slides(start, target, order)?.map(spell), table.count_solutions(start, target)?);
        }
        let mut values = [
            Value::Board(case.start),
            Value::Board(case.target),
            Value::Distance(distance),
            Value::Text(if distance.is_some() { &moves } else { UNSOLVABLE }),
            next.as_deref().map_or(Value::Missing, Value::Text),
            Value::Count(solutions),
        ];
        // The sheet writes as many as it has fields, so close the gap of any that it lacks.
        if details && !solve {
            values.copy_within(4.., 3);
        }
        if !self.has_target {
            values.copy_within(2.., 1);
        }
        output.row(&self.sheet, case.kept, &values);
        Ok(())
    }

    /// The distance, and a solution if one is wanted and there is one.
    #[inline]
    pub fn solve(&self, table: &Table, case: &Case<'_>) -> Result<(Option<u8>, String), Error> {
        let [start, target] = &case.boards();
        if !self.extras.solve {
            return Ok((table.distance(start, target)?, String::new()));
        }
        let MoveArgs { notation, order } = self.extras.moves;
        let solution = table.solve(start, target, order)?;
        Ok(solution.map_or((None, String::new()), |moves| {
            (Some(table.metric().moves(&moves).count() as u8), notation.spell(start, &moves))
        }))
    }
}

impl Job for Answers {
    fn sheet(&self) -> &Sheet {
        &self.sheet
    }

    fn answer(&self, table: &Table, case: &Case<'_>, output: &mut Output) -> Result<(), Error> {
        if self.sheet.format() != Format::Text {
            return self.row(table, case, output);
        }
        // `3 lul`, `0` or `-1`.
        let (out, (distance, moves)) = (&mut output.bytes, self.solve(table, case)?);
        write_distance(out, distance);
        if !moves.is_empty() {
            out.push(b' ');
            out.extend_from_slice(moves.as_bytes());
        }
        out.push(b'\n');
        Ok(())
    }

    fn error_row<'a>(&self, _: &'a str) -> Vec<Value<'a>> {
        vec![Value::Missing, Value::Missing, Value::Text("error")]
    }
}
