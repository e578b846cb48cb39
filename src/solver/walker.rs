//! Walking downhill: a move is best exactly when it leads to a board whose distance is one less.

use super::engine::Engine;
use crate::error::Error;
use crate::puzzle::{Board, Bounds, Move, Order, Push};

impl Engine<'_> {
    /// Every best move from a `board` that has so many moves `left` of a pair's `distance`, with where it leads.
    pub fn best_moves(
        &self,
        board: &Board,
        target: &Board,
        [left, distance]: [usize; 2],
        order: Order,
    ) -> Result<Vec<(Push, Board)>, Error> {
        let mut best = Vec::new();
        if left == 0 {
            return self.arrive(board, target).map(|()| best);
        }
        for (push, next) in self.moves(board, order.moves().into_iter()) {
            let is_best = self.is_within(&next, target, left - 1)?;
            best.extend(
                is_best.ok_or_else(|| self.gave_up(Some(Bounds::exactly(distance))))?.then_some((push, next)),
            );
        }
        if best.is_empty() { Err(self.contradiction(board, target)) } else { Ok(best) }
    }

    /// The first shortest solution in `order`. Some move is always best, and never one that undoes the last or is a
    /// part of it, so the last candidate needs no lookup.
    pub fn descend(&self, start: &Board, target: &Board, order: Order) -> Result<Option<Vec<Move>>, Error> {
        let Some(distance) = self.distance(start, target)? else { return Ok(None) };
        let (mut steps, mut board) = (Vec::<Move>::with_capacity(distance), start.clone());
        for left in (0..distance).rev() {
            let last = steps.last().copied();
            let onward = order.moves().into_iter().filter(|&step| self.metric().may_follow(last, step));
            let from = board.clone();
            let mut candidates = self.moves(&from, onward).peekable();
            while let Some((push, next)) = candidates.next() {
                if candidates.peek().is_none()
                    || self
                        .is_within(&next, target, left)?
                        .ok_or_else(|| self.gave_up(Some(Bounds::exactly(distance))))?
                {
                    steps.extend(push);
                    board = next;
                    break;
                }
            }
        }
        self.arrive(&board, target).map(|()| Some(steps))
    }

    /// The moves from `board` in these directions, the shorter first, with where they lead.
    fn moves(&self, board: &Board, steps: impl Iterator<Item = Move>) -> impl Iterator<Item = (Push, Board)> {
        self.metric()
            .pushes(board.shape(), board.blank(), steps)
            .map(|push| (push.clone(), board.pushed(push)))
    }

    /// A forged table is caught by not arriving after as many moves as it promised.
    pub fn arrive(&self, board: &Board, target: &Board) -> Result<(), Error> {
        if self.arrives(board, target) { Ok(()) } else { Err(self.contradiction(board, target)) }
    }
}
