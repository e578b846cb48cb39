//! The inner loop for boards that have patterns.
//!
//! A plain pass would spend its time waiting, since each lookup is likely to miss the cache and each verdict is a coin
//! toss for the branch predictor. So this one works on a batch of nodes, in steps that have no such branch:
//!
//! 1. It takes the top nodes off its stack, and lists their children.
//! 2. In one view, it asks memory for every child's page, then for every bit, and only then reads them. It keeps the
//!    children that are within the bound.
//! 3. It does the same in the other view, for the children that are left.
//! 4. It makes nodes of the survivors, and pushes them.
//!
//! Two idioms recur. To keep an item or not, it is always written, and the count moves on only if it is kept. And an
//! index is taken `% LENGTH`, which changes nothing, but is cheaper than the check of bounds that it spares.
//!
//! Where the aim is the first solution in an order, the stack stays sorted, with the path that comes first on top.

use fearless_simd::dispatch;

use super::cell::Cell;
use super::node::{CELL_BITS, Node, PARTS};
use super::root::{Exit, Root};
use super::space::SetPages;
use crate::error::Error;
use crate::search::pass::{Aim, Pass};
use crate::store::prefetch;

/// The nodes expanded at once. Fewer leave memory idle, but where a solution may be near, more are mostly waste.
pub(super) const BATCH: usize = 64;
const GREEDY_BATCH: usize = 16;
/// Room for their children, as a power of two.
const CHILDREN: usize = 4 * BATCH;
const _: () = assert!(CHILDREN <= 256, "a byte numbers a child");

#[derive(Clone, Copy, Default)]
#[repr(align(8))]
struct Child {
    exit: Exit,
    /// The pruner's state.
    pruning: u16,
    /// Twice the place of its parent, plus the view that is asked first. That is the one with the fewer detours left, which
    /// is the likelier to rule it out.
    origin: u16,
}

impl Child {
    const fn parent(self) -> usize {
        self.origin as usize / 2 % BATCH
    }

    const fn view(self, turn: usize) -> usize {
        (self.origin as usize ^ turn) % 2
    }
}

/// A child in one view: the new state and rank of the one part that has the moving tile.
#[derive(Clone, Copy)]
struct Change<'a> {
    /// The one that has its bit.
    byte: &'a u8,
    state: u32,
    rank: u16,
    part: u8,
    /// Those that the view has left: the parent's, until the bit has been read.
    detours: i8,
}

/// All that is known of one child lies together, so that a loop needs few registers to reach it.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Trial<'a> {
    child: Child,
    /// By turn.
    changes: [Change<'a>; 2],
    /// In the turn under way: the pages of its part's occupied cells, and its blank as that part sees it.
    set: &'a SetPages,
    blank: Cell,
}

/// It holds the stack of a pass while it works on that.
pub(super) struct Batch<'a> {
    root: &'a Root<'a>,
    stack: Vec<Node>,
    parents: [Node; BATCH],
    trials: [Trial<'a>; CHILDREN],
    /// The children still in play.
    alive: [u8; CHILDREN],
}

impl<'a> Batch<'a> {
    pub fn new(root: &'a Root<'a>) -> Self {
        let changes = [Change { byte: &0, state: 0, rank: 0, part: 0, detours: 0 }; _];
        let trial = Trial { child: Child::default(), changes, set: &SetPages::NONE, blank: Cell::default() };
        Self { root, stack: Vec::new(), parents: [Node::default(); _], trials: [trial; _], alive: [0; _] }
    }

    /// Searches one batch, and then until the stack is empty or it has made `most` nodes. Returns how many it made.
    pub fn run(&mut self, pass: &mut Pass<Node>, most: u64) -> Result<u64, Error> {
        self.stack = std::mem::take(&mut pass.stack);
        let nodes = self.run_batches(pass, most);
        pass.stack = std::mem::take(&mut self.stack);
        nodes
    }

