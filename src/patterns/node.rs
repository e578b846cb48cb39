//! A board in a search, and where a search begins.

use super::Patterns;
use super::estimate::State;
use super::hops::{self, Hop};
use super::space::CELLS;
use super::view::{MOST_PARTS, Start, Views};
use crate::error::Error;
use crate::notation::Order;
use crate::pruning::Pruner;
use crate::puzzle::{Board, Move};

/// It fills one line of the cache.
#[derive(Clone, Copy, Default)]
#[repr(C, align(64))]
pub(super) struct Node {
    /// As in [`Start`].
    pub homes: u64,
    /// For each pattern of both views: where its tiles are, and their distance. The table has only one bit of that, so
    /// it is carried down from the root.
    pub states: [State; 2 * MOST_PARTS],
    pub distances: [u8; 2 * MOST_PARTS],
    /// For each view: the moves that are left, less the sum of its distances. A move that takes a pattern farther from
    /// its goal costs two of these, and one that brings it closer none.
    pub slack: [i8; 2],
    /// The pruner's state.
    pub pruning: u16,
    pub blank: u8,
    /// The moves that the bound leaves.
    pub left: u8,
    pub path: Path,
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
pub(super) struct Root<'a> {
    pub views: &'a Views,
    pub pruner: Pruner,
    /// By the blank's cell, and by rank in the order.
    pub hops: [[Option<Hop>; 4]; CELLS],
    node: Node,
    /// Each view's lower bound on the distance.
    sums: [u8; 2],
}

impl<'a> Root<'a> {
    pub fn new(patterns: &'a Patterns, start: &Board, target: &Board, order: Order) -> Result<Self, Error> {
        let (flip, start) = (Start::flip(target), Start::new(start, target));
        let node = Node::new(patterns, start)?;
        Ok(Self {
            views: &patterns.index.views[start.goal()],
            pruner: Pruner::for_first(order),
            hops: std::array::from_fn(|blank| order.moves().map(|step| hops::hop(blank, step, flip))),
            sums: [0, MOST_PARTS].map(|first| node.distances[first..][..MOST_PARTS].iter().sum()),
            node,
        })
    }

    pub fn estimate(&self) -> u8 {
        self.sums[0].max(self.sums[1])
    }

    /// The first node of a pass to `bound`, unless the estimate is already beyond it.
    pub fn within(&self, bound: u8) -> Option<Node> {
        let slack = self.sums.map(|sum| bound.wrapping_sub(sum) as i8);
        (bound >= self.estimate()).then_some(Node { slack, left: bound, ..self.node })
    }
}

impl Node {
    /// With its distances, each from a walk down to its pattern's goal.
    pub fn new(patterns: &Patterns, start: Start) -> Result<Self, Error> {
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
