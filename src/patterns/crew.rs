//! Seeing a pass through: alone while it is short, and then on any cores that are idle.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU64, AtomicUsize};
use std::thread;

use super::node::{Node, Path};
use super::search::{Aim, Pass};
use crate::error::Error;
use crate::progress::SearchProgress;
use crate::threads::{Cores, Seat, join};

/// The nodes between two reports. They take a few milliseconds, which is long enough to be worth a thread.
const STINT: u64 = 1 << 16;
/// Subtrees differ greatly in size, so a thread gets many, a few to a task.
const SUBTREES_PER_CORE: usize = 1024;
const SUBTREES_PER_TASK: usize = 4;

impl Pass<'_> {
    /// Makes a whole pass to `bound`, which has the parity of the distance. Returns the nodes that it took.
    pub fn complete(&mut self, bound: u8) -> Result<u64, Error> {
        self.stack.extend(self.root.within(bound));
        let mut nodes = 0;
        loop {
            let more = self.run(STINT)?;
            nodes += more;
            self.patterns.report(SearchProgress::new(bound, more))?;
            if self.stack.is_empty() {
                return Ok(nodes);
            }
            self.audit()?;
            if let Some(cores) = self.patterns.cores.as_ref().filter(|cores| cores.spare().is_some()) {
                return Ok(nodes + self.share(bound, cores)?);
            }
        }
    }

    fn share(&mut self, bound: u8, cores: &Cores) -> Result<u64, Error> {
        let (subtrees, later) = (self.split(SUBTREES_PER_CORE * cores.count())?, self.found.take());
        let tasks = &Tasks { subtrees, next: 0.into(), end: usize::MAX.into(), nodes: 0.into() };
        let (patterns, root, aim, mut reported) = (self.patterns, self.root, self.aim, 0);
        let finds = thread::scope(|scope| {
            let help = |seat: Seat<'_>| {
                let found =
                    tasks.work(&mut Pass::new(patterns, root, aim), |_| Ok(()), || !cores.are_crowded());
                drop(seat);
                found
            };
            let mut helpers = Vec::new();
            // Only this thread reports, since an observer may need to be on it.
            let report = |nodes: u64| {
                // A thread that the system refuses leaves its share to the others.
                let spawn = |seat| thread::Builder::new().spawn_scoped(scope, move || help(seat)).ok();
                helpers.extend(
                    std::iter::from_fn(|| cores.spare().filter(|_| tasks.are_left())).map_while(spawn),
                );
                patterns.report(SearchProgress::new(bound, nodes - std::mem::replace(&mut reported, nodes)))
            };
            let own = tasks.work(self, report, || true);
            helpers.into_iter().map(join).chain([own]).collect::<Result<Vec<_>, Error>>()
        })?;
        self.found =
            finds.into_iter().flatten().min_by_key(|&(task, _)| task).map(|(_, path)| path).or(later);
        let nodes = tasks.nodes.load(Relaxed);
        patterns.report(SearchProgress::new(bound, nodes - reported)).map(|()| nodes)
    }

    /// Turns the stack into about `count` subtrees, sorted as it is, by expanding those that are nearest the root.
    fn split(&mut self, count: usize) -> Result<Vec<Node>, Error> {
        let mut subtrees = std::mem::take(&mut self.stack);
        while subtrees.len() < count
            && let Some(most @ 1..) = subtrees.iter().map(|node| node.left).max()
        {
            for node in std::mem::take(&mut subtrees) {
                self.stack.push(node);
                if node.left == most {
                    self.run(0)?;
                }
                subtrees.append(&mut self.stack);
            }
        }
        if self.aim == Aim::Any {
            subtrees.sort_by_key(Node::promise);
        }
        Ok(subtrees)
    }
}

/// The rest of a pass. Its tasks are numbered in the order, and so from the top of the stack.
struct Tasks {
    subtrees: Vec<Node>,
    next: AtomicUsize,
    /// The tasks from here on no longer matter.
    end: AtomicUsize,
    nodes: AtomicU64,
}

impl Tasks {
    fn are_left(&self) -> bool {
        self.next.load(Relaxed) < self.subtrees.len().div_ceil(SUBTREES_PER_TASK).min(self.end.load(Relaxed))
    }

    /// Takes tasks for as long as it `stays`, and returns any solution with its task. `report` gets all threads' nodes.
    fn work(
        &self,
        pass: &mut Pass<'_>,
        mut report: impl FnMut(u64) -> Result<(), Error>,
        stays: impl Fn() -> bool,
    ) -> Result<Option<(usize, Path)>, Error> {
        let mut work = || {
            while stays() && self.are_left() {
                let task = self.next.fetch_add(1, Relaxed);
                pass.stack.extend(self.subtrees.rchunks(SUBTREES_PER_TASK).nth(task).unwrap_or_default());
                while !pass.stack.is_empty() && task < self.end.load(Relaxed) {
                    report(self.nodes.load(Relaxed))?;
                    self.nodes.fetch_add(pass.run(STINT)?, Relaxed);
                    pass.audit()?;
                }
                pass.stack.clear();
                if let Some(path) = pass.found.take() {
                    // The first solution in the order may still be in an earlier task.
                    self.end.fetch_min(if pass.aim == Aim::First { task } else { 0 }, Relaxed);
                    return Ok(Some((task, path)));
                }
            }
            Ok(None)
        };
        work().inspect_err(|_| self.end.store(0, Relaxed))
    }
}

#[cfg(test)]
mod tests {
    use std::num::NonZeroUsize;

    use super::*;
    use crate::patterns::Patterns;
    use crate::patterns::node::Root;
    use crate::{Difficulty, Order, Shape, Table};

    #[test]
    fn a_shared_pass_finds_what_one_thread_does() {
        let (patterns, order, cores) =
            (Patterns::embedded(), Order::default(), Cores::new(NonZeroUsize::MAX));
        let table = Table::embedded(Shape::FIFTEEN_PUZZLE).unwrap();
        for (start, target) in
            table.scramble_pairs(table.shape(), &Difficulty::Within(46..=46), 12, 1).unwrap()
        {
            let root = Root::new(&patterns, &start, &target, order).unwrap();
            let shared = |aim: Aim, bound: u8| {
                let mut pass = Pass::new(&patterns, &root, aim);
                pass.stack.extend(root.within(bound));
                pass.run(100).unwrap();
                pass.share(bound, &cores).unwrap();
                pass.found.map(|path| path.moves(bound, order))
            };
            assert_eq!(
                shared(Aim::First, 46),
                table.solutions(&start, &target, order).unwrap().next().transpose().unwrap()
            );
            assert_eq!(
                shared(Aim::Any, 46).unwrap().into_iter().try_fold(start, |board, step| board.moved(step)),
                Some(target)
            );
            assert_eq!(shared(Aim::Any, 44), None);
        }
    }
}
