use std::fmt;

use super::{Move, Shape, ShapeError};

/// The most rows, and the most columns, of a [`Grid`](super::Grid).
pub const MAX_SIDE: usize = 64;

/// The rows and columns of a [`Grid`](super::Grid): from 2 to 64 of each. The default is 3x3.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    rows: u8,
    cols: u8,
}

impl Size {
    /// The size of `rows` by `cols`.
    ///
    /// # Errors
    ///
    /// A side is shorter than 2 or longer than 64.
    pub const fn new(rows: usize, cols: usize) -> Result<Self, ShapeError> {
        if rows < 2 || cols < 2 {
            Err(ShapeError::TooNarrow { rows, cols })
        } else if rows > MAX_SIDE || cols > MAX_SIDE {
            Err(ShapeError::SideTooLong { rows, cols })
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

    /// The same rows and columns as a [`Shape`], if they are few enough for a table.
    #[inline]
    pub fn shape(self) -> Option<Shape> {
        Shape::new(self.rows(), self.cols()).ok()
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

impl From<Shape> for Size {
    #[inline]
    fn from(shape: Shape) -> Self {
        Self { rows: shape.rows() as u8, cols: shape.cols() as u8 }
    }
}

impl TryFrom<Size> for Shape {
    type Error = ShapeError;

    fn try_from(size: Size) -> Result<Self, ShapeError> {
        Self::new(size.rows(), size.cols())
    }
}

impl Default for Size {
    fn default() -> Self {
        Shape::default().into()
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.cols)
    }
}
