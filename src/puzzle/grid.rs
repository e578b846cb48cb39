use std::fmt;

use super::misfit::Misfit;
use super::{Board, GridError, Move, Size};

/// An arrangement of tiles of any [`Size`]: each of 1 to n−1 once, and the blank, which is 0.
///
/// One that is small enough to be a [`Board`] holds just that, and allocates nothing.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Grid(Tiles);

#[derive(Clone, PartialEq, Eq, Hash)]
enum Tiles {
    Small(Board),
    Large { size: Size, blank: u16, cells: Box<[u16]> },
}

impl Grid {
    /// The grid with these cells, in reading order, where 0 is the blank.
    ///
    /// # Errors
    ///
    /// There are too few cells or too many, or they are not each of 0 to n−1 once.
    #[inline]
    pub fn new(size: Size, cells: &[u16]) -> Result<Self, GridError> {
        let seen = || cells.iter().fold(0u32, |seen, &tile| seen | 1 << tile.min(31));
        let is_plainly_sound =
            cells.len() == size.cells() && cells.len() < 31 && seen() == (1 << cells.len()) - 1;
        match if is_plainly_sound { None } else { Misfit::find(size, cells) } {
            Some(misfit) => Err(GridError(misfit)),
            None => Ok(Self::from_fn(size, |cell| cells[cell].into())),
        }
    }

    /// The grid with `tile(cell)` in each cell. The caller vouches that this is a permutation.
    #[inline]
    pub(crate) fn from_fn(size: Size, tile: impl Fn(usize) -> usize) -> Self {
        if let Some(shape) = size.shape() {
            return Board::from_fn(shape, |cell| tile(cell) as u8).into();
        }
        let cells: Box<[u16]> = (0..size.cells()).map(|cell| tile(cell) as u16).collect();
        let blank = cells.iter().take_while(|&&tile| tile != 0).count() as u16;
        Self(Tiles::Large { size, blank, cells })
    }

    /// The tiles in order, then the blank.
    pub fn standard(size: Size) -> Self {
        Self::from_fn(size, |cell| if cell + 1 < size.cells() { cell + 1 } else { 0 })
    }

    /// The blank, then the tiles in order.
    pub fn blank_first(size: Size) -> Self {
        Self::from_fn(size, |cell| cell)
    }

    /// The tiles in a clockwise spiral that ends in the blank.
    pub fn snail(size: Size) -> Self {
        Self::from_fn(size, |cell| size.in_spiral(cell))
    }

    /// The rows and columns.
    #[inline]
    pub fn size(&self) -> Size {
        match &self.0 {
            Tiles::Small(board) => board.shape().into(),
            Tiles::Large { size, .. } => *size,
        }
    }

    /// The same tiles as a [`Board`], if they are few enough for a table.
    #[inline]
    pub fn board(&self) -> Option<&Board> {
        match &self.0 {
            Tiles::Small(board) => Some(board),
            Tiles::Large { .. } => None,
        }
    }

    /// The cells in reading order, where 0 is the blank.
    pub fn cells(&self) -> impl ExactSizeIterator<Item = u16> + Clone {
        (0..self.size().cells()).map(|cell| self.tile(cell))
    }

    #[inline]
    pub(crate) fn tile(&self, cell: usize) -> u16 {
        match &self.0 {
            Tiles::Small(board) => board.padded_cells()[cell].into(),
            Tiles::Large { cells, .. } => cells[cell],
        }
    }

    /// The blank's cell, counted from 0 in reading order.
    #[inline]
    pub fn blank(&self) -> usize {
        match &self.0 {
            Tiles::Small(board) => board.blank(),
            Tiles::Large { blank, .. } => (*blank).into(),
        }
    }

    /// Whether some moves lead from this grid to `target`, which needs no search. No moves change a size.
    pub fn reaches(&self, target: &Self) -> bool {
        // Each move swaps two cells, and takes the blank to the other colour of a chessboard.
        let steps = || self.swaps() + target.swaps() + self.size().apart(self.blank(), target.blank());
        match (self.board(), target.board()) {
            (Some(start), Some(target)) => start.reaches(target),
            _ => self.size() == target.size() && steps().is_multiple_of(2),
        }
    }

    /// A number of swaps that sorts the cells.
    fn swaps(&self) -> usize {
        let (mut cells, mut swaps): (Vec<usize>, _) = (self.cells().map(usize::from).collect(), 0);
        for cell in 0..cells.len() {
            while cells[cell] != cell {
                let tile = cells[cell];
                cells.swap(cell, tile);
                swaps += 1;
            }
        }
        swaps
    }

    /// With tiles 1 and 2 swapped, which matches the solvable grids one to one with the others.
    pub(crate) fn twin(&self) -> Self {
        Self::from_fn(self.size(), |cell| match self.tile(cell) {
            1 => 2,
            2 => 1,
            tile => tile.into(),
        })
    }

    /// Plays `step`, and returns the tile that slid. If the blank would leave the grid, nothing changes.
    #[inline]
    pub fn play(&mut self, step: Move) -> Option<u16> {
        let gap = self.blank();
        match &mut self.0 {
            Tiles::Small(board) => *board = board.moved(step)?,
            Tiles::Large { size, blank, cells } => {
                *blank = size.neighbour(gap, step)? as u16;
                cells.swap(gap, usize::from(*blank));
            }
        }
        Some(self.tile(gap))
    }

    /// The grid after as many of `steps` as can be played.
    pub(crate) fn after<'a>(&self, steps: impl IntoIterator<Item = &'a Move>) -> Self {
        let mut grid = self.clone();
        steps.into_iter().try_for_each(|&step| grid.play(step).map(drop));
        grid
    }
}

impl From<Board> for Grid {
    #[inline]
    fn from(board: Board) -> Self {
        Self(Tiles::Small(board))
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.cells().collect::<Vec<_>>().chunks(self.size().cols())).finish()
    }
}
