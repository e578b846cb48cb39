use std::ops::Range;

use super::nibbles::Nibbles;
use super::symmetry::Symmetry;
use super::{Layout, lehmer};
use crate::puzzle::Board;

/// The reflection and relabelling under which one target is a goal of the table.
///
/// Moves do not care what the tiles are called, nor which way up the board lies, so a start seen
/// through the lens is as far from the goal as it really is from the target.
#[derive(Clone, Debug)]
pub(crate) struct Lens {
    target: Board,
    layout: Layout,
    symmetry: &'static Symmetry,
    /// For each tile, its place among the tiles of the reflected target.
    labels: Nibbles,
}

impl Lens {
    #[inline]
    pub fn new(target: &Board) -> Self {
        let shape = target.shape();
        let (layout, symmetry) = (Layout::new(shape), Symmetry::of(shape, target.blank()));
        let tiles = reflected_tiles(layout, symmetry, target).enumerate();
        let labels =
            tiles.fold(Nibbles::ZEROS, |labels, (label, tile)| labels.with(tile.into(), label as u8));
        Self { target: target.clone(), layout, symmetry, labels }
    }

    /// The slot of a start of the target's shape, or `None` if it cannot reach the target.
    #[inline(always)]
    pub fn slot(&self, start: &Board) -> Option<usize> {
        let labels =
            reflected_tiles(self.layout, self.symmetry, start).map(|tile| self.labels.get(tile.into()));
        let code = lehmer::encode(labels, self.layout.tiles());
        let blank = usize::from(self.symmetry.image[start.blank()]);
        let slot = self.layout.slot(self.symmetry.goal.into(), blank, code.rank);
        (code.odd == self.solvable_if_odd(blank)).then_some(slot)
    }

    /// The slots of all the starts that reach the target.
    pub fn slots(&self) -> Range<usize> {
        let first = self.layout.slot(self.symmetry.goal.into(), 0, 0);
        first..first + self.layout.slots_per_goal()
    }

    /// The start in one of [`Self::slots`].
    pub fn board(&self, slot: usize) -> Board {
        let (per_cell, tiles) = (self.layout.slots_per_cell(), self.layout.tiles());
        let blank = (slot - self.slots().start) / per_cell;
        let (mut labels, odd) = lehmer::decode(slot % per_cell * 2, tiles, tiles);
        if odd != self.solvable_if_odd(blank) {
            labels.swap(tiles - 2, tiles - 1);
        }
        let (target, cells_by_label) = (self.target.packed(), &self.symmetry.tile_cells[self.target.blank()]);
        Board::from_fn(self.target.shape(), |cell| match usize::from(self.symmetry.image[cell]) {
            image if image == blank => 0,
            image => {
                let label = labels[image - usize::from(image > blank)];
                target[usize::from(cells_by_label[usize::from(label)])].into()
            }
        })
    }

    #[inline]
    fn solvable_if_odd(&self, blank: usize) -> bool {
        self.layout.solvable_if_odd(self.symmetry.image[self.target.blank()].into(), blank)
    }
}

/// The tiles of the reflected board, in reading order, without the blank.
#[inline(always)]
fn reflected_tiles(layout: Layout, symmetry: &Symmetry, board: &Board) -> impl Iterator<Item = u8> {
    let cells = &symmetry.tile_cells[board.blank()][..layout.tiles()];
    cells.iter().map(|&cell| board.packed()[usize::from(cell)])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::Shape;

    #[test]
    fn slots_and_boards_are_inverse_on_every_shape() {
        for shape in (0..49)
            .filter_map(|sides| Shape::new(sides / 7, sides % 7).ok())
            .filter(|shape| shape.cells() <= 12)
        {
            for blank in 0..shape.cells() {
                let tiles = shape.cells() as u16;
                let in_order = Board::in_order(shape, blank);
                let lens = Lens::new(&Board::from_fn(shape, |cell| (tiles - in_order.tile(cell)) % tiles));
                for slot in lens.slots().step_by(lens.slots().len() / 499 + 1) {
                    let board = lens.board(slot);
                    assert_eq!(Board::new(shape, &board.packed()[..shape.cells()]).as_ref(), Ok(&board));
                    assert_eq!(lens.slot(&board), Some(slot));
                }
            }
        }
    }
}
