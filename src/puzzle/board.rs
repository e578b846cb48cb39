use std::fmt;

use super::{BoardError, MAX_CELLS, Move, Shape, Size};

/// An arrangement of tiles: each of 1 to n−1 once, and the blank, which is 0.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Board {
    /// The rows and the columns, in one word. A copy that spans two recent stores has to wait for both.
    sides: u32,
    /// In reading order, and 0 past the shape's last cell.
    cells: [u8; MAX_CELLS],
    blank: u32,
}

impl Board {
    /// The board with these cells, in reading order, where 0 is the blank.
    ///
    /// # Errors
    ///
    /// There are too few cells or too many, or they are not each of 0 to n−1 once.
    #[inline(always)]
    pub fn new(shape: Shape, cells: &[u8]) -> Result<Self, BoardError> {
        if cells.len() != shape.cells() {
            return Err(BoardError::diagnose(shape, cells));
        }
        let seen = cells.iter().fold(0u32, |seen, &tile| seen | 1 << tile.min(31));
        if seen != (1 << cells.len()) - 1 {
            return Err(BoardError::diagnose(shape, cells));
        }
        Ok(Self::from_fn(shape, |cell| cells[cell]))
    }

    /// The board with `tile(cell)` in each cell. The caller vouches that this is a permutation.
    #[inline(always)]
    pub(crate) fn from_fn(shape: Shape, mut tile: impl FnMut(usize) -> u8) -> Self {
        // Gathered in a register: a board stored a byte at a time stalls whatever copies it next.
        let packed = (0..shape.cells()).fold(0, |packed, cell| packed | u128::from(tile(cell)) << (8 * cell));
        let cells = packed.to_le_bytes();
        Self { sides: shape.to_word(), cells, blank: first_zero(cells) as u32 }
    }

    /// The tiles in order, with the blank in cell `blank`.
    pub(crate) fn in_order(shape: Shape, blank: usize) -> Self {
        Self::from_fn(shape, |cell| if cell == blank { 0 } else { cell as u8 + u8::from(cell < blank) })
    }

    /// The tiles in order, then the blank: `12345678.` on 3x3.
    pub fn standard(shape: Shape) -> Self {
        Self::in_order(shape, shape.cells() - 1)
    }

    /// The blank, then the tiles in order: `.12345678` on 3x3.
    pub fn blank_first(shape: Shape) -> Self {
        Self::in_order(shape, 0)
    }

    /// The tiles in a clockwise spiral that ends in the blank: `1238.4765` on 3x3.
    pub fn snail(shape: Shape) -> Self {
        Self::from_fn(shape, |cell| Size::from(shape).in_spiral(cell) as u8)
    }

    /// The rows and columns.
    pub const fn shape(&self) -> Shape {
        Shape::from_word(self.sides)
    }

    /// The cells in reading order, where 0 is the blank.
    #[inline]
    pub fn cells(&self) -> &[u8] {
        &self.cells[..self.shape().cells()]
    }

    /// The cells, followed by zeros up to the largest size.
    pub(crate) const fn padded_cells(&self) -> &[u8; MAX_CELLS] {
        &self.cells
    }

    /// The blank's cell, counted from 0 in reading order.
    pub const fn blank(&self) -> usize {
        self.blank as usize
    }

    /// Whether some moves lead from this board to `target`, which needs no table. No moves change a shape.
    pub fn reaches(&self, target: &Self) -> bool {
        // Each move swaps two cells, and takes the blank to the other colour of a chessboard.
        let inversions = |cells: &[u8]| -> usize {
            (1..cells.len())
                .map(|cell| cells[..cell].iter().filter(|&&tile| tile > cells[cell]).count())
                .sum()
        };
        let swaps = inversions(self.cells()) + inversions(target.cells());
        self.shape() == target.shape()
            && (swaps + self.shape().apart(self.blank(), target.blank())).is_multiple_of(2)
    }

    /// With tiles 1 and 2 swapped, which matches the solvable boards one to one with the others.
    pub(crate) fn twin(&self) -> Self {
        Self::from_fn(self.shape(), |cell| match self.cells[cell] {
            1 => 2,
            2 => 1,
            tile => tile,
        })
    }

    /// The board after `step`, or `None` if the blank would leave it.
    #[inline]
    #[must_use]
    pub fn moved(&self, step: Move) -> Option<Self> {
        let next = self.shape().neighbour(self.blank(), step)?;
        let mut board = Self { blank: next as u32, ..*self };
        board.cells.swap(self.blank(), next);
        Some(board)
    }
}

/// The place of the first zero, without a branch: only there does taking 1 borrow into a clear top bit.
#[inline(always)]
pub(crate) const fn first_zero(cells: [u8; MAX_CELLS]) -> usize {
    let (cells, ones) = (u128::from_le_bytes(cells), u128::MAX / 0xFF);
    (cells.wrapping_sub(ones) & !cells & ones << 7).trailing_zeros() as usize / 8
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.cells().chunks(self.shape().cols())).finish()
    }
}
