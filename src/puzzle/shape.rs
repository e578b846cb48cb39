use std::fmt;

use super::{Move, ShapeError};

/// The rows and columns of a board: from 2 to 128 of each. The default is 3x3.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(align(2))]
pub struct Shape {
    rows: u8,
    cols: u8,
}

impl Shape {
    /// 3x3.
    pub const EIGHT_PUZZLE: Self = Self { rows: 3, cols: 3 };

    /// 4x4.
    pub const FIFTEEN_PUZZLE: Self = Self { rows: 4, cols: 4 };

    /// The most rows, and the most columns.
    pub const MAX_SIDE: usize = 128;

    /// The shape of `rows` by `cols`.
    ///
    /// # Errors
    ///
    /// A side is shorter than 2 or longer than [`MAX_SIDE`](Self::MAX_SIDE).
    pub const fn new(rows: usize, cols: usize) -> Result<Self, ShapeError> {
        if rows < 2 || cols < 2 {
            Err(ShapeError::TooNarrow { rows, cols })
        } else if rows > Self::MAX_SIDE || cols > Self::MAX_SIDE {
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

    /// Whether a table can hold the distance of every board, as it can up to 12 cells.
    pub const fn has_complete_table(self) -> bool {
        self.cells() <= 12
    }

    /// Whether there is a table of any kind.
    pub(crate) const fn has_table(self) -> bool {
        self.cells() <= 25
    }

    /// Whether any distance is proved in a moment or two, with no set-up.
    pub(crate) const fn is_soon_proved(self) -> bool {
        self.cells() <= 16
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

    const fn transposed(self) -> Self {
        Self { rows: self.cols, cols: self.rows }
    }

    /// The rows and columns between two cells.
    pub(crate) const fn apart(self, cell: usize, other: usize) -> usize {
        (cell / self.cols()).abs_diff(other / self.cols())
            + (cell % self.cols()).abs_diff(other % self.cols())
    }

    /// The cell next to `cell` in the direction of `step`, if the board has one.
    #[inline]
    pub(crate) const fn neighbour(self, cell: usize, step: Move) -> Option<usize> {
        // A narrow division is quicker.
        let col = (cell as u16 % self.cols as u16) as usize;
        match step {
            Move::Down if cell + self.cols() < self.cells() => Some(cell + self.cols()),
            Move::Left if col > 0 => Some(cell - 1),
            Move::Right if col + 1 < self.cols() => Some(cell + 1),
            Move::Up => cell.checked_sub(self.cols()),
            _ => None,
        }
    }

    /// The tile in `cell`, where the tiles run in a clockwise spiral that ends in the blank.
    pub(super) fn in_spiral(self, cell: usize) -> usize {
        let (row, col) = (cell / self.cols(), cell % self.cols());
        let ring = row.min(col).min(self.rows() - 1 - row).min(self.cols() - 1 - col);
        let (rows, cols) = (self.rows() - 2 * ring, self.cols() - 2 * ring);
        let (row, col) = (row - ring, col - ring);
        // Along the top and down the right, or else on the way back.
        let steps = if row == 0 || col == cols - 1 { row + col } else { 2 * (rows + cols - 2) - row - col };
        (self.cells() - rows * cols + steps + 1) % self.cells()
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
