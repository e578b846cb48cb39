//! Shortest solutions: one, all, how many, and how they begin.

use std::collections::BTreeMap;
use std::fmt;
use std::iter::FusedIterator;

use super::Engine;
use super::walker::{Position, Walker};
use crate::error::Error;
use crate::notation::Order;
use crate::puzzle::{Board, Metric, Move};

impl Engine {
    pub fn solve(&self, start: &Board, target: &Board, order: Order) -> Result<Option<Vec<Move>>, Error> {
        match self {
            Self::Complete(table) if table.metric() == Metric::Single => table.descend(start, target, order),
            Self::Patterns(patterns) => patterns.solve(start, target, order),
            Self::Complete(_) => {
                Walker { engine: self, target: target.clone() }.descend(start.clone(), order)
            }
        }
    }

    pub fn solutions(&self, start: &Board, target: &Board, order: Order) -> Result<Solutions<'_>, Error> {
        let walker = Walker { engine: self, target: target.clone() };
        let pending = walker.locate(start.clone())?.map(|from| (Vec::new(), from)).into_iter().collect();
        Ok(Solutions { walker, order, pending })
    }

    pub fn count_solutions(&self, start: &Board, target: &Board) -> Result<u64, Error> {
        let walker = Walker { engine: self, target: target.clone() };
        let Some(from) = walker.locate(start.clone())? else { return Ok(0) };
        // The boards at one distance that lie on a shortest path, with the number of ways to each.
        let mut layer = BTreeMap::from([(from.board.clone(), (from.clone(), 1u64))]);
        for _ in 0..from.distance {
            for (position, ways) in std::mem::take(&mut layer).into_values() {
                for (_, next) in walker.best_moves(&position, Order::default())? {
                    let (_, total) = layer.entry(next.board.clone()).or_insert((next, 0));
                    *total = total.saturating_add(ways);
                }
            }
        }
        Ok(layer.into_values().map(|(_, ways)| ways).sum())
    }

    pub fn next_slides(
        &self,
        start: &Board,
        target: &Board,
        order: Order,
    ) -> Result<Option<Vec<Vec<Move>>>, Error> {
        let walker = Walker { engine: self, target: target.clone() };
        let Some(from) = walker.locate(start.clone())? else { return Ok(None) };
        Ok(Some(
            walker.best_moves(&from, order)?.into_iter().map(|(slide, _)| slide.steps().collect()).collect(),
        ))
    }
}

/// The iterator of [`Table::solutions`](crate::Table::solutions). It ends after an error, which means a damaged table.
pub struct Solutions<'t> {
    walker: Walker<'t>,
    order: Order,
    /// Beginnings of solutions and where they lead, with the first in order on top.
    pending: Vec<(Vec<Move>, Position)>,
}

impl Iterator for Solutions<'_> {
    type Item = Result<Vec<Move>, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let (moves, position) = self.pending.pop()?;
            if position.distance == 0 {
                return Some(Ok(moves));
            }
            match self.walker.best_moves(&position, self.order) {
                Ok(best) => {
                    let longer = best
                        .into_iter()
                        .map(|(slide, next)| (moves.iter().copied().chain(slide.steps()).collect(), next));
                    self.pending.extend(longer.rev());
                }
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
