//! What a whole text holds: one board, or a pair.

use std::ops::Range;
use std::str::FromStr;

use super::error::{Fault, ParseError, quoted};
use super::lexer::BoardText;
use super::shortcut;
use super::span::{Span, bits};
use crate::puzzle::{Board, Shape};

impl Board {
    /// Reads a board in any spelling, such as `123.46758`, `1 2 3/0 4 6/7 5 8` or `[[4,1,2],[5,0,3]]`.
    ///
    /// Slashes, semicolons and nested brackets mark rows, and so give the shape. Without them the
    /// shape is `size`, or else 3x3. [`str::parse`] does the same with no `size`.
    ///
    /// # Errors
    ///
    /// The text is not exactly one board, or its rows disagree with `size`.
    #[inline(always)]
    pub fn parse(text: impl AsRef<[u8]>, size: Option<Shape>) -> Result<Self, ParseError> {
        match shortcut::eight_puzzle(text.as_ref()) {
            Some(board) if size.is_none_or(|size| size == board.shape()) => Ok(board),
            _ => Self::parse_any(text.as_ref(), size),
        }
    }

    fn parse_any(text: &[u8], size: Option<Shape>) -> Result<Self, ParseError> {
        BoardText::new(text)?.board(size)
    }
}

impl FromStr for Board {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::parse(text, None)
    }
}

/// Reads rows by columns, as in `3x4`.
impl FromStr for Shape {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let side = |text: &str| text.trim().parse().ok();
        let sides = text.split_once(['x', 'X', '×']).and_then(|(rows, cols)| side(rows).zip(side(cols)));
        let (rows, cols) = sides.ok_or_else(|| Fault::NoSize(quoted(text.as_bytes())))?;
        Ok(Self::new(rows, cols).map_err(Fault::Shape)?)
    }
}

impl BoardText {
    /// The number of cells.
    #[inline]
    pub fn cells(&self) -> usize {
        self.len - self.span(0..self.len).units().count_ones() as usize
    }

    /// The number of blanks: two make a pair.
    #[inline]
    pub fn blanks(&self) -> usize {
        (self.zeros & !self.span(0..self.len).units()).count_ones() as usize
    }

    /// Whether the text gives its own shape, by slashes, semicolons or nested brackets.
    #[inline]
    pub fn marks_rows(&self) -> bool {
        self.span(0..self.len).breaks().0 != 0
    }

    /// The one board that the text holds. See [`Board::parse`] for `size`.
    ///
    /// # Errors
    ///
    /// The text is not exactly one board, or its rows disagree with `size`.
    #[inline]
    pub fn board(&self, size: Option<Shape>) -> Result<Board, ParseError> {
        let span = self.whole()?;
        let board = span.board(size).map_err(|fault| match self.pair(size) {
            Ok(_) => Fault::TwoBoards.into(),
            Err(_) => fault,
        })?;
        // The rows of a grid may all end in a comma, but a board and a comma is half a pair.
        if self.gaps.separator >> self.len != 0 && self.gaps.line & span.inner == 0 {
            return Err(Fault::EmptyField.into());
        }
        Ok(board)
    }

    /// The start and the target that the text holds. See [`Board::parse`] for `size`.
    ///
    /// # Errors
    ///
    /// The text is not exactly two boards of one shape, or their rows disagree with `size`.
    #[inline]
    pub fn pair(&self, size: Option<Shape>) -> Result<(Board, Board), ParseError> {
        let joints = self.whole()?.words & !self.gaps.slash & !self.gaps.enclosed;
        // Boards of one shape have as many symbols, however they are spelled. Any other joint ends
        // in an error, and the nearest gives the most telling one.
        let half = self.len / 2;
        let joint = match joints >> half & 1 {
            1 => half,
            _ => bits(joints).min_by_key(|joint| joint.abs_diff(half)).ok_or(Fault::NoPair)?,
        };
        let (start, target) = (self.span(0..joint).board(size)?, self.span(joint..self.len).board(size)?);
        if start.shape() != target.shape() {
            return Err(Fault::ShapeMismatch { start: start.shape(), target: target.shape() }.into());
        }
        Ok((start, target))
    }

    /// All the symbols, if the punctuation around them is sound.
    #[inline]
    fn whole(&self) -> Result<Span<'_>, ParseError> {
        let span = self.span(0..self.len);
        if self.is_open() {
            Err(Fault::UnmatchedBracket.into())
        } else if self.len == 0 {
            Err(Fault::Empty.into())
        } else if self.gaps.separator & 1 != 0 || self.gaps.doubled & span.inner != 0 {
            Err(Fault::EmptyField.into())
        } else {
            Ok(span)
        }
    }

    #[inline]
    fn span(&self, symbols: Range<usize>) -> Span<'_> {
        Span::new(self, symbols)
    }
}
