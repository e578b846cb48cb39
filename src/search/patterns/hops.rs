//! The blank's moves, worked out at compile time.

use super::space::{CELLS, Mask, SIDE};
use super::view::seen;
use crate::puzzle::Move;

/// A move's number: four times the blank's cell, plus its direction, which is left, right, up or down.
pub(super) type Hop = u8;

/// What a move does in one view, for patterns that are mirrored or not.
#[derive(Clone, Copy)]
#[repr(align(8))]
pub(super) struct Effect {
    /// The cells that the tile leaves and enters.
    pub toggled: Mask,
    /// The blank's new cell.
    pub blank: u8,
    /// Where the move is vertical: the cells that the tile passes, as shifts into a board.
    pub passed: [u8; SIDE - 1],
    /// 1 if the tile goes down, and else −1.
    pub sign: i16,
}

/// The blank's cell after each move.
pub(super) const fn destination(hop: Hop) -> usize {
    (hop as usize / 4).wrapping_add_signed([-1, 1, -(SIDE as isize), SIDE as isize][hop as usize % 4]) % CELLS
}

/// The view in which a move is sideways. In the other it is vertical.
pub(super) const fn flat_view(hop: Hop) -> usize {
    hop as usize >> 1 & 1
}

const fn is_legal(hop: Hop) -> bool {
    let (row, col) = (hop as usize / 4 / SIDE, hop as usize / 4 % SIDE);
    [col > 0, col < SIDE - 1, row > 0, row < SIDE - 1][hop as usize % 4]
}

/// The move from `blank` that is `step` on a board whose cells have not had their bits turned by `flip`.
pub(super) fn hop(blank: usize, step: Move, flip: usize) -> Option<Hop> {
    let direction = match step {
        Move::Left => flip & 1,
        Move::Right => 1 ^ flip & 1,
        Move::Up => 2 ^ (flip / SIDE) & 1,
        Move::Down => 3 ^ (flip / SIDE) & 1,
    };
    Some((4 * blank + direction) as Hop).filter(|&hop| is_legal(hop))
}

/// By move, view and whether mirrored.
pub(super) static EFFECTS: [[[Effect; 2]; 2]; 4 * CELLS] = {
    let mut all = [[[effect(1, 0, false); 2]; 2]; 4 * CELLS];
    let mut hop = 0;
    while hop < 4 * CELLS as u8 {
        if is_legal(hop) {
            all[hop as usize] = [
                [effect(hop, 0, false), effect(hop, 0, true)],
                [effect(hop, 1, false), effect(hop, 1, true)],
            ];
        }
        hop += 1;
    }
    all
};

const fn effect(hop: Hop, view: usize, is_mirrored: bool) -> Effect {
    let (from, to) = (seen(destination(hop), view, is_mirrored), seen(hop as usize / 4, view, is_mirrored));
    let (mut passed, mut count, mut cell) = ([0; SIDE - 1], 0, 0);
    while cell < CELLS {
        let image = seen(cell, view, is_mirrored);
        if (from < image && image < to) || (to < image && image < from) {
            passed[count] = 4 * cell as u8;
            count += 1;
        }
        cell += 1;
    }
    Effect { toggled: 1 << from | 1 << to, blank: from as u8, passed, sign: if from < to { 1 } else { -1 } }
}
