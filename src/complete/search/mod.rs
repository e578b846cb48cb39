//! The generator: breadth-first search from a goal, with each frontier as a bitmap over slots.
//!
//! A single move takes the blank to the other colour of a chessboard. So a level lies on half of the
//! cells, and its neighbours are the level before and the level after: two frontiers are all the
//! memory that the search needs. Longer slides keep no colour, and need a third, of all boards seen.

mod bitmap;
mod vertical;

use std::num::NonZeroUsize;
use std::ops::{ControlFlow, Range};

use self::bitmap::{PAGE_BYTES, PAGE_SLOTS, Scratch};
use self::vertical::Rotation;
use super::index::Layout;
use crate::puzzle::{Metric, Move};
use crate::threads::share;

/// The pages that a thread takes at once.
const PAGES_PER_TASK: usize = 32;

/// For each cell, a bit for each slot with the blank there. Cells that a level cannot lie on have none.
type Frontier = Vec<Vec<u8>>;

/// The search of one shape, from any of its goals.
pub(crate) struct Search {
    layout: Layout,
    metric: Metric,
    /// For each cell above the last row, the blank's move down from it and its move back up.
    rotations: Vec<[Rotation; 2]>,
    threads: usize,
}

/// A part of the work on a level: some cells gather the boards that come to them from some sides.
struct Pass {
    cells: Range<usize>,
    sides: &'static [Move],
    /// Whether it completes the level.
    is_last: bool,
}

/// What a pass reads.
struct Known<'a> {
    current: &'a Frontier,
    /// What earlier passes have found of the next level, from which a vertical slide may go on.
    next: &'a Frontier,
    goal_blank: usize,
    depth: u8,
}

/// A run of pages on one cell, which one thread brings to the next level.
struct Task<'a> {
    cell: usize,
    first_page: usize,
    /// The next level so far. With no `seen`, it starts as the level before the current one.
    bits: &'a mut [u8],
    seen: Option<&'a mut [u8]>,
    distances: &'a mut [u8],
}

impl Search {
    pub fn new(layout: Layout, metric: Metric, threads: NonZeroUsize) -> Self {
        let upper_cells = layout.shape.cells() - layout.shape.cols();
        Self {
            layout,
            metric,
            rotations: (0..upper_cells).map(|cell| Rotation::both_ways(layout, cell)).collect(),
            threads: threads.get().min(layout.slots_per_goal().div_ceil(PAGES_PER_TASK * PAGE_SLOTS)),
        }
    }

    /// The bytes that one goal takes: its distances, and a bit of each in one bitmap or three.
    pub fn memory(&self) -> usize {
        self.layout.slots_per_goal() / 8 * if self.metric == Metric::Single { 9 } else { 11 }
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
        let goal_blank = self.layout.goal_blank(goal);
        let is_single = self.metric == Metric::Single;
        let has_goal_colour = |cell: usize| self.layout.shape.apart(cell, goal_blank).is_multiple_of(2);
        let mut current = self.empty_frontier(|cell| !is_single || has_goal_colour(cell));
        let mut next = self.empty_frontier(|cell| !is_single || !has_goal_colour(cell));
        current[goal_blank][0] = 1;
        let mut seen = if is_single { self.empty_frontier(|_| false) } else { current.clone() };
        distances[self.layout.slot(0, goal_blank, 0)] = 0;
        let (mut depth, mut level_size) = (0, 1);
        while level_size > 0 {
            found(level_size)?;
            depth += 1;
            for pass in self.passes() {
                let mut own: Frontier = next[pass.cells.clone()].iter_mut().map(std::mem::take).collect();
                let known = Known { current: &current, next: &next, goal_blank, depth };
                let tasks = self.tasks(pass.cells.start, &mut own, &mut seen, distances);
                level_size = share(tasks, self.threads, |task| self.advance(task, &pass, &known));
                next[pass.cells].swap_with_slice(&mut own);
            }
            std::mem::swap(&mut current, &mut next);
            if !is_single {
                next.iter_mut().for_each(|bits| bits.fill(0));
            }
        }
        ControlFlow::Continue(())
    }

