//! The job of `batch`: a distance, and perhaps a solution.

use std::io::Write;

use tilebase::{Error, Table};

use crate::input::Record;
use crate::output::{Format, MoveArgs, UNSOLVABLE, Value};
use crate::pipeline::{Job, Output};

pub struct Answers {
    pub format: Format,
    /// How to write solutions, if they are wanted.
    pub moves: Option<MoveArgs>,
}

impl Answers {
    fn names(&self) -> &'static [&'static str] {
        &["start", "target", "distance", "moves"][..3 + usize::from(self.moves.is_some())]
    }
}

impl Job for Answers {
    fn header(&self, out: &mut Vec<u8>) {
        self.format.header(out, self.names()).expect(IN_MEMORY);
    }

    fn answer(
        &self,
        table: &Table,
        Record { start, target, .. }: &Record,
        output: &mut Output,
    ) -> Result<(), Error> {
        let (distance, moves) = match self.moves {
            None => (table.distance(start, target)?, String::new()),
            Some(MoveArgs { notation, order }) => match table.solve(start, target, order)? {
                Some(moves) => (Some(moves.len() as u8), notation.spell(start, &moves)),
                None => (None, String::new()),
            },
        };
        if self.format == Format::Text {
            text_answer(&mut output.bytes, distance, &moves);
        } else {
            let moves = Value::Text(if distance.is_some() { &moves } else { UNSOLVABLE });
            let values = [Value::Board(start), Value::Board(target), Value::Distance(distance), moves];
            self.format.record(&mut output.bytes, self.names(), &values).expect(IN_MEMORY);
        }
        Ok(())
    }

    fn error(&self, out: &mut Vec<u8>) {
        if self.format == Format::Text {
            return out.extend_from_slice(b"error\n");
        }
        let values = [Value::Missing, Value::Missing, Value::Text("error"), Value::Missing];
        self.format.record(out, self.names(), &values).expect(IN_MEMORY);
    }

    fn is_bare_distance(&self) -> bool {
        self.format == Format::Text && self.moves.is_none()
    }
}

pub const IN_MEMORY: &str = "writing to memory does not fail";

/// `3 lul`, `0` or `-1`.
fn text_answer(out: &mut Vec<u8>, distance: Option<u8>, moves: &str) {
    match distance {
        None => out.extend_from_slice(b"-1"),
        Some(distance @ ..10) => out.push(b'0' + distance),
        Some(distance @ ..100) => out.extend_from_slice(&[b'0' + distance / 10, b'0' + distance % 10]),
        Some(distance) => write!(out, "{distance}").expect(IN_MEMORY),
    }
    if !moves.is_empty() {
        out.push(b' ');
        out.extend_from_slice(moves.as_bytes());
    }
    out.push(b'\n');
}
