//! The search for a goal that many boards match.
//!
//! It begins with passes under the assignment [`bound`], which answer a near board at once. The boards that can be told
//! apart, times the matches of one, come to about all the arrangements, so on a small board one of the two is few. Once the
//! passes have cost a fraction of what it would, the search takes a [`census`] of the boards, or asks about each of the
//! [`targets`].

mod assignment;
mod bound;
mod census;
mod cheapest;
mod costs;
mod score;
mod studies;
mod targets;

use std::sync::OnceLock;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use self::assignment::Price;
use self::bound::Assignment;
pub(crate) use self::census::Census;
use self::census::{Descent, States};
use self::cheapest::cheapest_match;
use self::costs::{Costs, MOST_MASKED};
pub(crate) use self::studies::Studies;
use super::closing::Outcome;
use super::crew::End;
use super::deepening::Deepening;
use super::gradual::{Gradual, unless_paused};
use super::lines::Lines;
use super::pushes::Pushes;
use super::quest::Quest;
use super::task::Task;
use super::walk::{Guess, Walk};
use super::{Rigour, Searcher, Watch, shorten};
use crate::error::Error;
use crate::puzzle::{Board, Goal, Metric, Move, Order};
use crate::threads::made_once;

/// So many matches are asked about on any shape, and in an estimate too. Only half have the parity of any one start.
const FEW_TARGETS: f64 = 2.0 * 100.0;
/// So many are asked about up to 16 cells. With more, a target that has no free cell has a census.
const MOST_TARGETS: f64 = (1 << 21) as f64;
/// Passes give way to the targets after so many nodes for each, and to a census after so many for each board.
const NODES_PER_TARGET: f64 = 300.0;
const NODES_PER_STATE: u64 = 4;
/// Setting out on a search costs about so many nodes.
const NODES_PER_SEARCH: u64 = 500;
/// A census of so few boards takes no longer than a search.
const TINY_CENSUS: usize = 20_000;
/// The width of the beam towards the goal, at effort 1: where costs are seldom remembered, and where they are.
const BEAM_WIDTHS: [u64; 2] = [312, 5000];

/// A goal, with all that has been worked out about it, for any start.
pub(crate) struct Study {
    pub goal: Goal,
    pub metric: Metric,
    target_count: f64,
    targets: OnceLock<Vec<Board>>,
    /// Those of its census, if they are few enough.
    states: Option<States>,
    census: Gradual<Census>,
    /// The nodes that searches have made for want of that.
    forgone: AtomicU64,
    /// By price.
    costs: [OnceLock<Costs>; 2],
}

impl Study {
    fn new(goal: Goal, metric: Metric) -> Self {
        let (target_count, states) = (goal.target_count(), States::new(&goal));
        let (targets, costs) = Default::default();
        Self { goal, metric, target_count, targets, states, census: Gradual::new(), forgone: 0.into(), costs }
    }

    pub(super) fn only_target(&self) -> Option<&Board> {
        (self.target_count == 1.0).then(|| &self.targets()[0])
    }

    /// Whether a search may come to a census. In pushes, even one match may be too far to search for.
    pub fn has_census(&self) -> bool {
        self.states.is_some() && (!self.has_few_targets() || self.metric == Metric::Multi)
    }

    pub fn has_few_targets(&self) -> bool {
        self.target_count <= FEW_TARGETS
    }

    /// Whether that takes no longer than a search.
    pub fn has_tiny_census(&self) -> bool {
        self.has_census() && self.state_count() <= TINY_CENSUS
    }

    /// Whether a `searcher` may come to asking about each match.
    pub fn lists_targets(&self, searcher: &Searcher<'_>) -> bool {
        let (shape, is_exact) = (self.goal.shape, searcher.rigour == Rigour::Exact);
        let most = match self.metric {
            // With no table, one match has no better bound than the goal.
            Metric::Multi if !searcher.aid.has_table() => 0.0,
            Metric::Single if shape.has_complete_table() || is_exact && shape.is_soon_proved() => {
                MOST_TARGETS
            }
            _ => FEW_TARGETS,
        };
        !self.has_census() && self.target_count <= most
    }

