//! Sharing a long job among threads.

use std::num::NonZeroUsize;
use std::sync::Mutex;
use std::thread;

pub(crate) fn all_cores() -> NonZeroUsize {
    thread::available_parallelism().unwrap_or(NonZeroUsize::MIN)
}

/// More threads than cores would gain nothing, and each takes its share of the address space.
pub(crate) fn within_cores(threads: NonZeroUsize) -> NonZeroUsize {
    threads.min(all_cores())
}

/// The sum of `work` over `tasks`, which `threads` threads take in turn.
pub(crate) fn share<T>(
    tasks: impl Iterator<Item = T> + Send,
    threads: usize,
    work: impl Fn(T) -> usize + Sync,
) -> usize {
    let tasks = Mutex::new(tasks);
    let worker = || std::iter::from_fn(|| tasks.lock().ok()?.next()).map(&work).sum::<usize>();
    thread::scope(|scope| {
        // A thread that the system refuses leaves its share to the others.
        let others: Vec<_> =
            (1..threads).map_while(|_| thread::Builder::new().spawn_scoped(scope, worker).ok()).collect();
        let join = |other: thread::ScopedJoinHandle<'_, usize>| {
            other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        };
        worker() + others.into_iter().map(join).sum::<usize>()
    })
}
