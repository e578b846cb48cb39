//! For each kind of tile: the least that it costs to give each cell that wants that kind a tile of its own.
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
}

pub(super) struct Kind {
    /// The cells that want it. The blank has none here.
    pub homes: Vec<usize>,
    /// Whether nearly all its masks fit in its slots.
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
            let slots = if cells > MOST_MASKED {
                0
            } else {
                ((8.0 * masks) as usize).min(MOST_SLOTS).next_power_of_two()
            };
            let (is_remembered, shift) = (masks <= 4.0 * slots as f64, (slots as u64).leading_zeros() + 1);
            Kind { homes, is_remembered, slots: (0..slots).map(|_| 0.into()).collect(), shift }
        };
        let mut homes = goal.homes();
        homes[BLANK].clear();
        Self { shape: goal.shape, price, kinds: goal.counts().iter().zip(homes).map(kind).collect() }
    }

    /// That of a `kind` whose tiles are on the cells of `mask`.
    #[inline(always)]
    pub fn of_mask(&self, kind: usize, mask: u64) -> usize {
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
    pub fn of_cells(&self, kind: usize, mut tiles: Vec<usize>) -> usize {
        let mut homes = self.kinds[kind].homes.clone();
        if self.price == Price::Steps {
            // Nothing is lost by leaving a tile on a cell that wants it.
            homes.retain(|home| tiles.binary_search(home).is_err());
            tiles.retain(|tile| self.kinds[kind].homes.binary_search(tile).is_err());
        }
        let cost = |home: usize, tile: usize| self.price.of(self.shape.apart(home, tile));
        if homes.len() == 1 || homes.len() > MOST_ASSIGNED {
            return homes.iter().filter_map(|&home| tiles.iter().map(|&tile| cost(home, tile)).min()).sum();
        }
        homes
            .iter()
            .zip(assign(self.shape, &homes, &tiles, self.price))
            .map(|(&home, tile)| cost(home, tile))
            .sum()
    }
}
