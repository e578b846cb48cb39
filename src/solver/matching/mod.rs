//! The engine for a goal that many boards match.
//!
//! The boards that can be told apart, times the matches of one, come to about all the arrangements. So on a small board
//! one of the two is few: either each match is asked about, or there is a census.

mod census;
mod near;

use std::sync::{Arc, PoisonError};

pub(super) use self::census::Census;
use self::census::States;
use self::near::Near;
use super::Solver;
use super::engine::Engine;
use crate::error::Error;
use crate::puzzle::{Board, Bounds, Colouring, Metric, Order};
use crate::search::{Estimate, Rigour};

/// So many matches that a start can reach are asked about one by one, on any shape. As many again have the other parity.
const MOST_TARGETS: f64 = 2.0 * 100.0;

pub(super) struct Matching<'a> {
    pub colouring: Colouring,
    pub metric: Metric,
    rigour: Rigour,
    method: Method<'a>,
}

enum Method<'a> {
    Census(Arc<Census>),
    /// With no list of them all, one good match gives the upper bound, and a plain search the lower.
    Targets(Engine<'a>, Option<Vec<Board>>),
}

impl Solver {
    pub(super) fn matching(&self, colouring: Colouring, rigour: Rigour) -> Result<Matching<'_>, Error> {
        let goal = &colouring.goal;
        let (shape, metric, are_few) =
            (goal.shape, self.tables.metric(), goal.target_count() <= MOST_TARGETS);
        let is_served = metric == Metric::Single || shape.has_complete_table();
        let method = match States::new(goal).filter(|_| !are_few && is_served) {
            Some(states) => {
                let last = &mut *self.census.lock().unwrap_or_else(PoisonError::into_inner);
                let take = || Census::take(goal, states, metric, &self.watch(None)).map(Arc::new);
                let census = last.take().filter(|census| census.goal == *goal).map_or_else(take, Ok)?;
                Method::Census(Arc::clone(last.insert(census)))
            }
            None if are_few || shape.has_complete_table() => {
                Method::Targets(self.engine(shape, rigour)?, Some(goal.targets()))
            }
            None => Method::Targets(self.engine(shape, Rigour::Estimate)?, None),
        };
        Ok(Matching { colouring, metric, rigour, method })
    }
}

impl<'a> Matching<'a> {
    /// Where labels are only a renaming: the engine for numbers, and the one target.
    pub fn renamed(&self) -> Option<(&Engine<'a>, &Board)> {
        match &self.method {
            Method::Targets(engine, Some(targets)) if targets.len() == 1 => Some((engine, &targets[0])),
            _ => None,
        }
    }

    /// The bounds, and the match that gives the upper one where it took a search to find it.
    pub fn nearest(&self, start: &Board) -> Result<Option<(Bounds, Option<Board>)>, Error> {
        let (engine, targets) = match &self.method {
            Method::Census(census) => {
                return Ok(census.distance(start).map(|distance| (Bounds::exactly(distance), None)));
            }
            Method::Targets(_, None) => {
                return Ok(self.rough(start, Order::default())?.map(|found| (found.bounds, None)));
            }
            Method::Targets(engine, Some(targets)) => (engine, self.by_promise(start, targets)),
        };
        let (mut least, mut best) = (usize::MAX, None::<(usize, &Board)>);
        for (lower, target) in targets {
            if let Some((most, _)) = best {
                // Once one is in doubt, so is the answer, and the others would take as long each.
                if lower >= most || self.rigour == Rigour::Exact && least < most {
                    least = least.min(lower);
                    break;
                } else if engine.is_within(start, target, most - 1)? == Some(false) {
                    continue;
                }
            }
            let bounds = engine.bounds(start, target, None)?.expect("it is reachable");
            least = least.min(bounds.least);
            best = best.into_iter().chain([(bounds.most, target)]).min_by_key(|&(most, _)| most);
        }
        Ok(best.map(|(most, target)| (Bounds { least, most }, Some(target.clone()))))
    }

    /// Those that `start` reaches, each after its lower bound, the least first.
    fn by_promise<'t>(&self, start: &Board, targets: &'t [Board]) -> Vec<(usize, &'t Board)> {
        let lower = |target: &Board| if self.metric == Metric::Single { start.manhattan(target) } else { 0 };
        let mut reached: Vec<_> = targets
            .iter()
            .filter(|target| start.reaches(target))
            .map(|target| (lower(target), target))
            .collect();
        reached.sort_by_cached_key(|&(lower, _)| lower as i64);
        reached
    }

    pub fn is_within(&self, start: &Board, moves: usize) -> Result<Option<bool>, Error> {
        if let Method::Targets(Engine::Search(searcher), None) = &self.method
            && let Some(is_within) =
                Near::new(&self.colouring.goal, searcher, self.rigour).is_within(start, moves)
        {
            return Ok(Some(is_within));
        }
        let Method::Targets(engine, Some(targets)) = &self.method else {
            let bounds = self.nearest(start)?.map(|(bounds, _)| bounds);
            return Ok(bounds.map_or(Some(false), |Bounds { least, most }| {
                (most <= moves || least > moves).then_some(most <= moves)
            }));
        };
        let near = self.by_promise(start, targets).into_iter().take_while(|&(lower, _)| lower <= moves);
        let mut answers = near.map(|(_, target)| engine.is_within(start, target, moves));
        answers.find(|answer| !matches!(answer, Ok(Some(false)))).unwrap_or(Ok(Some(false)))
    }

    /// Whether a solution is to be walked to from distances, and so be the first in its order.
    pub fn is_walked(&self) -> bool {
        match &self.method {
            Method::Census(_) | Method::Targets(Engine::Table(_), _) => true,
            Method::Targets(..) => self.rigour == Rigour::Exact,
        }
    }

    /// A solution that leads to one good match, as far as the first board that matches.
    pub fn rough(&self, start: &Board, order: Order) -> Result<Option<Estimate>, Error> {
        let Method::Targets(Engine::Search(searcher), targets) = &self.method else {
            unreachable!("a table is walked")
        };
        let (least, target) = match targets.as_ref().map(|_| self.nearest(start)).transpose()?.flatten() {
            Some((bounds, Some(target))) => (bounds.least, target),
            _ => (self.colouring.goal.least(start), self.colouring.goal.near_target(start)),
        };
        let Some(Estimate { mut moves, .. }) =
            start.reaches(&target).then(|| searcher.solve(start, &target, order)).transpose()?
        else {
            return Ok(None);
        };
        let mut board = start.clone();
        let goes_on = |&&step: &&_| !self.colouring.goal.is_met_by(&board) && board.play(step).is_some();
        moves.truncate(moves.iter().take_while(goes_on).count());
        let found = Estimate { bounds: Bounds { least, most: moves.len() }, moves };
        if targets.is_some() {
            return Ok(Some(found));
        }
        let found = Near::new(&self.colouring.goal, searcher, self.rigour).tighten(start, found);
        match searcher.watch.gave_up(Some(found.bounds)) {
            Error::Cancelled => Err(Error::Cancelled),
            _ => Ok(Some(found)),
        }
    }

    pub fn engine(&self) -> Option<&Engine<'_>> {
        if let Method::Targets(engine, _) = &self.method { Some(engine) } else { None }
    }
}
