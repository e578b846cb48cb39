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

    /// The first shortest solution in `order`. Some move is always best, and never the one back, so
    /// the last candidate needs no search.
    pub fn descend(&self, start: Board, order: Order) -> Result<Option<Vec<Move>>, Error> {
        let Some(Position { mut board, distance }) = self.locate(start)? else { return Ok(None) };
        let mut moves: Vec<Move> = Vec::with_capacity(distance.into());
        for left in (0..distance).rev() {
            let (from, back) = (board, moves.last().map(|step| step.opposite()));
            let onward = order.moves().into_iter().filter(|&step| Some(step) != back);
            let mut candidates = onward.filter_map(|step| Some((step, from.moved(step)?))).peekable();
            while let Some((step, next)) = candidates.next() {
                if candidates.peek().is_none() || self.engine.is_within(&next, &self.target, left)? {
                    moves.push(step);
                    board = next;
                    break;
                }
            }
        }
        self.position(board, 0).map(|_| Some(moves))
    }

    fn position(&self, board: Board, distance: u8) -> Result<Position, Error> {
        if distance == 0 && board != self.target {
            return Err(self.engine.contradiction(&board, &self.target));
        }
        Ok(Position { board, distance })
    }
}
