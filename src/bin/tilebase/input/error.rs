use std::{fmt, io};

use tilebase::{ParseError, ShapeError};

/// Why a file gave no next record.
#[derive(Debug)]
pub struct InputError {
    pub(super) name: String,
    pub(super) problem: Box<Problem>,
}

impl InputError {
    /// Whether this stands for exactly one record, so that reading on shifts nothing.
    pub fn costs_one_record(&self) -> bool {
        self.problem.costs_one_record
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Problem { line, cause, hint, .. } = &*self.problem;
        match cause {
            Cause::Write(_) => write!(f, "{cause}"),
            Cause::Read(_) => write!(f, "{}: {cause}", self.name),
            _ => write!(f, "{}:{line}: {cause}", self.name),
        }?;
        hint.map_or(Ok(()), |hint| write!(f, " ({hint})"))
    }
}

impl std::error::Error for InputError {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        self.problem.cause.source()
    }
}

pub(super) type Result<T> = std::result::Result<T, Box<Problem>>;

/// An [`InputError`] that does not yet know its file.
#[derive(Debug)]
pub(super) struct Problem {
    pub line: u64,
    pub cause: Cause,
    pub hint: Option<&'static str>,
    pub costs_one_record: bool,
}

impl Problem {
    pub fn costing_one_record(mut self: Box<Self>, is_sure: bool) -> Box<Self> {
        self.costs_one_record = is_sure;
        self
    }
}

#[derive(Debug, thiserror::Error)]
pub(super) enum Cause {
    #[error("cannot read")]
    Read(#[source] io::Error),
    #[error("cannot write the answers")]
    Write(#[source] io::Error),
    #[error("this line or record is over the limit of 1 MiB")]
    TooLong,
    #[error("{}", with_size_hint(.0))]
    Board(ParseError),
    #[error("in the {}: {}", .0, with_size_hint(.1))]
    Field(&'static str, ParseError),

    #[error(
        "this # looks like a damaged board or a spreadsheet's error; begin a comment with `# ` and a word"
    )]
    FalseComment,
    #[error("a target's name cannot stand in a text file; give it with --target")]
    TargetName,
    #[error(
        "this header puts the target first, but only named columns may come in that order: \
             name them target and start, and read the file as CSV"
    )]
    TargetFirst,
    #[error("{0}")]
    Size(ShapeError),
    #[error("there are words here but no board")]
    OnlyWords,
    #[error("this number is not a board, nor the size of one below it, nor a count at the top")]
    StrayNumber,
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

    #[error("there is no start: name a field start, init, initial, board, state or puzzle")]
    NoStartField,
    #[error("there is no target: name a field target or goal, or give --target")]
    NoTargetField,
    #[error("there is no field named moves, in CSV with a header or in JSON")]
    NoMovesField,
    #[error("two fields could be the {0}; rename one")]
    TwoFields(&'static str),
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
    #[error("expected {0}: JSON input is a run of objects, or one array of them")]
    JsonLayout(&'static str),
    #[error("the {0} is neither a string nor a list")]
    JsonType(&'static str),
}

impl Cause {
    /// A problem that stops the reading.
    #[cold]
    pub fn at(self, line: u64) -> Box<Problem> {
        Box::new(Problem { line, cause: self, hint: None, costs_one_record: false })
    }

    /// A problem that spoils one record and no other.
    #[cold]
    pub fn in_record(self, line: u64) -> Box<Problem> {
        self.at(line).costing_one_record(true)
    }
}

/// The library's message, and the flag that it cannot name.
pub(super) fn with_size_hint(error: &ParseError) -> String {
    format!("{error}{}", if error.needs_size() { ", or be given --size" } else { "" })
}
