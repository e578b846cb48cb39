//! What the user has said about a text, and the notes on what was assumed.

use super::blank::Blank;
use super::error::{Cause, Placed, Read};
use crate::Size;
use crate::notation::{Goal, quoted};

#[derive(Clone, Copy)]
pub struct Options<'a> {
    pub size: Option<Size>,
    pub blank: Blank,
    /// The target of every record. The text then holds single boards.
    pub target: Option<&'a Goal>,
    pub lone: Lone,
    pub skip_headings: bool,
    pub has_skipped_lines: bool,
    pub notes: &'a dyn Notes,
}

/// What a board with no partner is, at the end of the text.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Lone {
    Error,
    /// A start, which is to reach `standard`.
    Start,
    /// A record of that board twice, whatever its label.
    Itself,
}

pub trait Notes {
    /// Says what was assumed.
    fn note(&self, line: u64, assumption: &str);

    /// The same, of something so usual that only a person at a terminal should hear of it.
    fn aside(&self, line: u64, assumption: &str);
}

impl Options<'_> {
    pub fn note_title(&self, line: u64, title: &[u8]) {
        if !self.skip_headings {
            self.notes.note(line, &format!("skipped {} as a title", quoted(title.trim_ascii())));
        }
    }

    pub(super) fn note_unknown_header(&self, line: u64, header: &[u8]) {
        let order =
            "so each row is a start and then its target; --start-field and --target-field choose columns";
        self.notes
            .note(line, &format!("skipped {}, which names no start, {order}", quoted(header.trim_ascii())));
    }

    /// Judges the start of a first CSV row, which may be the numbers that head the columns.
    pub fn doubt_first_row(&self, line: u64, start: &[u8]) -> Read<()> {
        let start = String::from_utf8_lossy(start);
        let numbers: Vec<_> =
            start.split([',', ';']).map(|field| field.trim().trim_matches('"').parse().ok()).collect();
        let counts_from = |first: usize| numbers.iter().copied().eq((first..first + numbers.len()).map(Some));
        if self.has_skipped_lines || numbers.len() < 4 {
            return Ok(());
        }
        if counts_from(0) {
            self.notes.note(line, "read this row as a board; if it is pandas' header, give --skip-lines 1");
        }
        if counts_from(1) { Err(Cause::NumberedHeader.stop(line)) } else { Ok(()) }
    }
}
