//! Seeing a pass through: alone while it is short, and then in subtrees, the likeliest first, on any cores that are idle.
//!
//! A pass must end the same way on any number of threads. So it is cut into the same numbered tasks on every machine, and
//! ends as if they were done in turn.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize};
use std::sync::mpsc;
use std::thread;

use super::pass::{Aim, Ending, Pass, Size, Tree};
use super::watch::Watch;
use crate::error::Error;
use crate::puzzle::Move;
use crate::threads::Cores;

/// The nodes between two reports. They take a few milliseconds, which is long enough to be worth a thread.
pub(super) const STINT: u64 = 1 << 16;
/// There is a subtree for so many of the nodes that are expected. They differ greatly in size, so there are never few, and
/// a task has several.
const NODES_PER_SUBTREE: u64 = 2048;
const SUBTREES: [u64; 2] = [2048, 1 << 14];
const SUBTREES_PER_TASK: usize = 4;

/// A [`Tree`], whatever its nodes are.
pub(super) trait End {
    fn estimate(&self) -> usize;

    fn pass(&self, bound: usize, aim: Aim, size: Size, watch: &Watch<'_>) -> Result<Ending, Error>;
}

impl<T: Tree> End for T {
    fn estimate(&self) -> usize {
        Tree::estimate(self)
    }

    fn pass(&self, bound: usize, aim: Aim, size: Size, watch: &Watch<'_>) -> Result<Ending, Error> {
        if bound < Tree::estimate(self) {
            return Ok(Ending::Failed(0));
        }
        let Some(stack) = self.roots(bound) else { return Ok(Ending::Cut) };
        let (mut pass, mut nodes) = (Pass { bound, aim, is_greedy: true, stack, found: None }, 0);
        while !pass.stack.is_empty() {
            if watch.is_stopped() || size.cap.is_some_and(|cap| nodes >= cap) {
                return Ok(Ending::Cut);
            } else if nodes > 0 {
                return share(self, pass, nodes, size, watch);
            }
            let more = self.runner()(&mut pass, size.cap.unwrap_or(STINT).min(STINT))?;
            nodes += more;
            watch.report(more);
        }
        Ok(pass.found.map_or(Ending::Failed(nodes), Ending::Found))
    }
}

/// The rest of a `pass` that has made so many `nodes`.
fn share<T: Tree>(
    tree: &T,
    mut pass: Pass<T::Node>,
    nodes: u64,
    Size { expected, cap }: Size,
    watch: &Watch<'_>,
) -> Result<Ending, Error> {
    let count = (expected / NODES_PER_SUBTREE).clamp(SUBTREES[0], SUBTREES[1]) as usize;
    let nodes = nodes + split(tree, &mut pass, count)?;
    let spent = pass.stack.chunks(SUBTREES_PER_TASK).map(|_| 0.into()).collect();
    let (next, end, is_abandoned) = (0.into(), usize::MAX.into(), false.into());
    let tasks =
        &Tasks { tree, pass, cap: cap.map(|cap| cap.saturating_sub(nodes)), spent, next, end, is_abandoned };
    let (sender, helpers) = mpsc::channel();
    let finds = thread::scope(|scope| {
        let report = |nodes: u64| {
            while let Some(seat) = watch.cores.filter(|_| tasks.are_left()).and_then(Cores::spare) {
                let sender = sender.clone();
                let help = move || sender.send(tasks.work(|nodes| watch.count(nodes), || !seat.is_crowded()));
                // A thread that the system refuses leaves its share to the others.
                if thread::Builder::new().spawn_scoped(scope, help).is_err() {
                    break;
                }
            }
            watch.report(nodes)
        };
        let own = report(0).then(|| tasks.work(report, || true));
        drop(sender);
        watch.wait_for(&helpers).into_iter().chain(own).collect::<Result<Vec<_>, Error>>()
    })?;
    let find = finds.into_iter().flatten().min_by_key(|&(task, _)| task);
    let last = find.as_ref().map_or(usize::MAX, |&(task, _)| task);
    if tasks.is_abandoned.load(Relaxed) || tasks.are_left() || tasks.is_over_cap(last) {
        return Ok(Ending::Cut);
    }
    let found = find.map(|(_, moves)| moves).or_else(|| tasks.pass.found.clone());
    Ok(found.map_or(Ending::Failed(nodes + tasks.spent_by(last)), Ending::Found))
}

/// Turns the stack into about `count` subtrees, in the same order, by expanding those that are nearest the root.
/// Returns the nodes that it made.
fn split<T: Tree>(tree: &T, pass: &mut Pass<T::Node>, count: usize) -> Result<u64, Error> {
    let (mut run, mut subtrees, mut nodes) = (tree.runner(), std::mem::take(&mut pass.stack), 0);
    while subtrees.len() < count
        && let Some(most @ 2..) = subtrees.iter().map(T::left).max()
    {
        for node in std::mem::take(&mut subtrees) {
            let is_near_root = T::left(&node) == most;
            pass.stack.push(node);
            nodes += if is_near_root { run(pass, 0)? } else { 0 };
            subtrees.append(&mut pass.stack);
        }
    }
    if pass.aim == Aim::Any {
        subtrees.sort_by_cached_key(|node| i64::from(T::promise(node)));
    }
    pass.stack = subtrees;
    Ok(nodes)
}

/// They are numbered from the top of the stack.
struct Tasks<'a, T: Tree> {
    tree: &'a T,
    pass: Pass<T::Node>,
    cap: Option<u64>,
    /// The nodes of each.
    spent: Vec<AtomicU64>,
    next: AtomicUsize,
    /// The tasks from here on no longer matter.
    end: AtomicUsize,
    is_abandoned: AtomicBool,
}

impl<T: Tree> Tasks<'_, T> {
    fn are_left(&self) -> bool {
        self.next.load(Relaxed) < self.spent.len().min(self.end.load(Relaxed))
    }

    /// The nodes of the tasks up to the `last`.
    fn spent_by(&self, last: usize) -> u64 {
        self.spent.iter().take(last.saturating_add(1)).map(|nodes| nodes.load(Relaxed)).sum()
    }

    fn is_over_cap(&self, last: usize) -> bool {
        self.cap.is_some_and(|cap| self.spent_by(last) > cap)
    }

    /// Takes tasks for as long as it `stays`, and returns any solution with its task.
    fn work(
        &self,
        goes_on: impl Fn(u64) -> bool,
        stays: impl Fn() -> bool,
    ) -> Result<Option<(usize, Vec<Move>)>, Error> {
        let mut pass = Pass { stack: Vec::new(), found: None, is_greedy: false, ..self.pass };
        let mut run = self.tree.runner();
        while stays() && self.are_left() {
            let task = self.next.fetch_add(1, Relaxed);
            pass.stack.clear();
            pass.stack
                .extend_from_slice(self.pass.stack.rchunks(SUBTREES_PER_TASK).nth(task).unwrap_or_default());
            while !pass.stack.is_empty() && task < self.end.load(Relaxed) {
                let nodes = run(&mut pass, STINT).inspect_err(|_| self.end.store(0, Relaxed))?;
                self.spent[task].fetch_add(nodes, Relaxed);
                if !goes_on(nodes) {
                    self.is_abandoned.store(true, Relaxed);
                    self.end.store(0, Relaxed);
                } else if self.is_over_cap(task) {
                    self.end.fetch_min(task, Relaxed);
                }
            }
            if let Some(moves) = pass.found.take() {
                self.end.fetch_min(task, Relaxed);
                return Ok(Some((task, moves)));
            }
        }
        Ok(None)
    }
}
