//! Walking downhill: a move is best exactly when it leads to a board whose distance is one less.

use super::Engine;
use crate::error::Error;
use crate::notation::Order;
use crate::puzzle::{Board, Move};

/// A solvable board on the way to the target.
#[derive(Clone, Debug)]
pub(super) struct Position {
    pub board: Board,
    pub distance: u8,
}

/// One move: so many steps in one direction.
#[derive(Clone, Copy)]
pub(super) struct Slide {
    pub step: Move,
    length: usize,
}

impl Slide {
    pub fn steps(self) -> impl Iterator<Item = Move> {
        std::iter::repeat_n(self.step, self.length)
    }
}

/// An engine as seen from one target.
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
    pub fn best_moves(&self, from: &Position, order: Order) -> Result<Vec<(Slide, Position)>, Error> {
        let Some(left) = from.distance.checked_sub(1) else { return Ok(Vec::new()) };
        let mut best = Vec::new();
        for (slide, board) in self.moves(from.board.clone(), order.moves().into_iter()) {
            if self.engine.is_within(&board, &self.target, left)? {
                best.push((slide, self.position(board, left)?));
            }
        }
        if best.is_empty() { Err(self.engine.contradiction(&from.board, &self.target)) } else { Ok(best) }
    }

    /// The first shortest solution in `order`, in the multi-tile metric. Some move is always best, and never one in line
    /// with the last, so the last candidate needs no lookup.
    pub fn descend(&self, start: Board, order: Order) -> Result<Option<Vec<Move>>, Error> {
        let Some(Position { mut board, distance }) = self.locate(start)? else { return Ok(None) };
        let mut steps: Vec<Move> = Vec::with_capacity(distance.into());
        for left in (0..distance).rev() {
            let last = steps.last().copied();
            let onward =
                order.moves().into_iter().filter(|&step| Some(step.opposite()) != last && Some(step) != last);
            let mut candidates = self.moves(board.clone(), onward).peekable();
            while let Some((slide, next)) = candidates.next() {
                if candidates.peek().is_none() || self.engine.is_within(&next, &self.target, left)? {
                    steps.extend(slide.steps());
                    board = next;
                    break;
                }
            }
        }
        self.position(board, 0).map(|_| Some(steps))
    }

    /// The moves from `board` in these directions, the shorter first, with where they lead.
    fn moves(&self, board: Board, steps: impl Iterator<Item = Move>) -> impl Iterator<Item = (Slide, Board)> {
        let reach = self.engine.metric().reach();
        steps.flat_map(move |step| {
            let line = std::iter::successors(board.moved(step), move |board| board.moved(step)).take(reach);
            (1..).map(move |length| Slide { step, length }).zip(line)
        })
    }

    fn position(&self, board: Board, distance: u8) -> Result<Position, Error> {
        if distance == 0 && board != self.target {
            return Err(self.engine.contradiction(&board, &self.target));
        }
        Ok(Position { board, distance })
    }
}
