//! Moving from slot to slot without ranking a board afresh.

use super::Layout;
use super::lehmer::factorial;
use crate::puzzle::{Move, Shape};

/// On 3x3, what a vertical move adds to the rank and to the three digits that it changes: by whether it
/// is up, by the first of their places, and by those digits, three bits each.
static TURNS: [[[(i32, i16); 512]; 6]; 2] = {
    let (layout, mut turns, mut index) = (Layout::new(Shape::EIGHT_PUZZLE), [[[(0, 0); 512]; 6]; 2], 0);
    while index < 2 * 6 * 512 {
        let (is_up, place, packed) = (index / (6 * 512), index / 512 % 6, index % 512);
        let window = (packed & 7 | (packed & 0o70) << 1 | (packed & 0o700) << 2) as u64;
        let mut cursor = Cursor { digits: window << (4 * place), rank: 0, blank: 0 };
        cursor.rotate(layout, place, is_up == 1);
        turns[is_up][place][packed] =
            (cursor.rank as i32, (cursor.digits >> (4 * place)).wrapping_sub(window) as i16);
        index += 1;
    }
    turns
};

/// A board as the table sees it, reflected and relabelled: its blank and the Lehmer code of its tiles.
#[derive(Clone, Copy)]
pub(crate) struct Cursor {
    /// Four bits for each tile's digit, the first tile's lowest.
    digits: u64,
    /// Twice the slot, plus the last digit that can vary.
    rank: u32,
    blank: u32,
}

impl Cursor {
    #[inline(always)]
    pub fn at(layout: Layout, slot: usize) -> Self {
        let (goal, blank) =
            (slot / layout.slots_per_goal(), slot % layout.slots_per_goal() / layout.slots_per_cell());
        let (mut digits, mut sum, mut rest) = (0, 0, 2 * slot as u32);
        for radix in 1..layout.tiles() as u32 + 1 {
            digits = digits << 4 | u64::from(rest % radix);
            sum += rest % radix;
            rest /= radix;
        }
        // A slot leaves out the last digit that can vary, which parity settles.
        let last = (sum % 2 == 1) != layout.solvable_if_odd(layout.goal_blank(goal), blank);
        digits |= u64::from(last) << (4 * (layout.tiles() - 2));
        Self { digits, rank: 2 * slot as u32 + u32::from(last), blank: blank as u32 }
    }

    #[inline(always)]
    pub const fn slot(self) -> usize {
        self.rank as usize / 2
    }

    #[inline(always)]
    pub const fn is_goal(self, layout: Layout) -> bool {
        self.digits == 0 && self.blank as usize == layout.goal_blank(self.slot() / layout.slots_per_goal())
    }

    #[inline(always)]
    pub const fn blank(self) -> usize {
        self.blank as usize
    }

    /// The board after a move that the blank has.
    ///
    /// A sideways move keeps the tiles in order. A vertical one carries a tile past the rest of a row.
    #[inline(always)]
    pub fn moved(mut self, layout: Layout, step: Move) -> Self {
        let (blank, cols) = (self.blank(), layout.shape.cols());
        if matches!(step, Move::Down | Move::Up) {
            let is_up = step == Move::Up;
            let place = if is_up { blank - cols } else { blank };
            if layout.shape == Shape::EIGHT_PUZZLE {
                let window = (self.digits >> (4 * place)) as usize;
                let (rank, digits) =
                    TURNS[usize::from(is_up)][place][window & 7 | window >> 1 & 0o70 | window >> 2 & 0o700];
                self.rank = self.rank.wrapping_add_signed(rank);
                self.digits = self.digits.wrapping_add_signed(i64::from(digits) << (4 * place));
            } else {
                self.rotate(layout, place, is_up);
            }
        }
        let cells = [cols as i32, -1, 1, -(cols as i32)][step as usize];
        let rank = self.rank.wrapping_add_signed(cells * factorial(layout.tiles()) as i32);
        Self { rank, blank: self.blank.wrapping_add_signed(cells), ..self }
    }

    /// Carries one of a row's worth of tiles, from `place` on, past the others: the first, if the blank goes up.
    #[inline(always)]
    const fn rotate(&mut self, layout: Layout, place: usize, is_up: bool) {
        let (last, mut passed) = (layout.shape.cols() - 2, 0);
        while passed <= last {
            self.swap_tiles(layout, place + if is_up { passed } else { last - passed });
            passed += 1;
        }
    }

    /// Swaps the tile at `place` with the next. The greater of the two has the greater digit, and loses
    /// or gains the inversion between them: `3 1` has the digits of `1 3` swapped, with one added to the first.
    #[inline(always)]
    const fn swap_tiles(&mut self, layout: Layout, place: usize) {
        let both = (self.digits >> (4 * place)) as i32;
        let (first, second) = (both & 15, both >> 4 & 15);
        let falls = (first > second) as i32;
        let (first_gain, second_gain) = (second + 1 - falls - first, first - falls - second);
        let after = layout.tiles() - 1 - place;
        self.rank = self
            .rank
            .wrapping_add_signed((first_gain * after as i32 + second_gain) * factorial(after - 1) as i32);
        self.digits =
            self.digits.wrapping_add_signed(((first_gain + 16 * second_gain) as i64) << (4 * place));
    }
}