    /// Every match, where it [lists](Self::lists_targets) them.
    pub fn targets(&self) -> &[Board] {
        made_once::<Vec<_>>(&self.targets, || self.goal.targets())
    }

    /// The census, unless there are too many boards. It is taken now if need be.
    pub fn census(&self, watch: &Watch<'_>) -> Result<Option<&Census>, Error> {
        let build =
            |states: &States| self.census.build(|| Census::begin(&self.goal, states, self.metric), watch);
        self.states.as_ref().map(build).transpose()
    }

    /// The board of this `rank` in the census, once that has been taken.
    pub fn board(&self, rank: usize) -> Board {
        let kinds = self.census.get().expect("a rank comes from the census").kinds(rank);
        self.goal.numbered(|cell| kinds[cell])
    }

    /// Whether there is a census by now, for a search that has `spent` so many nodes and expects so many `more`.
    pub(super) fn earn_census(&self, spent: u64, more: u64, watch: &Watch<'_>) -> Result<bool, Error> {
        // A search that has not earned it alone does not wait for another thread.
        let made = if self.census.is_being_built() { spent } else { self.forgone.load(Relaxed) };
        if self.has_census() && made + more > NODES_PER_STATE * self.state_count() as u64 {
            unless_paused(self.census(watch))?;
        }
        Ok(self.usable_census().is_some())
    }

    pub(super) fn forgo(&self, nodes: u64) {
        self.forgone.fetch_add(nodes + NODES_PER_SEARCH, Relaxed);
    }

    /// The paths from `start`, which are tried in `order`, under the best bound at hand.
    pub(super) fn paths<'a>(&'a self, start: &'a Board, order: Order) -> Result<Box<dyn End + 'a>, Error> {
        Ok(match self.usable_census() {
            Some(census) => Box::new(Descent { census, start, order, metric: self.metric }),
            None if self.metric == Metric::Multi => Box::new(Pushes::to_goal(start, &self.goal, order)),
            None => Box::new(Walk::new(self.bound(start), self.goal.shape, start.blank(), order)?),
        })
    }

    /// The least length that a solution from `start` can have, given a lower `bound`. Where the blank has a home, its way there
    /// gives the parity of single moves.
    pub(super) fn least(&self, start: &Board, bound: usize) -> usize {
        let home = self.goal.blank_home().filter(|_| self.metric == Metric::Single);
        let way = home.map(|home| self.goal.shape.apart(home, start.blank()));
        way.map_or(bound, |way| way.max(bound + (bound + way) % 2))
    }

    /// As [`Searcher::close_in`], with the targets to fall back on.
    pub(super) fn nearest(
        &self,
        searcher: &Searcher<'_>,
        start: &Board,
        order: Option<Order>,
        known: usize,
    ) -> Result<Outcome, Error> {
        let quest = Quest::Match(start, self);
        let Some(budget) = self.nodes_before_targets(searcher) else {
            return searcher.close_in(quest, order, known);
        };
        let mut closing = searcher.closing(quest, order, known, Some(budget))?;
        let is_proved = closing.raise(u64::MAX)?;
        match closing.finish()? {
            found
                if is_proved
                    && (found.is_first || order.is_none() || searcher.rigour == Rigour::Estimate) =>
            {
                Ok(found)
            }
            Outcome { least, .. } => targets::nearest(searcher, start, self.targets(), order, [least, known]),
        }
    }

