//! The *effects* of a move: all that it changes between its tile, the blank and one other cell, summed beforehand. One
//! lookup then stands for up to four.
//!
//! A move is seen turned so that its tile goes from `[0, 0]` to `[1, 0]`, and so one table serves all four directions.

use super::motifs::{self, BOARD_DRIFTS, BOARD_PAIRS, Family, TARGET_DRIFTS, TARGET_PAIRS};
use super::placing;
use super::ways::{BLANK_CLASS, Steps};

/// The cells that share a motif with the tile, before or after. The first ten touch it, and are in reading order.
#[rustfmt::skip]
pub const NEAR_TILE: [Steps; 16] = [
    [-1, -1], [-1, 0], [-1, 1], [0, -1], [0, 1], [1, -1], [1, 1], [2, -1], [2, 0], [2, 1],
    [-2, 0], [0, -2], [0, 2], [1, -2], [1, 2], [3, 0],
];
/// Those that share one with its home.
pub const NEAR_HOME: [Steps; 8] = [[-1, -1], [-1, 0], [-1, 1], [0, -1], [0, 1], [1, -1], [1, 0], [1, 1]];

/// The effects in one family of pairs. They are *entries* of the same array as the slots, and come after them.
pub struct Effects {
    family: Family,
    pub cells: &'static [Steps],
    /// Where the tile is after the move, unless the motifs lie over the target, where it stays.
    arrival: Steps,
    first_entry: usize,
    /// The classes that the other cell may have.
    others: usize,
}

pub const ON_BOARD_PAIRS: Effects =
    Effects::new(BOARD_PAIRS, &NEAR_TILE, [1, 0], motifs::SLOTS + placing::SLOTS);
pub const ON_BOARD_DRIFTS: Effects = ON_BOARD_PAIRS.then(BOARD_DRIFTS, NEAR_TILE.split_at(10).0, [1, 0]);
pub const ON_TARGET_PAIRS: Effects = ON_BOARD_DRIFTS.then(TARGET_PAIRS, &NEAR_HOME, [0, 0]);
pub const ON_TARGET_DRIFTS: Effects = ON_TARGET_PAIRS.then(TARGET_DRIFTS, &NEAR_HOME, [0, 0]);
/// The slots and the effects.
pub const ENTRIES: usize = ON_TARGET_DRIFTS.end();

/// Gives `each` the terms of every effect: its entry, a sign, and a slot.
pub fn terms(mut each: impl FnMut(usize, i16, usize)) {
    for effects in [ON_BOARD_PAIRS, ON_BOARD_DRIFTS, ON_TARGET_PAIRS, ON_TARGET_DRIFTS] {
        effects.terms(&mut each);
    }
}

impl Effects {
    const fn new(family: Family, cells: &'static [Steps], arrival: Steps, first_entry: usize) -> Self {
        let others = if family.is_relative { family.grain.moving() } else { family.grain }.classes();
        Self { family, cells, arrival, first_entry, others }
    }

    const fn then(&self, family: Family, cells: &'static [Steps], arrival: Steps) -> Self {
        Self::new(family, cells, arrival, self.end())
    }

    const fn end(&self) -> usize {
        self.entry(if self.family.is_relative { 1 } else { self.family.grain.moving().classes() }, 0, 0)
    }

    /// The entry for the cell in this `place`. The `tile` has its class in the moving grain, and the `other` in the family's. In
    /// a relative family, the first is 0, and the second is the moving class of the tile's way less the other's.
    #[inline(always)]
    pub const fn entry(&self, tile: usize, place: usize, other: usize) -> usize {
        self.first_entry + (tile * self.cells.len() + place) * self.others + other
    }

    fn terms(&self, each: &mut impl FnMut(usize, i16, usize)) {
        let (grain, has_blank) = (self.family.grain, self.arrival != [0, 0] && !self.family.is_relative);
        for (sign, tile, blank) in [(-1, [0, 0], self.arrival), (1, self.arrival, [0, 0])] {
            // Each moving class, with its way before the move, or else after it.
            let ways = grain
                .moving()
                .ways()
                .map(|(class, [long, short])| (class, [long - i32::from(sign > 0), short]));
            let (ways, mut each) =
                (Vec::from_iter(ways), |entry: usize, slot: usize| each(entry, sign, slot));
            for (place, &cell) in self.cells.iter().enumerate() {
                if self.family.is_relative {
                    self.drifts(&ways, [tile, cell], place, &mut each);
                    continue;
                }
                self.pairs(&ways, [tile, cell], place, |steps, other| [grain.class(steps), other], &mut each);
                if has_blank {
                    self.pairs(&ways, [blank, cell], place, |_, other| [BLANK_CLASS, other], &mut each);
                }
            }
            // The pair of the tile and the blank goes with the first cell, whatever that holds.
            if has_blank {
                self.pairs(&ways, [tile, blank], 0, |steps, _| [grain.class(steps), BLANK_CLASS], &mut each);
            }
        }
    }

    /// The terms of any motif on two `cells`, in the effects of this `place`. The tile's way and the class in that place
    /// give their `classes`.
    fn pairs(
        &self,
        ways: &[(usize, Steps)],
        cells: [Steps; 2],
        place: usize,
        classes: impl Fn(Steps, usize) -> [usize; 2],
        each: &mut impl FnMut(usize, usize),
    ) {
        let Some(laid) = self.family.laid_on(&cells) else { return };
        let units = [0, 1].map(|cell| self.family.unit(laid.places[cell]));
        for &(moving, steps) in ways {
            for other in 0..self.family.grain.classes() {
                let [first, second] = classes(steps, other);
                each(
                    self.entry(moving, place, other),
                    laid.first_slot + first * units[0] + second * units[1],
                );
            }
        }
    }

    /// The same, where the `ways` are the tile's less the other's.
    fn drifts(
        &self,
        ways: &[(usize, Steps)],
        cells: [Steps; 2],
        place: usize,
        each: &mut impl FnMut(usize, usize),
    ) {
        let Some(laid) = self.family.laid_on(&cells) else { return };
        for &(moving, steps) in ways {
            let drift = if laid.places[0] == 1 { steps } else { steps.map(|steps| -steps) };
            each(self.entry(0, place, moving), laid.first_slot + self.family.grain.class(drift));
        }
    }
}
