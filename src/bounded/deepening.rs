//! The lower bound and the exact answer: IDA*, on the Manhattan distance and linear conflicts.
//!
//! A pass tries every path that could reach the target in `least` moves. If none does, that length is ruled
//! out, and so is the next, since all solutions of a pair have one parity.

use std::ops::ControlFlow;

use super::task::{Task, exits, neighbours};
use super::watch::Watch;
use crate::notation::Order;
use crate::pruning::Pruner;
use crate::puzzle::Move;

/// The nodes between two reports.
const STINT: u64 = 1 << 16;
/// In place of the blank's home, so that it belongs in no line.
const NOWHERE: [u8; 2] = [u8::MAX; 2];

/// It gets each shortest solution, in order.
pub(super) type Visit<'a> = &'a mut dyn FnMut(&[Move]) -> ControlFlow<()>;

pub(super) struct Deepening {
    /// No solution is shorter.
    pub least: usize,
    /// The board's own estimate, and so the first value of `least`.
    estimate: usize,
    steps: [Move; 4],
    pruner: Pruner,
    cells: Vec<Cell>,
    /// For each cell: the row and the column where its tile belongs.
    homes: Vec<[u8; 2]>,
    sides: [usize; 2],
    blank: usize,
}

struct Cell {
    /// Its row and its column. An *axis* is an index into such a pair.
    place: [u8; 2],
    neighbours: [u16; 4],
    /// A bit for each neighbour that it has.
    exits: u8,
}

/// A board on the path.
#[derive(Clone, Copy)]
struct Node {
    blank: u16,
    /// A bit for each step that is still to be tried from here.
    untried: u8,
    /// The pruner's state.
    pruning: u16,
    /// A move either lowers the estimate by one, or raises it by one. This many may still raise it.
    detours: u16,
}

impl Deepening {
    /// Its passes find the solutions that `pruner` keeps, in `order`.
    pub fn new(task: &Task, order: Order, pruner: Pruner) -> Self {
        let (steps, cols) = (order.moves(), task.size.cols());
        let place = |cell: usize| [(cell / cols) as u8, (cell % cols) as u8];
        let cell = |(cell, around): (usize, [Option<u16>; 4])| Cell {
            place: place(cell),
            neighbours: around.map(Option::unwrap_or_default),
            exits: exits(&around),
        };
        let mut homes: Vec<[u8; 2]> = task.homes.iter().map(|&home| place(home.into())).collect();
        homes[task.blank] = NOWHERE;
        let mut search = Self {
            least: 0,
            estimate: 0,
            steps,
            pruner,
            cells: neighbours(task.size, steps).into_iter().enumerate().map(cell).collect(),
            homes,
            sides: [task.size.rows(), cols],
            blank: task.blank,
        };
        search.estimate = task.manhattan() + 2 * search.conflicts();
        search.least = search.estimate;
        search
    }

    /// Makes passes until one finds solutions, `least` reaches `most`, or the `budget` of nodes would not do.
    /// Returns whether `visit` has had all the solutions that it wants.
    pub fn run(&mut self, most: usize, mut budget: u64, watch: &Watch<'_>, visit: Visit<'_>) -> bool {
        while self.least < most {
            let mut has_solved = false;
            let passed = self.pass(budget, watch, &mut |moves| {
                has_solved = true;
                visit(moves)
            });
            let Some(nodes) = passed else { return false };
            if has_solved {
                return true;
            }
            (self.least, budget) = (self.least + 2, budget.saturating_sub(nodes));
            // Each pass is several times as long as the last.
            if !watch.goes_on(self.least, nodes % STINT) || 2 * nodes > budget {
                break;
            }
        }
        false
    }

