//! Tasks on several threads, with their output written in order.
//!
//! There is one kind of worker. It writes whatever is next in order, or else takes a task. It leaves
//! that task's output in a bounded window, and so never waits for its turn.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;

use anyhow::Result;

/// No new task is fetched while this much finished output waits for an earlier task or a slow reader.
const MOST_HELD_BYTES: usize = 8 << 20;
const MOST_OPEN_TASKS: usize = 1 << 14;

pub trait Work: Send + Sync + 'static {
    type Task: Send;
    type Output: Send;

    /// The next task. One thread calls this at a time, and it may wait for input.
    fn fetch(&self) -> Option<Self::Task>;

    fn run(&self, task: Self::Task) -> Step<Self>;

    /// Called in the tasks' order, by one thread at a time.
    fn write(&self, output: Self::Output) -> Result<ControlFlow<()>>;

    /// About how many bytes an output holds.
    fn weight(output: &Self::Output) -> usize;
}

pub enum Step<W: Work + ?Sized> {
    Done(W::Output),
    /// The task turned out to be slow, so other threads should share it. Its parts are not split again.
    Split(Vec<W::Task>),
}

/// Works until the tasks run out, or a write breaks or fails. It does not then wait for the other
/// threads, which may be deep in a search, or waiting for input that never comes.
pub fn run<W: Work>(work: &Arc<W>, threads: usize) -> Result<()> {
    let (ending, ended) = mpsc::channel();
    let state = Mutex::new(State { workers: 1, ..State::new() });
    let crew = Arc::new(Crew { work: Arc::clone(work), threads, state, changed: Condvar::new(), ending });
    if threads == 1 || !crew.spawn() {
        crew.labour();
    }
    ended.recv().expect("the crew holds a sender").unwrap_or_else(|panic| panic::resume_unwind(panic))
}

/// A task's number, and which of its parts.
type Key = (u64, usize);

struct Crew<W: Work> {
    work: Arc<W>,
    threads: usize,
    state: Mutex<State<W>>,
    changed: Condvar,
    ending: Sender<thread::Result<Result<()>>>,
}

struct State<W: Work> {
    /// Every task that has not been written, with its output if it is finished.
    window: BTreeMap<Key, Option<W::Output>>,
    /// Those that no thread has begun.
    waiting: BTreeMap<Key, W::Task>,
    fetched: u64,
    held_bytes: usize,
    workers: usize,
    idle: usize,
    running: usize,
    is_fetching: bool,
    is_writing: bool,
    is_dry: bool,
    has_ended: bool,
}

type Guard<'a, W> = MutexGuard<'a, State<W>>;

impl<W: Work> State<W> {
    fn new() -> Self {
        Self {
            window: BTreeMap::new(),
            waiting: BTreeMap::new(),
            fetched: 0,
            held_bytes: 0,
            workers: 0,
            idle: 0,
            running: 0,
            is_fetching: false,
            is_writing: false,
            is_dry: false,
            has_ended: false,
        }
    }

    fn next_output(&mut self) -> Option<W::Output> {
        self.window.first_entry().filter(|first| !self.is_writing && first.get().is_some())?.remove()
    }

    fn may_fetch(&self) -> bool {
        !self.is_fetching
            && !self.is_dry
            && self.held_bytes < MOST_HELD_BYTES
            && self.window.len() < MOST_OPEN_TASKS
    }

    fn add(&mut self, key: Key, task: W::Task) {
        self.window.insert(key, None);
        self.waiting.insert(key, task);
    }
}

impl<W: Work> Crew<W> {
    /// A thread that the system refuses leaves its share to the others.
    fn spawn(self: &Arc<Self>) -> bool {
        let crew = Arc::clone(self);
        let labour = move || {
            if let Err(panic) = panic::catch_unwind(AssertUnwindSafe(|| crew.labour())) {
                let _ = crew.ending.send(Err(panic));
            }
        };
        thread::Builder::new().spawn(labour).is_ok()
    }

    fn labour(self: &Arc<Self>) {
        let mut state = self.lock();
        while !state.has_ended {
            let has_core = state.running < self.threads;
            state = if let Some(output) = state.next_output() {
                self.write(state, output)
            } else if has_core && let Some((key, task)) = state.waiting.pop_first() {
                self.run(state, key, task)
            } else if has_core && state.may_fetch() {
                self.fetch(state)
            } else if state.is_dry && state.window.is_empty() && !state.is_writing {
                self.end(state, Ok(()))
            } else {
                state.idle += 1;
                state = self.changed.wait(state).unwrap_or_else(PoisonError::into_inner);
                state.idle -= 1;
                state
            };
        }
    }

    fn fetch<'a>(&'a self, mut state: Guard<'a, W>) -> Guard<'a, W> {
        state.is_fetching = true;
        drop(state);
        let task = self.work.fetch();
        let mut state = self.lock();
        (state.is_fetching, state.fetched) = (false, state.fetched + 1);
        let key = (state.fetched, 0);
        match task {
            Some(task) => state.add(key, task),
            None => state.is_dry = true,
        }
        state
    }

    fn run<'a>(self: &'a Arc<Self>, mut state: Guard<'a, W>, key: Key, task: W::Task) -> Guard<'a, W> {
        state.running += 1;
        // A thread that waits for input uses no core.
        let most_workers = self.threads + usize::from(state.is_fetching && !state.waiting.is_empty());
        let needs_help = state.idle == 0 && state.workers < most_workers;
        state.workers += usize::from(needs_help);
        self.release(state);
        if needs_help {
            self.spawn();
        }
        let step = self.work.run(task);
        let mut state = self.lock();
        state.running -= 1;
        match step {
            Step::Done(output) => {
                state.held_bytes += W::weight(&output);
                state.window.insert(key, Some(output));
            }
            Step::Split(parts) => (0..).zip(parts).for_each(|(part, task)| state.add((key.0, part), task)),
        }
        state
    }

    fn write<'a>(&'a self, mut state: Guard<'a, W>, output: W::Output) -> Guard<'a, W> {
        (state.is_writing, state.held_bytes) = (true, state.held_bytes - W::weight(&output));
        self.release(state);
        let outcome = self.work.write(output);
        let mut state = self.lock();
        state.is_writing = false;
        match outcome {
            Ok(ControlFlow::Continue(())) => state,
            outcome => self.end(state, outcome.map(drop)),
        }
    }

    fn end<'a>(&'a self, mut state: Guard<'a, W>, outcome: Result<()>) -> Guard<'a, W> {
        state.has_ended = true;
        self.changed.notify_all();
        let _ = self.ending.send(Ok(outcome));
        state
    }

    /// Unlocks, and lets an idle thread look for what this one has left to do.
    fn release(&self, state: Guard<'_, W>) {
        let has_idle = state.idle > 0;
        drop(state);
        if has_idle {
            self.changed.notify_one();
        }
    }

    fn lock(&self) -> Guard<'_, W> {
        super::lock(&self.state)
    }
}
