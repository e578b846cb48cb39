//! Closing in on a distance: passes raise the lower bound and beams shorten a solution, in turn, until the two meet or the
//! limits end it. An exact search and an estimate share the work out differently.

use super::Searcher;
use super::deepening::Deepening;
use super::pass::{Aim, Ending};
use super::quest::Quest;
use crate::error::Error;
use crate::puzzle::{Metric, Move, Order};

/// Each round of an estimate has so many times the effort of the last.
const ROUND_GROWTH: u32 = 8;
/// An exact search tries a beam of each effort before its first pass of over so many nodes, and that takes a tenth as long.
/// A shortest solution in hand spares the last pass, which is the longest.
const EXACT_ROUNDS: [(u64, u32); 5] =
    [(10_000_000, 1), (80_000_000, 4), (400_000_000, 16), (2_000_000_000, 64), (10_000_000_000, 256)];

/// What a search has come to.
pub(super) struct Outcome {
    pub least: usize,
    /// The shortest solution that it has found. There is none where it was given the length of one as good.
    pub moves: Option<Vec<Move>>,
    /// Whether that is the one that the order asks for.
    pub is_first: bool,
}

pub(super) struct Closing<'a> {
    searcher: &'a Searcher<'a>,
    quest: Quest<'a>,
    deepening: Deepening<'a>,
    /// That of the solution, if one is wanted.
    order: Option<Order>,
    /// The length of a solution that need not be found again.
    known: usize,
    best: Option<Vec<Move>>,
    is_first: bool,
}

impl<'a> Closing<'a> {
    pub fn new(
        searcher: &'a Searcher<'a>,
        quest: Quest<'a>,
        deepening: Deepening<'a>,
        order: Option<Order>,
        known: usize,
    ) -> Self {
        // The time limit begins here.
        searcher.watch.report(0);
        Self { searcher, quest, deepening, order, known, best: None, is_first: false }
    }

    /// Makes passes for as long as a proof is within reach, with a wider beam now and then.
    pub fn prove(&mut self) -> Result<(), Error> {
        // A beam counts steps, so in pushes it gives a bound to show, and seldom a shortest solution.
        let is_single = self.searcher.metric() == Metric::Single;
        for &(longest, effort) in if is_single { &EXACT_ROUNDS[..] } else { &EXACT_ROUNDS[..1] } {
            if self.is_hopeless() || self.raise(longest)? || self.best.is_some() && self.deepening.is_spent()
            {
                return Ok(());
            }
            match self.shorten(effort) {
                // The proof can do without a wider beam.
                Err(Error::NoMemory) if self.best.is_some() => {}
                outcome => outcome?,
            }
            self.deepening.confirm();
        }
        if self.is_hopeless() { Ok(()) } else { self.raise(u64::MAX).map(drop) }
    }

    /// Works up to its effort, with so many `nodes` for each unit, so that it has a good solution whenever it is stopped.
    pub fn estimate(&mut self, nodes: u64) -> Result<(), Error> {
        let lesser = |effort: &u32| Some(effort / ROUND_GROWTH).filter(|&lesser| lesser > 0);
        let efforts: Vec<u32> = std::iter::successors(Some(self.searcher.effort), lesser).collect();
        for effort in efforts.into_iter().rev() {
            if self.raise(nodes * u64::from(effort))?
                || self.best.is_some() && self.searcher.watch.is_stopped()
            {
                break;
            }
            self.shorten(effort)?;
        }
        Ok(())
    }

    /// Makes the passes of up to `longest` nodes, and says whether the bounds have met.
    pub fn raise(&mut self, longest: u64) -> Result<bool, Error> {
        while let Some(moves) = self.deepening.run(self.most(), longest)? {
            (self.best, self.is_first) = (Some(moves), self.deepening.aim() == Aim::First);
        }
        Ok(self.deepening.least >= self.most())
    }

    /// If the distance is proved, it looks for the first solution in the order.
    pub fn finish(self) -> Result<Outcome, Error> {
        let least = self.deepening.least;
        if self.best.as_ref().is_some_and(|best| self.length(best) < least) {
            return Err(self.searcher.contradiction());
        }
        let is_shortest = self.best.as_ref().is_some_and(|best| self.length(best) == least);
        let is_first = self.is_first || is_shortest && self.order.is_some_and(|order| !order.ranks());
        let order = self.order.filter(|_| is_shortest && !is_first);
        match order.map(|order| self.deepening.last_pass(order)).transpose()? {
            Some(Ending::Found(first)) => Ok(Outcome { least, moves: Some(first), is_first: true }),
            Some(Ending::Failed(_)) => Err(self.searcher.contradiction()),
            _ => Ok(Outcome { least, moves: self.best, is_first }),
        }
    }

    fn most(&self) -> usize {
        self.best.as_ref().map_or(self.known, |best| self.known.min(self.length(best)))
    }

    fn length(&self, moves: &[Move]) -> usize {
        self.searcher.metric().count(moves)
    }

    fn is_hopeless(&self) -> bool {
        self.best.is_some() && self.deepening.is_hopeless(self.most())
    }

    fn shorten(&mut self, effort: u32) -> Result<(), Error> {
        let moves = self.quest.short_solution(self.searcher, self.deepening.least, effort)?;
        self.best = self.best.take().into_iter().chain([moves]).min_by_key(|moves| self.length(moves));
        Ok(())
    }
}
