//! A pattern's whole distance, from a table that holds one bit of it.
//!
//! The colour of the page gives bit 0, and the table bit 1. Each move changes the distance by one, so
//! those two bits tell the neighbours that are closer: walk down to the goal, and count.

use super::bits::Bits;
use super::cell::Cell;
use super::geometry::{CELLS, Mask, cells_of};
use super::root::Root;
use super::space::{self, rank_change};
use super::view::Part;
use crate::error::Error;
use crate::store::prefetch;

/// No state of any pattern is as far from its goal.
const TOO_FAR: u8 = 200;

/// A pattern's tiles, but for the blank.
#[derive(Clone, Copy)]
pub(super) struct State {
    pub occupied: Mask,
    pub rank: u16,
}

impl Part {
    /// Its state and its distance, on a board with these `homes` and this `blank`.
    pub fn estimate(
        &self,
        root: &Root<'_>,
        bits: &Bits<'_>,
        homes: &[Cell],
        blank: usize,
    ) -> Result<(State, u8), Error> {
        let pages = root.pages;
        let (geometry, mut labels, mut occupied) = (pages.geometry, [0; CELLS], 0);
        for (&home, &cell) in homes.iter().zip(&self.symmetry) {
            if let Some(label) = self.labels[home as usize] {
                (labels[usize::from(cell)], occupied) = (label, occupied | 1 << cell);
            }
        }
        let order: Vec<u8> = cells_of(occupied).map(|cell| labels[cell]).collect();
        let first = State { occupied, rank: space::rank(&order) as u16 };

        let place = |state: State, blank: usize| (pages.page(state.occupied, blank), state.rank);
        let bit = |(page, rank): (usize, u16)| {
            let byte = bits.unchecked(page, rank);
            root.unchecked.map_or(Ok(()), |file| file.vouch_for([byte])).map(|()| byte >> (rank % 8) & 1)
        };
        let goal = place(State { occupied: self.pattern.cells, rank: 0 }, self.pattern.blank);
        let (mut state, mut blank) = (first, usize::from(self.symmetry[blank]));
        let low_bits = 2 * bit(place(state, blank))?
            + u8::from(geometry.colour(occupied) != geometry.colour(self.pattern.cells));
        let mut neighbours = Vec::with_capacity(CELLS);
        for steps in 0..TOO_FAR {
            if place(state, blank) == goal && steps % 4 == low_bits {
                return Ok((first, steps));
            }
            neighbours.clear();
            for (from, to) in geometry.moves(state.occupied, blank) {
                let between = (1 << from.max(to)) - (2 << from.min(to));
                let change: i16 = cells_of(state.occupied & between)
                    .map(|cell| rank_change(labels[from], labels[cell]))
                    .sum();
                let rank = state.rank.wrapping_add_signed(if from < to { change } else { -change });
                let next = State { occupied: state.occupied ^ 1 << from ^ 1 << to, rank };
                let place = place(next, from);
                prefetch(bits.unchecked(place.0, rank));
                neighbours.push((place, next, from, to));
            }
            let closer = low_bits.wrapping_sub(steps + 1) >> 1 & 1;
            let mut found = neighbours.iter().filter_map(|&(place, next, from, to)| match bit(place) {
                Ok(bit) => (bit == closer).then_some(Ok((next, from, to))),
                Err(error) => Some(Err(error)),
            });
            let Some((next, from, to)) = found.next().transpose()? else { break };
            (state, blank, labels[to]) = (next, from, labels[from]);
        }
        Err(root.patterns.contradiction())
    }
}
