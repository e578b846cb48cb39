//! The lower bound: passes of growing length, from whichever end is cheaper, for as long as a budget lasts.
//!
//! If a pass finds nothing, its length is ruled out. So is the next, if all solutions have one parity, as a pair's do in
//! single moves.

use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use super::Searcher;
use super::crew::End;
use super::ends::{self, WORTH_SAMPLING};
use super::gradual::unless_paused;
use super::pass::{Aim, Ending, Size};
use super::patterns::{Patterns, Unbuilt};
use super::quest::Quest;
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
    quest: Quest<'a>,
    /// That of the solution, if it costs little more to keep to.
    order: Option<Order>,
    patterns: Option<&'a Patterns>,
    /// The small tier, if it may yet be built for this search.
    unbuilt: Option<&'static Unbuilt>,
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
    /// Whether the `most` that it is given is likely to be the distance.
    is_confirming: bool,
    /// Whether it serves a question about some other board.
    is_aside: bool,
}

impl<'a> Deepening<'a> {
    pub fn new(
        searcher: &'a Searcher<'a>,
        quest: Quest<'a>,
        order: Option<Order>,
        budget: Option<u64>,
    ) -> Result<Self, Error> {
        let patterns = searcher.aid.patterns().filter(|_| matches!(quest, Quest::Pair(_)));
        let end = quest.paths(patterns, order.unwrap_or_default(), &searcher.watch)?;
        let (least, growth) = (quest.least(end.estimate()), GROWTHS[1]);
        Ok(Self {
            searcher,
            quest,
            unbuilt: searcher.unbuilt(quest),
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
            is_confirming: false,
            is_aside: false,
        })
    }

    pub fn aim(&self) -> Aim {
        if self.order.is_some() && self.is_turned != Some(true) { Aim::First } else { Aim::Any }
    }

    /// From now on a beam's solution is in hand, which is most often a shortest. So the passes will fail, and those of a
    /// pair may as well come from the cheaper end, in any order.
    pub fn confirm(&mut self) {
        self.is_confirming = true;
        self.order.take_if(|_| matches!(self.quest, Quest::Pair(_)));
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
        let (gap, may_improve) = (most.saturating_sub(self.least), self.unbuilt.is_some());
        let needed = self.later().nth(gap / (4 * self.quest.stride())).filter(|_| gap >= 8);
        !may_improve && 2 * gap <= self.least && self.left().is_some_and(|left| needed > Some(left))
    }

    /// The nodes expected of each pass from the next on.
    fn later(&self) -> impl Iterator<Item = u64> {
        std::iter::successors(Some(self.next), |nodes| Some(nodes.saturating_mul(self.growth) / 16))
    }

    /// The distance, or `None` if it is more than `most`. The outer `None` means that the limits did not let it tell.
    pub fn distance_within(mut self, most: usize) -> Result<Option<Option<usize>>, Error> {
        self.is_aside = true;
        let found = self.run(most + 1, u64::MAX)?.map(|moves| self.searcher.metric().count(&moves));
        Ok((found.is_some() || self.least > most).then_some(found))
    }

    /// Makes passes until one finds a solution, `least` reaches `most`, or the next would take over `longest` nodes.
    /// The solution is a shortest, unless it is [confirming](Self::confirm).
    pub fn run(&mut self, most: usize, longest: u64) -> Result<Option<Vec<Move>>, Error> {
        loop {
            match self.advance(most, longest) {
                Ok(Some(Ending::Failed(_))) => {}
                Ok(Some(Ending::Found(moves))) if self.is_turned == Some(true) => {
                    return Ok(Some(Move::between(&moves, &[])));
                }
                Ok(Some(Ending::Found(moves))) => return Ok(Some(moves)),
                Ok(Some(Ending::Cut)) => self.is_cut = true,
                other => return other.map(|_| None),
            }
        }
    }

    /// Makes the next pass, unless there is to be none.
    fn advance(&mut self, most: usize, longest: u64) -> Result<Option<Ending>, Error> {
        let is_open = |this: &Self| this.least < most && !this.is_spent();
        if is_open(self)
            && let Some(end) = self.earned()?
        {
            (self.least, self.end, self.is_turned, self.next) =
                (self.least.max(end.estimate()), end, None, 0);
        }
        let skipped = usize::from(self.skips_a_pass(most));
        let (bound, next) = (self.least + 2 * skipped, self.later().nth(skipped).unwrap_or(u64::MAX));
        if !is_open(self) || next > longest {
            return Ok(None);
        }
        let unskipped = std::mem::replace(&mut self.next, next);
        self.choose(bound)?;
        // A pass that would not fit in the budget is not begun.
        if self.left().is_some_and(|left| self.next > left) {
            return Ok(Some(Ending::Cut));
        }
        let ending = self.pass(bound, most)?;
        if let Ending::Failed(nodes) = ending {
            let before = (16 * self.next / self.growth).max(1);
            (self.growth, self.spent) =
                ((16 * nodes / before).clamp(GROWTHS[0], GROWTHS[1]), self.spent + nodes);
            if let Some(unbuilt) = self.unbuilt.filter(|_| self.budget.is_none()) {
                unbuilt.forgone.fetch_add(nodes, Relaxed);
            }
            if let Quest::Match(_, study) = self.quest {
                study.forgo(nodes);
            }
            let nodes = if bound + self.quest.stride() < most { self.try_turning(nodes)? } else { nodes };
            (self.least, self.next) = (bound + self.quest.stride(), nodes * self.growth / 16);
        } else if skipped > 0 {
            // A solution at the far bound leaves the nearer pass still to make.
            self.next = unskipped;
        }
        Ok(Some(ending))
    }

