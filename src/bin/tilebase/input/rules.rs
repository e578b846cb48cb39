//! What the user has said about a file, and the notes on what was assumed.

use tilebase::internal::Goal;
use tilebase::{BoardText, Grid, Size};

use super::blank::Blank;
use super::damage::InForce;
use super::error::Cause;
use super::keep::Keep;
use super::names::Role;
use super::selector::Selector;
use crate::printable::excerpt;
use crate::terminal::say;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum InputFormat {
    /// Boards in any spelling, with comments, counts and size lines
    Text,
    /// Fields apart by commas, semicolons or tabs, named by a header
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
    pub size: Option<Size>,
    pub blank: Blank,
    /// The target of every record. Text then holds single boards.
    pub target: Option<Goal>,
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
            Role::Target => self.target.is_none(),
            Role::Moves => self.wants_moves,
        }
    }

    /// Whether records cannot do without such a field.
    pub(super) fn needs(&self, role: Role) -> bool {
        self.reads(role) && !(role == Role::Target && self.assumes_target && self.selector(role).is_none())
    }

    pub(super) fn absent(&self, role: Role) -> Cause {
        match (self.selector(role), role) {
            (Some(selector), _) => Cause::NoSuchField(role, excerpt(selector.text.as_bytes())),
            (None, Role::Start) => Cause::NoStartField,
            (None, Role::Target) => Cause::NoTargetField,
            (None, Role::Moves) => Cause::NoMovesField,
        }
    }

    pub(super) fn is_board(&self, text: &[u8]) -> bool {
        Grid::parse(self.blank.respell(text), self.size).is_ok()
    }

    /// Whether a field is a board or a target's name, or what is left of a board.
    pub(super) fn is_like_board(&self, field: &[u8]) -> bool {
        let field = &*self.blank.respell(field);
        Goal::parse(field, self.size).is_ok()
            || InForce::given(self.size).holds_board(field)
            || BoardText::new(field)
                .is_ok_and(|text| text.marks_rows() && text.blanks() > 0 && text.cells() >= 4)
    }

    /// Says what was assumed.
    pub(super) fn note(&self, line: u64, assumption: &str) {
        if !self.quiet {
            say(format!("tilebase: {}:{line}: note: {assumption}", self.name));
        }
    }

    pub(super) fn note_title(&self, line: u64, title: &[u8]) {
        if !self.skip_headings {
            self.note(line, &format!("skipped {} as a title", excerpt(title)));
        }
    }

    pub(super) fn note_unknown_header(&self, line: u64, header: &[u8]) {
        let order =
            "so each row is a start and then its target; --start-field and --target-field choose columns";
        self.note(line, &format!("skipped {}, which names no start, {order}", excerpt(header)));
    }

    /// Judges the start of a first CSV row, which may be the numbers that head the columns.
    pub(super) fn doubt_first_row(&self, line: u64, start: &[u8]) -> Result<(), Cause> {
        let start = String::from_utf8_lossy(start);
        let numbers: Vec<_> =
            start.split([',', ';']).map(|field| field.trim().trim_matches('"').parse().ok()).collect();
        let counts_from = |first: usize| numbers.iter().copied().eq((first..first + numbers.len()).map(Some));
        if self.skip_lines > 0 || numbers.len() < 4 {
            return Ok(());
        }
        if counts_from(0) {
            self.note(line, "read this row as a board; if it is pandas' header, give --skip-lines 1");
        }
        if counts_from(1) { Err(Cause::NumberedHeader) } else { Ok(()) }
    }
}
