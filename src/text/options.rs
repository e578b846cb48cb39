//! What the user has said about a text, and the notes on what was assumed.

use super::blank::Blank;
use super::error::{Cause, Placed, Read};
use crate::notation::{Target, quoted};
use crate::{Board, Reading};

#[derive(Clone, Copy)]
pub struct Options<'a> {
    pub reading: &'a Reading,
    pub blank: Blank,
    /// The target of every record. One that has its own must agree.
    pub target: Option<&'a Target>,
    /// Whether boards that follow each other are known to be pairs.
    pub pairs: bool,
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
}

impl Options<'_> {
    /// Whether a board is a record, unless it shares its line or a label gives it a target.
    pub(super) const fn has_singles(&self) -> bool {
        self.target.is_some() && !self.pairs
    }

    /// Fails unless a record's `own` target is the one that all are to have, if there is such.
    #[inline]
    pub fn admit_target(&self, start: &Board, own: &Board) -> Result<(), Cause> {
        let differs = |given: &Target| given.clone().board_for(start).as_ref() != Ok(own);
        if self.target.is_some_and(differs) { Err(Cause::OtherTarget) } else { Ok(()) }
    }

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
        let may_be_header = !self.has_skipped_lines && numbers.len() >= 4 && (0..=1).any(counts_from);
        if may_be_header { Err(Cause::NumberedHeader.stop(line)) } else { Ok(()) }
    }
}
