//! Walking downhill: a move is best exactly when it leads to a board whose distance is one less.

use super::Order;
use crate::index::Lens;
use crate::puzzle::{Board, Move};
use crate::{Error, Table};

/// A solvable board on the way to the target.
#[derive(Clone, Copy, Debug)]
pub(super) struct Position {
    pub(super) board: Board,
    pub(super) distance: u8,
    slot: usize,
}

/// A table as seen from one target, so that reflecting and relabelling are worked out once.
#[derive(Clone, Copy)]
pub(super) struct Walker<'t> {
    table: &'t Table,
    lens: Lens,
    target: Board,
}

impl<'t> Walker<'t> {
    pub(super) fn new(table: &'t Table, start: &Board, target: &Board) -> Result<Self, Error> {
        Ok(Self { table, lens: table.lens(start, target)?, target: *target })
    }

    /// Where `board` stands, or `None` if it cannot reach the target.
    pub(super) fn locate(&self, board: Board) -> Result<Option<Position>, Error> {
        let Some(slot) = self.lens.slot(&board) else { return Ok(None) };
        let distance = self.table.entry(slot)?;
        if distance == 0 && board != self.target {
            return Err(self.table.wrong_value(slot));
        }
        Ok(Some(Position { board, distance, slot }))
    }

    /// Where `step` leads, if that is one move closer.
    fn closer(&self, from: &Position, step: Move) -> Result<Option<Position>, Error> {
        let Some(board) = from.board.moved(step) else { return Ok(None) };
        Ok(self.locate(board)?.filter(|next| from.distance.checked_sub(1) == Some(next.distance)))
    }

    /// Every best move from `from`, with where it leads. The target has none.
    pub(super) fn best_moves(&self, from: &Position, order: Order) -> Result<Vec<(Move, Position)>, Error> {
        let mut best = Vec::new();
        for step in order.moves() {
            best.extend(self.closer(from, step)?.map(|next| (step, next)));
        }
        if best.is_empty() && from.distance > 0 {
            return Err(self.table.wrong_value(from.slot));
        }
        Ok(best)
    }
}
