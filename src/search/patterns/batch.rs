//! The inner loop for boards that have patterns.
//!
//! A plain pass would spend its time waiting, since each lookup is likely to miss the cache and each verdict is a coin
//! toss for the branch predictor. So this one works on a batch of nodes, in steps that have no such branch:
//!
//! 1. It takes the top nodes off its stack, and lists their children.
//! 2. It asks memory for every child's bit in one view, and only then reads them, and keeps those within the bound.
//! 3. It does the same in the other view, for the children that are left.
//! 4. It makes nodes of the survivors, and pushes them.
//!
//! Two idioms recur. To keep an item or not, it is always written, and the count moves on only if it is kept. And an
//! index is taken `% LENGTH`, which changes nothing, but is cheaper than the check of bounds that it spares.
//!
//! Where the aim is the first solution in an order, the stack stays sorted, with the path that comes first on top.

use fearless_simd::dispatch;

use super::Patterns;
use super::estimate::State;
use super::hops::{self, EFFECTS, Hop};
use super::node::{Node, Root};
use super::space::CELLS;
use super::view::{Start, Views};
use crate::error::Error;
use crate::search::pass::{Aim, Pass};

/// The nodes expanded at once. Fewer leave memory idle, and more are mostly waste once a solution is near.
const BATCH: usize = 16;
/// Room for their children, as a power of two.
const CHILDREN: usize = 4 * BATCH;

/// A node's child in one view.
#[derive(Clone, Copy, Default)]
struct Change {
    state: State,
    /// The place of its bit in the table.
    bit: u32,
    /// The one pattern of the view that has the moving tile.
    part: u8,
    is_farther: bool,
}

#[derive(Clone, Copy, Default)]
struct Child {
    /// The pruner's state.
    pruning: u16,
    parent: u8,
    hop: Hop,
    /// That of its direction in the order.
    rank: u8,
    /// The home of the tile that moves.
    tile: u8,
    /// In the view where the move is sideways, and in the other.
    changes: [Change; 2],
}

/// It holds the stack of a pass while it works on that.
pub(super) struct Batch<'a> {
    patterns: &'a Patterns,
    root: &'a Root<'a>,
    pass: &'a mut Pass<Node>,
    stack: Vec<Node>,
    parents: [Node; BATCH],
    children: [Child; CHILDREN],
    /// The children still in play.
    alive: [u8; CHILDREN],
}

impl<'a> Batch<'a> {
    pub fn new(root: &'a Root<'a>, pass: &'a mut Pass<Node>) -> Self {
        let (parents, children, stack) =
            ([Node::default(); _], [Child::default(); _], std::mem::take(&mut pass.stack));
        Self { patterns: root.patterns, root, pass, stack, parents, children, alive: [0; _] }
    }

    /// Searches one batch, and then until the stack is empty or it has made `most` nodes. Returns how many it made.
    pub fn run(&mut self, most: u64) -> Result<u64, Error> {
        // No vectors here, but the processors that have wide ones also have cheaper shifts.
        let nodes = dispatch!(self.patterns.level, _ => self.run_batches(most));
        self.pass.stack = std::mem::take(&mut self.stack);
        nodes
    }

    #[inline(always)]
    fn run_batches(&mut self, most: u64) -> Result<u64, Error> {
        let mut nodes = 0;
        loop {
            let count = self.take_batch()?;
            nodes += count as u64;
            let count = self.judge::<0>(self.root.views, count)?;
            let count = self.judge::<1>(self.root.views, count)?;
            if self.pass.aim == Aim::Any {
                self.sort_survivors(count);
            }
            self.push_survivors(count);
            if self.stack.is_empty() || nodes >= most {
                return Ok(nodes);
            }
        }
    }

    /// Lists the children of the top nodes, the last in the order first, and returns their number.
    #[inline(always)]
    fn take_batch(&mut self) -> Result<usize, Error> {
        let first = self.stack.len().saturating_sub(BATCH);
        let (mut below, mut count, mut onward) = (first, 0, [[0; 4]; BATCH]);
        // In a loop of its own, so that these waits overlap too.
        for (node, onward) in self.stack[first..].iter().zip(&mut onward) {
            *onward = self.root.pruner.next(node.pruning);
        }
        for (index, (node, parent)) in self.stack[first..].iter().zip(&mut self.parents).enumerate() {
            // With no moves left, every distance is 0.
            if node.left == 0 {
                if node.homes != Start::SOLVED {
                    return Err(self.patterns.contradiction());
                }
                // Whatever is below it comes later, and is dropped.
                self.pass.found = Some(node.path.moves(self.pass.bound as u8, self.root.order));
                (below, count) = (0, 0);
                if self.pass.aim == Aim::Any { break } else { continue }
            }
            *parent = *node;
            let (hops, states) = (self.root.hops[usize::from(node.blank) % CELLS], onward[index]);
            for rank in (0..4).rev() {
                let child = &mut self.children[count % CHILDREN];
                (child.pruning, child.parent) = (states[rank], index as u8);
                (child.hop, child.rank) = (hops[rank].unwrap_or_default(), rank as u8);
                count += usize::from(hops[rank].is_some() & (states[rank] > 0));
            }
        }
        self.stack.truncate(below);
        self.alive = std::array::from_fn(|child| child as u8);
        Ok(count)
    }

