//! From symbols and gaps to boards.

use std::ops::Range;
use std::str::FromStr;

use super::error::{Fault, ParseError, quoted};
use super::lexer::{BLANK, BoardText};
use crate::puzzle::{Board, BoardError, MAX_CELLS, Shape};

impl Board {
    /// Reads a board in any spelling, such as `123.46758`, `1 2 3/0 4 6/7 5 8` or `[[4,1,2],[5,0,3]]`.
    ///
    /// Slashes, semicolons and nested brackets mark rows, and so give the shape. Without them the
    /// shape is `size`, or else 3x3. [`str::parse`] does the same with no `size`.
    ///
    /// # Errors
    ///
    /// The text is not exactly one board, or its rows disagree with `size`.
    #[inline]
    pub fn parse(text: &str, size: Option<Shape>) -> Result<Self, ParseError> {
        BoardText::new(text.as_bytes())?.board(size)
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
        let (first, end) = (1 << symbols.start, 1 << symbols.end);
        let inner = (end - first) & !first;
        Span { text: self, first, end, inner, words: self.gaps.any & inner }
    }
}

/// The symbols of one board, as masks like those of the gaps.
struct Span<'a> {
    text: &'a BoardText,
    /// The gap before the first symbol.
    first: u64,
    /// The gap after the last.
    end: u64,
    /// All the gaps between those two.
    inner: u64,
    /// The inner gaps that end a word.
    words: u64,
}

impl Span<'_> {
    #[inline]
    fn board(&self, size: Option<Shape>) -> Result<Board, ParseError> {
        let gaps = &self.text.gaps;
        if ((gaps.opening ^ gaps.closing) | gaps.nested) & self.inner != 0 {
            return Err(Fault::MisplacedBracket.into());
        }
        let units = self.units();
        let starts = (self.first | self.inner) & !units;
        if self.words_are_cells() && starts != self.first | self.words {
            return Err(Fault::MixedWords.into());
        }
        let shape = self.shape(starts, size)?;

        let symbols = &self.text.symbols;
        let mut cells = [0; MAX_CELLS];
        for (cell, at) in cells.iter_mut().zip(bits(starts)) {
            *cell = match (symbols[at], units >> at & 2 != 0) {
                (BLANK, false) => 0,
                (digit, false) => digit,
                (tens @ 1..BLANK, true) if symbols[at + 1] != BLANK => 10 * tens + symbols[at + 1],
                _ => return Err(Fault::MixedWords.into()),
            };
        }
        Ok(Board::new(shape, &cells[..shape.cells()]).map_err(Fault::Board)?)
    }

    /// The shape of the cells that begin at `starts`, which they fill exactly.
    #[inline]
    fn shape(&self, starts: u64, size: Option<Shape>) -> Result<Shape, ParseError> {
        let cells = starts.count_ones() as usize;
        let (marks, breaks) = self.breaks();
        let cols = if breaks == 0 { None } else { Some(self.row_length(starts, breaks)?) };
        if let Some(cols) = cols.filter(|_| marks != 0) {
            let marked = Shape::new(cells / cols, cols).map_err(Fault::Shape)?;
            return match size {
                _ if marks != breaks => Err(Fault::MixedWords.into()),
                Some(given) if given != marked => Err(Fault::SizeConflict { marked, given }.into()),
                _ => Ok(marked),
            };
        }
        let shape = size.unwrap_or_default();
        if cells == shape.cells() && cols.is_none_or(|cols| cols == shape.cols()) {
            Ok(shape)
        } else {
            Err(self.misfit(cells, cols, size).into())
        }
    }

    /// Why `cells` cells, in rows of `cols` or in no rows, are not of the size expected.
    #[cold]
    fn misfit(&self, cells: usize, cols: Option<usize>, size: Option<Shape>) -> Fault {
        let shape = size.unwrap_or_default();
        if cells > MAX_CELLS {
            let square = Some(cells.isqrt()).filter(|side| side * side == cells);
            if let Some(Err(error)) = cols.or(square).map(|cols| Shape::new(cells / cols, cols)) {
                return Fault::Shape(error);
            }
        }
        if self.words == 0 && cells + 1 == shape.cells() && self.text.zeros & (self.first | self.inner) == 0 {
            let digits = bits(self.first | self.inner).map(|at| char::from(b'0' + self.text.symbols[at]));
            return Fault::LostBlank(digits.collect());
        }
        let fault = match cols {
            Some(found) if found != shape.cols() => Fault::RowLength { shape, found },
            _ => Fault::Board(BoardError::WrongLength { shape, found: cells }),
        };
        let fits_another = matches!(cells, 4 | 6 | 8 | 10 | 12);
        if size.is_none() && fits_another { Fault::NeedsSize(Box::new(fault)) } else { fault }
    }

    /// The number of cells in each of the rows that `breaks` part.
    fn row_length(&self, starts: u64, breaks: u64) -> Result<usize, Fault> {
        let mut rest = starts;
        let mut lengths = bits(breaks | self.end).map(|end| {
            let row = rest & ((1 << end) - 1);
            rest ^= row;
            row.count_ones() as usize
        });
        let first = lengths.next().unwrap_or_default();
        lengths.find(|&other| other != first).map_or(Ok(first), |other| Err(Fault::Ragged { first, other }))
    }

    /// The gaps that are marked as ends of rows, and all the gaps that end rows.
    #[inline]
    fn breaks(&self) -> (u64, u64) {
        let (mut marks, mut lines) = (self.text.gaps.row & self.inner, self.text.gaps.line & self.inner);
        if !self.words_are_cells() {
            return (marks, self.words);
        }
        // No row has just one cell, so what follows every cell merely separates cells.
        if lines == self.words {
            lines = 0;
        }
        if marks | lines == self.words {
            marks = 0;
        }
        (marks, if marks == 0 { lines } else { marks })
    }

    /// Whether the words are cells, and not rows or a whole board: so it is if any is one symbol.
    #[inline]
    fn words_are_cells(&self) -> bool {
        let edges = self.first | self.words | self.end;
        edges & edges >> 1 != 0
    }

    /// The symbols that are the second digit of a tile.
    #[inline]
    fn units(&self) -> u64 {
        let edges = self.first | self.words | self.end;
        if self.words_are_cells() { edges << 1 & !edges & edges >> 1 } else { 0 }
    }
}

/// The places of the set bits, lowest first.
#[inline]
fn bits(mut mask: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        place
    })
}
