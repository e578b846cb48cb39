//! One shortest solution, walked on the table's side of the lens, so that no step relabels a board.

use fearless_simd::dispatch;
use fearless_simd::prelude::*;

use super::index::{Cursor, Layout, Symmetry};
use super::{Complete, kernel};
use crate::error::Error;
use crate::notation::Order;
use crate::puzzle::{Board, Move, Shape};

impl Complete {
    /// The first shortest solution in `order`, or `None` if `start` cannot reach `target`.
    pub fn descend(&self, start: &Board, target: &Board, order: Order) -> Result<Option<Vec<Move>>, Error> {
        match start.shape() {
            Shape::EIGHT_PUZZLE => {
                dispatch!(self.level, simd => self.descend_as(simd, Shape::EIGHT_PUZZLE, start, target, order))
            }
            shape => dispatch!(self.level, simd => self.descend_as(simd, shape, start, target, order)),
        }
    }

    /// Which move is best cannot be predicted, so each step looks all four ways, without a branch. A
    /// forged table is caught by not arriving after as many moves as it promised.
    #[inline(always)]
    fn descend_as<S: Simd>(
        &self,
        simd: S,
        shape: Shape,
        start: &Board,
        target: &Board,
        order: Order,
    ) -> Result<Option<Vec<Move>>, Error> {
        let Some(slot) = kernel::single::slot(simd, shape, start, target) else { return Ok(None) };
        let layout = Layout::new(shape);
        let steps = order.moves();
        let ways = steps.map(|step| Symmetry::of(shape, target.blank()).moves[step as usize] as usize);
        // For each of the table's moves, a bit that is lower for one that comes earlier in the order.
        let mut priorities = [0; 4];
        (0..4).for_each(|place| priorities[ways[place] % 4] = 1u32 << place);

        let (mut here, mut moves) = (Cursor::at(layout, slot), vec![Move::Up; self.store.byte(slot)?.into()]);
        for (left, step) in moves.iter_mut().rev().enumerate().rev() {
            let (around, mut best) = (here.around(layout), 1 << 3);
            for (next, priority) in around.iter().zip(priorities) {
                best |= if usize::from(self.store.byte(next.slot())?) == left { priority } else { 0 };
            }
            let place = best.trailing_zeros() as usize % 4;
            (here, *step) = (around[ways[place] % 4], steps[place]);
        }
        if here.is_goal(layout) { Ok(Some(moves)) } else { Err(self.contradiction(start, target)) }
    }
}
