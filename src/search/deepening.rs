//! The lower bound: passes of growing length, from whichever end is cheaper, for as long as a budget lasts.
//!
//! If a pass finds nothing, its length is ruled out, and so is the next, since all solutions of a pair have one parity.

use super::Searcher;
use super::crew::End;
use super::pass::{Aim, Ending};
use super::pruning::Pruner;
use super::task::Task;
use crate::error::Error;
use crate::notation::Order;
use crate::puzzle::Move;

/// A pass of this many nodes is worth trying from the other end too.
const WORTH_TURNING: u64 = 100;
/// The first solution in an order must come from the start, so there the other end must save so many times the nodes.
const SAVING_FOR_A_SOLUTION: u64 = 3;
/// Small passes grow too unevenly to tell more of the next.
const GROWTHS: [u64; 2] = [2, 12];

pub(super) struct Deepening<'a> {
    searcher: &'a Searcher<'a>,
    task: &'a Task,
    end: Box<dyn End + 'a>,
    pub aim: Aim,
    /// Whether it searches from the target, once that has been tried.
    is_turned: Option<bool>,
    /// No solution is shorter.
    pub least: usize,
    /// The nodes that are left.
    pub budget: Option<u64>,
    /// The nodes of the last pass, and those expected of the next.
    last: u64,
    next: u64,
    is_cut: bool,
}

impl<'a> Deepening<'a> {
    /// Its aim is the first solution in any `order` that costs little more to keep to.
    pub fn new(
        searcher: &'a Searcher<'a>,
        task: &'a Task,
        order: Option<Order>,
        budget: Option<u64>,
    ) -> Result<Self, Error> {
        let order = order.filter(|&order| Pruner::serves(order));
        let (end, aim) =
            (searcher.end(task, order.unwrap_or_default())?, order.map_or(Aim::Any, |_| Aim::First));
        let least = end.estimate();
        Ok(Self { searcher, task, end, aim, is_turned: None, least, budget, last: 0, next: 0, is_cut: false })
    }

    /// Whether it can make no more passes. One that would not fit in the budget is not begun.
    pub fn is_spent(&self) -> bool {
        self.is_cut || self.searcher.watch.is_stopped() || self.budget.is_some_and(|left| self.next > left)
    }

    /// Whether the budget falls short even if the distance is only a quarter of the way up to `most`, the length of a
    /// beam's solution. One that is half as long again as the bound says nothing of the distance.
    pub fn is_hopeless(&self, most: usize) -> bool {
        let (gap, growth) = (most.saturating_sub(self.least), self.next / self.last.max(1));
        let needed = self.next.saturating_mul(growth.saturating_pow(gap as u32 / 8));
        2 * gap <= self.least && self.budget.is_some_and(|left| needed > left)
    }

    /// The nodes after which a pass is given up. It is longer than expected about as often as shorter.
    pub fn cap(&self) -> Option<u64> {
        self.budget.map(|left| left.saturating_mul(2))
    }

    /// Makes passes until one finds a solution, `least` reaches `most`, or the next would take over `longest` nodes.
    pub fn run(&mut self, most: usize, longest: u64) -> Result<Option<Vec<Move>>, Error> {
        let watch = &self.searcher.watch;
        while self.least < most && self.next <= longest && !self.is_spent() {
            watch.note_least(self.least);
            match self.end.pass(self.least, self.aim, self.cap(), watch)? {
                Ending::Found(moves) if self.is_turned == Some(true) => {
                    return Ok(Some(Move::between(&moves, &[])));
                }
                Ending::Found(moves) => return Ok(Some(moves)),
                Ending::Cut => self.is_cut = true,
                Ending::Failed(nodes) => {
                    let growth = (16 * nodes / self.last.max(1)).clamp(16 * GROWTHS[0], 16 * GROWTHS[1]);
                    self.budget = self.budget.map(|left| left.saturating_sub(nodes));
                    self.last = if self.least + 2 < most { self.try_turning(nodes)? } else { nodes };
                    (self.least, self.next) = (self.least + 2, self.last * growth / 16);
                }
            }
        }
        Ok(None)
    }

    /// The way back is as long, but its search is often several times smaller. Given the `nodes` of the pass that has
    /// failed, it returns those from the end that it chooses.
    fn try_turning(&mut self, nodes: u64) -> Result<u64, Error> {
        if self.is_turned.is_some() || nodes < WORTH_TURNING {
            return Ok(nodes);
        }
        let other = self.searcher.end(&self.task.reversed(), Order::default())?;
        let cap = if self.aim == Aim::First { nodes / SAVING_FOR_A_SOLUTION } else { nodes };
        let ending = other.pass(self.least, Aim::Any, Some(cap), &self.searcher.watch)?;
        self.is_turned = Some(matches!(ending, Ending::Failed(_)));
        let Ending::Failed(fewer) = ending else { return Ok(nodes) };
        (self.end, self.aim) = (other, Aim::Any);
        Ok(fewer)
    }
}
