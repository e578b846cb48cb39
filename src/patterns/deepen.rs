//! From passes to a distance, or to a solution.

use std::cell::OnceCell;

use super::Patterns;
use super::node::{Path, Root};
use super::search::{Aim, Pass};
use crate::error::Error;
use crate::notation::Order;
use crate::progress::SearchProgress;
use crate::pruning::Pruner;
use crate::puzzle::{Board, Move};
use crate::threads::Cores;

/// No two boards are further apart (Brüngger and others, 1999).
const GREATEST_DISTANCE: u8 = 80;

/// A pass of this many nodes is worth trying from the other end too.
const WORTH_TURNING: u64 = 100;
/// A solution is wanted from the start, so there the other end must save so many times the nodes.
const SAVING_FOR_A_SOLUTION: u64 = 3;

impl Patterns {
    /// The distance, or `None` if it is more than `most` or there is none.
    pub fn distance_within(&self, start: &Board, target: &Board, most: u8) -> Result<Option<u8>, Error> {
        if !start.reaches(target) {
            return Ok(None);
        }
        let (_seat, root) =
            (self.cores.as_ref().map(Cores::sit), Root::new(self, start, target, Order::default())?);
        Ok(self.deepen([start, target], &root, most, Aim::Any)?.map(|(distance, _)| distance))
    }

    /// The first shortest solution in `order`.
    pub fn solve(&self, start: &Board, target: &Board, order: Order) -> Result<Option<Vec<Move>>, Error> {
        if !start.reaches(target) {
            return Ok(None);
        }
        let (_seat, root) = (self.cores.as_ref().map(Cores::sit), Root::new(self, start, target, order)?);
        let deepened = match Pruner::serves(order) {
            true => self.deepen([start, target], &root, u8::MAX, Aim::First)?,
            false => self.deepen(
                [start, target],
                &Root::new(self, start, target, Order::default())?,
                u8::MAX,
                Aim::Any,
            )?,
        };
        let (distance, first) = deepened.ok_or_else(|| self.contradiction())?;
        let mut pass = Pass::new(self, &root, Aim::First);
        if first.is_none() {
            pass.complete(distance)?;
        }
        Ok(Some(first.or(pass.found).ok_or_else(|| self.contradiction())?.moves(distance, order)))
    }

    /// The distance, if it is at most `most`. The first solution comes with it, if that is the `aim` and the search has
    /// not turned round.
    fn deepen(
        &self,
        [start, target]: [&Board; 2],
        root: &Root<'_>,
        most: u8,
        aim: Aim,
    ) -> Result<Option<(u8, Option<Path>)>, Error> {
        let back = OnceCell::new();
        let mut pass = Pass::new(self, root, aim);
        for bound in (root.estimate()..=most).step_by(2) {
            if bound > GREATEST_DISTANCE {
                return Err(self.contradiction());
            }
            let nodes = pass.complete(bound)?;
            if pass.found.is_some() {
                return Ok(Some((bound, pass.found.filter(|_| pass.aim == Aim::First))));
            }
            // The way back is as long, but its search is often several times smaller.
            if back.get().is_none() && nodes >= WORTH_TURNING && bound + 2 <= most {
                let root = Root::new(self, target, start, Order::default())?;
                let mut other = Pass::new(self, back.get_or_init(|| root), Aim::Any);
                other.stack.extend(other.root.within(bound));
                let fewer =
                    other.run(if aim == Aim::First { nodes / SAVING_FOR_A_SOLUTION } else { nodes })?;
                self.report(SearchProgress::new(bound, fewer))?;
                if other.stack.is_empty() {
                    pass = other;
                }
            }
        }
        Ok(None)
    }
}
