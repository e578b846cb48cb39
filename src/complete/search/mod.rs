//! The generator: breadth-first search from a goal, with each frontier as a bitmap over slots.
//!
//! Every move takes the blank to the other colour of a chessboard. So a level lies on half of the
//! cells, and its neighbours are the level before and the level after: two frontiers are all the
//! memory that the search needs.

mod bitmap;
mod vertical;

use std::num::NonZeroUsize;
use std::ops::ControlFlow;

use self::bitmap::{PAGE_BYTES, PAGE_SLOTS, Scratch};
use self::vertical::Rotation;
use crate::complete::index::Layout;
use crate::puzzle::Move;
use crate::threads::share;

/// The pages that a thread takes at once.
const PAGES_PER_TASK: usize = 32;

/// For each cell, a bit for each slot with the blank there. Cells of the other colour have none.
type Frontier = Vec<Vec<u8>>;

/// The search of one shape, from any of its goals.
pub(crate) struct Search {
    layout: Layout,
    /// For each cell above the last row, the blank's move down from it and its move back up.
    rotations: Vec<[Rotation; 2]>,
    threads: usize,
}

/// A run of pages on one cell, which one thread brings to the next level.
struct Task<'a> {
    cell: usize,
    first_page: usize,
    /// The level before the current one, to be replaced by the level after.
    bits: &'a mut [u8],
    distances: &'a mut [u8],
}

impl Search {
    pub fn new(layout: Layout, threads: NonZeroUsize) -> Self {
        let upper_cells = layout.shape.cells() - layout.shape.cols();
        Self {
            layout,
            rotations: (0..upper_cells).map(|cell| Rotation::both_ways(layout, cell)).collect(),
            threads: threads.get().min(layout.slots_per_goal().div_ceil(PAGES_PER_TASK * PAGE_SLOTS)),
        }
    }

    /// The distances to all the goals, in the order of their slots.
    pub fn all_goals(&self) -> Vec<u8> {
        let mut distances = vec![0; self.layout.slots()];
        for (goal, distances) in distances.chunks_mut(self.layout.slots_per_goal()).enumerate() {
            let _ = self.one_goal(goal, distances, |_| ControlFlow::Continue(()));
        }
        distances
    }

    /// Overwrites `distances` with those to one goal. `found` hears the size of each level.
    pub fn one_goal(
        &self,
        goal: usize,
        distances: &mut [u8],
        mut found: impl FnMut(usize) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let blank = self.layout.goal_blank(goal);
        let mut current = self.empty_frontier(self.colour(blank));
        let mut other = self.empty_frontier(!self.colour(blank));
        current[blank][0] = 1;
        distances[self.layout.slot(0, blank, 0)] = 0;
        let (mut depth, mut level_size) = (0, 1);
        while level_size > 0 {
            found(level_size)?;
            depth += 1;
            let tasks = self.tasks(&mut other, distances);
            level_size = share(tasks, self.threads, |task| self.advance(task, &current, blank, depth));
            std::mem::swap(&mut current, &mut other);
        }
        ControlFlow::Continue(())
    }

    fn colour(&self, cell: usize) -> bool {
        (cell / self.layout.shape.cols() + cell % self.layout.shape.cols()) % 2 == 1
    }

    fn empty_frontier(&self, colour: bool) -> Frontier {
        let bytes = self.layout.slots_per_cell().div_ceil(PAGE_SLOTS) * PAGE_BYTES;
        (0..self.layout.shape.cells())
            .map(|cell| vec![0; if self.colour(cell) == colour { bytes } else { 0 }])
            .collect()
    }

    fn tasks<'a>(
        &self,
        frontier: &'a mut Frontier,
        distances: &'a mut [u8],
    ) -> impl Iterator<Item = Task<'a>> + Send {
        let cells = frontier.iter_mut().zip(distances.chunks_mut(self.layout.slots_per_cell()));
        cells.enumerate().flat_map(|(cell, (bits, distances))| {
            let runs = bits
                .chunks_mut(PAGES_PER_TASK * PAGE_BYTES)
                .zip(distances.chunks_mut(PAGES_PER_TASK * PAGE_SLOTS));
            runs.enumerate().map(move |(run, (bits, distances))| Task {
                cell,
                first_page: run * PAGES_PER_TASK,
                bits,
                distances,
            })
        })
    }

    /// Finds the task's share of the level at `depth`, and returns its size.
    fn advance(&self, task: Task<'_>, current: &Frontier, goal_blank: usize, depth: u8) -> usize {
        let mut reached = Scratch::new();
        let mut size = 0;
        let pages = task.bits.chunks_mut(PAGE_BYTES).zip(task.distances.chunks_mut(PAGE_SLOTS));
        for (page, (bits, distances)) in (task.first_page..).zip(pages) {
            for step in Move::ALL {
                let Some(from) = self.layout.shape.neighbour(task.cell, step) else { continue };
                let odd = self.layout.solvable_if_odd(goal_blank, from);
                match step {
                    // A sideways move keeps the order of the tiles, and so the rank.
                    Move::Left | Move::Right => reached.merge(0, bitmap::page(&current[from], page)),
                    Move::Up => self.rotations[from][0].pull(&current[from], odd, page, &mut reached),
                    Move::Down => self.rotations[task.cell][1].pull(&current[from], odd, page, &mut reached),
                }
            }
            reached.drain_new_into(bits);
            bitmap::for_each_one(bits, |slot| {
                distances[slot] = depth;
                size += 1;
            });
        }
        size
    }
}
