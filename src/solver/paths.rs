//! All the shortest solutions: each one, how many, and how they begin.

use std::collections::BTreeMap;
use std::fmt;
use std::iter::FusedIterator;

use super::Solver;
use super::engine::Engine;
use crate::error::Error;
use crate::puzzle::{Board, Move, Order};
use crate::search::Rigour;

impl Solver {
    /// Every shortest solution, in `order`, found one at a time. An unsolvable pair has none, and equal boards have
    /// one, which is empty.
    pub fn solutions(&self, start: &Board, target: &Board, order: Order) -> Result<Solutions<'_>, Error> {
        let (engine, distance) = self.walk(start, target)?;
        let pending = Vec::from_iter(distance.map(|distance| (Vec::new(), start.clone(), distance)));
        Ok(Solutions { engine, target: target.clone(), order, distance: distance.unwrap_or(0), pending })
    }

    /// The number of shortest solutions, without listing them: 0 if unsolvable, 1 for equal boards.
    ///
    /// # Errors
    ///
    /// [`Error::Limit`] if it is past `u64::MAX`, as it may be where many tiles are alike.
    pub fn count_solutions(&self, start: &Board, target: &Board) -> Result<u64, Error> {
        let (engine, Some(distance)) = self.walk(start, target)? else { return Ok(0) };
        let sum = |one: u64, other: u64| {
            one.checked_add(other).ok_or(Error::Limit { most: u64::MAX, what: "solutions in a count" })
        };
        // The boards at one distance that lie on a shortest path, with the number of ways to each.
        let mut layer = BTreeMap::from([(start.clone(), (start.clone(), 1u64))]);
        for left in (1..=distance).rev() {
            for (board, ways) in std::mem::take(&mut layer).into_values() {
                for (_, next) in engine.best_moves(&board, target, [left, distance], Order::default())? {
                    let (_, total) = layer.entry(engine.numbered(&next)).or_insert((next, 0));
                    *total = sum(*total, ways)?;
                }
            }
        }
        layer.values().try_fold(0, |total, (board, ways)| engine.arrive(board, target).and(sum(total, *ways)))
    }

    /// Each move that begins a shortest solution, in `order`, with all its steps: in the multi-tile metric there may
    /// be several.
    pub fn next_slides(
        &self,
        start: &Board,
        target: &Board,
        order: Order,
    ) -> Result<Option<Vec<Vec<Move>>>, Error> {
        let (engine, Some(distance)) = self.walk(start, target)? else { return Ok(None) };
        Ok(Some(
            engine
                .best_moves(start, target, [distance; 2], order)?
                .into_iter()
                .map(|(push, _)| push.collect())
                .collect(),
        ))
    }

    /// The directions of those moves.
    pub fn next_moves(
        &self,
        start: &Board,
        target: &Board,
        order: Order,
    ) -> Result<Option<Vec<Move>>, Error> {
        let mut steps = self.next_slides(start, target, order)?.map(|slides| slides.concat());
        steps.iter_mut().for_each(Vec::dedup);
        Ok(steps)
    }

    fn walk(&self, start: &Board, target: &Board) -> Result<(Engine<'_>, Option<usize>), Error> {
        let engine = self.engine_for(start, target, Rigour::Exact)?;
        engine.distance(start, target).map(|distance| (engine, distance))
    }
}

/// The iterator of [`Solver::solutions`]. It ends after an error.
pub struct Solutions<'a> {
    engine: Engine<'a>,
    target: Board,
    order: Order,
    distance: usize,
    /// Beginnings of solutions, where they lead, and the moves that are left. The first in order is on top.
    pending: Vec<(Vec<Move>, Board, usize)>,
}

impl Iterator for Solutions<'_> {
    type Item = Result<Vec<Move>, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let (moves, board, left) = self.pending.pop()?;
            match self.engine.best_moves(&board, &self.target, [left, self.distance], self.order) {
                Ok(_) if left == 0 => return Some(Ok(moves)),
                Ok(best) => self.pending.extend(
                    best.into_iter()
                        .rev()
                        .map(|(push, next)| (moves.iter().copied().chain(push).collect(), next, left - 1)),
                ),
                Err(error) => {
                    self.pending.clear();
                    return Some(Err(error));
                }
            }
        }
    }
}

impl FusedIterator for Solutions<'_> {}

impl fmt::Debug for Solutions<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solutions").field("order", &self.order).finish_non_exhaustive()
    }
}
