//! Which lower bound guides a pass: linear conflicts or patterns, in which views, and from which end.

use super::conflicts::Conflicts;
use super::crew::End;
use super::patterns::{Patterns, Root};
use super::task::Task;
use super::watch::Watch;
use crate::error::Error;
use crate::notation::Order;

/// A pass of so many nodes is worth sampling in several ways.
pub(super) const WORTH_SAMPLING: u64 = 2_000_000;
/// The samples take about one part in so many of the pass, and none has more nodes than is of use.
const SAMPLED_PART: u64 = 60;
const MOST_SAMPLED: u64 = 60_000;
/// Before one of so many, each view of the best pair is also tried with every other view.
const WORTH_MIXING: u64 = 20_000_000;
/// A pass of so many nodes repays copying its tables out of their file.
const WORTH_COPYING: u64 = 20_000_000;

/// The place of an end, and the numbers of two of its views.
type Choice = (usize, [usize; 2]);

/// The paths from the start of `task`, which are tried in `order`, under the first bound that comes to hand.
pub(super) fn first<'a>(
    patterns: Option<&'a Patterns>,
    task: &Task,
    order: Order,
    watch: &Watch<'_>,
) -> Result<Box<dyn End + 'a>, Error> {
    Ok(match patterns {
        Some(patterns) => {
            Box::new(Root::new(patterns, task, order, [0, 1 % patterns.view_count(task)], watch)?)
        }
        None => Box::new(Conflicts::new(task, order)),
    })
}

/// The end and the views that make the shortest pass to `bound`, which is `expected` to have so many nodes. Each end has
/// a factor that counts against it. Returns the place of the one chosen, and about its nodes.
pub(super) fn best<'a>(
    patterns: &'a Patterns,
    ends: &[(&Task, Order, u64)],
    [bound, expected]: [u64; 2],
    watch: &Watch<'_>,
) -> Result<(usize, Box<dyn End + 'a>, u64), Error> {
    let root = |(end, views): Choice| Root::new(patterns, ends[end].0, ends[end].1, views, watch);
    let least_of = |choices: Vec<Choice>| {
        let size = (expected / SAMPLED_PART / choices.len() as u64).min(MOST_SAMPLED);
        let sample = |choice: Choice| {
            let nodes = root(choice)?.sample(bound as usize, size)?;
            watch.report(0);
            Ok((nodes.saturating_mul(ends[choice.0].2), nodes, choice))
        };
        let sampled = choices.into_iter().map(sample).collect::<Result<Vec<_>, Error>>()?;
        Ok::<_, Error>(
            sampled.into_iter().min().map(|(_, nodes, choice)| (nodes, choice)).expect("each end has a view"),
        )
    };
    let counts: Vec<usize> = ends.iter().map(|(task, ..)| patterns.view_count(task)).collect();
    let paired = (0..ends.len()).flat_map(|end| pairs(counts[end]).map(move |views| (end, views)));
    let (mut nodes, mut choice) = least_of(paired.collect())?;
    let (end, views) = choice;
    if nodes >= WORTH_MIXING && counts[end] > 2 {
        let mixed = |kept: usize| {
            (0..counts[end]).filter(move |&other| other != kept).map(move |other| (end, [kept, other]))
        };
        (nodes, choice) = least_of(views.into_iter().flat_map(mixed).collect())?;
    }
    if nodes >= WORTH_COPYING {
        patterns.make_resident(ends[end].0, choice.1)?;
    }
    Ok((end, Box::new(root(choice)?), nodes))
}

/// So many views two by two, which keeps those of one partition together.
fn pairs(views: usize) -> impl Iterator<Item = [usize; 2]> {
    (0..views).step_by(2).map(move |view| [view, (view + 1) % views])
}
