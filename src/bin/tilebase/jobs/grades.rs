//! The job of `check`: a verdict on someone's solution.

use std::io::Write;

use anyhow::Result;
use tilebase::internal::{Bounds, Oracle};
use tilebase::{Error, Notation, Verdict};

use crate::input::{Case, Keep};
use crate::output::{Format, IN_MEMORY, Sheet, Value};
use crate::pipeline::{Job, Output};
use crate::watch::GaveUp;

/// The classes of the tally.
pub const VERDICTS: [Verdict; 4] = [Verdict::Optimal, Verdict::Solved, Verdict::Unsolved, Verdict::Illegal];

pub struct Grades {
    sheet: Sheet,
    notation: Notation,
}

impl Grades {
    pub fn new(format: Format, notation: Notation, has_bounds: bool, has_details: bool) -> Self {
        let fields = [
            (&["start", "target", "distance"][..], true),
            (&["least", "most"], has_bounds),
            (&["verdict", "reason"], true),
            (&["played", "wasted", "remaining", "mistake", "fault"], has_details),
        ];
        let fields =
            fields.map(|(names, is_wanted)| names.iter().map(|&name| (name, is_wanted)).collect::<Vec<_>>());
        Self { sheet: Sheet::new(format, &fields.concat()), notation }
    }

    pub fn keeping(self, keep: Option<Keep>, is_quiet: bool) -> Self {
        Self { sheet: self.sheet.keeping(keep, is_quiet), ..self }
    }
}

impl Job for Grades {
    fn sheet(&self) -> &Sheet {
        &self.sheet
    }

    fn answer(&self, oracle: &Oracle<'_>, case: &Case<'_>, output: &mut Output) -> Result<()> {
        let [start, target] = &case.grids();
        let grade = match oracle.check(start, target, case.moves, self.notation) {
            Err(error @ Error::Undecided { .. }) => return Err(GaveUp::Ungraded(error).into()),
            grade => grade?,
        };
        let class = VERDICTS.iter().position(|&verdict| verdict == grade.verdict());
        output.tally.classes[class.unwrap_or(VERDICTS.len() - 1)] += 1;
        if self.sheet.format() == Format::Text {
            writeln!(output.bytes, "{grade}").expect(IN_MEMORY);
            return Ok(());
        }
        let (verdict, reason, fault) =
            (grade.verdict().to_string(), grade.reason(), grade.fault().map(|fault| fault.to_string()));
        let [distance, least, most] =
            Value::of_bounds(grade.least().zip(grade.most()).map(|(least, most)| Bounds { least, most }));
        let values = [
            Value::Board(case.start),
            Value::Board(case.target),
            distance,
            least,
            most,
            Value::Text(&verdict),
            Value::Text(&reason),
            Value::count(grade.played()),
            Value::count(grade.wasted()),
            Value::count(grade.remaining()),
            Value::count(grade.mistake()),
            fault.as_deref().map_or(Value::Missing, Value::Text),
        ];
        output.row(&self.sheet, case.kept, &values);
        Ok(())
    }

    fn error_row<'a>(&self, fault: &'a str) -> Vec<Value<'a>> {
        [Value::Missing; 5].into_iter().chain([Value::Text("error"), Value::Text(fault)]).collect()
    }

    /// The exit status is the verdict on every record.
    fn outlasts_its_reader(&self) -> bool {
        true
    }
}
