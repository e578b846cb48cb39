//! Walking downhill: a move is best exactly when it leads to a board whose distance is one less.

use super::Engine;
use crate::error::Error;
use crate::notation::Order;
use crate::puzzle::{Board, Move};

/// A solvable board on the way to the target.
#[derive(Clone, Copy, Debug)]
pub(super) struct Position {
    pub board: Board,
    pub distance: u8,
}

/// An engine as seen from one target.
#[derive(Clone, Copy)]
pub(super) struct Walker<'t> {
    pub engine: &'t Engine,
    pub target: Board,
}

impl Walker<'_> {
    /// Where `board` stands, or `None` if it cannot reach the target.
    pub fn locate(&self, board: Board) -> Result<Option<Position>, Error> {
        self.engine.distance(&board, &self.target)?.map(|distance| self.position(board, distance)).transpose()
    }

    /// Every best move from `from`, with where it leads. The target has none.
    pub fn best_moves(&self, from: &Position, order: Order) -> Result<Vec<(Move, Position)>, Error> {
        let Some(left) = from.distance.checked_sub(1) else { return Ok(Vec::new()) };
        let mut best = Vec::new();
        for step in order.moves() {
            if let Some(board) = from.board.moved(step)
                && self.engine.is_within(&board, &self.target, left)?
            {
                best.push((step, self.position(board, left)?));
            }
        }
        if best.is_empty() { Err(self.engine.contradiction(&from.board, &self.target)) } else { Ok(best) }
    }

    fn position(&self, board: Board, distance: u8) -> Result<Position, Error> {
        if distance == 0 && board != self.target {
            return Err(self.engine.contradiction(&board, &self.target));
        }
        Ok(Position { board, distance })
    }
}
