use std::fmt;

use crate::puzzle::{BoardError, LabelError, Shape, ShapeError};

/// Why some text is no board, pair, target or size.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct ParseError(Box<Flaw>);

impl ParseError {
    /// Whether the text was taken for a square for want of a size, and might fit another.
    pub fn needs_size(&self) -> bool {
        matches!(*self.0, Flaw::NeedsSize(_))
    }

    /// Whether the text is what a spreadsheet leaves of a board whose blank is first or last.
    pub(crate) fn has_lost_blank(&self) -> bool {
        matches!(*self.0, Flaw::LostBlank(_))
    }

    pub(crate) fn has_too_many_cells(&self) -> bool {
        matches!(*self.0, Flaw::TooManyCells)
    }

    /// Whether it is about a letter or a repeated tile, which [labels](crate::Reading) would allow.
    pub fn needs_labels(&self) -> bool {
        match *self.0 {
            Flaw::Stray(Stray::Character(c)) => c.is_alphabetic() || c == '?',
            Flaw::Board(BoardError::Repeated { tile, .. }) => tile != 0,
            Flaw::UnknownTarget(ref word) => word.contains(['/', '.', '?']),
            _ => false,
        }
    }

    /// The message, and the option that would help, given how a front end spells those for the size, labels and blank.
    #[doc(hidden)]
    pub fn with_option(&self, [size, labels, blank]: [&str; 3]) -> String {
        match *self.0 {
            Flaw::NeedsSize(_) => format!("{self}, or {size}"),
            Flaw::DoubtfulBlank(_) => format!("{self} with {blank}"),
            _ if self.needs_labels() => format!("{self}; for letters or repeated tiles, give {labels}"),
            _ => self.to_string(),
        }
    }
}

impl From<Flaw> for ParseError {
    #[cold]
    fn from(flaw: Flaw) -> Self {
        Self(Box::new(flaw))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Flaw {
    #[error("there is no board here")]
    Empty,
    #[error("{0} cannot be part of a board: tiles are ASCII numbers, and the blank is one of . 0 x X _ * -")]
    Stray(Stray),
    #[error("the brackets do not match")]
    UnmatchedBracket,
    #[error("brackets must hold a whole board, or each of its rows")]
    MisplacedBracket,
    #[error("a quote opens and never closes")]
    OpenQuote,
    #[error("a comma, semicolon or slash has nothing on one side: is a cell or a board missing?")]
    EmptyField,
    #[error("single cells are mixed with runs of them: put a space between all cells, or between none")]
    MixedWords,
    #[error("the rows differ in length: one has {first} cells and another {other}")]
    Ragged { first: usize, other: usize },
    #[error("a {shape} board has rows of {} cells, but these have {found}", shape.cols())]
    RowLength { shape: Shape, found: usize },
    #[error("the rows make a {marked} board, but the size given is {given}")]
    SizeConflict { marked: Shape, given: Shape },
    #[error("{0}; a board of another size must mark its rows, as in 1 2 3/4 5 0")]
    NeedsSize(Box<Flaw>),
    #[error("there are too many cells: a board has at most {most} rows and {most} columns", most = Shape::MAX_SIDE)]
    TooManyCells,
    #[error(
        "{0} has no blank: it may have been 0{0} or {0}., which a spreadsheet takes for numbers, \
         so write the blank as x"
    )]
    LostBlank(String),
    #[error("every tile is here but no blank: a space cannot stand for it, so write . or 0 in its place")]
    NoBlank,
    #[error("tiles are whole numbers, but these are floats such as 1.0: save them as integers")]
    Float,
    #[error("there are two boards here, where one is expected")]
    TwoBoards,
    #[error("a pair is two boards, separated by a space, a tab, a comma or a semicolon")]
    NoPair,
    #[error("these brackets hold a list: write each board on a line of its own, without them")]
    Listed,
    #[error("the start is {start} but the target is {target}")]
    ShapeMismatch { start: Shape, target: Shape },
    #[error("{0} is no target: give a board, or one of standard, blank-first and snail")]
    UnknownTarget(String),
    #[error("{0} is no size: give rows by columns, as in 3x4")]
    NoSize(String),
    #[error(
        "{0} is no label: one is a word of up to 40 printable characters, with no space, comma, slash, semicolon, \
         bracket or quotation mark"
    )]
    BadLabel(String),
    #[error("{0} (U+{1:04X}) is no label, nor a part of one, since it cannot be seen: remove it")]
    Invisible(&'static str, u32),
    #[error("{0} has an escape: write the character itself")]
    Escape(String),
    #[error(
        "{0} stands between all the cells, as bars do in a drawing: leave it out, or if it is a tile, give a list"
    )]
    Drawn(String),
    #[error(
        "a board must have one blank, but {blank} is there {found} times; the blank is . or 0 unless you name another, \
         and a target has ? in each cell that is free"
    )]
    Blanks { blank: String, found: usize },
    #[error("either 0 or {0} could be the blank: name it")]
    DoubtfulBlank(String),
    #[error(transparent)]
    Labels(LabelError),
    #[error(transparent)]
    Shape(ShapeError),
    #[error("{0}")]
    Board(BoardError),
}

/// Something that has no place in a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stray {
    Character(char),
    Byte(u8),
}

impl fmt::Display for Stray {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Character(c) if c.is_ascii() => write!(f, "{c:?}"),
            // It may look just like a digit or a blank.
            Self::Character(c) => write!(f, "{c:?} (U+{:04X})", u32::from(c)),
            Self::Byte(byte) => write!(f, "the byte \\x{byte:02X}, which is not UTF-8,"),
        }
    }
}

/// Someone's input, fit for a message: in quotes, shortened, and with control characters escaped.
pub fn quoted(text: &[u8]) -> String {
    const MOST_CHARACTERS: usize = 40;
    let text = String::from_utf8_lossy(text);
    let shown: String = text.chars().take(MOST_CHARACTERS).collect();
    let ellipsis = if shown.len() < text.len() { "..." } else { "" };
    format!("\"{}{ellipsis}\"", shown.escape_debug())
}
