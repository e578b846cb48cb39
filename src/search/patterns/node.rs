//! A board in a search, and where a search begins.

use super::Patterns;
use super::batch::Batch;
use super::estimate::State;
use super::hops::{self, Hop};
use super::space::CELLS;
use super::view::{MOST_PARTS, Start, Views};
use crate::error::Error;
use crate::notation::Order;
use crate::puzzle::Move;
use crate::search::crew::STINT;
use crate::search::pass::{Pass, Tree};
use crate::search::pruning::Pruner;
use crate::search::task::Task;

/// No two boards are further apart (Brüngger and others, 1999).
const GREATEST_DISTANCE: usize = 80;

/// It fills one line of the cache.
#[derive(Clone, Copy, Default)]
#[repr(C, align(64))]
pub(in crate::search) struct Node {
    /// As in [`Start`].
    pub homes: u64,
    /// For each pattern of both views: where its tiles are, and their distance. The table has only one bit of that, so
    /// it is carried down from the root.
    pub(super) states: [State; 2 * MOST_PARTS],
    pub distances: [u8; 2 * MOST_PARTS],
    /// For each view: the moves that are left, less the sum of its distances. A move that takes a pattern farther from
    /// its goal costs two of these, and one that brings it closer none.
    pub slack: [i8; 2],
    /// The pruner's state.
    pub pruning: u16,
    pub blank: u8,
    /// The moves that the bound leaves.
    pub left: u8,
    pub(super) path: Path,
}

/// Two bits for each of up to 80 moves, counted back from the last: its direction's rank in the order.
#[derive(Clone, Copy, Default)]
pub(super) struct Path([u8; 20]);

impl Path {
    /// Adds a move after which so many are `left`. Reading the copy `before`, and not itself, spares a wait for that copy.
    #[inline(always)]
    pub fn add(&mut self, before: &Self, left: u8, rank: u8) {
        let byte = usize::from(left / 4);
        self.0[byte] = before.0[byte] | rank << (left % 4 * 2);
    }

    pub fn moves(&self, length: u8, order: Order) -> Vec<Move> {
        let rank = |left: u8| self.0[usize::from(left / 4)] >> (left % 4 * 2) & 3;
        (0..length).rev().map(|left| order.moves()[usize::from(rank(left))]).collect()
    }
}

/// Where a search begins, and the order in which it tries directions.
pub(in crate::search) struct Root<'a> {
    pub(super) patterns: &'a Patterns,
    pub(super) views: &'a Views,
    pub(super) order: Order,
    pub(super) pruner: Pruner,
    /// By the blank's cell, and by rank in the order.
    pub(super) hops: [[Option<Hop>; 4]; CELLS],
    node: Node,
    /// Each view's lower bound on the distance.
    sums: [u8; 2],
}

impl<'a> Root<'a> {
    pub fn new(patterns: &'a Patterns, task: &Task, order: Order) -> Result<Self, Error> {
        let (flip, start) = (Start::flip(task), Start::new(task));
        let node = Node::new(patterns, start)?;
        Ok(Self {
            patterns,
            views: &patterns.index.views[start.goal()],
            order,
            pruner: Pruner::for_first(order),
            hops: std::array::from_fn(|blank| order.moves().map(|step| hops::hop(blank, step, flip))),
            sums: [0, MOST_PARTS].map(|first| node.distances[first..][..MOST_PARTS].iter().sum()),
            node,
        })
    }

    /// A forged table could keep the estimates low, and so the search going for ever. But then the distances carried
    /// down to a node differ from those of a walk from it.
    fn audit(&self, &Node { homes, blank, distances, .. }: &Node) -> Result<(), Error> {
        let walked = Node::new(self.patterns, Start { homes, blank })?;
        if walked.distances == distances { Ok(()) } else { Err(self.patterns.contradiction()) }
    }
}

impl Tree for Root<'_> {
    type Node = Node;

    fn estimate(&self) -> usize {
        self.sums[0].max(self.sums[1]).into()
    }

    fn root(&self, bound: usize) -> Result<Node, Error> {
        if bound > GREATEST_DISTANCE {
            return Err(self.patterns.contradiction());
        }
        Ok(Node { slack: self.sums.map(|sum| (bound as u8 - sum) as i8), left: bound as u8, ..self.node })
    }

    fn left(node: &Node) -> usize {
        node.left.into()
    }

    fn promise(node: &Node) -> i16 {
        node.promise()
    }

    fn run(&self, pass: &mut Pass<Node>, most: u64) -> Result<u64, Error> {
        let nodes = Batch::new(self, pass).run(most)?;
        pass.stack.last().filter(|_| nodes >= STINT).map_or(Ok(()), |node| self.audit(node)).map(|()| nodes)
    }
}

impl Node {
    /// With its distances, each from a walk down to its pattern's goal.
    fn new(patterns: &Patterns, start: Start) -> Result<Self, Error> {
        let mut node =
            Self { homes: start.homes, blank: start.blank, pruning: Pruner::START, ..Self::default() };
        for (view, parts) in patterns.index.views[start.goal()].parts.iter().enumerate() {
            for (index, part) in (view * MOST_PARTS..).zip(parts) {
                (node.states[index], node.distances[index]) = patterns.estimate(start, view, part)?;
            }
        }
        Ok(node)
    }

    /// The greater, the likelier it is to lead to the target.
    #[inline(always)]
    pub fn promise(&self) -> i16 {
        i16::from(self.slack[0]) + i16::from(self.slack[1]) - i16::from(self.left)
    }
}