    /// Gives `each` the children of some `parents` that are within the bound, with the place of their parent. Returns how
    /// many it made.
    pub fn expand(
        &mut self,
        pass: &mut Pass<Node>,
        parents: &[Node],
        mut each: impl FnMut(usize, &Node),
    ) -> Result<u64, Error> {
        self.stack.extend(parents);
        let made = self.run_batches(pass, 0)?;
        for (node, &child) in self.stack.drain(..).zip(&self.alive) {
            each(self.trials[usize::from(child)].child.parent(), &node);
        }
        Ok(made)
    }

    fn run_batches(&mut self, pass: &mut Pass<Node>, most: u64) -> Result<u64, Error> {
        let (mut nodes, has_two_views) = (0, self.root.has_two_views());
        // No vectors here, but the processors that have wide ones also have cheaper shifts and copies.
        dispatch!(self.root.patterns.level, _ => loop {
            let mut count = self.take_batch(pass)?;
            nodes += count as u64;
            count = self.judge::<0>(count)?;
            if has_two_views {
                count = self.judge::<1>(count)?;
            }
            if pass.aim == Aim::Any && pass.is_greedy {
                self.sort_survivors(count, has_two_views);
            }
            self.push_survivors(count, has_two_views);
            if self.stack.is_empty() || nodes >= most {
                return Ok(nodes);
            }
        })
    }

    /// Lists the children of the top nodes, the last in the order first, and returns their number.
    #[inline(always)]
    fn take_batch(&mut self, pass: &mut Pass<Node>) -> Result<usize, Error> {
        let (root, first) =
            (self.root, self.stack.len().saturating_sub(if pass.is_greedy { GREEDY_BATCH } else { BATCH }));
        let (parents, mut count) = (&mut self.parents[..self.stack.len() - first], 0);
        parents.copy_from_slice(&self.stack[first..]);
        self.stack.truncate(first);
        for (node, parent) in parents.iter().zip(0..) {
            // The moves left are a view's sum and two for each detour, so here the sum is 0. That may come before the
            // bound, if a shorter pass was left out.
            if node.left == node.detours[0].cast_unsigned().wrapping_mul(2) {
                pass.found = Some(root.solution(node, pass.bound)?);
                // Whatever is below it comes later, and is dropped.
                self.stack.clear();
                count = 0;
                if pass.aim == Aim::Any { break } else { continue }
            }
            let (exits, states) = (&root.exits[node.blank as usize], root.pruner.next(node.pruning));
            let origin = 2 * parent + u16::from(node.detours[1] < node.detours[0]);
            for rank in (0..4).rev() {
                let pruning = states[rank] & exits.masks[rank];
                self.trials[count % CHILDREN].child = Child { exit: exits.steps[rank], pruning, origin };
                count += usize::from(pruning > 0);
            }
        }
        Ok(count)
    }

