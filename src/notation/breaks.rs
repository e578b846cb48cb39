//! From where a board's rows end to its size.

use smallvec::SmallVec;

use super::error::Flaw;
use super::word::Gap;
use crate::puzzle::{BoardError, Shape};

/// A gap between two cells, where a row may end.
#[derive(Clone, Copy)]
struct Break {
    /// The cell after it.
    cell: u32,
    /// Whether it gives the board its size.
    is_mark: bool,
    /// Whether it must only fit the size.
    is_line: bool,
}

#[derive(Default)]
pub(super) struct Breaks(SmallVec<[Break; 8]>);

impl Breaks {
    /// Takes what stands before `cell`. Between compact words, any gap ends a line.
    #[inline]
    pub fn note(&mut self, cell: usize, gap: Option<Gap>, is_compact: bool) {
        if let Some(gap) = gap.filter(|gap| cell > 0 && (is_compact || gap.has(Gap::ROW | Gap::LINE))) {
            let (is_mark, is_line) = (gap.has(Gap::ROW), is_compact || gap.has(Gap::LINE));
            self.0.push(Break { cell: cell as u32, is_mark, is_line });
        }
    }

    /// Whether they give a size to so many cells.
    pub fn mark_rows(&mut self, cells: usize) -> bool {
        self.settle(cells);
        self.0.iter().any(|gap| gap.is_mark)
    }

    /// No row has just one cell, so what follows every cell merely separates cells.
    fn settle(&mut self, cells: usize) {
        if self.0.len() + 1 == cells && self.0.iter().all(|gap| gap.is_line) {
            self.0.retain(|gap| std::mem::take(&mut gap.is_line) && gap.is_mark);
        }
        if self.0.len() + 1 == cells {
            self.0.iter_mut().for_each(|gap| gap.is_mark = false);
            self.0.retain(|gap| gap.is_line);
        }
    }

    /// The size that so many cells fill exactly.
    pub fn size(&mut self, cells: usize, given: Option<Shape>) -> Result<Shape, Flaw> {
        let (is_marked, cols) = (self.mark_rows(cells), self.row_length(cells)?);
        if let Some(cols) = cols.filter(|_| is_marked) {
            let marked = Shape::new(cells / cols, cols).map_err(Flaw::Shape)?;
            return match given {
                _ if !self.0.iter().all(|gap| gap.is_mark) => Err(Flaw::MixedWords),
                Some(given) if given != marked => Err(Flaw::SizeConflict { marked, given }),
                _ => Ok(marked),
            };
        }
        let square = || Shape::new(unmarked(cells, cols), unmarked(cells, cols)).map_err(Flaw::Shape);
        let size = given.map_or_else(square, Ok)?;
        let flaw = match cols {
            Some(found) if found != size.cols() => Flaw::RowLength { shape: size, found },
            _ if cells != size.cells() => Flaw::Board(BoardError::WrongLength { shape: size, found: cells }),
            _ => return Ok(size),
        };
        let fits_another = cells != 9 && (2..=cells.isqrt()).any(|rows| cells.is_multiple_of(rows));
        Err(if given.is_none() && fits_another { Flaw::NeedsSize(Box::new(flaw)) } else { flaw })
    }

    /// The number of cells in each row, if there are several.
    fn row_length(&self, cells: usize) -> Result<Option<usize>, Flaw> {
        let mut ends = self.0.iter().map(|gap| gap.cell as usize);
        let Some(first) = ends.next() else { return Ok(None) };
        let next_row = |start: usize, end: usize| match end - start {
            other if other != first => Err(Flaw::Ragged { first, other }),
            _ => Ok(end),
        };
        ends.chain([cells]).try_fold(first, next_row).map(|_| Some(first))
    }
}

/// The side of the square that is meant by so many cells, perhaps in lines of `cols`, where nothing gives a size.
pub(super) const fn unmarked(cells: usize, cols: Option<usize>) -> usize {
    match (cells, cols) {
        (..=12, _) | (_, Some(3)) => 3,
        (21.., Some(cols @ 5..)) => cols,
        // To the nearest.
        _ => (4 * cells).isqrt().div_ceil(2),
    }
}