    /// Returns the nodes that it took, unless it was cut short. The path is a stack of its own, since it may be
    /// thousands of moves long.
    fn pass(&self, budget: u64, watch: &Watch<'_>, visit: Visit<'_>) -> Option<u64> {
        let (mut homes, mut nodes) = (self.homes.clone(), 0);
        let mut path: Vec<(Node, Move)> = Vec::new();
        let detours = ((self.least - self.estimate) / 2) as u16;
        let mut node = Node {
            blank: self.blank as u16,
            untried: self.cells[self.blank].exits,
            pruning: Pruner::START,
            detours,
        };
        loop {
            let gap = usize::from(node.blank);
            // The estimate is never more than the moves that are left, so here it is 0.
            if path.len() == self.least {
                node.untried = 0;
                if visit(&path.iter().map(|&(_, step)| step).collect::<Vec<_>>()).is_break() {
                    return Some(nodes);
                }
            }
            if node.untried == 0 {
                let Some((parent, _)) = path.pop() else { return Some(nodes) };
                homes[gap] = std::mem::replace(&mut homes[usize::from(parent.blank)], NOWHERE);
                node = parent;
                continue;
            }
            let way = node.untried.trailing_zeros() as usize % 4;
            node.untried &= node.untried - 1;
            nodes += 1;
            if nodes % STINT == 0 && (nodes > budget || !watch.goes_on(self.least, STINT)) {
                return None;
            }
            let (step, from) = (self.steps[way], self.cells[gap].neighbours[way]);
            let axis = usize::from(matches!(step, Move::Left | Move::Right));
            if let Some(detours) =
                node.detours.checked_sub(self.is_detour(&homes, from.into(), gap, axis).into())
            {
                homes[gap] = std::mem::replace(&mut homes[usize::from(from)], NOWHERE);
                path.push((node, step));
                let pruning = self.pruner.next(node.pruning)[way];
                let allowed = self.pruner.next(pruning).map(|state| (state > 0).then_some(state));
                node = Node {
                    blank: from,
                    untried: self.cells[usize::from(from)].exits & exits(&allowed),
                    pruning,
                    detours,
                };
            }
        }
    }

    /// Whether the estimate rises when the tile in `from` slides along `axis` to `gap`.
    #[inline(always)]
    fn is_detour(&self, homes: &[[u8; 2]], from: usize, gap: usize, axis: usize) -> bool {
        let (home, [old, new]) = (homes[from], [from, gap].map(|cell| self.cells[cell].place));
        if home[axis] != old[axis] && home[axis] != new[axis] {
            return (home[axis] < old[axis]) != (new[axis] < old[axis]);
        }
        // It enters or leaves its own line. With a conflict there, leaving is progress and entering is not.
        let (mut with, mut without) = (0, 0);
        for (place, other) in self.line(homes, axis, home[axis]).enumerate() {
            if place == usize::from(old[1 - axis]) {
                with = extended(with, 1 << (home[1 - axis] % 64));
            } else {
                (with, without) = (extended(with, other), extended(without, other));
            }
        }
        (with.count_ones() == without.count_ones()) == (home[axis] == new[axis])
    }

    /// The tiles that must leave their own row or column to let others pass. Each costs two more moves.
    fn conflicts(&self) -> usize {
        let lines = (0..2).flat_map(|axis| (0..self.sides[axis] as u8).map(move |line| (axis, line)));
        let conflicts = |(axis, line): (usize, u8)| {
            let tiles = || self.line(&self.homes, axis, line);
            tiles().filter(|&tile| tile != 0).count() - tiles().fold(0, extended).count_ones() as usize
        };
        lines.map(conflicts).sum()
    }

    /// For each cell of a row or a column: a bit for its tile's place in that line, or 0 if it belongs in another.
    #[inline(always)]
    fn line(&self, homes: &[[u8; 2]], axis: usize, line: u8) -> impl Iterator<Item = u64> {
        let [across, along] = if axis == 0 { [self.sides[1], 1] } else { [1, self.sides[1]] };
        (0..self.sides[1 - axis]).map(move |place| {
            let home = homes[usize::from(line) * across + place * along];
            u64::from(home[axis] == line) << (home[1 - axis] % 64)
        })
    }
}

/// Patience sorting in one word. `tails` has a bit for the top of each pile, and so as many as the longest rising
/// run of tiles, which may all stay in their line. A tile covers the least top above it, or begins a pile.
#[inline(always)]
const fn extended(tails: u64, tile: u64) -> u64 {
    let above = tails & tile.wrapping_neg();
    tails ^ (above & above.wrapping_neg()) | tile
}
