use std::fmt;
use std::str::FromStr;

use super::error::{Fault, ParseError, quoted};
use super::lexer::BoardText;
use crate::puzzle::{Board, Shape};

/// The board to reach: a given one, or a name that has a meaning for every shape.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Target {
    /// `standard`: see [`Board::standard`].
    #[default]
    Standard,
    /// `blank-first`: see [`Board::blank_first`].
    BlankFirst,
    /// `snail`: see [`Board::snail`].
    Snail,
    /// This very board.
    Board(Board),
}

impl Target {
    /// The targets that have names. Each displays as its name.
    pub const NAMED: &[Self] = &[Self::Standard, Self::BlankFirst, Self::Snail];

    /// Reads a name, in any case, or a board as [`Board::parse`] does.
    ///
    /// # Errors
    ///
    /// The text is neither.
    #[inline]
    pub fn parse(text: &str, size: Option<Shape>) -> Result<Self, ParseError> {
        let word = text.trim();
        match word {
            _ if word.eq_ignore_ascii_case("standard") => Ok(Self::Standard),
            _ if word.eq_ignore_ascii_case("blank-first") => Ok(Self::BlankFirst),
            _ if word.eq_ignore_ascii_case("snail") => Ok(Self::Snail),
            _ => match BoardText::new(text.as_bytes()) {
                Ok(text) => text.board(size).map(Self::Board),
                Err(error) if word.contains(char::is_numeric) => Err(error),
                Err(_) => Err(Fault::UnknownTarget(quoted(word.as_bytes())).into()),
            },
        }
    }

    /// The board that a start of this shape must reach.
    ///
    /// # Errors
    ///
    /// The target is a board of another shape.
    #[inline]
    pub fn board(&self, start: Shape) -> Result<Board, ParseError> {
        match *self {
            Self::Standard => Ok(Board::standard(start)),
            Self::BlankFirst => Ok(Board::blank_first(start)),
            Self::Snail => Ok(Board::snail(start)),
            Self::Board(board) if board.shape() == start => Ok(board),
            Self::Board(board) => Err(Fault::ShapeMismatch { start, target: board.shape() }.into()),
        }
    }
}

impl FromStr for Target {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::parse(text, None)
    }
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Standard => f.pad("standard"),
            Self::BlankFirst => f.pad("blank-first"),
            Self::Snail => f.pad("snail"),
            Self::Board(board) => board.fmt(f),
        }
    }
}