    /// A pass over patterns also finds solutions that are shorter than its bound. So where two passes are left, the second
    /// is enough. Under a budget both are made, since only the first may fit.
    fn skips_a_pass(&self, most: usize) -> bool {
        self.is_confirming && self.patterns.is_some() && self.budget.is_none() && self.least + 4 == most
    }

    /// The pass that finds the first solution in `order`, once `least` is known to be the distance.
    pub fn last_pass(mut self, order: Order) -> Result<Ending, Error> {
        let watch = &self.searcher.watch;
        let end = match (self.quest, self.patterns.filter(|_| self.next >= WORTH_SAMPLING)) {
            (Quest::Pair(task), Some(patterns)) => {
                ends::best(patterns, &[(task, order, 1)], [self.least as u64, self.next], watch)
                    .map(|best| best.1)
            }
            _ => self.quest.paths(self.patterns, order, watch),
        };
        self.end = unless_paused(end)?.map_or_else(|| self.quest.paths(None, order, watch), Ok)?;
        (self.order, self.is_turned) = (Some(order), None);
        self.pass(self.least, self.least)
    }

    fn pass(&self, bound: usize, most: usize) -> Result<Ending, Error> {
        let (watch, most) = (&self.searcher.watch, Some(most).filter(|&most| most < usize::MAX));
        let passes = most.map_or(0, |most| (most - bound).div_ceil(self.quest.stride()));
        let later = self.later().take(passes.min(64)).skip(1).fold(0, u64::saturating_add);
        let between = Outlook { least: self.least, most, is_aside: self.is_aside, ..Outlook::default() };
        let note = |outlook: Outlook| (!self.searcher.is_nested).then(|| watch.note(outlook));
        note(Outlook { expected: self.next, later, ..between });
        let ending = self.end.pass(bound, self.aim(), Size { expected: self.next, cap: self.cap() }, watch);
        note(between);
        match ending? {
            Ending::Found(moves) if self.searcher.metric().count(&moves) < self.least => {
                Err(self.searcher.contradiction())
            }
            ending => Ok(ending),
        }
    }

    /// The paths under a table, once the search has cost a fraction of what building it does.
    fn earned(&mut self) -> Result<Option<Box<dyn End + 'a>>, Error> {
        let (order, watch) = (self.order.unwrap_or_default(), &self.searcher.watch);
        if let Quest::Match(start, study) = self.quest {
            let is_built = self.budget.is_none() && study.earn_census(self.spent, self.next, watch)?;
            return is_built.then(|| study.paths(start, order)).transpose();
        }
        let Some(unbuilt) = self.unbuilt.filter(|unbuilt| self.has_earned(unbuilt)) else { return Ok(None) };
        let end = unless_paused(self.quest.paths(Some(&unbuilt.patterns), order, watch))?;
        (self.unbuilt, self.patterns) = (None, end.is_some().then_some(&unbuilt.patterns));
        Ok(end)
    }

    /// Where there is a budget, what other searches have done must not change what this one proves.
    fn has_earned(&self, unbuilt: &Unbuilt) -> bool {
        let made = if self.budget.is_none() { unbuilt.forgone.load(Relaxed) } else { self.spent };
        let time = Duration::from_nanos(unbuilt.cost * NANOSECONDS_PER_STATE);
        made + self.next > unbuilt.cost / STATES_PER_NODE
            && self.searcher.watch.limit.is_none_or(|limit| limit > time)
    }

    /// Before a long pass, samples choose its end and its views.
    fn choose(&mut self, bound: usize) -> Result<(), Error> {
        let (Quest::Pair(task), Some(patterns), WORTH_SAMPLING..) = (self.quest, self.patterns, self.next)
        else {
            return Ok(());
        };
        let (reversed, order) = (task.reversed(), self.order.unwrap_or_default());
        let both = [(task, order, 1), (&reversed, Order::default(), self.saving_for_turning())];
        let best = ends::best(patterns, &both, [bound as u64, self.next], &self.searcher.watch);
        let Some((place, end, nodes)) = unless_paused(best)? else { return Ok(()) };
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
        let other = self.quest.paths_back(self.patterns, watch).transpose();
        let Some(other) = unless_paused(other)?.flatten() else { return Ok(nodes) };
        let size = Size { expected: nodes, cap: Some(nodes / self.saving_for_turning()) };
        let ending = other.pass(self.least, Aim::Any, size, watch)?;
        self.is_turned = Some(matches!(ending, Ending::Failed(_)));
        let Ending::Failed(fewer) = ending else { return Ok(nodes) };
        self.end = other;
        Ok(fewer)
    }
}
