//! The inner loop for boards that have no patterns: its bound is the Manhattan distance and linear conflicts.

use std::sync::Arc;

use super::pass::{Pass, Runner, Tree};
use super::pruning::Pruner;
use super::task::{Task, exits, neighbours};
use crate::puzzle::{Move, Order};

/// In place of the blank's home, so that it belongs in no line.
const NOWHERE: [u8; 2] = [u8::MAX; 2];

pub(super) struct Conflicts {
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

/// What is still to be tried from a board. The search moves the tiles of one board to and fro, so this has none.
#[derive(Clone)]
pub(super) struct Subtree {
    /// The ranks of some steps from the root, of which the first `depth` lead here.
    path: Arc<[u8]>,
    depth: usize,
    left: usize,
    node: Node,
}

impl Tree for Conflicts {
    type Node = Subtree;

    fn estimate(&self) -> usize {
        self.estimate
    }

    fn root(&self, bound: usize) -> Option<Subtree> {
        let (blank, untried, detours) =
            (self.blank as u16, self.cells[self.blank].exits, (bound - self.estimate) / 2);
        let node = Node { blank, untried, pruning: Pruner::START, detours: detours as u16 };
        Some(Subtree { path: Arc::default(), depth: 0, left: bound, node })
    }

    fn left(subtree: &Subtree) -> usize {
        subtree.left
    }

    fn promise(_: &Subtree) -> i16 {
        0
    }

    fn runner(&self) -> impl Runner<Subtree> {
        |pass: &mut Pass<Subtree>, most: u64| {
            let mut nodes = 0;
            while let Some(subtree) = pass.stack.pop_if(|_| nodes < most.max(1)) {
                nodes += self.search(&subtree, pass, most.max(1) - nodes);
            }
            Ok(nodes)
        }
    }
}

impl Conflicts {
    pub fn new(task: &Task, order: Order) -> Self {
        let (steps, cols) = (order.moves(), task.shape.cols());
        let place = |cell: usize| [(cell / cols) as u8, (cell % cols) as u8];
        let cell = |(cell, around): (usize, [Option<u16>; 4])| Cell {
            place: place(cell),
            neighbours: around.map(Option::unwrap_or_default),
            exits: exits(&around),
        };
        let mut homes: Vec<[u8; 2]> = task.homes.iter().map(|&home| place(home.into())).collect();
        homes[task.blank] = NOWHERE;
        let mut search = Self {
            estimate: 0,
            steps,
            pruner: Pruner::for_first(order),
            cells: neighbours(task.shape, steps).into_iter().enumerate().map(cell).collect(),
            homes,
            sides: [task.shape.rows(), cols],
            blank: task.blank,
        };
        search.estimate = task.manhattan() + 2 * search.conflicts();
        search
    }

    /// Returns the nodes that it made. After `most` of them, what is left goes back on the stack. The path is a stack of
    /// its own, since it may be thousands of moves long.
    fn search(&self, subtree: &Subtree, pass: &mut Pass<Subtree>, most: u64) -> u64 {
        let (above, mut homes, mut gap) = (&subtree.path[..subtree.depth], self.homes.clone(), self.blank);
        for &way in above {
            let from = self.cells[gap].neighbours[usize::from(way)].into();
            homes.swap(std::mem::replace(&mut gap, from), from);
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
                homes[gap] = std::mem::replace(&mut homes[usize::from(parent.blank)], NOWHERE);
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
            let (step, from) = (self.steps[way], self.cells[gap].neighbours[way]);
            let axis = usize::from(matches!(step, Move::Left | Move::Right));
            if let Some(detours) =
                node.detours.checked_sub(self.is_detour(&homes, from.into(), gap, axis).into())
            {
                homes[gap] = std::mem::replace(&mut homes[usize::from(from)], NOWHERE);
                path.push((node, way as u8));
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
        let has_conflict = match self.sides[1 - axis] {
            ..=64 => self.has_conflict::<u64>(homes, axis, home, old[1 - axis]),
            _ => self.has_conflict::<u128>(homes, axis, home, old[1 - axis]),
        };
        has_conflict == (home[axis] == new[axis])
    }

    /// Whether as many tiles can stay in a line without the one from `home`, at this `place` in it, as with it.
    #[inline(always)]
    fn has_conflict<P: Piles>(&self, homes: &[[u8; 2]], axis: usize, home: [u8; 2], place: u8) -> bool {
        let (mut with, mut without) = (P::default(), P::default());
        for (at, other) in self.line(homes, axis, home[axis]).enumerate() {
            if at == usize::from(place) {
                with = with.extended(P::bit(true, home[1 - axis]));
            } else {
                (with, without) = (with.extended(other), without.extended(other));
            }
        }
        with.count() == without.count()
    }

    /// The tiles that must leave their own row or column to let others pass. Each costs two more moves.
    fn conflicts(&self) -> usize {
        let lines = (0..2).flat_map(|axis| (0..self.sides[axis] as u8).map(move |line| (axis, line)));
        let conflicts = |(axis, line): (usize, u8)| {
            let tiles = || self.line::<u128>(&self.homes, axis, line);
            tiles().filter(|&tile| tile != 0).count() - tiles().fold(0, Piles::extended).count() as usize
        };
        lines.map(conflicts).sum()
    }

    /// For each cell of a row or a column: a bit for its tile's place in that line, or 0 if it belongs in another.
    #[inline(always)]
    fn line<P: Piles>(&self, homes: &[[u8; 2]], axis: usize, line: u8) -> impl Iterator<Item = P> {
        let [across, along] = if axis == 0 { [self.sides[1], 1] } else { [1, self.sides[1]] };
        (0..self.sides[1 - axis]).map(move |place| {
            let home = homes[usize::from(line) * across + place * along];
            P::bit(home[axis] == line, home[1 - axis])
        })
    }
}

/// Patience sorting in one word. It has a bit for the top of each pile, and so as many as the longest rising run of
/// tiles, which may all stay in their line.
trait Piles: Copy + Default {
    /// A tile that belongs at this `place`, or nothing.
    fn bit(is_tile: bool, place: u8) -> Self;
    /// A tile covers the least top above it, or begins a pile.
    fn extended(self, tile: Self) -> Self;
    fn count(self) -> u32;
}

macro_rules! piles {
    ($($word:ty),*) => {$(
        impl Piles for $word {
            #[inline(always)]
            fn bit(is_tile: bool, place: u8) -> Self {
                Self::from(is_tile).wrapping_shl(place.into())
            }

            #[inline(always)]
            fn extended(self, tile: Self) -> Self {
                let above = self & tile.wrapping_neg();
                self ^ (above & above.wrapping_neg()) | tile
            }

            #[inline(always)]
            fn count(self) -> u32 {
                self.count_ones()
            }
        }
    )*};
}
piles!(u64, u128);
