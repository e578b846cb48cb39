//! From the symbols and gaps of one board to its shape and cells.

use std::ops::Range;

use super::error::{Fault, ParseError};
use super::lexer::{BLANK, BoardText};
use crate::puzzle::{Board, BoardError, MAX_CELLS, Shape};

/// The symbols of one board, as masks like those of the gaps.
pub(super) struct Span<'a> {
    text: &'a BoardText,
    /// The gap before the first symbol.
    first: u64,
    /// The gap after the last.
    end: u64,
    /// All the gaps between those two.
    pub inner: u64,
    /// The inner gaps that end a word.
    pub words: u64,
}

impl<'a> Span<'a> {
    #[inline]
    pub fn new(text: &'a BoardText, symbols: Range<usize>) -> Self {
        let (first, end) = (1 << symbols.start, 1 << symbols.end);
        let inner = (end - first) & !first;
        Self { text, first, end, inner, words: text.gaps.any & inner }
    }

    #[inline]
    pub fn board(&self, size: Option<Shape>) -> Result<Board, ParseError> {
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
    pub fn breaks(&self) -> (u64, u64) {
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
        (marks, marks | lines)
    }

    /// Whether the words are cells, and not rows or a whole board: so it is if any is one symbol.
    #[inline]
    fn words_are_cells(&self) -> bool {
        let edges = self.first | self.words | self.end;
        edges & edges >> 1 != 0
    }

    /// The symbols that are the second digit of a tile.
    #[inline]
    pub fn units(&self) -> u64 {
        let edges = self.first | self.words | self.end;
        if self.words_are_cells() { edges << 1 & !edges & edges >> 1 } else { 0 }
    }
}

/// The places of the set bits, lowest first.
#[inline]
pub(super) fn bits(mut mask: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        place
    })
}