    /// Keeps those of `count` children that one view allows: the tighter on `TURN` 0, and then the other.
    #[inline(always)]
    fn judge<const TURN: usize>(&mut self, count: usize) -> Result<usize, Error> {
        let Root { pages, views, bits, .. } = self.root;
        let alive = self.alive;
        let indices = (0..count.min(CHILDREN))
            .map(|place| if TURN == 0 { place } else { usize::from(alive[place]) % CHILDREN });
        for index in indices.clone() {
            let Trial { child, changes, set, blank } = &mut self.trials[index];
            let (parent, view, change) =
                (&self.parents[child.parent()], child.view(TURN), &mut changes[TURN]);
            let home = |cell: Cell| parent.homes[cell as usize] as usize;
            let tile = &views[view].tiles[home(child.exit.cell)];
            let effect = &tile.effects[child.exit.cell as usize][child.exit.step as usize];
            let part = (2 * usize::from(tile.part) + view) % PARTS;
            (change.part, change.detours, *blank) = (part as u8, parent.detours[view], effect.blank);
            // Passing a tile of another part changes nothing, so that needs no test.
            let passing: i16 = effect.passed.iter().map(|&cell| tile.rank_changes[home(cell)]).sum();
            change.rank = parent.ranks[part].wrapping_add_signed(passing * effect.sign);
            change.state = parent.states[part] ^ effect.toggled;
            *set = pages.of(change.state);
            prefetch(*set);
        }
        for index in indices.clone() {
            let Trial { changes, set, blank, .. } = &mut self.trials[index];
            let change = &mut changes[TURN];
            change.byte =
                bits[usize::from(change.part) % PARTS].unchecked(set.page(*blank as usize), change.rank);
            prefetch(change.byte);
        }
        if let Some(file) = self.root.unchecked.filter(|file| file.trusted().is_none()) {
            file.vouch_for(indices.clone().map(|index| self.trials[index].changes[TURN].byte))?;
        }
        let mut kept = 0;
        for index in indices {
            let change = &mut self.trials[index].changes[TURN];
            // The child's distance is one more than its parent's or one less, and those two differ in bit 1.
            let closer = change.state.wrapping_sub(1 << CELL_BITS);
            let is_farther = (u32::from(change.byte >> (change.rank % 8)) ^ closer >> (CELL_BITS + 1)) & 1;
            (change.state, change.detours) =
                (closer.wrapping_add(is_farther << (CELL_BITS + 1)), change.detours - is_farther as i8);
            self.alive[kept % CHILDREN] = index as u8;
            kept += usize::from(change.detours >= 0);
        }
        Ok(kept)
    }

    /// Puts last those that are deepest and have the most detours left. They are the likeliest to arrive, and so the last
    /// pass takes about half the nodes.
    #[inline(always)]
    fn sort_survivors(&mut self, count: usize, has_two_views: bool) {
        const KEYS: usize = 4 * GREEDY_BATCH;
        let (mut keys, mut places) = ([i16::MAX; KEYS], [0u16; KEYS]);
        for place in 0..count {
            let index = usize::from(self.alive[place % CHILDREN]) % CHILDREN;
            let detours =
                [0, has_two_views.into()].map(|turn: usize| self.trials[index].changes[turn].detours);
            let left = self.parents[self.trials[index].child.parent()].left;
            keys[place % KEYS] = Node::promise(detours, left) * KEYS as i16 + index as i16;
        }
        // A key's place is the number of lesser ones. That is a few vector comparisons each, and no branch.
        for other in &keys[..count] {
            places.iter_mut().zip(&keys).for_each(|(place, key)| *place += u16::from(other < key));
        }
        for (place, key) in places.into_iter().zip(&keys[..count]) {
            self.alive[usize::from(place) % CHILDREN] = key.rem_euclid(KEYS as i16) as u8;
        }
    }

    #[inline(always)]
    fn push_survivors(&mut self, count: usize, has_two_views: bool) {
        let (top, alive) =
            (self.stack.len(), self.alive[..count].iter().map(|&index| usize::from(index) % CHILDREN));
        let parent = |index: usize| &self.parents[self.trials[index].child.parent()];
        self.stack.extend(alive.clone().map(|index| *parent(index)));
        // Each is changed where it is to stay: a copy made afterwards would wait for these small stores.
        for (node, index) in self.stack[top..].iter_mut().zip(alive) {
            let Trial { child, changes, .. } = &self.trials[index];
            let (&Child { exit, pruning, .. }, parent) = (child, parent(index));
            let [gap, from] = [parent.blank, exit.cell].map(|cell| cell as usize);
            (node.homes[gap], node.homes[from]) = (parent.homes[from], parent.homes[gap]);
            (node.pruning, node.blank, node.left) = (pruning, exit.cell, parent.left - 1);
            node.path.add(&parent.path, parent.left - 1, exit.rank);
            self.root.pruner.prefetch(pruning);
            // A lone view stands for both.
            for (turn, change) in [&changes[0], &changes[usize::from(has_two_views)]].into_iter().enumerate()
            {
                let part = usize::from(change.part) % PARTS;
                (node.states[part], node.ranks[part]) = (change.state, change.rank);
                node.detours[child.view(turn)] = change.detours;
            }
        }
    }
}
