use std::io::{self, Write};

use tilebase::{Board, Shape, Target};

use crate::printable::excerpt;

/// One case from a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub start: Board,
    pub target: Board,
    /// Someone's solution, if it was asked for.
    pub moves: Option<String>,
    /// The line that the record starts on.
    pub line: u64,
}

/// What makes a record, in any format.
pub(super) struct Rules {
    /// The file's name, fit for a message.
    pub name: String,
    pub size: Option<Shape>,
    /// The target of every record.
    pub target: Option<Target>,
    /// The target of a record that has none.
    pub default_target: Option<Target>,
    pub needs_moves: bool,
}

impl Rules {
    /// Says what was assumed.
    pub fn note(&self, line: u64, assumption: &str) {
        // With stderr gone, the answers still matter.
        let _ = writeln!(io::stderr(), "tilebase: {}:{line}: note: {assumption}", self.name);
    }

    pub fn note_title(&self, line: u64, title: &[u8]) {
        self.note(line, &format!("skipped {} as a title", excerpt(title)));
    }
}
