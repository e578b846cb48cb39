//! Moving from slot to slot without ranking a board afresh.

use std::hint::select_unpredictable;

use super::Layout;
use super::lehmer::factorial;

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

    /// The board after each of [`Move::ALL`](crate::Move::ALL), or this one where the blank cannot go.
    ///
    /// A sideways move keeps the tiles in order. A vertical one carries a tile past the rest of a row.
    #[inline(always)]
    pub fn around(self, layout: Layout) -> [Self; 4] {
        let (blank, cols) = (self.blank as usize, layout.shape.cols());
        let (lowest, mut down, mut up) = (layout.tiles() - cols, self, self);
        for passed in 0..cols - 1 {
            down.swap_tiles(layout, blank.min(lowest) + cols - 2 - passed);
            up.swap_tiles(layout, blank.saturating_sub(cols) + passed);
        }
        let col = if cols == 2 { blank % 2 } else { blank % 3 };
        [
            self.shifted(layout, down, cols as i32, blank <= lowest),
            self.shifted(layout, self, -1, col > 0),
            self.shifted(layout, self, 1, col + 1 < cols),
            self.shifted(layout, up, -(cols as i32), blank >= cols),
        ]
    }

    /// `tiles` with the blank so many cells on, if that `is_legal`.
    #[inline(always)]
    fn shifted(self, layout: Layout, tiles: Self, cells: i32, is_legal: bool) -> Self {
        let rank = tiles.rank.wrapping_add_signed(cells * factorial(layout.tiles()) as i32);
        let rank = select_unpredictable(is_legal, rank, self.rank);
        // An illegal move is taken only on a forged table, and must then leave a board.
        let digits = select_unpredictable(is_legal, tiles.digits, self.digits);
        Self { digits, rank, blank: self.blank.wrapping_add_signed(i32::from(is_legal) * cells) }
    }

    /// Swaps the tile at `place` with the next. The greater of the two has the greater digit, and loses
    /// or gains the inversion between them: `3 1` has the digits of `1 3` swapped, with one added to the first.
    #[inline(always)]
    fn swap_tiles(&mut self, layout: Layout, place: usize) {
        let both = (self.digits >> (4 * place)) as i32;
        let (first, second) = (both & 15, both >> 4 & 15);
        let falls = i32::from(first > second);
        let (first_gain, second_gain) = (second + 1 - falls - first, first - falls - second);
        let after = layout.tiles() - 1 - place;
        self.rank = self
            .rank
            .wrapping_add_signed((first_gain * after as i32 + second_gain) * factorial(after - 1) as i32);
        self.digits =
            self.digits.wrapping_add_signed(i64::from(first_gain + 16 * second_gain) << (4 * place));
    }
}
