use std::ops::Range;

use super::frame::Frame;
use super::{Layout, lehmer};
use crate::puzzle::{Board, MAX_CELLS};

/// The reflection and relabelling under which one target is a goal of the table.
///
/// Moves do not care what the tiles are called, nor which way up the board lies, so a start seen
/// through the lens is as far from the goal as it really is from the target.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Lens {
    target: Board,
    layout: Layout,
    frame: &'static Frame,
    /// For each tile, its place among the tiles of the reflected target.
    labels: [u8; MAX_CELLS],
}

impl Lens {
    #[inline]
    pub fn new(target: &Board) -> Self {
        let frame = Frame::of(target.shape(), target.blank());
        let mut labels = [0; MAX_CELLS];
        for (label, tile) in reflected_tiles(frame, target).enumerate() {
            labels[usize::from(tile)] = label as u8;
        }
        Self { target: *target, layout: Layout::new(target.shape()), frame, labels }
    }

    /// The slot of a start of the target's shape, or `None` if it cannot reach the target.
    #[inline]
    pub fn slot(&self, start: &Board) -> Option<usize> {
        let labels = reflected_tiles(self.frame, start).map(|tile| self.labels[usize::from(tile)]);
        let code = lehmer::encode(labels, self.layout.tiles());
        let blank = usize::from(self.frame.image[start.blank()]);
        let slot = self.layout.slot(self.frame.goal.into(), blank, code.rank);
        (code.odd == self.solvable_if_odd(blank)).then_some(slot)
    }

    /// The slots of all the starts that reach the target.
    pub fn slots(&self) -> Range<usize> {
        let first = self.layout.slot(self.frame.goal.into(), 0, 0);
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
        Board::from_fn(self.target.shape(), |cell| match usize::from(self.frame.image[cell]) {
            image if image == blank => 0,
            image => tile_at(self.frame, &self.target, labels[image - usize::from(image > blank)].into()),
        })
    }

    #[inline]
    fn solvable_if_odd(&self, blank: usize) -> bool {
        self.layout.solvable_if_odd(self.frame.image[self.target.blank()].into(), blank)
    }
}

/// The tiles of the reflected board, in reading order, without the blank.
#[inline]
fn reflected_tiles(frame: &Frame, board: &Board) -> impl Iterator<Item = u8> {
    (0..board.shape().cells() - 1).map(move |place| tile_at(frame, board, place))
}

#[inline]
fn tile_at(frame: &Frame, board: &Board, place: usize) -> u8 {
    let past_blank = place >= usize::from(frame.image[board.blank()]);
    board.padded_cells()[usize::from(frame.source[place + usize::from(past_blank)])]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::Shape;

    #[test]
    fn slots_and_boards_are_inverse_on_every_shape() {
        for shape in (0..49).filter_map(|sides| Shape::new(sides / 7, sides % 7).ok()) {
            for blank in 0..shape.cells() {
                let tiles = shape.cells() as u8;
                let in_order = Board::in_order(shape, blank);
                let lens = Lens::new(&Board::from_fn(shape, |cell| (tiles - in_order.cells()[cell]) % tiles));
                for slot in lens.slots().step_by(lens.slots().len() / 499 + 1) {
                    let board = lens.board(slot);
                    assert_eq!(Board::new(shape, board.cells()), Ok(board));
                    assert_eq!(lens.slot(&board), Some(slot));
                }
            }
        }
    }
}
