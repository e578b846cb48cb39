//! The inner loop for boards that have no patterns: a depth-first walk that moves the tiles of one board to and fro.

use std::sync::Arc;

use super::pass::{Pass, Runner, Tree};
use super::pruning::Pruner;
use super::task::{exits, neighbours};
use crate::error::Error;
use crate::puzzle::{Move, Order, Shape};

/// A lower bound on the distance that is kept up move by move. One move changes it by one at most.
pub(super) trait Guess: Sync {
    /// What it needs of a board.
    type Tiles: Clone;
    /// No pass is longer.
    const MOST_MOVES: usize;

    /// The tiles of the start.
    fn start(&self) -> &Self::Tiles;

    /// Its value at the start.
    fn estimate(&self) -> usize;

    /// The slack that it takes to slide the tile in `from` to `gap`: 0 if the bound falls, 1 if it stays, and 2 if it
    /// rises. Any more rules the move out, given that so many are `left` after it.
    fn toll(&self, tiles: &Self::Tiles, from: usize, gap: usize, step: Move, left: usize) -> u16;

    fn slide(tiles: &mut Self::Tiles, from: usize, gap: usize);

    /// The nodes that one counts as.
    fn weight(&self) -> u64 {
        1
    }
}

pub(super) struct Walk<G> {
    guess: G,
    steps: [Move; 4],
    pruner: Pruner,
    cells: Vec<Cell>,
    blank: usize,
}

struct Cell {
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
    /// The moves that are left, less the estimate.
    slack: u16,
}

/// What is still to be tried from a board.
#[derive(Clone)]
pub(super) struct Subtree {
    /// The ranks of some steps from the root, of which the first `depth` lead here.
    path: Arc<[u8]>,
    depth: usize,
    left: usize,
    node: Node,
}

impl<G: Guess> Tree for Walk<G> {
    type Node = Subtree;

    fn estimate(&self) -> usize {
        self.guess.estimate()
    }

    fn roots(&self, bound: usize) -> Option<Vec<Subtree>> {
        let (blank, untried) = (self.blank as u16, self.cells[self.blank].exits);
        let node = Node { blank, untried, pruning: Pruner::START, slack: (bound - self.estimate()) as u16 };
        (bound <= G::MOST_MOVES).then(|| vec![Subtree { path: Arc::default(), depth: 0, left: bound, node }])
    }

    fn left(subtree: &Subtree) -> usize {
        subtree.left
    }

    fn promise(_: &Subtree) -> i16 {
        0
    }

    fn runner(&self) -> impl Runner<Subtree> {
        |pass: &mut Pass<Subtree>, most: u64| {
            let (most, mut nodes) = ((most / self.guess.weight()).max(1), 0);
            while let Some(subtree) = pass.stack.pop_if(|_| nodes < most) {
                nodes += self.search(&subtree, pass, most - nodes);
            }
            Ok(nodes * self.guess.weight())
        }
    }
}

impl<G: Guess> Walk<G> {
    /// From a start of this `shape`, whose `blank` is in that cell.
    pub fn new(guess: G, shape: Shape, blank: usize, order: Order) -> Result<Self, Error> {
        let cell = |around: [Option<u16>; 4]| Cell {
            neighbours: around.map(Option::unwrap_or_default),
            exits: exits(&around),
        };
        let cells = neighbours(shape, order.moves()).into_iter().map(cell).collect();
        Ok(Self { guess, steps: order.moves(), pruner: Pruner::new(order)?, cells, blank })
    }

    /// Returns the nodes that it made. After `most` of them, what is left goes back on the stack. The path is a stack of
    /// its own, since it may be thousands of moves long.
    fn search(&self, subtree: &Subtree, pass: &mut Pass<Subtree>, most: u64) -> u64 {
        let (above, mut tiles, mut gap) =
            (&subtree.path[..subtree.depth], self.guess.start().clone(), self.blank);
        for &way in above {
            let from = self.cells[gap].neighbours[usize::from(way)].into();
            G::slide(&mut tiles, from, std::mem::replace(&mut gap, from));
        }
        let (mut path, mut node, mut nodes) = (Vec::<(Node, u8)>::new(), subtree.node, 0);
        let ways = |path: &[(Node, u8)]| -> Arc<[u8]> {
            above.iter().copied().chain(path.iter().map(|&(_, way)| way)).collect()
        };
        loop {
            let gap = usize::from(node.blank);
            // The estimate is never more than the moves that are left, so here it is 0.
            if path.len() == subtree.left {
                pass.found = Some(ways(&path).iter().map(|&way| self.steps[usize::from(way)]).collect());
                pass.stack.clear();
                return nodes;
            } else if node.untried == 0 {
                let Some((parent, _)) = path.pop() else { return nodes };
                G::slide(&mut tiles, parent.blank.into(), gap);
                node = parent;
                continue;
            } else if nodes == most {
                let (ways, open) =
                    (ways(&path), path.iter().map(|&(node, _)| node).chain([node]).enumerate());
                pass.stack.extend(open.filter(|(_, node)| node.untried != 0).map(|(below, node)| Subtree {
                    path: Arc::clone(&ways),
                    depth: subtree.depth + below,
                    left: subtree.left - below,
                    node,
                }));
                return nodes;
            }
            let way = node.untried.trailing_zeros() as usize % 4;
            node.untried &= node.untried - 1;
            nodes += 1;
            let (from, left) = (self.cells[gap].neighbours[way], subtree.left - path.len() - 1);
            if let Some(slack) =
                node.slack.checked_sub(self.guess.toll(&tiles, from.into(), gap, self.steps[way], left))
            {
                G::slide(&mut tiles, from.into(), gap);
                path.push((node, way as u8));
                let pruning = self.pruner.next(node.pruning)[way];
                let allowed = self.pruner.next(pruning).map(|state| (state > 0).then_some(state));
                let untried = self.cells[usize::from(from)].exits & exits(&allowed);
                node = Node { blank: from, untried, pruning, slack };
            }
        }
    }
}
