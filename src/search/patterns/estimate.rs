//! A pattern's whole distance, from a table that holds one bit of it.
//!
//! The colour of the page gives bit 0, and the table bit 1. Each move changes the distance by one, so
//! those two bits tell the neighbours that are closer: walk down to the goal, and count.

use super::Patterns;
use super::space::{self, CELLS, Mask, cells_of, colour, rank_change};
use super::view::{Part, Start, seen};
use crate::error::{Error, Fault};

/// No state of any pattern is as far from its goal.
const TOO_FAR: u8 = 64;

/// A pattern's tiles, but for the blank.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
#[repr(align(4))]
pub(super) struct State {
    pub occupied: Mask,
    pub rank: u16,
}

impl Patterns {
    /// The state of one `part` of `start`, and its distance.
    pub(super) fn estimate(&self, start: Start, view: usize, part: &Part) -> Result<(State, u8), Error> {
        let (mut labels, mut occupied) = ([0; CELLS], 0);
        for cell in 0..CELLS {
            if let Some(label) = part.label(view, start.home(cell)) {
                let cell = seen(cell, view, part.is_mirrored);
                (labels[cell], occupied) = (label, occupied | 1 << cell);
            }
        }
        let order: Vec<u8> = cells_of(occupied).map(|cell| labels[cell]).collect();
        let first = State { occupied, rank: space::rank(&order) as u16 };

        let pages = &self.index.pages;
        let place = |state: State, blank: usize| {
            8 * (part.offset + pages.page(state.occupied, blank) * part.pattern.page_bytes())
                + usize::from(state.rank)
        };
        let bit = |place: usize| Ok::<_, Error>(self.store.byte(place / 8)? >> (place % 8) & 1);
        let goal = place(State { occupied: part.pattern.cells, rank: 0 }, part.pattern.blank);
        let (mut state, mut blank) = (first, seen(start.blank.into(), view, part.is_mirrored));
        let low_bits =
            2 * bit(place(state, blank))? + u8::from(colour(occupied) != colour(part.pattern.cells));
        let mut neighbours = Vec::with_capacity(CELLS);
        for steps in 0..TOO_FAR {
            if place(state, blank) == goal && steps % 4 == low_bits {
                return Ok((first, steps));
            }
            neighbours.clear();
            for (from, to) in space::moves(state.occupied, blank) {
                let between = (1 << from.max(to)) - (2 << from.min(to));
                let change: i16 = cells_of(state.occupied & between)
                    .map(|cell| rank_change(labels[from], labels[cell]))
                    .sum();
                let rank = state.rank.wrapping_add_signed(if from < to { change } else { -change });
                let next = State { occupied: state.occupied ^ 1 << from ^ 1 << to, rank };
                self.store.prefetch(place(next, from) / 8);
                neighbours.push((next, from, to));
            }
            let closer = low_bits.wrapping_sub(steps + 1) >> 1 & 1;
            let mut found = neighbours.iter().filter_map(|&(next, from, to)| match bit(place(next, from)) {
                Ok(bit) => (bit == closer).then_some(Ok((next, from, to))),
                Err(error) => Some(Err(error)),
            });
            let Some((next, from, to)) = found.next().transpose()? else { break };
            (state, blank, labels[to]) = (next, from, labels[from]);
        }
        Err(self.store.unsound(Fault::Value(place(state, blank))))
    }
}
