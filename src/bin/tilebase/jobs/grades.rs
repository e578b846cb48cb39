//! The job of `check`: a verdict on someone's solution.

use std::io::Write;

use tilebase::{Error, Notation, Table, Verdict};

use super::answers::IN_MEMORY;
use crate::input::Record;
use crate::output::{Format, Value};
use crate::pipeline::{Job, Output};

/// The classes of the tally.
pub const VERDICTS: [Verdict; 4] = [Verdict::Optimal, Verdict::Solved, Verdict::Unsolved, Verdict::Illegal];

const FIELDS: [&str; 5] = ["start", "target", "distance", "verdict", "reason"];

pub struct Grades {
    pub format: Format,
    pub notation: Notation,
}

impl Job for Grades {
    fn header(&self, out: &mut Vec<u8>) {
        self.format.header(out, &FIELDS).expect(IN_MEMORY);
    }

    fn answer(&self, table: &Table, record: &Record, output: &mut Output) -> Result<(), Error> {
        let Record { start, target, moves, .. } = record;
        let grade = table.check(start, target, moves.as_deref().unwrap_or("null"), self.notation)?;
        let class = VERDICTS.iter().position(|&verdict| verdict == grade.verdict());
        output.tally.classes[class.unwrap_or(VERDICTS.len() - 1)] += 1;
        if self.format == Format::Text {
            writeln!(output.bytes, "{grade}").expect(IN_MEMORY);
            return Ok(());
        }
        let (verdict, reason) = (grade.verdict().to_string(), grade.reason());
        let values = [
            Value::Board(start),
            Value::Board(target),
            Value::Distance(grade.distance()),
            Value::Text(&verdict),
            Value::Text(&reason),
        ];
        self.format.record(&mut output.bytes, &FIELDS, &values).expect(IN_MEMORY);
        Ok(())
    }

    fn error(&self, out: &mut Vec<u8>) {
        out.extend_from_slice(b"error\n");
    }
}
