//! Which lower bound a pass takes: linear conflicts or patterns, in which views, and from which end.

use std::sync::OnceLock;
use std::thread;

use super::conflicts::Conflicts;
use super::crew::End;
use super::patterns::{CopiedRoot, Patterns, Root};
use super::task::Task;
use super::walk::Walk;
use super::watch::Watch;
use crate::error::Error;
use crate::puzzle::Order;
use crate::threads::share;

/// A pass of so many nodes is worth sampling in several ways.
pub(super) const WORTH_SAMPLING: u64 = 2_000_000;
/// A pass of so many nodes repays copying its tables out of their file.
const WORTH_COPYING: u64 = 20_000_000;
/// The samples of one heat come to one part in so many of the pass.
const SAMPLED_PART: u64 = 150;
/// More than this would find no better winner.
const MOST_SAMPLED: u64 = 2_000_000;
/// A sample of fewer nodes tells nothing, so a short pass has fewer entrants.
const LEAST_SAMPLE: u64 = 1000;
/// One entrant in so many goes on to the next heat.
const ENTRANTS_PER_PLACE: usize = 4;
/// Each of the best so many views is paired with each of so many that rank next from its end.
const LEADERS: usize = 6;
const PARTNERS: usize = 8;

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
        None => Box::new(Walk::new(Conflicts::new(task), task.shape, task.blank, order)?),
    })
}

/// The end and the views that make the shortest pass to `bound`, which is `expected` to have so many nodes. Each end has
/// a factor that counts against it. Returns the place of the one chosen, and about its nodes.
///
/// There are too many pairs of views to try. But the best pair is nearly always of two that are good alone.
pub(super) fn best<'a>(
    patterns: &'a Patterns,
    ends: &[(&Task, Order, u64)],
    [bound, expected]: [u64; 2],
    watch: &Watch<'_>,
) -> Result<(usize, Box<dyn End + 'a>, u64), Error> {
    let heats = Heats {
        patterns,
        ends,
        bound: bound as usize,
        nodes: (expected / SAMPLED_PART).min(MOST_SAMPLED),
        watch,
    };
    let room = ends.len().max((heats.nodes / LEAST_SAMPLE) as usize);
    let mut singles = Vec::new();
    for (end, (task, ..)) in ends.iter().enumerate() {
        let views = patterns.view_count(task).min(room / ends.len());
        singles.extend((0..views).map(|view| Entrant { end, views: [view; 2], nodes: 0 }));
    }
    if singles.len() > LEADERS {
        heats.rank(&mut singles, LEADERS + PARTNERS)?;
    }
    let mut pairs: Vec<Entrant> = pairs(&singles).take(room).collect();
    heats.rank(&mut pairs, 1)?;
    let winner @ Entrant { end, views, nodes } = pairs[0];
    if nodes >= WORTH_COPYING {
        return Ok((
            end,
            Box::new(CopiedRoot::new(patterns, ends[end].0, ends[end].1, views, watch)?),
            nodes,
        ));
    }
    Ok((end, Box::new(heats.root(winner)?), nodes))
}

/// One way to make a pass.
#[derive(Clone, Copy)]
struct Entrant {
    /// The place of its end, and the numbers of its views, which may be the same.
    end: usize,
    views: [usize; 2],
    /// About those of the pass, from its last sample.
    nodes: u64,
}

/// The likeliest pairs of some ranked `singles` come first. An end that has one view pairs it with itself.
fn pairs(singles: &[Entrant]) -> impl Iterator<Item = Entrant> {
    let pair = |place: usize, step: usize| {
        let leader = *singles.get(place)?;
        let is_fellow = |other: &&Entrant| other.end == leader.end;
        let is_alone = singles.iter().filter(is_fellow).count() == 1;
        let partner = singles[place + usize::from(!is_alone)..].iter().filter(is_fellow).nth(step)?;
        Some(Entrant { views: [leader.views[0], partner.views[0]], ..leader })
    };
    (0..PARTNERS).flat_map(move |step| (0..LEADERS).filter_map(move |place| pair(place, step)))
}

/// Ranks entrants by samples. Each heat has the same `nodes`, for fewer and better entrants than the last.
struct Heats<'a, 'b> {
    patterns: &'a Patterns,
    ends: &'b [(&'b Task, Order, u64)],
    bound: usize,
    nodes: u64,
    watch: &'b Watch<'b>,
}

impl<'a> Heats<'a, '_> {
    fn root(&self, entrant: Entrant) -> Result<Root<'a>, Error> {
        let (task, order, _) = self.ends[entrant.end];
        Root::new(self.patterns, task, order, entrant.views, self.watch)
    }

    /// Sorts them, with the most care for the first so many `places`.
    fn rank(&self, mut entrants: &mut [Entrant], places: usize) -> Result<(), Error> {
        loop {
            self.sample(entrants)?;
            entrants.sort_unstable_by_key(|&Entrant { end, views, nodes }| {
                (nodes.saturating_mul(self.ends[end].2), end, views)
            });
            let kept = entrants.len() / ENTRANTS_PER_PLACE;
            if kept <= places {
                return Ok(());
            }
            entrants = &mut entrants[..kept];
        }
    }

    fn sample(&self, entrants: &mut [Entrant]) -> Result<(), Error> {
        // A root may have to build a table and report on that, which is for this thread alone.
        let roots = entrants.iter().map(|&entrant| self.root(entrant)).collect::<Result<Vec<_>, _>>()?;
        let seats: Vec<_> = (1..roots.len()).map_while(|_| self.watch.cores?.spare()).collect();
        let (bound, size, failure) = (self.bound, self.nodes / roots.len() as u64, OnceLock::new());
        let (watch, asker) = (self.watch, thread::current().id());
        share(entrants.iter_mut().zip(&roots), 1 + seats.len(), |(entrant, root)| {
            // Once the search is stopped, any winner will do.
            let goes_on = if thread::current().id() == asker { watch.report(0) } else { watch.count(0) };
            match goes_on.then(|| root.sample(bound, size)).transpose() {
                Ok(nodes) => entrant.nodes = nodes.unwrap_or(0),
                Err(error) => _ = failure.set(error),
            }
            0
        });
        failure.into_inner().map_or(Ok(()), Err)
    }
}
