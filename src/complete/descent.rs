//! One shortest solution, walked on the table's side of the lens, so that no step relabels a board.

use fearless_simd::dispatch;
use fearless_simd::prelude::*;

use super::index::{Cursor, Layout, Symmetry};
use super::{Complete, kernel};
use crate::error::Error;
use crate::puzzle::{Board, Move, Order, Shape};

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

    /// Some move is always best, and never the one back, so the last candidate needs no lookup: that halves
    /// their number. A forged table is caught by not arriving after as many moves as it promised.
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
        let ways = steps.map(|step| Symmetry::of(shape, target.blank()).moves[step as usize]);
        // A set of the table's moves has a lower bit for one that comes earlier in the order.
        let mut bits = [0u8; 4];
        (0..4).for_each(|place| bits[ways[place] as usize] = 1 << place);
        let mut exits = [0; 16];
        for (cell, exits) in exits[..shape.cells()].iter_mut().enumerate() {
            for way in Move::ALL {
                *exits |= if layout.shape.neighbour(cell, way).is_some() { bits[way as usize] } else { 0 };
            }
        }

        let (mut here, mut back, distance) = (Cursor::at(layout, slot), 0, self.store.byte(slot)?);
        let mut moves = Vec::with_capacity(distance.into());
        for left in (0..distance).rev() {
            let mut candidates = exits[here.blank() % 16] & !back;
            loop {
                let place = candidates.trailing_zeros() as usize % 4;
                candidates &= candidates - 1;
                let next = here.moved(layout, ways[place]);
                if candidates == 0 || self.store.byte(next.slot())? == left {
                    moves.push(steps[place]);
                    (here, back) = (next, bits[ways[place].opposite() as usize]);
                    break;
                }
            }
        }
        if here.is_goal(layout) { Ok(Some(moves)) } else { Err(self.contradiction(start, target)) }
    }
}
