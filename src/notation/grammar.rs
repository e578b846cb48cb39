//! What a whole text holds: one board, or a pair.

use std::borrow::Cow;
use std::str::FromStr;

use super::error::{Flaw, ParseError, quoted};
use super::lexer::BoardText;
use super::shortcut;
use super::span::Span;
use super::word::{Gap, Word};
use crate::puzzle::{Board, Shape};

/// A pair may part at any of so many words, where its boards are spelled differently. A longer text parts in
/// the middle, or a bad one would take quadratic time.
const MOST_JOINTS: usize = 64;

impl Board {
    /// Reads a board in any spelling, such as `123.46758`, `1 2 3/0 4 6/7 5 8` or `[[4,1,2],[5,0,3]]`.
    ///
    /// Slashes, semicolons and nested brackets mark rows, and so give the shape. Without them the
    /// shape is `size`, or else a square of 3x3 or more. [`str::parse`] does the same with no `size`.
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

/// Reads rows by columns, as in `3x4`, or the side of a square.
impl FromStr for Shape {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let side = |text: &str| text.trim().parse().ok();
        let sides = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        let (rows, cols) =
            side(sides.0).zip(side(sides.1)).ok_or_else(|| Flaw::NoSize(quoted(text.as_bytes())))?;
        Ok(Self::new(rows, cols).map_err(Flaw::Shape)?)
    }
}

impl BoardText {
    /// The number of cells.
    pub fn cells(&self) -> usize {
        self.span(&self.unpadded()).count().0
    }

    /// The number of blanks: two make a pair.
    pub fn blanks(&self) -> usize {
        self.span(&self.unpadded()).count().1
    }

    /// Whether the text gives its own shape, by slashes, semicolons or nested brackets.
    pub fn marks_rows(&self) -> bool {
        self.span(&self.unpadded()).marks_rows()
    }

    /// The one board that the text holds. See [`Board::parse`] for `size`.
    ///
    /// # Errors
    ///
    /// The text is not exactly one board, or its rows disagree with `size`.
    pub fn board(&self, size: Option<Shape>) -> Result<Board, ParseError> {
        let board = self.read(|words| self.span(words).board(size));
        Ok(board.map_err(|flaw| if self.pair(size).is_ok() { Flaw::TwoBoards } else { flaw })?)
    }

    /// The start and the target that the text holds. See [`Board::parse`] for `size`.
    ///
    /// # Errors
    ///
    /// The text is not exactly two boards of one shape, or their rows disagree with `size`.
    pub fn pair(&self, size: Option<Shape>) -> Result<(Board, Board), ParseError> {
        Ok(self.read(|words| self.part(words, size))?)
    }

    /// The tiles, with 0 for anything else, if the text could be one row of a grid.
    pub(crate) fn row(&self) -> Option<Vec<u16>> {
        self.span(&self.unpadded()).row().filter(|_| !self.is_open())
    }

    /// Reads the words without any empty ones at the ends of lines, or else with them.
    fn read<T>(&self, read: impl Fn(&[Word]) -> Result<T, Flaw>) -> Result<T, Flaw> {
        let words = self.unpadded();
        match words.first() {
            _ if self.is_open() => Err(Flaw::UnmatchedBracket),
            None => Err(Flaw::Empty),
            Some(first) if first.gap.has(Gap::SEPARATOR) => Err(Flaw::EmptyField),
            Some(_) if words.len() == self.words.len() => read(&words),
            Some(_) => read(&words).or_else(|flaw| read(&self.words).or(Err(flaw))),
        }
    }

    fn part(&self, words: &[Word], size: Option<Shape>) -> Result<(Board, Board), Flaw> {
        let part_at = |joint: usize| {
            let (start, target) =
                (self.span(&words[..joint]).board(size)?, self.span(&words[joint..]).board(size)?);
            if start.shape() != target.shape() {
                return Err(Flaw::ShapeMismatch { start: start.shape(), target: target.shape() });
            }
            Ok((start, target))
        };
        let joints = (1..words.len()).filter(|&joint| !words[joint].gap.has(Gap::SLASH | Gap::ENCLOSED));
        // Most spellings of one shape have as many symbols. So the middle is the likeliest joint, and
        // gives the most telling error.
        let half = words[words.len() - 1].end() as u32 / 2;
        let is_listed =
            words.len() > 1 && words[1].gap.has(Gap::ENCLOSED) && words.iter().all(|word| word.len() >= 9);
        let middle = joints.clone().min_by_key(|&joint| words[joint].start.abs_diff(half));
        let middle = middle.ok_or(if is_listed { Flaw::Listed } else { Flaw::NoPair })?;
        let is_tried = |&joint: &usize| words.len() <= MOST_JOINTS || 2 * joint == words.len();
        part_at(middle)
            .or_else(|flaw| joints.filter(is_tried).find_map(|joint| part_at(joint).ok()).ok_or(flaw))
    }

    fn unpadded(&self) -> Cow<'_, [Word]> {
        if !self.words.iter().any(|word| word.gap.has(Gap::PADDING)) {
            return self.words[..].into();
        }
        let mut passed = Gap::NONE;
        let kept = self.words.iter().filter_map(|&word| {
            passed |= word.gap.without(Gap::PADDING);
            (!word.gap.has(Gap::PADDING)).then(|| Word { gap: std::mem::take(&mut passed), ..word })
        });
        kept.collect()
    }

    fn span<'a>(&'a self, words: &'a [Word]) -> Span<'a> {
        Span { symbols: &self.symbols, words }
    }
}
