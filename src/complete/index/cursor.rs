//! Moving from slot to slot without ranking a board afresh.

use super::Layout;
use super::lehmer::factorial;

/// A board as the table sees it, reflected and relabelled: its blank and the Lehmer code of its tiles.
#[derive(Clone, Copy)]
pub(crate) struct Cursor {
    layout: Layout,
    goal: usize,
    blank: usize,
    /// Four bits for each tile's digit, the first tile's lowest.
    digits: u64,
    rank: usize,
}

impl Cursor {
    pub fn at(layout: Layout, slot: usize) -> Self {
        let (goal, blank) = (slot / layout.slots_per_goal(), Self::blank_at(layout, slot));
        let rank = slot % layout.slots_per_cell() * 2;
        let (mut digits, mut sum, mut rest) = (0, 0, rank as u32);
        for radix in 1..=layout.tiles() as u32 {
            digits = digits << 4 | u64::from(rest % radix);
            sum += rest % radix;
            rest /= radix;
        }
        // A slot leaves out the last digit that can vary, which parity settles.
        let last = (sum % 2 == 1) != layout.solvable_if_odd(layout.goal_blank(goal), blank);
        digits |= u64::from(last) << (4 * (layout.tiles() - 2));
        Self { layout, goal, blank, digits, rank: rank + usize::from(last) }
    }

    pub const fn blank_at(layout: Layout, slot: usize) -> usize {
        slot % layout.slots_per_goal() / layout.slots_per_cell()
    }

    pub const fn blank(&self) -> usize {
        self.blank
    }

    pub const fn slot(&self) -> usize {
        self.layout.slot(self.goal, self.blank, self.rank)
    }

    pub const fn is_goal(&self) -> bool {
        self.rank == 0 && self.blank == self.layout.goal_blank(self.goal)
    }

    /// The board after the blank goes to the neighbour that is `offset` cells on.
    ///
    /// A sideways move keeps the tiles in order. A vertical one carries a tile past the rest of a row.
    #[inline]
    pub fn moved(mut self, offset: isize) -> Self {
        let from = self.blank.wrapping_add_signed(offset);
        for passed in 0..offset.unsigned_abs() - 1 {
            self.swap_tiles(if offset < 0 { from + passed } else { from - 2 - passed });
        }
        Self { blank: from, ..self }
    }

    /// Swaps the tile at `place` with the next. The greater of the two has the greater digit, and loses
    /// or gains the inversion between them: `3 1` has the digits of `1 3` swapped, with one added to the first.
    #[inline]
    fn swap_tiles(&mut self, place: usize) {
        let [first, second] = [place, place + 1].map(|place| (self.digits >> (4 * place)) as usize & 15);
        let falls = first > second;
        let (new_first, new_second) = (second + usize::from(!falls), first - usize::from(falls));
        let after = self.layout.tiles() - 1 - place;
        let worth = |first, second| (first * after + second) * factorial(after - 1);
        self.rank = self.rank + worth(new_first, new_second) - worth(first, second);
        self.digits ^= (((first ^ new_first) | (second ^ new_second) << 4) as u64) << (4 * place);
    }
}
