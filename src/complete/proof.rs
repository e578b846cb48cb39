//! The proof that a table's values are the true distances.
//!
//! If only the goal is 0, and every other entry is one more than its least neighbour, then each
//! entry counts the moves of a real path, and no shorter one exists. The neighbours come from
//! moving tiles and ranking them again, so the proof shares no shortcut with the generator.

use std::num::NonZeroUsize;
use std::ops::Range;
use std::sync::OnceLock;

use super::Complete;
use super::index::{Layout, MAX_TABLE_CELLS, lehmer};
use crate::error::{Error, Fault};
use crate::progress::{Progress, Report, unless_cancelled};
use crate::puzzle::{Metric, Move};
use crate::threads::share;

/// The pairs of ranks that a thread takes at once.
const TASK_LENGTH: usize = 1 << 12;
/// The pairs of ranks between two reports.
const ROUND_LENGTH: usize = 1 << 19;

impl Complete {
    pub fn verify(&self, threads: NonZeroUsize, report: Report<'_>) -> Result<(), Error> {
        let layout = self.layout;
        let distances = self.store.bytes(0..layout.slots())?;
        let wrong = OnceLock::new();
        for round in split(0..layout.slots_per_cell(), ROUND_LENGTH) {
            let threads = threads.get().min(round.len().div_ceil(TASK_LENGTH));
            share(split(round.clone(), TASK_LENGTH), threads, |mut task| {
                // As a constant, the single metric loses the loop over longer slides.
                let check = |half_rank: usize| match self.metric() {
                    Metric::Single => first_wrong(layout, Metric::Single, distances, 2 * half_rank),
                    metric => first_wrong(layout, metric, distances, 2 * half_rank),
                };
                if let Some(slot) = task.find_map(check) {
                    wrong.get_or_init(|| slot);
                }
                0
            });
            if let Some(&slot) = wrong.get() {
                return Err(self.store.unsound(Fault::Value(slot)));
            }
            let done = (round.end * layout.goals() * layout.shape.cells()) as u64;
            unless_cancelled(report(Progress { done, total: layout.slots() as u64 }))?;
        }
        Ok(())
    }
}

fn split(range: Range<usize>, length: usize) -> impl Iterator<Item = Range<usize>> {
    range.clone().step_by(length).map(move |start| start..range.end.min(start + length))
}

/// Checks the entries of an even rank and the next, for every goal and every place of the blank.
#[inline(always)]
fn first_wrong(layout: Layout, metric: Metric, distances: &[u8], rank: usize) -> Option<usize> {
    let (shape, tiles) = (layout.shape, layout.tiles());
    let (labels, odd) = lehmer::decode(rank, tiles, tiles);
    let mut by_parity = [labels; 2];
    by_parity[usize::from(!odd)].swap(tiles - 2, tiles - 1);

    for blank in 0..shape.cells() {
        // Goals that agree on the parity agree on the board, and so on its neighbours.
        let mut known = [None; 2];
        for goal in 0..layout.goals() {
            let goal_blank = layout.goal_blank(goal);
            let parity = usize::from(layout.solvable_if_odd(goal_blank, blank));
            let (neighbours, count) = match &known[parity] {
                Some(neighbours) => neighbours,
                None => known[parity].insert(neighbours(layout, metric, &by_parity[parity], rank, blank)),
            };
            let entries = &distances[layout.slot(goal, 0, 0)..];
            let least = neighbours[..*count].iter().map(|&slot| usize::from(entries[slot])).min();
            let expected =
                if (blank, rank) == (goal_blank, 0) { Some(0) } else { least.map(|least| least + 1) };
            if expected != Some(entries[layout.slot(0, blank, rank)].into()) {
                return Some(layout.slot(goal, blank, rank));
            }
        }
    }
    None
}

/// The slots, within any goal, of the boards one move away, and their number. A row and a column have at most
/// six other cells.
#[inline(always)]
fn neighbours(
    layout: Layout,
    metric: Metric,
    labels: &[u8; MAX_TABLE_CELLS],
    rank: usize,
    blank: usize,
) -> ([usize; 6], usize) {
    let (mut slots, mut count) = ([0; 6], 0);
    for step in Move::ALL {
        let (mut labels, mut rank, mut blank) = (*labels, rank, blank);
        for _ in 0..metric.reach() {
            let Some(next) = layout.shape.neighbour(blank, step) else { break };
            // In reading order, the tile that moves passes all those between its two cells.
            if let Move::Down | Move::Up = step {
                match step {
                    Move::Down => (blank + 1..next).rev().for_each(|place| labels.swap(place, place - 1)),
                    _ => (next..blank - 1).for_each(|place| labels.swap(place, place + 1)),
                }
                rank = lehmer::encode(labels[..layout.tiles()].iter().copied(), layout.tiles()).rank;
            }
            (slots[count], count, blank) = (layout.slot(0, next, rank), count + 1, next);
        }
    }
    (slots, count)
}
