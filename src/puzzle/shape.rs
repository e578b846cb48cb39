use std::fmt;

use super::{MAX_SIDE, Move, Size};

/// The most cells that a board has.
pub(crate) const MAX_CELLS: usize = 16;

/// The rows and columns of a board: from 2x2 up to 12 cells, or 4x4.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Shape {
    rows: u8,
    cols: u8,
}

impl Shape {
    /// 3x3, which is also the default.
    pub const EIGHT_PUZZLE: Self = Self { rows: 3, cols: 3 };

    /// 4x4.
    pub const FIFTEEN_PUZZLE: Self = Self { rows: 4, cols: 4 };

    /// The shape of `rows` by `cols`.
    ///
    /// # Errors
    ///
    /// A side is shorter than 2, or there are more than 12 cells and it is not 4x4.
    pub const fn new(rows: usize, cols: usize) -> Result<Self, ShapeError> {
        if rows < 2 || cols < 2 {
            Err(ShapeError::TooNarrow { rows, cols })
        } else if rows.saturating_mul(cols) > 12 && (rows != 4 || cols != 4) {
            Err(ShapeError::TooLarge { rows, cols })
        } else {
            Ok(Self { rows: rows as u8, cols: cols as u8 })
        }
    }

    /// The number of rows.
    pub const fn rows(self) -> usize {
        self.rows as usize
    }

    /// The number of columns.
    pub const fn cols(self) -> usize {
        self.cols as usize
    }

    /// The number of cells, the blank included.
    pub const fn cells(self) -> usize {
        self.rows() * self.cols()
    }

    /// This shape or its transpose, whichever is no taller than it is wide: the name of the table
    /// that they share.
    pub(crate) const fn wide(self) -> Self {
        if self.rows <= self.cols { self } else { self.transposed() }
    }

    /// This shape or its transpose, whichever is no wider than it is tall: the one that is searched.
    pub(crate) const fn tall(self) -> Self {
        self.wide().transposed()
    }

    /// A number that sorts as shapes do.
    pub(super) const fn to_word(self) -> u32 {
        (self.rows as u32) << 8 | self.cols as u32
    }

    pub(super) const fn from_word(word: u32) -> Self {
        Self { rows: (word >> 8) as u8, cols: word as u8 }
    }

    const fn transposed(self) -> Self {
        Self { rows: self.cols, cols: self.rows }
    }

    /// The rows and columns between two cells.
    pub(crate) fn apart(self, cell: usize, other: usize) -> usize {
        Size::from(self).apart(cell, other)
    }

    /// The cell next to `cell` in the direction of `step`, if the board has one.
    #[inline]
    pub(crate) fn neighbour(self, cell: usize, step: Move) -> Option<usize> {
        Size::from(self).neighbour(cell, step)
    }
}

impl Default for Shape {
    fn default() -> Self {
        Self::EIGHT_PUZZLE
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.cols)
    }
}

/// Why rows and columns make no [`Shape`], or no [`Size`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ShapeError {
    /// A side is shorter than 2.
    TooNarrow {
        /// The rows asked for.
        rows: usize,
        /// The columns asked for.
        cols: usize,
    },
    /// There are more than 12 cells, and it is not 4x4.
    TooLarge {
        /// The rows asked for.
        rows: usize,
        /// The columns asked for.
        cols: usize,
    },
    /// A side is longer than 64, which is too long even for a [`Size`].
    SideTooLong {
        /// The rows asked for.
        rows: usize,
        /// The columns asked for.
        cols: usize,
    },
}

impl fmt::Display for ShapeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooNarrow { rows, cols } => {
                write!(f, "{rows}x{cols} is too small: a board has at least 2 rows and 2 columns")
            }
            Self::TooLarge { rows, cols } => write!(
                f,
                "{rows}x{cols} is too large: the limit is 12 cells, or 4x4, so the sizes with a table are \
                 2x2, 2x3, 2x4, 2x5, 2x6, 3x3, 3x4, their transposes, and 4x4"
            ),
            Self::SideTooLong { rows, cols } => {
                write!(f, "{rows}x{cols} is too large: the limit is {MAX_SIDE} rows and {MAX_SIDE} columns")
            }
        }
    }
}

impl std::error::Error for ShapeError {}
