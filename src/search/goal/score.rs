//! How far a board looks from a goal, for a beam: the costs of its kinds, at a price that sends the farthest tiles first.

use super::assignment::Price;
use super::costs::Costs;
use crate::error::Error;
use crate::puzzle::{Board, Goal, Move};
use crate::search::beam::{Score, Standing};
use crate::search::shorten::{Report, run_beam};

struct Misplacement<'a> {
    costs: &'a Costs,
    /// By cell: what it costs for the blank to be there.
    blank_costs: Vec<i32>,
    at_start: i32,
}

/// The moves to a match, or else to the board that looked nearest. The board has masks, and the `costs` rise.
pub(super) fn beam(
    goal: &Goal,
    costs: &Costs,
    start: &Board,
    width: u64,
    report: Report<'_>,
) -> Result<Vec<Move>, Error> {
    let (cells, home) = (0..goal.shape.cells(), goal.blank_home());
    let blank_cost =
        |cell: usize| home.map_or(0, |home| Price::Steps.of(goal.shape.apart(cell, home)) as i32);
    let at_start = costs.total(goal.places(start)) as i32 + blank_cost(start.blank());
    let score = Misplacement { costs, blank_costs: cells.clone().map(blank_cost).collect(), at_start };
    let mut kinds: Vec<u8> = cells.map(|cell| goal.kind_at(start, cell) as u8).collect();
    kinds.resize(kinds.len().next_multiple_of(8), 0);
    run_beam(&score, goal.shape, (&kinds, start.blank()), width, report)
}

/// A board is the kind in each cell, filled up to whole words.
impl Score for Misplacement<'_> {
    type Cell = u8;

    #[inline(always)]
    fn change(&self, kinds: &[u8], gap: u8, from: u8, _: usize) -> i32 {
        let (gap, from) = (usize::from(gap), usize::from(from));
        // Eight cells at a time: a byte that equals the kind gets its top bit, and the product gathers those.
        let (ones, mut mask) = (u64::MAX / 0xFF, 0);
        for (place, &word) in kinds.as_chunks().0[..self.blank_costs.len().div_ceil(8)].iter().enumerate() {
            let equal =
                ((ones << 7) - (u64::from_le_bytes(word) ^ (ones * u64::from(kinds[from])))) & ones << 7;
            mask |= (equal >> 7).wrapping_mul(0x0102_0408_1020_4080) >> 56 << (8 * place);
        }
        self.costs.change(kinds[from].into(), mask, from, gap) as i32 + self.blank_costs[from]
            - self.blank_costs[gap]
    }

    fn tile(&self, kinds: &[u8], cell: u8) -> u8 {
        kinds[usize::from(cell)]
    }

    fn slide(&self, kinds: &mut [u8], gap: u8, from: u8) {
        kinds.swap(gap.into(), from.into());
    }

    fn is_solved(&self, standing: Standing, _: &[u8]) -> bool {
        standing.score == -self.at_start
    }
}
