use std::fmt;
use std::str::FromStr;

use super::error::{Flaw, ParseError, quoted};
use super::label::MOST_CHARACTERS;
use crate::puzzle::{Board, Colouring, Shape};

/// The board to reach: a given one, or a name that has a meaning for every shape.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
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
    #[inline(always)]
    pub fn parse(text: impl AsRef<[u8]>, size: Option<Shape>) -> Result<Self, ParseError> {
        match Board::parse(&text, size) {
            Ok(board) => Ok(Self::Board(board)),
            Err(error) => Self::by_name(text.as_ref(), error),
        }
    }

    /// The target that `text` names, in any case.
    pub fn named(text: impl AsRef<[u8]>) -> Option<Self> {
        let text = String::from_utf8_lossy(text.as_ref());
        let is_named =
            |named: &&Self| named.name().is_some_and(|name| text.trim().eq_ignore_ascii_case(name));
        Self::NAMED.iter().find(is_named).cloned()
    }

    /// The same, given why it is no board.
    fn by_name(text: &[u8], error: ParseError) -> Result<Self, ParseError> {
        let word = String::from_utf8_lossy(text);
        match Self::named(text) {
            Some(named) => Ok(named),
            None if word.contains(char::is_numeric) || !word.contains(char::is_alphabetic) => Err(error),
            None => Err(Flaw::UnknownTarget(quoted(word.trim().as_bytes())).into()),
        }
    }

    const fn name(&self) -> Option<&'static str> {
        match self {
            Self::Standard => Some("standard"),
            Self::BlankFirst => Some("blank-first"),
            Self::Snail => Some("snail"),
            Self::Board(_) => None,
        }
    }

    /// The board that a start of this shape must reach.
    ///
    /// # Errors
    ///
    /// The target is a board of another shape.
    #[inline]
    pub fn board(&self, start: Shape) -> Result<Board, ParseError> {
        match self {
            Self::Board(board) if board.shape() != start => {
                Err(Flaw::ShapeMismatch { start, target: board.shape() }.into())
            }
            _ => Ok(self.board_or(start)),
        }
    }

    /// The same, for a `start` that may have labels. A name lays those out in ascending order.
    ///
    /// # Errors
    ///
    /// The two differ in shape, or in their tiles but for `?`.
    #[inline(always)]
    pub fn board_for(self, start: &Board) -> Result<Board, ParseError> {
        let board = match self {
            // Its clone would cost as much as a lookup.
            Self::Board(board) if board.shape() == start.shape() => board,
            Self::Board(_) => self.board(start.shape())?,
            named => laid_out(start, named.board_or(start.shape())),
        };
        if start.is_labelled() || board.is_labelled() {
            Colouring::new(start, &board).map_err(Flaw::Labels)?;
        }
        Ok(board)
    }

    /// The board where there is no start: a name takes this `shape`, and a board keeps its own.
    #[inline]
    pub fn board_or(&self, shape: Shape) -> Board {
        match self {
            Self::Standard => Board::standard(shape),
            Self::BlankFirst => Board::blank_first(shape),
            Self::Snail => Board::snail(shape),
            Self::Board(board) => board.clone(),
        }
    }
}

/// Any labels of `start` in ascending order, where `named` has the numbers from 1.
fn laid_out(start: &Board, named: Board) -> Board {
    if !start.is_labelled() {
        return named;
    }
    let mut labels: Vec<_> = start.cells().filter(|&tile| tile != 0).map(|tile| start.label(tile)).collect();
    // With each run of digits as long as any can be, `A2` comes before `A10`.
    labels.sort_by_cached_key(|label| {
        let characters = Vec::from_iter(label.chars());
        let runs = characters.chunk_by(|one, next| one.is_ascii_digit() == next.is_ascii_digit());
        let padded = |run: &[char]| {
            format!("{:0>1$}", String::from_iter(run), MOST_CHARACTERS * usize::from(run[0].is_ascii_digit()))
        };
        runs.map(padded).collect::<String>() + "\0" + label
    });
    let value = |label: &str| label.parse::<f64>().ok().filter(|value| value.is_finite());
    if labels.iter().all(|label| value(label).is_some()) {
        // Floats of one sign rise as their bits do.
        let rank = |value: f64| value.abs().to_bits() as i64 * value.signum() as i64;
        labels.sort_by_cached_key(|label| value(label).map_or(0, rank));
    }
    labels.insert(0, start.label(0));
    let cells: Vec<&str> = named.cells().map(|tile| &*labels[usize::from(tile)]).collect();
    Board::labelled(start.shape(), &cells, named.blank())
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
            Self::Board(board) => board.fmt(f),
            named => f.pad(named.name().unwrap_or_default()),
        }
    }
}
