use std::fmt;

use super::labels::Labels;
use super::{BoardError, Colouring, Move, Push, Shape};

/// The most cells of a board that fits in a vector.
pub(crate) const PACKED_CELLS: usize = 16;

/// An arrangement of tiles of any [`Shape`]: each of 1 to n−1 once, and the blank, which is 0.
///
/// A board of up to 16 cells allocates nothing. One that is [read with labels](crate::Reading) carries them, and its
/// tiles that are alike have one number.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Board {
    shape: Shape,
    tiles: Tiles,
    blank: u16,
}

/// In reading order. After a tag of one byte, packed cells would be copied in odd pieces, which stalls their next load.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(u64)]
enum Tiles {
    /// With 0 past the last cell.
    Packed([u8; PACKED_CELLS]),
    Wide(Box<Wide>),
}

/// Labels are here, where they cost a lookup nothing.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Wide {
    cells: Box<[u16]>,
    labels: Option<Labels>,
}

impl Board {
    /// The board with these cells, in reading order, where 0 is the blank.
    ///
    /// # Errors
    ///
    /// There are too few cells or too many, or they are not each of 0 to n−1 once.
    #[inline(always)]
    pub fn new(shape: Shape, cells: &[impl Copy + Into<i64>]) -> Result<Self, BoardError> {
        let seen = || cells.iter().fold(0u32, |seen, &tile| seen | 1 << tile.into().cast_unsigned().min(31));
        let is_plainly_sound =
            cells.len() == shape.cells() && cells.len() < 31 && seen() == (1 << cells.len()) - 1;
        match if is_plainly_sound { None } else { BoardError::find(shape, cells) } {
            Some(error) => Err(error),
            None => Ok(Self::from_fn(shape, |cell| cells[cell].into() as u16)),
        }
    }

    /// The board with `tile(cell)` in each cell. The caller vouches that this is a permutation.
    #[inline(always)]
    pub(crate) fn from_fn(shape: Shape, mut tile: impl FnMut(usize) -> u16) -> Self {
        if shape.cells() > PACKED_CELLS {
            return Self::wide(shape, (0..shape.cells()).map(tile).collect(), None);
        }
        // Gathered in a register: a board stored a byte at a time stalls whatever copies it next.
        let add = |packed: u128, cell: usize| packed | u128::from(tile(cell) as u8) << (8 * cell);
        let cells = (0..shape.cells()).fold(0, add).to_le_bytes();
        Self { shape, tiles: Tiles::Packed(cells), blank: first_zero(cells) as u16 }
    }

    pub(super) fn wide(shape: Shape, cells: Box<[u16]>, labels: Option<Labels>) -> Self {
        let blank = cells.iter().take_while(|&&tile| tile != 0).count() as u16;
        Self { shape, tiles: Tiles::Wide(Wide { cells, labels }.into()), blank }
    }

    #[inline]
    pub(super) fn labels(&self) -> Option<&Labels> {
        if let Tiles::Wide(wide) = &self.tiles { wide.labels.as_ref() } else { None }
    }

    /// The tiles in order, with the blank in cell `blank`.
    pub(crate) fn in_order(shape: Shape, blank: usize) -> Self {
        Self::from_fn(shape, |cell| if cell == blank { 0 } else { cell as u16 + u16::from(cell < blank) })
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
        Self::from_fn(shape, |cell| shape.in_spiral(cell) as u16)
    }

    /// The rows and columns.
    pub const fn shape(&self) -> Shape {
        self.shape
    }

    /// The cells in reading order, where 0 is the blank.
    #[inline]
    pub fn cells(&self) -> impl ExactSizeIterator<Item = u16> + DoubleEndedIterator + Clone {
        (0..self.shape.cells()).map(|cell| self.tile(cell))
    }

    #[inline]
    pub(crate) fn tile(&self, cell: usize) -> u16 {
        match &self.tiles {
            Tiles::Packed(cells) => cells[cell].into(),
            Tiles::Wide(wide) => wide.cells[cell],
        }
    }

    /// The cells of a board that is small enough for a table, followed by zeros.
    #[inline(always)]
    pub(crate) const fn packed(&self) -> &[u8; PACKED_CELLS] {
        match &self.tiles {
            Tiles::Packed(cells) => cells,
            Tiles::Wide(_) => panic!("a table is asked only about numbered boards of its own shape"),
        }
    }

