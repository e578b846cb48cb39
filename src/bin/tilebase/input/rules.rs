//! What the user has said about a file, and the notes on what was assumed.

use std::borrow::Cow;

use tilebase::internal::marks_rectangle;
use tilebase::internal::text::{Blank, InForce, Lone, Notes, Options, Role, is_missing};
use tilebase::{Board, BoardText, ParseError, Reading, Target};

use super::error::Cause;
use super::keep::Keep;
use super::list;
use super::selector::Selector;
use crate::fast_paths;
use crate::printable::excerpt;
use crate::terminal::say;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum InputFormat {
    /// Boards in any spelling, with comments, counts and size lines
    Text,
    /// Fields separated by commas, semicolons or tabs, named by a header
    Csv,
    /// JSON Lines, or one array of objects
    #[value(alias = "jsonl")]
    Json,
}

#[derive(Clone, Default)]
pub struct Rules {
    /// Overrides the file's extension.
    pub format: Option<InputFormat>,
    /// The file's name, fit for a message.
    pub name: String,
    pub reading: Reading,
    pub blank: Blank,
    /// The target of every record. One that has its own must agree.
    pub target: Option<Target>,
    /// Whether boards that follow each other are known to be pairs.
    pub pairs: bool,
    /// Whether a start with no target is to reach `standard`.
    pub assumes_target: bool,
    pub wants_moves: bool,
    /// By role.
    pub selectors: [Option<Selector>; 3],
    pub keep: Option<Keep>,
    /// Whether reading goes on after a fault that is sure to be one record's.
    pub keep_going: bool,
    pub skip_lines: u64,
    pub skip_headings: bool,
    pub quiet: bool,
}

impl Rules {
    pub(super) fn selector(&self, role: Role) -> Option<&Selector> {
        self.selectors[role as usize].as_ref()
    }

    /// Whether a field of this role would be read.
    pub(super) fn reads(&self, role: Role) -> bool {
        match role {
            Role::Start => true,
            // Whoever gives the target, and says where the start is, has left the other fields out.
            Role::Target => {
                self.target.is_none() || self.selector(Role::Start).is_none() || self.selector(role).is_some()
            }
            Role::Moves => self.wants_moves,
        }
    }

    /// Whether records cannot do without such a field.
    pub(super) fn needs(&self, role: Role) -> bool {
        let has_target = self.assumes_target || self.target.is_some();
        self.reads(role) && !(role == Role::Target && has_target && self.selector(role).is_none())
    }

    pub(super) fn absent(&self, role: Role) -> Cause {
        match (self.selector(role), role) {
            (Some(selector), _) => Cause::NoSuchField(role, excerpt(selector.text.as_bytes())),
            (None, Role::Start) => Cause::NoStartField,
            (None, Role::Target) => Cause::NoTargetField,
            (None, Role::Moves) => Cause::NoMovesField,
        }
    }

    pub(super) fn board(&self, text: Cow<'_, [u8]>) -> Result<Board, ParseError> {
        let text = self.blank.respell(text);
        match self.reading.has_labels.then(|| list::rows(&text)) {
            Some(Some(rows)) => self.reading.board_of(&rows),
            // `Board::parse` has a fast path of its own.
            None if !fast_paths::are_on() => BoardText::new(&text)?.board(self.reading.size),
            _ => self.reading.board(text),
        }
    }

    pub(super) fn target(&self, text: Cow<'_, [u8]>) -> Result<Target, ParseError> {
        self.board(text.clone()).map(Target::Board).or_else(|error| match list::rows(&text) {
            Some(_) if self.reading.has_labels => Err(error),
            _ => self.reading.target(self.blank.respell(text.clone())),
        })
    }

    pub(super) fn is_board(&self, text: &[u8]) -> bool {
        self.board(text.into()).is_ok()
    }

    /// Whether a field has no value.
    pub(super) fn is_missing(&self, field: &[u8]) -> bool {
        if self.reading.has_labels {
            field.trim_ascii().is_empty()
        } else {
            is_missing(&self.blank.respell(field))
        }
    }

    /// Whether a field is a board or a target's name, or what is left of a board.
    pub(super) fn is_like_board(&self, field: &[u8]) -> bool {
        self.target(field.into()).is_ok()
            || match self.reading.has_labels {
                true => marks_rectangle(&String::from_utf8_lossy(field)),
                false => InForce::given(self.reading.size).holds_board(&self.blank.respell(field)),
            }
    }

    /// What the reader of text needs of these.
    pub(super) fn for_text(&self) -> Options<'_> {
        Options {
            reading: &self.reading,
            blank: self.blank,
            target: self.target.as_ref(),
            pairs: self.pairs,
            lone: if self.assumes_target { Lone::Start } else { Lone::Error },
            skip_headings: self.skip_headings,
            has_skipped_lines: self.skip_lines > 0,
            notes: self,
        }
    }
}

impl Notes for Rules {
    fn note(&self, line: u64, assumption: &str) {
        if !self.quiet {
            say(format!("tilebase: {}:{line}: note: {assumption}", self.name));
        }
    }
}
