//! The ways in which a read can end without a record.

use std::error::Error;
use std::fmt;
use std::sync::Arc;

use crate::{ParseError, Shape, ShapeError};

pub const ROW_NAMES: &str = "each row begins with a name that the header lacks, as R's write.table adds: save it with row.names = FALSE";

pub type Read<T> = Result<T, Halt>;

pub enum Halt {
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
pub struct Problem {
    line: u64,
    cause: Arc<dyn Error + Send + Sync>,
    hint: Option<String>,
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { line, cause, hint } = self;
        write!(f, "{line}: {cause}")?;
        hint.as_ref().map_or(Ok(()), |hint| write!(f, " ({hint})"))
    }
}

impl Problem {
    /// Its cause, if that is one of a text file's.
    pub(super) fn cause(&self) -> Option<&Cause> {
        self.cause.downcast_ref()
    }
}

/// A cause, in any format, which may be given its line.
pub trait Placed: Error + Send + Sync + Sized + 'static {
    fn at(self, line: u64) -> Problem {
        Problem { line, cause: Arc::new(self), hint: None }
    }

    fn spoil(self, line: u64) -> Halt {
        Halt::Spoiled(self.at(line))
    }

    fn stop(self, line: u64) -> Halt {
        Halt::Stop(self.at(line))
    }
}

impl Placed for Cause {}

#[derive(Clone, Debug, thiserror::Error)]
pub enum Cause {
    #[error("this line or record is over the limit of 64 MiB")]
    TooLong,
    #[error("{}", with_flag(.0))]
    Board(ParseError),
    #[error(
        "this # looks like a damaged board or a spreadsheet's error; begin a comment with `# ` and a word"
    )]
    FalseComment,
    #[error(
        "a target's name needs a label, as in `Goal: snail`, and a start with one; or give it with --target"
    )]
    TargetName,
    #[error("a size of 0 ends the input, but more follows it: remove this line")]
    PastEnd,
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
    OtherGrid { found: Shape, first: Shape, line: u64 },
    #[error(
        "this grid is {found}, but an earlier one is {first}: to mix sizes, write each board on one line"
    )]
    OtherLabelledGrid { found: Shape, first: Shape },
    #[error(
        "these lines are not one {0} grid: is there a title, or a row lost or repeated, here or above? \
         More than two grids need empty lines between them or --size, and one that is not square needs --size"
    )]
    GridRows(Shape),
    #[error("a bracket opens here and never closes")]
    OpenList,
    #[error(
        "this is NumPy's binary format: load it in Python, or save it as text with numpy.savetxt(…, fmt=\"%s\")"
    )]
    NumPyFile,
    #[error("{}", ROW_NAMES)]
    RowNames,
    #[error(
        "below a header of a start and a target, this row has one board and an empty field; \
         for CSV, give --input-format csv, or for single boards, --target"
    )]
    HalfRow,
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
    #[error(
        "these boards may be pairs or single boards: give --pairs if the one on line {start} is to reach the one \
         on line {target}, and so on, or --target standard if each is to reach the tiles in order"
    )]
    PairsOrSingles { start: u64, target: u64 },
    #[error("this record's own target is not the one that --target gives; drop --target to use its own")]
    OtherTarget,
    #[error("this is one board, but the first pair was on one line, so all must be")]
    HalfPair,
    #[error("this is a pair on one line, but the first board stood alone, so all must")]
    PairAmongBoards,

    #[error(
        "this first row may be a header that numbers the columns, as pandas writes, or a board; \
         give --skip-lines 1 to drop it, or --input-format text to read it"
    )]
    NumberedHeader,
}

/// The parser's message, and the flag that it does not know of.
pub fn with_flag(error: &ParseError) -> String {
    error.with_option(["be given --size", "--labels", "--blank"])
}