    /// The blank's cell, counted from 0 in reading order.
    pub const fn blank(&self) -> usize {
        self.blank as usize
    }

    /// Whether some moves lead from this board to `target`, which needs no search. No moves change a shape.
    pub fn reaches(&self, target: &Self) -> bool {
        if self.is_labelled() || target.is_labelled() {
            return self.shape == target.shape
                && Colouring::new(self, target)
                    .is_ok_and(|colouring| colouring.goal.is_reached_from(&colouring.numbered(self)));
        }
        let swaps = |board: &Self| match board.tiles.clone() {
            Tiles::Packed(mut cells) => swaps_to_sort(&mut cells[..board.shape.cells()]),
            Tiles::Wide(mut wide) => swaps_to_sort(&mut wide.cells),
        };
        // Each move swaps two cells, and takes the blank to the other colour of a chessboard.
        self.shape == target.shape
            && (swaps(self) + swaps(target) + self.shape.apart(self.blank(), target.blank()))
                .is_multiple_of(2)
    }

    /// The sum of each tile's rows and columns from its cell in `target`. A move changes it by one.
    pub(crate) fn manhattan(&self, target: &Self) -> usize {
        let mut homes = vec![0; self.shape.cells()];
        target.cells().enumerate().for_each(|(cell, tile)| homes[usize::from(tile)] = cell);
        let tiles = self.cells().enumerate().filter(|&(_, tile)| tile != 0);
        tiles.map(|(cell, tile)| self.shape.apart(cell, homes[usize::from(tile)])).sum()
    }

    /// With tiles 1 and 2 swapped, which matches the solvable boards one to one with the others.
    pub(crate) fn twin(&self) -> Self {
        Self::from_fn(self.shape, |cell| match self.tile(cell) {
            1 => 2,
            2 => 1,
            tile => tile,
        })
    }

    /// Plays `step`, and returns the tile that slid. If the blank would leave the board, nothing changes.
    #[inline]
    pub fn play(&mut self, step: Move) -> Option<u16> {
        let gap = self.blank();
        let from = self.shape.neighbour(gap, step)?;
        match &mut self.tiles {
            Tiles::Packed(cells) => cells.swap(gap, from),
            Tiles::Wide(wide) => wide.cells.swap(gap, from),
        }
        self.blank = from as u16;
        Some(self.tile(gap))
    }

    /// The board after `step`, or `None` if the blank would leave it.
    #[inline]
    #[must_use]
    pub fn moved(&self, step: Move) -> Option<Self> {
        let mut board = self.clone();
        board.play(step).and(Some(board))
    }

    /// The board after a `push` that it has.
    pub(crate) fn pushed(&self, push: Push) -> Self {
        let mut board = self.clone();
        push.for_each(|step| _ = board.play(step));
        board
    }

    /// The board after as many of `steps` as can be played.
    #[must_use]
    pub fn after<'a>(&self, steps: impl IntoIterator<Item = &'a Move>) -> Self {
        let mut board = self.clone();
        steps.into_iter().try_for_each(|&step| board.play(step).map(drop));
        board
    }
}

fn swaps_to_sort(cells: &mut [impl Copy + Into<usize>]) -> usize {
    let mut swaps = 0;
    for cell in 0..cells.len() {
        while cells[cell].into() != cell {
            cells.swap(cell, cells[cell].into());
            swaps += 1;
        }
    }
    swaps
}

/// The place of the first zero, without a branch: only there does taking 1 borrow into a clear top bit.
#[inline(always)]
pub(crate) const fn first_zero(cells: [u8; PACKED_CELLS]) -> usize {
    let (cells, ones) = (u128::from_le_bytes(cells), u128::MAX / 0xFF);
    (cells.wrapping_sub(ones) & !cells & ones << 7).trailing_zeros() as usize / 8
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cell = |tile: u16| if self.is_labelled() { self.label(tile) } else { tile.to_string().into() };
        let cells: Vec<_> = self.cells().map(cell).collect();
        write!(
            f,
            "[[{}]]",
            Vec::from_iter(cells.chunks(self.shape.cols()).map(|row| row.join(", "))).join("], [")
        )
    }
}
