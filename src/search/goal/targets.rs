//! Where few boards match a goal: asking about each, the most promising first, and only whether it beats the best so far.

use std::cmp::min_by_key;

use crate::error::Error;
use crate::puzzle::{Board, Move, Order};
use crate::search::closing::Outcome;
use crate::search::task::Task;
use crate::search::watch::Outlook;
use crate::search::{Rigour, Searcher};

/// The targets between two reports, where each is refuted at once.
const STINT: usize = 64;

/// Those that `start` reaches, each after a lower bound, the least first.
fn by_promise<'t>(searcher: &Searcher<'_>, start: &Board, targets: &'t [Board]) -> Vec<(usize, &'t Board)> {
    let mut reached: Vec<_> = targets
        .iter()
        .filter(|target| start.reaches(target))
        .map(|target| (searcher.pair(&Task::new(start, target)).least_at_sight(), target))
        .collect();
    reached.sort_by_cached_key(|&(least, _)| least as i64);
    reached
}

/// No solution is shorter than `floor`, and one is `known` to be so long.
pub(super) fn nearest(
    searcher: &Searcher<'_>,
    start: &Board,
    targets: &[Board],
    order: Option<Order>,
    [floor, known]: [usize; 2],
) -> Result<Outcome, Error> {
    let (watch, is_exact) = (&searcher.watch, searcher.rigour == Rigour::Exact);
    let searcher = Searcher { is_nested: true, ..searcher.clone() };
    // The first solution in an order may lead to any of the nearest.
    let ranking = order.filter(|order| is_exact && order.ranks());
    let ties = usize::from(ranking.is_some());
    let ranks = |moves: &Vec<Move>| {
        let rank =
            |push: &[Move]| Some((ranking?.moves().iter().position(|&step| step == push[0]), push.len()));
        (searcher.metric().count(moves), Vec::from_iter(searcher.metric().moves(moves).map(rank)))
    };
    // No target that has been asked about, and that could beat the best or tie with it, is nearer than `least`.
    let (mut least, mut best, mut is_first) = (usize::MAX, None::<Vec<Move>>, true);
    for (place, (lower, target)) in by_promise(&searcher, start, targets).into_iter().enumerate() {
        let most = best.as_ref().map_or(known, |best| known.min(searcher.metric().count(best)));
        let limit = most.saturating_add(ties);
        watch.note(Outlook {
            least: floor,
            most: Some(most).filter(|&most| most < usize::MAX),
            ..Outlook::default()
        });
        // Once one is in doubt, so is an exact answer, and the others would take as long each.
        let is_futile =
            is_exact && least < most || watch.is_stopped() || place % STINT == 0 && !watch.report(0);
        if lower.max(floor) >= limit || is_futile && most < usize::MAX {
            (least, is_first) = (least.min(lower), is_first && lower.max(floor) >= limit);
            break;
        }
        let outcome = searcher.close_in(searcher.pair(&Task::new(start, target)), order, limit)?;
        (least, is_first) =
            (least.min(outcome.least), is_first && (outcome.is_first || outcome.least >= limit));
        best = match (best, outcome.moves) {
            (Some(best), Some(moves)) => Some(min_by_key(best, moves, ranks)),
            (best, moves) => best.or(moves),
        };
    }
    Ok(Outcome { least: least.max(floor).min(known), moves: best, is_first })
}

/// As [`Searcher::distance_within`].
pub(super) fn distance_within(
    searcher: &Searcher<'_>,
    start: &Board,
    targets: &[Board],
    most: usize,
) -> Result<Option<Option<usize>>, Error> {
    let mut best = None;
    for (lower, target) in by_promise(searcher, start, targets) {
        let limit = best.unwrap_or(most + 1);
        if lower >= limit {
            break;
        }
        let distance = searcher.quest_within(searcher.pair(&Task::new(start, target)), limit - 1)?;
        let Some(distance) = distance.filter(|_| searcher.watch.report(0)) else { return Ok(None) };
        best = distance.or(best);
    }
    Ok(Some(best))
}
