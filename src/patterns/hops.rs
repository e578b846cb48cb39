//! The blank's moves, worked out at compile time.

use super::space::{CELLS, Mask, SIDE};
use super::view::seen;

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

/// The moves from `blank`, but for the one in the direction `barred`, and their number.
pub(super) const fn exits(blank: usize, barred: Option<u8>) -> ([Hop; 4], u8) {
    let (mut hops, mut count, mut direction) = ([0; 4], 0, 0);
    while direction < 4 {
        let hop = 4 * blank as u8 + direction;
        if is_legal(hop) && !matches!(barred, Some(barred) if barred == direction) {
            hops[count] = hop;
            count += 1;
        }
        direction += 1;
    }
    (hops, count as u8)
}

/// Where the first node of a search has its exits.
pub(super) const FIRST: usize = 4 * CELLS;

/// The moves that may follow each move, and from [`FIRST`] on, those from each cell.
pub(super) static EXITS: [([Hop; 4], u8); 128] = {
    let mut all = [([0; 4], 0); 128];
    let mut index = 0;
    while index < FIRST + CELLS {
        let back = (index as u8 % 4) ^ 1;
        all[index] = if index < FIRST {
            exits(destination(index as u8), Some(back))
        } else {
            exits(index - FIRST, None)
        };
        index += 1;
    }
    all
};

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
