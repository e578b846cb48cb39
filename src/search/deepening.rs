//! The lower bound: passes of growing length, from whichever end is cheaper, for as long as a budget lasts.
//!
//! If a pass finds nothing, its length is ruled out, and so is the next, since all solutions of a pair have one parity.

use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use super::Searcher;
use super::crew::End;
use super::guide::{self, WORTH_SAMPLING};
use super::pass::{Aim, Ending};
use super::patterns::{Patterns, Unbuilt};
use super::pruning::Pruner;
use super::task::Task;
use super::watch::Outlook;
use crate::error::Error;
use crate::puzzle::{Move, Order};

/// A pass of this many nodes is worth trying from the other end too.
const WORTH_TURNING: u64 = 100;
/// The first solution in an order must come from the start, so there the other end must save so many times the nodes.
const SAVING_FOR_A_SOLUTION: u64 = 3;
/// A growth is in sixteenths. Small passes grow too unevenly to tell more of the next than this.
const GROWTHS: [u64; 2] = [2 * 16, 12 * 16];
/// Small tables are built once the nodes made without them come to one for so many of their states.
const STATES_PER_NODE: u64 = 16;
/// A time limit that leaves less for each state would be spent on building them.
const NANOSECONDS_PER_STATE: u64 = 10;

pub(super) struct Deepening<'a> {
    searcher: &'a Searcher<'a>,
    task: &'a Task,
    /// That of the solution, if it costs little more to keep to.
    order: Option<Order>,
    patterns: Option<&'a Patterns>,
    end: Box<dyn End + 'a>,
    /// Whether it searches from the target, once that has been tried.
    is_turned: Option<bool>,
    /// No solution is shorter.
    pub least: usize,
    /// The nodes that it has made, and the most that it may.
    spent: u64,
    budget: Option<u64>,
    /// The nodes expected of the next pass, and how much each grows.
    next: u64,
    growth: u64,
    is_cut: bool,
    /// Whether it serves a question about some other board.
    pub is_aside: bool,
}

impl<'a> Deepening<'a> {
    pub fn new(
        searcher: &'a Searcher<'a>,
        task: &'a Task,
        order: Option<Order>,
        budget: Option<u64>,
    ) -> Result<Self, Error> {
        let (order, patterns) = (order.filter(|&order| Pruner::serves(order)), searcher.patterns);
        let end = guide::first(patterns, task, order.unwrap_or_default(), &searcher.watch)?;
        let (least, growth) = (end.estimate(), GROWTHS[1]);
        Ok(Self {
            searcher,
            task,
            order,
            patterns,
            end,
            is_turned: None,
            least,
            spent: 0,
            budget,
            next: 0,
            growth,
            is_cut: false,
            is_aside: false,
        })
    }

    pub fn aim(&self) -> Aim {
        if self.order.is_some() && self.is_turned != Some(true) { Aim::First } else { Aim::Any }
    }

    fn left(&self) -> Option<u64> {
        self.budget.map(|budget| budget.saturating_sub(self.spent))
    }

    /// The nodes after which a pass is given up. It is longer than expected about as often as shorter.
    fn cap(&self) -> Option<u64> {
        self.left().map(|left| left.saturating_mul(2))
    }

    /// Whether it can make no more passes.
    pub fn is_spent(&self) -> bool {
        self.is_cut || self.searcher.watch.is_stopped()
    }

    /// Whether the budget falls short even if the distance is only a quarter of the way up to `most`, the length of a
    /// beam's solution. One that is half as long again as the bound says nothing of the distance.
    pub fn is_hopeless(&self, most: usize) -> bool {
        let (gap, may_improve) = (most.saturating_sub(self.least), self.unbuilt().is_some());
        let needed = self.later().nth(gap / 8).filter(|_| gap >= 8);
        !may_improve && 2 * gap <= self.least && self.left().is_some_and(|left| needed > Some(left))
    }

    /// The nodes expected of each pass from the next on.
    fn later(&self) -> impl Iterator<Item = u64> {
        std::iter::successors(Some(self.next), |nodes| Some(nodes.saturating_mul(self.growth) / 16))
    }

    /// Makes passes until one finds a solution, `least` reaches `most`, or the next would take over `longest` nodes.
    pub fn run(&mut self, most: usize, longest: u64) -> Result<Option<Vec<Move>>, Error> {
        loop {
            match self.advance(most, longest) {
                Ok(Some(Ending::Failed(_))) => {}
                Ok(Some(Ending::Found(moves))) if self.is_turned == Some(true) => {
                    return Ok(Some(Move::between(&moves, &[])));
                }
                Ok(Some(Ending::Found(moves))) => return Ok(Some(moves)),
                // It may have been stopped while it built a table.
                Ok(Some(Ending::Cut)) | Err(Error::Cancelled) => self.is_cut = true,
                other => return other.map(|_| None),
            }
        }
    }