    /// A long vertical slide goes on from where a shorter one ends, so it is swept a row at a time.
    fn passes(&self) -> Vec<Pass> {
        let (shape, cols) = (self.layout.shape, self.layout.shape.cols());
        let last = |sides: &'static [Move]| Pass { cells: 0..shape.cells(), sides, is_last: true };
        if self.metric == Metric::Single {
            return vec![last(&Move::ALL)];
        }
        let sweep = |row: usize, sides: &'static [Move]| Pass {
            cells: row * cols..(row + 1) * cols,
            sides,
            is_last: false,
        };
        let downwards = (1..shape.rows()).map(|row| sweep(row, &[Move::Up]));
        let upwards = (0..shape.rows() - 1).rev().map(|row| sweep(row, &[Move::Down]));
        downwards.chain(upwards).chain([last(&[Move::Left, Move::Right])]).collect()
    }

    fn empty_frontier(&self, is_used: impl Fn(usize) -> bool) -> Frontier {
        let bytes = self.layout.slots_per_cell().div_ceil(PAGE_SLOTS) * PAGE_BYTES;
        (0..self.layout.shape.cells()).map(|cell| vec![0; if is_used(cell) { bytes } else { 0 }]).collect()
    }

    /// The tasks of the cells from `first` on, whose bits are `own`.
    fn tasks<'a>(
        &self,
        first: usize,
        own: &'a mut Frontier,
        seen: &'a mut Frontier,
        distances: &'a mut [u8],
    ) -> impl Iterator<Item = Task<'a>> + Send {
        let cells = seen.iter_mut().zip(distances.chunks_mut(self.layout.slots_per_cell())).enumerate();
        cells.skip(first).zip(own).flat_map(|((cell, (seen, distances)), bits)| {
            let mut seen = seen.chunks_mut(PAGES_PER_TASK * PAGE_BYTES);
            let runs = bits
                .chunks_mut(PAGES_PER_TASK * PAGE_BYTES)
                .zip(distances.chunks_mut(PAGES_PER_TASK * PAGE_SLOTS));
            runs.enumerate().map(move |(run, (bits, distances))| Task {
                cell,
                first_page: run * PAGES_PER_TASK,
                bits,
                seen: seen.next(),
                distances,
            })
        })
    }

    /// Finds the task's share of a pass and, after the last, returns its share of the level's size.
    fn advance(&self, task: Task<'_>, pass: &Pass, known: &Known<'_>) -> usize {
        let mut reached = Scratch::new();
        let (mut size, mut seen) = (0, task.seen.map(|seen| seen.chunks_mut(PAGE_BYTES)));
        let pages = task.bits.chunks_mut(PAGE_BYTES).zip(task.distances.chunks_mut(PAGE_SLOTS));
        for (page, (bits, distances)) in (task.first_page..).zip(pages) {
            for &side in pass.sides {
                self.gather(task.cell, side, page, known, &mut reached);
            }
            match seen.as_mut().and_then(Iterator::next) {
                None => reached.drain_new_into(bits),
                Some(seen) => reached.drain_unseen_into(bits, seen),
            }
            if pass.is_last {
                bitmap::for_each_one(bits, |slot| {
                    distances[slot] = known.depth;
                    size += 1;
                });
            }
        }
        size
    }

    /// Gathers the boards of one page that come to `cell` from one `side`.
    #[inline]
    fn gather(&self, cell: usize, side: Move, page: usize, known: &Known<'_>, reached: &mut Scratch) {
        let shape = self.layout.shape;
        let Some(from) = shape.neighbour(cell, side) else { return };
        let rotation = match side {
            Move::Up => &self.rotations[from][0],
            Move::Down => &self.rotations[cell][1],
            // A sideways move keeps the order of the tiles, and so the rank.
            Move::Left | Move::Right => {
                let line = std::iter::successors(Some(from), |&from| shape.neighbour(from, side));
                return line
                    .take(self.metric.reach())
                    .for_each(|from| reached.merge(0, bitmap::page(&known.current[from], page)));
            }
        };
        let odd = self.layout.solvable_if_odd(known.goal_blank, from);
        for level in [known.current, known.next].into_iter().filter(|level| !level[from].is_empty()) {
            rotation.pull(&level[from], odd, page, reached);
        }
    }
}
