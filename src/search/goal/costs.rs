//! For each kind of tile: the least that it costs to give each cell that wants that kind a tile of its own, and to bring
//! each tile that is left over to a free cell.
//!
//! That depends only on where the tiles of the kind are, so on a small board it is remembered under the mask of their cells.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::assignment::{MOST_ASSIGNED, Price, assign};
use crate::puzzle::{BLANK, Goal, Shape};

/// With more, a mask and a cost would not fit in one word.
pub(super) const MOST_MASKED: usize = 50;
const COST_BITS: usize = u64::BITS as usize - MOST_MASKED;
/// A kind has some slots for each of its masks, up to so many.
const MOST_SLOTS: usize = 1 << 15;

pub(super) struct Costs {
    shape: Shape,
    price: Price,
    pub kinds: Vec<Kind>,
    /// By cell: the steps to the nearest free one.
    exits: Vec<u8>,
}

pub(super) struct Kind {
    /// The cells that want it.
    pub homes: Vec<usize>,
    /// Whether nearly all its masks fit in its slots, or it needs none.
    pub is_remembered: bool,
    /// The last mask to fall on each, above its cost. Any thread may overwrite one.
    slots: Box<[AtomicU64]>,
    /// From a hash to a slot.
    shift: u32,
}

impl Costs {
    pub fn new(goal: &Goal, price: Price) -> Self {
        let cells = goal.shape.cells();
        let kind = |(&[tiles, _], homes): (&[usize; 2], Vec<usize>)| {
            let masks = (0..tiles).fold(1.0, |masks, tile| masks * (cells - tile) as f64 / (tile + 1) as f64);
            let slots = if cells > MOST_MASKED || homes.is_empty() {
                0
            } else {
                ((8.0 * masks) as usize).min(MOST_SLOTS).next_power_of_two()
            };
            let (is_remembered, shift) =
                (homes.is_empty() || masks <= 4.0 * slots as f64, (slots as u64).leading_zeros() + 1);
            Kind { homes, is_remembered, slots: (0..slots).map(|_| 0.into()).collect(), shift }
        };
        Self {
            shape: goal.shape,
            price,
            exits: goal.exits(),
            kinds: goal.counts().iter().zip(goal.homes()).map(kind).collect(),
        }
    }

    /// That of all the tiles, given the `places` of each kind. The blank is no tile.
    pub fn total(&self, places: Vec<Vec<usize>>) -> usize {
        places.into_iter().enumerate().skip(BLANK + 1).map(|(kind, cells)| self.of_cells(kind, cells)).sum()
    }

    /// How much that of a `kind` grows when its tile in `from` slides to `gap`. `mask` has the cells of its tiles.
    #[inline(always)]
    pub fn change(&self, kind: usize, mask: u64, from: usize, gap: usize) -> isize {
        let [before, after] = match self.kinds[kind].homes.is_empty() {
            true => [from, gap].map(|cell| self.exit(cell)),
            false => [self.of_mask(kind, mask), self.of_mask(kind, mask ^ 1 << from ^ 1 << gap)],
        };
        after.cast_signed() - before.cast_signed()
    }

    /// The same on a board that has no masks, given the `kinds` of its tiles, by cell.
    #[cold]
    pub fn change_among(&self, kinds: &[u16], from: usize, gap: usize) -> isize {
        let (kind, is_fellow) =
            (usize::from(kinds[from]), |cell: usize| kinds[cell] == kinds[from] && cell != from);
        let [before, after] = [from, gap].map(|own| match self.kinds[kind].homes.is_empty() {
            true => self.exit(own),
            false => {
                self.of_cells(kind, (0..kinds.len()).filter(|&cell| cell == own || is_fellow(cell)).collect())
            }
        });
        after.cast_signed() - before.cast_signed()
    }

    fn exit(&self, cell: usize) -> usize {
        self.price.of(self.exits[cell].into())
    }

    #[inline(always)]
    fn of_mask(&self, kind: usize, mask: u64) -> usize {
        let Kind { slots, shift, .. } = &self.kinds[kind];
        let slot = &slots[(mask.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> shift) as usize];
        // Only the right mask leaves nothing but the cost.
        match slot.load(Relaxed) ^ mask << COST_BITS {
            cost if cost < 1 << COST_BITS => cost as usize,
            _ => self.remember(kind, mask, slot),
        }
    }

    #[cold]
    fn remember(&self, kind: usize, mask: u64, slot: &AtomicU64) -> usize {
        let masks =
            std::iter::successors(Some(mask), |&mask| Some(mask & (mask - 1)).filter(|&rest| rest != 0));
        let cost = self.of_cells(kind, masks.map(|rest| rest.trailing_zeros() as usize).collect());
        slot.store(mask << COST_BITS | cost as u64, Relaxed);
        cost
    }

    /// That of a `kind` whose `tiles` are on these cells, in ascending order.
    fn of_cells(&self, kind: usize, mut tiles: Vec<usize>) -> usize {
        let mut homes = self.kinds[kind].homes.clone();
        if self.price == Price::Steps {
            // Nothing is lost by leaving a tile on a cell that wants it.
            homes.retain(|home| tiles.binary_search(home).is_err());
            tiles.retain(|tile| self.kinds[kind].homes.binary_search(tile).is_err());
        }
        let cost = |home: usize, tile: usize| self.price.of(self.shape.apart(home, tile));
        if homes.len() > MOST_ASSIGNED {
            return homes.iter().filter_map(|&home| tiles.iter().map(|&tile| cost(home, tile)).min()).sum();
        }
        let exits = |tiles: &[usize]| tiles.iter().map(|&tile| self.exit(tile)).sum::<usize>();
        let chosen = assign(self.shape, &homes, &tiles, &self.exits, self.price);
        exits(&tiles) - exits(&chosen)
            + homes.iter().zip(chosen).map(|(&home, tile)| cost(home, tile)).sum::<usize>()
    }
}
