//! Sharing a long job among threads.

use std::hint::black_box;
use std::num::NonZeroUsize;
use std::sync::atomic::Ordering::{AcqRel, Relaxed, Release};
use std::sync::atomic::{AtomicU32, AtomicUsize};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::thread;
use std::time::Duration;

/// The address space that glibc sets aside for each thread's allocations.
const ARENA: usize = 64 << 20;
/// WebAssembly has none, and its package is smaller without the code that would start them.
const HAS_THREADS: bool = !cfg!(target_family = "wasm");

pub(crate) fn all_cores() -> NonZeroUsize {
    within_cores(NonZeroUsize::MAX)
}

/// So many `threads`, but no more than there are cores, or than the address space has room for.
pub fn within_cores(threads: NonZeroUsize) -> NonZeroUsize {
    let threads = threads.min(thread::available_parallelism().unwrap_or(NonZeroUsize::MIN));
    if threads == NonZeroUsize::MIN || !cfg!(all(target_os = "linux", target_env = "gnu")) {
        return threads;
    }
    // A thread that is refused its arena asks again at every allocation, and then maps a page for it, which is a
    // hundred times slower. Making an arena takes the room of two.
    let arena = |_: usize| {
        let mut room = Vec::<u8>::new();
        black_box(&mut room).try_reserve_exact(ARENA).ok().map(|()| room)
    };
    let arenas: Vec<Vec<u8>> = (0..=threads.get()).map_while(arena).collect();
    NonZeroUsize::new(arenas.len().saturating_sub(1)).unwrap_or(NonZeroUsize::MIN)
}

/// The sum of `work` over `tasks`, which `threads` threads take in turn.
pub fn share<T>(
    tasks: impl Iterator<Item = T> + Send,
    threads: usize,
    work: impl Fn(T) -> usize + Sync,
) -> usize {
    if !HAS_THREADS {
        return tasks.map(work).sum();
    }
    let tasks = Mutex::new(tasks);
    let worker = || std::iter::from_fn(|| tasks.lock().ok()?.next()).map(&work).sum::<usize>();
    thread::scope(|scope| {
        // A thread that the system refuses leaves its share to the others.
        let others: Vec<_> =
            (1..threads).map_while(|_| thread::Builder::new().spawn_scoped(scope, worker).ok()).collect();
        worker() + others.into_iter().map(join).sum::<usize>()
    })
}

pub(crate) fn join<T>(thread: thread::ScopedJoinHandle<'_, T>) -> T {
    thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}

/// For a value that a panic cannot leave half changed.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// As [`OnceLock::get_or_init`], but no thread waits while another makes the value, since a fork may leave that one behind.
pub(crate) fn made_once<T>(cell: &OnceLock<T>, make: impl FnOnce() -> T) -> &T {
    cell.get().unwrap_or_else(|| {
        let made = make();
        cell.get_or_init(|| made)
    })
}

/// A lock for long work. Waiting for it can be given up, and a forked child does not wait for its parent's threads.
#[derive(Debug, Default)]
pub(crate) struct Turns {
    /// The process whose thread has the turn, or 0.
    holder: AtomicU32,
}

pub(crate) struct Turn<'a>(&'a Turns);

impl Turns {
    pub fn is_taken(&self) -> bool {
        let holder = self.holder.load(Relaxed);
        holder != 0 && holder == process()
    }

    /// Takes the turn, unless it is no longer `wanted` by the time that it is free.
    pub fn wait(&self, mut wanted: impl FnMut() -> bool) -> Option<Turn<'_>> {
        while wanted() {
            if self.holder.swap(process(), AcqRel) != process() || !HAS_THREADS {
                return Some(Turn(self));
            }
            thread::sleep(Duration::from_millis(2));
        }
        None
    }
}

impl Drop for Turn<'_> {
    fn drop(&mut self) {
        self.0.holder.store(0, Release);
    }
}

fn process() -> u32 {
    if HAS_THREADS { std::process::id() } else { 1 }
}

/// The cores that some searches share. A long one takes those that the others leave idle.
#[derive(Clone)]
pub(crate) struct Cores(Arc<Seats>);

struct Seats {
    wanted: NonZeroUsize,
    /// Asking the system takes as long as an easy search, so it waits until it is needed.
    count: OnceLock<NonZeroUsize>,
    taken: AtomicUsize,
}

/// A thread's hold on a core.
pub(crate) struct Seat<'a>(&'a Cores);

impl Cores {
    /// So many, or all that there are if those are fewer.
    pub fn new(wanted: NonZeroUsize) -> Self {
        Self(Arc::new(Seats { wanted, count: OnceLock::new(), taken: AtomicUsize::new(0) }))
    }

    /// How many there are.
    pub fn count(&self) -> usize {
        self.0.count.get_or_init(|| within_cores(self.0.wanted)).get()
    }

    /// For a thread that will search in any case.
    pub(crate) fn sit(&self) -> Seat<'_> {
        self.0.taken.fetch_add(1, Relaxed);
        Seat(self)
    }

    /// For one that would only help.
    #[inline]
    pub(crate) fn spare(&self) -> Option<Seat<'_>> {
        let taken = self.0.taken.load(Relaxed);
        let is_free = HAS_THREADS && taken < self.count();
        // Whoever loses a race for it does without.
        (is_free && self.0.taken.compare_exchange(taken, taken + 1, Relaxed, Relaxed).is_ok())
            .then(|| Seat(self))
    }
}

impl Seat<'_> {
    /// Whether a helper should give way.
    pub fn is_crowded(&self) -> bool {
        self.0.0.taken.load(Relaxed) > self.0.count()
    }
}

impl Drop for Seat<'_> {
    fn drop(&mut self) {
        self.0.0.taken.fetch_sub(1, Relaxed);
    }
}