    /// Makes the next pass, unless there is to be none.
    fn advance(&mut self, most: usize, longest: u64) -> Result<Option<Ending>, Error> {
        let is_open = |this: &Self| this.least < most && !this.is_spent();
        if let Some(unbuilt) = self.unbuilt().filter(|&unbuilt| is_open(self) && self.has_earned(unbuilt)) {
            self.end = guide::first(
                Some(&unbuilt.patterns),
                self.task,
                self.order.unwrap_or_default(),
                &self.searcher.watch,
            )?;
            (self.patterns, self.is_turned, self.next) = (Some(&unbuilt.patterns), None, 0);
            self.least = self.least.max(self.end.estimate());
        }
        if !is_open(self) || self.next > longest {
            return Ok(None);
        }
        self.choose()?;
        // A pass that would not fit in the budget is not begun.
        if self.left().is_some_and(|left| self.next > left) {
            return Ok(Some(Ending::Cut));
        }
        let ending = self.pass(most)?;
        if let Ending::Failed(nodes) = ending {
            let before = (16 * self.next / self.growth).max(1);
            (self.growth, self.spent) =
                ((16 * nodes / before).clamp(GROWTHS[0], GROWTHS[1]), self.spent + nodes);
            if let Some(unbuilt) = self.unbuilt().filter(|_| self.budget.is_none()) {
                unbuilt.forgone.fetch_add(nodes, Relaxed);
            }
            let nodes = if self.least + 2 < most { self.try_turning(nodes)? } else { nodes };
            (self.least, self.next) = (self.least + 2, nodes * self.growth / 16);
        }
        Ok(Some(ending))
    }

    /// The pass that finds the first solution in `order`, once `least` is known to be the distance.
    pub fn last_pass(mut self, order: Order) -> Result<Ending, Error> {
        let watch = &self.searcher.watch;
        self.end = match self.patterns.filter(|_| self.next >= WORTH_SAMPLING) {
            Some(patterns) => {
                guide::best(patterns, &[(self.task, order, 1)], [self.least as u64, self.next], watch)?.1
            }
            None => guide::first(self.patterns, self.task, order, watch)?,
        };
        (self.order, self.is_turned) = (Some(order), None);
        self.pass(self.least)
    }

    fn pass(&self, most: usize) -> Result<Ending, Error> {
        let (watch, most) = (&self.searcher.watch, Some(most).filter(|&most| most < usize::MAX));
        let passes = most.map_or(0, |most| (most - self.least).div_ceil(2));
        let later = self.later().take(passes.min(64)).skip(1).fold(0, u64::saturating_add);
        let between = Outlook { least: self.least, most, is_aside: self.is_aside, ..Outlook::default() };
        watch.note(Outlook { expected: self.next, later, ..between });
        let ending = self.end.pass(self.least, self.aim(), self.cap(), watch);
        watch.note(between);
        ending
    }

    /// The small tier, if it may yet be built for this search.
    fn unbuilt(&self) -> Option<&'static Unbuilt> {
        self.searcher.unbuilt.filter(|_| self.patterns.is_none())
    }

    /// Where there is a budget, what other searches have done must not change what this one proves.
    fn has_earned(&self, unbuilt: &Unbuilt) -> bool {
        let made = if self.budget.is_none() { unbuilt.forgone.load(Relaxed) } else { self.spent };
        let time = Duration::from_nanos(unbuilt.cost * NANOSECONDS_PER_STATE);
        made + self.next > unbuilt.cost / STATES_PER_NODE
            && self.searcher.watch.limit.is_none_or(|limit| limit > time)
    }

    /// Before a long pass, samples choose its end and its views.
    fn choose(&mut self) -> Result<(), Error> {
        let Some(patterns) = self.patterns.filter(|_| self.next >= WORTH_SAMPLING) else { return Ok(()) };
        let (reversed, order) = (self.task.reversed(), self.order.unwrap_or_default());
        let ends = [(self.task, order, 1), (&reversed, Order::default(), self.saving_for_turning())];
        let (place, end, nodes) =
            guide::best(patterns, &ends, [self.least as u64, self.next], &self.searcher.watch)?;
        // The sample corrects the growth, but only by half, since better views make a pass smaller just once.
        let sampled = self.growth.saturating_mul(nodes) / self.next;
        self.growth = self.growth.midpoint(sampled).clamp(GROWTHS[0], GROWTHS[1]);
        (self.is_turned, self.end, self.next) = (Some(place == 1), end, nodes);
        Ok(())
    }

    fn saving_for_turning(&self) -> u64 {
        if self.order.is_some() { SAVING_FOR_A_SOLUTION } else { 1 }
    }

    /// The way back is as long, but its search is often several times smaller. Given the `nodes` of the pass that has
    /// failed, it returns those from the end that it chooses.
    fn try_turning(&mut self, nodes: u64) -> Result<u64, Error> {
        if self.is_turned.is_some() || nodes < WORTH_TURNING {
            return Ok(nodes);
        }
        let watch = &self.searcher.watch;
        let other = guide::first(self.patterns, &self.task.reversed(), Order::default(), watch)?;
        let ending = other.pass(self.least, Aim::Any, Some(nodes / self.saving_for_turning()), watch)?;
        self.is_turned = Some(matches!(ending, Ending::Failed(_)));
        let Ending::Failed(fewer) = ending else { return Ok(nodes) };
        self.end = other;
        Ok(fewer)
    }
}
