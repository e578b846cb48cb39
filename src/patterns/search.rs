//! One pass of IDA*: is there a way to the target within a bound?
//!
//! Each lookup is likely to miss the cache. So the pass takes a batch of nodes off its stack, asks for
//! all their children's bits, and only then judges them, without branches.

use super::Patterns;
use super::estimate::State;
use super::hops::{self, EFFECTS, EXITS, Hop};
use super::view::{MOST_PARTS, Start, Views};
use crate::error::Error;
use crate::progress::SearchProgress;

/// The nodes expanded at once.
const BATCH: usize = 16;
/// Room for their children, as a power of two.
const CHILDREN: usize = 4 * BATCH;
/// The nodes between two reports.
const REPORT_NODES: u64 = 1 << 17;

#[derive(Clone, Copy, Default)]
#[repr(C, align(16))]
pub(super) struct Node {
    homes: u64,
    states: [State; 2 * MOST_PARTS],
    distances: [u8; 8],
    /// For each view, by how many moves its sum falls short of those that the bound leaves.
    slack: [i8; 2],
    /// Its place in [`EXITS`].
    exits: u8,
    blank: u8,
    left: u8,
}

/// A node's child in one view.
#[derive(Clone, Copy, Default)]
struct Change {
    state: State,
    /// The place of its bit in the table.
    bit: u32,
    part: u8,
    is_farther: bool,
}

#[derive(Clone, Copy, Default)]
struct Child {
    parent: u8,
    hop: Hop,
    /// The home of the tile that moves.
    tile: u8,
    /// In the view where the move is sideways, and in the other.
    changes: [Change; 2],
}

/// Where a search begins.
#[derive(Clone, Copy)]
pub(super) struct Root<'a> {
    views: &'a Views,
    node: Node,
    /// Each view's lower bound on the distance.
    sums: [u8; 2],
}

impl<'a> Root<'a> {
    pub fn new(patterns: &'a Patterns, start: Start) -> Result<Self, Error> {
        let views = &patterns.index.views[start.goal()];
        let exits = hops::FIRST as u8 + start.blank;
        let (mut node, mut sums) =
            (Node { homes: start.homes, exits, blank: start.blank, ..Node::default() }, [0; 2]);
        for (view, parts) in views.parts.iter().enumerate() {
            for (index, part) in (view * MOST_PARTS..).zip(parts) {
                (node.states[index], node.distances[index]) = patterns.estimate(start, view, part)?;
                sums[view] += node.distances[index];
            }
        }
        Ok(Self { views, node, sums })
    }

    pub fn estimate(&self) -> u8 {
        self.sums[0].max(self.sums[1])
    }
}

pub(super) enum Outcome {
    Found,
    /// There is no way within the bound, as so many nodes showed.
    Exhausted(u64),
    /// It would take more nodes than were allowed.
    Abandoned,
}

pub(super) struct Pass<'a> {
    patterns: &'a Patterns,
    stack: Vec<Node>,
    parents: [Node; BATCH],
    children: [Child; CHILDREN],
    /// The children still in play.
    alive: [u8; CHILDREN],
}

impl<'a> Pass<'a> {
    pub fn new(patterns: &'a Patterns) -> Self {
        let (parents, children) = ([Node::default(); _], [Child::default(); _]);
        Self { patterns, stack: Vec::new(), parents, children, alive: [0; _] }
    }

    /// Searches from `root` to `bound`, which has the parity of its distance, in about `most` nodes at most.
    #[inline(always)]
    pub fn run(&mut self, root: &Root<'_>, bound: u8, most: u64) -> Result<Outcome, Error> {
        if bound < root.estimate() {
            return Ok(Outcome::Exhausted(0));
        }
        self.stack.clear();
        self.stack.push(Node { slack: root.sums.map(|sum| (bound - sum) as i8), left: bound, ..root.node });
        let (mut nodes, mut reported) = (0, 0);
        let outcome = loop {
            let Some(&top) = self.stack.last() else { break Outcome::Exhausted(nodes) };
            if nodes > most {
                break Outcome::Abandoned;
            }
            if nodes - reported >= REPORT_NODES {
                self.audit(&top)?;
                self.patterns.report(SearchProgress::new(bound, nodes - reported))?;
                reported = nodes;
            }
            let Some(count) = self.take_batch()? else { break Outcome::Found };
            nodes += count as u64;
            let count = self.judge::<0>(root.views, count)?;
            let count = self.judge::<1>(root.views, count)?;
            self.push_survivors(count);
        };
        self.patterns.report(SearchProgress::new(bound, nodes - reported))?;
        Ok(outcome)
    }

