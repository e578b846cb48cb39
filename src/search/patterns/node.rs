//! A board in a search.

use super::cell::Cell;
use super::geometry::CELLS;
use super::view::MOST_PARTS;
use crate::puzzle::{Move, Order};

/// The bits of a part's state that are its occupied cells.
pub(super) const CELL_BITS: u32 = 25;
/// The parts of two views, which alternate.
pub(super) const PARTS: usize = 2 * MOST_PARTS;

/// It fills two lines of the cache.
#[derive(Clone, Copy, Default)]
#[repr(C, align(64))]
pub(in crate::search) struct Node {
    /// For each cell: where its tile, or the blank, belongs.
    pub homes: [Cell; CELLS],
    /// For each part: its occupied cells, and in the top bits its distance, which wraps. The table has only one bit of
    /// that, so it is carried down from the root.
    pub states: [u32; PARTS],
    pub ranks: [u16; PARTS],
    /// For each view: how many more moves may take a part farther from its goal.
    pub detours: [i8; 2],
    /// The pruner's state.
    pub pruning: u16,
    pub blank: Cell,
    /// The moves that the bound leaves.
    pub left: u8,
    pub(super) path: Path,
}

impl Node {
    /// The greater, the likelier one with so many `detours` and moves `left` is to lead to the target.
    #[inline(always)]
    pub fn promise(detours: [i8; 2], left: u8) -> i16 {
        2 * (i16::from(detours[0]) + i16::from(detours[1])) - i16::from(left)
    }
}

/// Two bits for each move, counted back from the last: its direction's rank in the order.
#[derive(Clone, Copy)]
pub(super) struct Path([u8; Self::MOST_MOVES / 4]);

impl Path {
    pub const MOST_MOVES: usize = 160;

    /// Adds a move after which so many are `left`. Reading the copy `before`, and not itself, spares a wait for that copy.
    #[inline(always)]
    pub fn add(&mut self, before: &Self, left: u8, rank: u8) {
        let byte = usize::from(left / 4);
        self.0[byte] = before.0[byte] | rank << (left % 4 * 2);
    }

    /// The moves after which these numbers were left.
    pub fn moves(&self, lefts: std::ops::Range<u8>, order: Order) -> Vec<Move> {
        let rank = |left: u8| self.0[usize::from(left / 4)] >> (left % 4 * 2) & 3;
        lefts.rev().map(|left| order.moves()[usize::from(rank(left))]).collect()
    }
}

impl Default for Path {
    fn default() -> Self {
        Self([0; _])
    }
}
