//! The ways in which a read can end without a record.

use std::fmt;

use tilebase::{ParseError, ShapeError, Size};

use super::names::Role;

pub(super) type Read<T> = Result<T, Halt>;

pub(super) enum Halt {
    /// The record has not all arrived. Read it again when more has.
    Starved,
    /// Exactly one record is bad, so reading on shifts nothing.
    Spoiled(Problem),
    /// Where the next record begins is in doubt.
    Stop(Problem),
}

impl Halt {
    /// With this remedy, unless it has one.
    pub fn with_hint(mut self, hint: Option<impl Into<String>>) -> Self {
        if let (Self::Spoiled(problem) | Self::Stop(problem), Some(hint)) = (&mut self, hint) {
            problem.hint.get_or_insert(hint.into());
        }
        self
    }
}

/// What is wrong in a file. It displays as its line, its cause and any remedy.
#[derive(Clone, Debug)]
pub(super) struct Problem {
    line: u64,
    cause: Box<Cause>,
    hint: Option<String>,
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { line, cause, hint } = self;
        write!(f, "{line}: {cause}")?;
        hint.as_ref().map_or(Ok(()), |hint| write!(f, " ({hint})"))
    }
}

#[derive(Clone, Debug, thiserror::Error)]
pub(super) enum Cause {
    #[error("this line or record is over the limit of 8 MiB")]
    TooLong,
    #[error("{}", with_size_hint(.0))]
    Board(ParseError),
    #[error("in the {}: {}", .0, with_size_hint(.1))]
    Field(Role, ParseError),

    #[error(
        "this # looks like a damaged board or a spreadsheet's error; begin a comment with `# ` and a word"
    )]
    FalseComment,
    #[error("a target's name cannot stand in a text file; give it with --target")]
    TargetName,
    #[error(
        "this header puts the target first, but only named columns may come in that order: \
             name them target and start and read the file as CSV, or give --start-field and --target-field"
    )]
    TargetFirst,
    #[error("{0}")]
    Size(ShapeError),
    #[error(
        "this grid has rows of {cols} cells, but no size: give --size, as in --size {rows}x{cols}, \
         or put the size on a line above it"
    )]
    UnsizedGrid { rows: usize, cols: usize },
    #[error(
        "this grid is {found}, but the one on line {line} is {first}: is a row lost? \
         To mix sizes, put each grid's size on a line above it"
    )]
    OtherGrid { found: Size, first: Size, line: u64 },
    #[error("there are words here but no board")]
    OnlyWords,
    #[error(
        "this line of words stands among the boards; to skip such lines between cases, give --skip-headings"
    )]
    Heading,
    #[error("this line of words stands within a case; for single boards, give --target")]
    HeadingInCase,
    #[error("this stands where a board is missing")]
    Placeholder,
    #[error(
        "this number is not a board, nor the size of one below it, nor a count at the top; \
         boards are not read one cell a line, so put each on a line, or a row on each"
    )]
    StrayNumber,
    #[error(
        "this is a lone cell; boards are not read one cell a line, so put each on a line, or a row on each"
    )]
    LoneCell,
    #[error("this label has no board below it")]
    EmptyLabel,
    #[error("this board has no label, but a target has one, so every board must")]
    Unlabelled,
    #[error("this target has no start: each pair needs one label of each")]
    NoStart,
    #[error("this row has a board and an empty field; to read single boards, give --target")]
    EmptyTarget,
    #[error("the count is {count}, but the number of {cases} is {found}")]
    TooFewCases { count: u64, found: u64, cases: &'static str },
    #[error("the count on line {line} is {count}, but here is one more")]
    TooManyCases { count: u64, line: u64 },
    #[error("this start has no target; to read single boards, give --target, as in --target standard")]
    NoTarget,
    #[error("this is a pair, but --target asks for single boards")]
    PairUnderTarget,
    #[error("this is one board, but the first pair was on one line, so all must be")]
    HalfPair,
    #[error("this is a pair on one line, but the first board stood alone, so all must")]
    PairAmongBoards,

    #[error(
        "there is no start: name a field start, init, initial, board, state or puzzle, or give --start-field"
    )]
    NoStartField,
    #[error("there is no target: name a field target or goal, or give --target-field or --target")]
    NoTargetField,
    #[error("there is no field named moves: name one so, or give --moves-field")]
    NoMovesField,
    #[error("there is no field {1}, which --{0}-field names")]
    NoSuchField(Role, String),
    #[error("there is no field {0}, which --keep names")]
    NothingToKeep(String),
    #[error(
        "these records have no fields for --keep: give CSV with a header, JSON, or columns with --start-field"
    )]
    NoFieldsToKeep,
    #[error("two fields could be the {0}; rename one, or choose with --{0}-field")]
    TwoFields(Role),
    #[error("text has no named fields: give --{0}-field a column, such as 2 or 2-10, or give --input-format")]
    NameInText(Role),
    #[error("no column holds the {0}: give --{0}-field{other}", other = if *.0 == Role::Target { " or --target" } else { "" })]
    NoColumn(Role),
    #[error(
        "this first row may be a header that numbers the columns, or a board; \
         give --skip-lines 1 to drop it, or --input-format text to read it"
    )]
    NumberedHeader,
    #[error("this row holds two records; is a line end missing?")]
    TwoRecords,
    #[error("a quote opens here and never closes")]
    OpenQuote,
    #[error("a quote opens here and takes in the row on line {0}; close it, or remove it")]
    SwallowedRow(u64),
    #[error("a field goes on after its closing quote; write a quote within a field twice")]
    StrayQuote,
    #[error("this row has more fields than the header; put quotes around a field that holds the delimiter")]
    ExtraFields,
    #[error("this is not valid JSON: {0}")]
    Json(String),
    #[error("this is not valid JSON, which has no NaN or Infinity: write null in its place")]
    NotANumber,
    #[error(
        "expected {0}: JSON input is a run of objects, or one array of them; for arrays, give --start-field 1"
    )]
    JsonLayout(&'static str),
    #[error(
        "this looks like one object keyed by id: give each record a line, as `jq -c '.[]'` does; \
         if it is one record, give --start-field a path such as meta.board"
    )]
    KeyedById,
    #[error(
        "the {0} is neither a string nor a list; to reach into an object, give --{0}-field a dotted path"
    )]
    JsonType(Role),
}

impl Cause {
    /// The message without its place, which counts from the record's start and not the file's.
    pub fn json(error: &serde_json::Error) -> Self {
        Self::Json(error.to_string().split(" at line ").next().unwrap_or_default().into())
    }

    pub fn at(self, line: u64) -> Problem {
        Problem { line, cause: Box::new(self), hint: None }
    }

    pub fn spoil(self, line: u64) -> Halt {
        Halt::Spoiled(self.at(line))
    }

    pub fn stop(self, line: u64) -> Halt {
        Halt::Stop(self.at(line))
    }
}

/// The library's message, and the flag that it cannot name.
pub(super) fn with_size_hint(error: &ParseError) -> String {
    format!("{error}{}", if error.needs_size() { ", or be given --size" } else { "" })
}