    /// Lists the children of the top nodes, and returns their number, or `None` if one is the target.
    #[inline(always)]
    fn take_batch(&mut self) -> Result<Option<usize>, Error> {
        let (first, mut count) = (self.stack.len().saturating_sub(BATCH), 0);
        for (index, (node, parent)) in self.stack[first..].iter().zip(&mut self.parents).enumerate() {
            if node.left == 0 {
                return if node.homes == Start::SOLVED {
                    Ok(None)
                } else {
                    Err(self.patterns.contradiction())
                };
            }
            *parent = *node;
            let (hops, exits) = EXITS[usize::from(node.exits) % EXITS.len()];
            for (offset, hop) in hops.into_iter().enumerate() {
                let child = &mut self.children[(count + offset) % CHILDREN];
                (child.parent, child.hop) = (index as u8, hop);
            }
            count += usize::from(exits);
        }
        self.stack.truncate(first);
        self.alive = std::array::from_fn(|child| child as u8);
        Ok(Some(count))
    }

    /// Keeps those of `count` children that one view allows: for `TURN` 0, where their move is sideways.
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
            let tile = &views.tiles[view][usize::from(child.tile) % 16];
            let effect =
                &EFFECTS[usize::from(child.hop) % EFFECTS.len()][view][usize::from(tile.is_mirrored)];
            let mut state = parent.states[usize::from(tile.part)];
            state.occupied ^= effect.toggled;
            if TURN == 1 {
                let change: i16 = effect.passed.into_iter().map(|shift| tile.rank_changes[home(shift)]).sum();
                state.rank = state.rank.wrapping_add_signed(change * effect.sign);
            }
            let page = pages.page(state.occupied, usize::from(effect.blank) % 16) as u32;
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
            let bit = store.byte(change.bit as usize / 8)? >> (change.bit % 8);
            change.is_farther =
                (bit ^ parent.distances[usize::from(change.part) % 8].wrapping_add(1) >> 1) & 1 == 0;
            self.alive[kept % CHILDREN] = index;
            kept += usize::from(!change.is_farther | (parent.slack[hops::flat_view(child.hop) ^ TURN] > 0));
        }
        Ok(kept)
    }

    #[inline(always)]
    fn push_survivors(&mut self, count: usize) {
        for &index in &self.alive[..count] {
            let child = &self.children[usize::from(index) % CHILDREN];
            let parent = &self.parents[usize::from(child.parent) % BATCH];
            let top = self.stack.len();
            self.stack.push(*parent);
            let (node, blank) = (&mut self.stack[top], hops::destination(child.hop) as u8);
            let swapped = (parent.homes >> (4 * parent.blank) ^ u64::from(child.tile)) & 15;
            node.homes = parent.homes ^ swapped << (4 * parent.blank) ^ swapped << (4 * blank);
            (node.exits, node.blank, node.left) = (child.hop, blank, parent.left - 1);
            for (turn, change) in child.changes.iter().enumerate() {
                let (part, view) = (usize::from(change.part), hops::flat_view(child.hop) ^ turn);
                node.states[part] = change.state;
                node.distances[part] =
                    parent.distances[part].wrapping_add(2 * u8::from(change.is_farther)).wrapping_sub(1);
                node.slack[view] = parent.slack[view] - 2 * i8::from(change.is_farther);
            }
        }
    }

    /// A forged table could keep the estimates low, and so the search going for ever. But then the
    /// distances carried down to a node differ from those of a walk from it.
    #[cold]
    fn audit(&self, node: &Node) -> Result<(), Error> {
        let walked = Root::new(self.patterns, Start { homes: node.homes, blank: node.blank })?;
        if walked.node.distances == node.distances { Ok(()) } else { Err(self.patterns.contradiction()) }
    }
}
