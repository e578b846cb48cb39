//! Sets of cells on one shape, and the shape's symmetries.

use crate::puzzle::Shape;

/// A bit for each cell, in reading order.
pub(crate) type Mask = u32;

/// Room for the cells of any shape that has patterns, as a power of two.
pub(crate) const CELLS: usize = 32;

/// For each cell: its image.
pub(crate) type Symmetry = [u8; CELLS];

/// The cells whose bits are set, in order.
pub(crate) fn cells_of(mut mask: Mask) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let cell = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        cell
    })
}

pub(crate) fn image(cells: Mask, symmetry: &Symmetry) -> Mask {
    cells_of(cells).map(|cell| 1 << symmetry[cell]).sum()
}

/// A shape that is no wider than it is tall, so that a tile passes few others in reading order.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Geometry {
    pub shape: Shape,
    pub all: Mask,
    left_edge: Mask,
    black: Mask,
}

impl Geometry {
    pub fn new(shape: Shape) -> Self {
        let (all, cols) = ((1 << shape.cells()) - 1, shape.cols());
        let those = |is_wanted: &dyn Fn(usize) -> bool| {
            cells_of(all).filter(|&cell| is_wanted(cell)).map(|cell| 1 << cell).sum()
        };
        Self {
            shape,
            all,
            left_edge: those(&|cell| cell % cols == 0),
            black: those(&|cell| shape.apart(cell, 0) % 2 == 1),
        }
    }

    /// The cells next to any of `cells`.
    const fn around(&self, cells: Mask) -> Mask {
        let (cols, inner) = (self.shape.cols(), !self.left_edge);
        (cells << cols | cells >> cols | cells << 1 & inner | (cells & inner) >> 1) & self.all
    }

    /// The free cells that the blank can reach without moving a tile that is on an `occupied` one.
    pub const fn region(&self, occupied: Mask, blank: usize) -> Mask {
        let (mut region, mut grown) = (0, 1 << blank);
        while grown != region {
            (region, grown) = (grown, grown | self.around(grown) & !occupied);
        }
        region
    }

    /// All such regions, in the order of their first cells.
    pub fn regions(self, occupied: Mask) -> impl Iterator<Item = Mask> {
        let mut free = self.all & !occupied;
        std::iter::from_fn(move || {
            let region = self.region(occupied, cells_of(free).next()?);
            free ^= region;
            Some(region)
        })
    }

    /// Each move of a tile into the blank's region, as the cell that it leaves and the cell that it enters.
    pub fn moves(self, occupied: Mask, blank: usize) -> impl Iterator<Item = (usize, usize)> {
        let region = self.region(occupied, blank);
        cells_of(self.around(region) & occupied)
            .flat_map(move |from| cells_of(self.around(1 << from) & region).map(move |to| (from, to)))
    }

    /// Whether an odd number of `cells` are black on a chessboard. Every move of a tile turns it.
    pub const fn colour(&self, cells: Mask) -> bool {
        (cells & self.black).count_ones() % 2 == 1
    }

    /// Four, or eight for a square. The first changes nothing.
    pub fn symmetries(&self) -> Vec<Symmetry> {
        let (rows, cols) = (self.shape.rows(), self.shape.cols());
        let symmetry = |kind: usize| {
            std::array::from_fn(|cell| {
                let (row, col) = (cell / cols % rows, cell % cols);
                let row = if kind & 2 == 0 { row } else { rows - 1 - row };
                let col = if kind & 1 == 0 { col } else { cols - 1 - col };
                (if kind & 4 == 0 { row * cols + col } else { col * cols + row }) as u8
            })
        };
        (0..if rows == cols { 8 } else { 4 }).map(symmetry).collect()
    }
}
