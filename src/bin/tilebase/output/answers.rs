//! The lines that `batch` prints.

use std::io::Write;

use tilebase::{Board, Move, Notation};

use super::{Format, UNSOLVABLE, Value};

const IN_MEMORY: &str = "writing to memory does not fail";

/// Appends answers to a buffer, in one format.
#[derive(Clone, Copy)]
pub struct AnswerWriter {
    format: Format,
    /// `None` where distances alone are wanted.
    notation: Option<Notation>,
}

impl AnswerWriter {
    pub const fn new(format: Format, notation: Option<Notation>) -> Self {
        Self { format, notation }
    }

    fn names(&self) -> &'static [&'static str] {
        match self.notation {
            Some(_) => &["start", "target", "distance", "moves"],
            None => &["start", "target", "distance"],
        }
    }

    pub fn header(&self, out: &mut Vec<u8>) {
        self.format.header(out, self.names()).expect(IN_MEMORY);
    }

    pub fn answer(
        &self,
        out: &mut Vec<u8>,
        start: &Board,
        target: &Board,
        distance: Option<u8>,
        moves: &[Move],
    ) {
        let moves = self.notation.map(|notation| notation.spell(start, moves)).unwrap_or_default();
        if self.format == Format::Text {
            return text_answer(out, distance, &moves);
        }
        let moves = if distance.is_some() { &moves } else { UNSOLVABLE };
        let values =
            [Value::Board(start), Value::Board(target), Value::Distance(distance), Value::Text(moves)];
        self.format.record(out, self.names(), &values).expect(IN_MEMORY);
    }

    /// Holds the place of a bad record.
    pub fn error(&self, out: &mut Vec<u8>) {
        if self.format == Format::Text {
            return out.extend_from_slice(b"error\n");
        }
        let values = [Value::Missing, Value::Missing, Value::Text("error"), Value::Missing];
        self.format.record(out, self.names(), &values).expect(IN_MEMORY);
    }
}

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