    /// As [`Searcher::distance_within`], with the same.
    pub(super) fn distance_within(
        &self,
        searcher: &Searcher<'_>,
        start: &Board,
        most: usize,
    ) -> Result<Option<Option<usize>>, Error> {
        let quest = Quest::Match(start, self);
        let Some(budget) = self.nodes_before_targets(searcher) else {
            return searcher.quest_within(quest, most);
        };
        let distance = Deepening::new(searcher, quest, None, Some(budget))?.distance_within(most)?;
        distance.map_or_else(
            || targets::distance_within(searcher, start, self.targets(), most),
            |distance| Ok(Some(distance)),
        )
    }

    pub(super) fn least_at_sight(&self, start: &Board) -> usize {
        match self.metric {
            Metric::Single => self.least(start, self.bound(start).estimate()),
            Metric::Multi => Pushes::to_goal(start, &self.goal, Order::ANY).estimate(),
        }
    }

    pub(super) fn line_by_line(&self, start: &Board) -> Vec<Move> {
        self.up_to_a_match(start, Lines::new(&Task::new(start, &cheapest_match(&self.goal, start))).finish())
    }

    /// A beam towards the goal wins where cells are free, and stalls where none is. There a search for one match wins.
    pub(super) fn short_solution(
        &self,
        searcher: &Searcher<'_>,
        start: &Board,
        least: usize,
        effort: u32,
    ) -> Result<Vec<Move>, Error> {
        let (shape, watch) = (self.goal.shape, &searcher.watch);
        let (mut best, length) = (None, |moves: &Vec<Move>| self.metric.count(moves));
        if shape.cells() <= MOST_MASKED {
            let is_hasty = watch.is_stopped();
            let costs = self.costs(Price::Rising);
            let each = BEAM_WIDTHS[usize::from(costs.kinds.iter().all(|kind| kind.is_remembered))];
            let width = if is_hasty {
                shorten::HASTY_WIDTH
            } else {
                shorten::width(shape, each, effort, MOST_MASKED)
            };
            let report = |nodes: u64| is_hasty || watch.report(nodes);
            let moves = score::beam(&self.goal, costs, start, width, &report)?;
            best = self.goal.is_met_by(&start.after(&moves)).then_some(moves);
        }
        if let Some(best) = best.take_if(|best| length(best) == least) {
            return Ok(best);
        }
        let brief = Searcher {
            rigour: Rigour::Estimate,
            effort,
            is_tireless: false,
            may_be_long: false,
            is_nested: true,
            ..searcher.clone()
        };
        let (task, known) =
            (Task::new(start, &cheapest_match(&self.goal, start)), best.as_ref().map_or(usize::MAX, length));
        let other = brief
            .close_in(brief.pair(&task), None, known)?
            .moves
            .map(|moves| self.up_to_a_match(start, moves));
        Ok(best.into_iter().chain(other).min_by_key(length).expect("with none known, one is found"))
    }

    /// A scramble may take a census where no search would. That must not change which solution a search comes to.
    fn usable_census(&self) -> Option<&Census> {
        self.census.get().filter(|_| self.has_census())
    }

    fn nodes_before_targets(&self, searcher: &Searcher<'_>) -> Option<u64> {
        self.lists_targets(searcher).then_some((NODES_PER_TARGET * self.target_count) as u64)
    }

    fn state_count(&self) -> usize {
        self.states.as_ref().map_or(0, |states| states.count)
    }

    fn costs(&self, price: Price) -> &Costs {
        made_once(&self.costs[price as usize], || Costs::new(&self.goal, price))
    }

    fn bound(&self, start: &Board) -> Assignment<'_> {
        Assignment::new(&self.goal, self.costs(Price::Steps), start)
    }

    /// The way to one match may pass another.
    fn up_to_a_match(&self, start: &Board, mut moves: Vec<Move>) -> Vec<Move> {
        let mut board = start.clone();
        let goes_on = |&&step: &&Move| !self.goal.is_met_by(&board) && board.play(step).is_some();
        moves.truncate(moves.iter().take_while(goes_on).count());
        moves
    }
}

#[cfg(test)]
mod tests;