    /// Keeps those of `count` children that one view allows. For `TURN` 0 that is where their move is sideways, which
    /// is the cheaper: the tile passes no other, so its pattern's rank stays.
    #[inline(always)]
    fn judge<const TURN: usize>(&mut self, views: &Views, count: usize) -> Result<usize, Error> {
        let (store, pages) = (&*self.patterns.store, &self.patterns.index.pages);
        for &index in &self.alive[..count] {
            let child = &mut self.children[usize::from(index) % CHILDREN];
            let (parent, view) =
                (&self.parents[usize::from(child.parent) % BATCH], hops::flat_view(child.hop) ^ TURN);
            let home = |shift: u8| (parent.homes >> (shift % 64)) as usize & 15;
            if TURN == 0 {
                child.tile = home(4 * hops::destination(child.hop) as u8) as u8;
            }
            let tile = &views.tiles[view][usize::from(child.tile) % CELLS];
            let effect =
                &EFFECTS[usize::from(child.hop) % EFFECTS.len()][view][usize::from(tile.is_mirrored)];
            let mut state = parent.states[usize::from(tile.part)];
            state.occupied ^= effect.toggled;
            if TURN == 1 {
                // Passing a tile of another pattern changes nothing, so that needs no test.
                let change: i16 = effect.passed.into_iter().map(|shift| tile.rank_changes[home(shift)]).sum();
                state.rank = state.rank.wrapping_add_signed(change * effect.sign);
            }
            let page = pages.page(state.occupied, usize::from(effect.blank) % CELLS) as u32;
            let bit = tile.first_bit + page * tile.page_bits + u32::from(state.rank);
            store.prefetch(bit as usize / 8);
            child.changes[TURN] = Change { state, bit, part: tile.part, is_farther: false };
        }
        let mut kept = 0;
        for place in 0..count {
            let index = self.alive[place % CHILDREN];
            let child = &mut self.children[usize::from(index) % CHILDREN];
            let (parent, change) =
                (&self.parents[usize::from(child.parent) % BATCH], &mut child.changes[TURN]);
            // The child's distance is one more than its parent's or one less, and those two differ in bit 1.
            let bit = store.byte(change.bit as usize / 8)? >> (change.bit % 8);
            change.is_farther =
                (bit ^ parent.distances[usize::from(change.part)].wrapping_add(1) >> 1) & 1 == 0;
            self.alive[kept % CHILDREN] = index;
            kept += usize::from(!change.is_farther | (parent.slack[hops::flat_view(child.hop) ^ TURN] > 0));
        }
        Ok(kept)
    }

    /// Puts last those that are deepest and have the most slack. They are the likeliest to arrive, and so the last pass
    /// takes about half the nodes.
    #[inline(always)]
    fn sort_survivors(&mut self, count: usize) {
        let (mut keys, mut places) = ([i16::MAX; CHILDREN], [0u16; CHILDREN]);
        for (key, &index) in keys.iter_mut().zip(&self.alive[..count]) {
            let child = &self.children[usize::from(index) % CHILDREN];
            let lost: i16 = child.changes.iter().map(|change| 2 * i16::from(change.is_farther)).sum();
            *key = (self.parents[usize::from(child.parent) % BATCH].promise() - lost) * CHILDREN as i16
                + i16::from(index);
        }
        // A key's place is the number of lesser ones. That is a few vector comparisons each, and no branch.
        for other in &keys[..count] {
            places.iter_mut().zip(&keys).for_each(|(place, key)| *place += u16::from(other < key));
        }
        for (place, key) in places.into_iter().zip(&keys[..count]) {
            self.alive[usize::from(place) % CHILDREN] = key.rem_euclid(CHILDREN as i16) as u8;
        }
    }

    #[inline(always)]
    fn push_survivors(&mut self, count: usize) {
        for &index in &self.alive[..count] {
            let child = &self.children[usize::from(index) % CHILDREN];
            let parent = &self.parents[usize::from(child.parent) % BATCH];
            // It is changed where it is to stay: a copy made afterwards would wait for these small stores.
            let top = self.stack.len();
            self.stack.push(*parent);
            let (node, blank) = (&mut self.stack[top], hops::destination(child.hop) as u8);
            // The blank and the tile swap their four bits.
            let swapped = (parent.homes >> (4 * parent.blank) ^ u64::from(child.tile)) & 15;
            node.homes = parent.homes ^ swapped << (4 * parent.blank) ^ swapped << (4 * blank);
            (node.pruning, node.blank, node.left) = (child.pruning, blank, parent.left - 1);
            node.path.add(&parent.path, parent.left - 1, child.rank);
            for (turn, change) in child.changes.iter().enumerate() {
                let (part, view) = (usize::from(change.part), hops::flat_view(child.hop) ^ turn);
                node.states[part] = change.state;
                node.distances[part] =
                    parent.distances[part].wrapping_add(2 * u8::from(change.is_farther)).wrapping_sub(1);
                node.slack[view] = parent.slack[view] - 2 * i8::from(change.is_farther);
            }
        }
    }
}
