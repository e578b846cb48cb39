//! The job of `check`: a verdict on someone's solution.

use std::io::Write;

use tilebase::{Error, Grade, Notation, Table, Verdict};

use crate::input::{Case, Keep};
use crate::output::{Format, IN_MEMORY, Sheet, Value};
use crate::pipeline::{Job, Output};

/// The classes of the tally.
pub const VERDICTS: [Verdict; 4] = [Verdict::Optimal, Verdict::Solved, Verdict::Unsolved, Verdict::Illegal];

const FIELDS: [&str; 5] = ["start", "target", "distance", "verdict", "reason"];
const DETAILS: [&str; 5] = ["played", "wasted", "remaining", "mistake", "fault"];

pub struct Grades {
    sheet: Sheet,
    notation: Notation,
}

impl Grades {
    pub fn new(format: Format, notation: Notation, has_details: bool) -> Self {
        let fields = FIELDS.into_iter().chain(DETAILS.into_iter().filter(|_| has_details));
        Self { sheet: Sheet::new(format, fields.collect()), notation }
    }

    pub fn keeping(self, keep: Option<Keep>, is_quiet: bool) -> Self {
        Self { sheet: self.sheet.keeping(keep, is_quiet), ..self }
    }
}

impl Job for Grades {
    fn sheet(&self) -> &Sheet {
        &self.sheet
    }

    fn answer(&self, table: &Table, case: &Case<'_>, output: &mut Output) -> Result<(), Error> {
        let [start, target] = &case.boards();
        let grade = match case.moves {
            Some(moves) => table.check(start, target, moves, self.notation)?,
            None => Grade::missing(table.distance(start, target)?),
        };
        let class = VERDICTS.iter().position(|&verdict| verdict == grade.verdict());
        output.tally.classes[class.unwrap_or(VERDICTS.len() - 1)] += 1;
        if self.sheet.format() == Format::Text {
            writeln!(output.bytes, "{grade}").expect(IN_MEMORY);
            return Ok(());
        }
        let (verdict, reason, fault) =
            (grade.verdict().to_string(), grade.reason(), grade.fault().map(|fault| fault.to_string()));
        let count = |count: Option<usize>| count.map_or(Value::Missing, |count| Value::Count(count as u64));
        let values = [
            Value::Board(case.start),
            Value::Board(case.target),
            Value::Distance(grade.distance()),
            Value::Text(&verdict),
            Value::Text(&reason),
            count(grade.played()),
            count(grade.wasted()),
            count(grade.remaining().map(usize::from)),
            count(grade.mistake()),
            fault.as_deref().map_or(Value::Missing, Value::Text),
        ];
        output.row(&self.sheet, case.kept, &values);
        Ok(())
    }

    fn error_row<'a>(&self, fault: &'a str) -> Vec<Value<'a>> {
        vec![Value::Missing, Value::Missing, Value::Missing, Value::Text("error"), Value::Text(fault)]
    }

    /// The exit status is the verdict on every record.
    fn outlasts_its_reader(&self) -> bool {
        true
    }
}
