//! Tasks on several threads, whose results are used in order.
//!
//! Before it takes a task, a worker joins a queue, with a channel for the result. Afterwards it hands on every
//! result whose turn has come, so that no thread has to be woken for that. The queue is bounded, so memory stays
//! flat behind a slow task or a slow reader.

use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, Receiver, Sender, SyncSender};
use std::sync::{Arc, Mutex};
use std::thread;

use anyhow::Result;

/// About so many records may be answered before their turn, or else four tasks for each thread.
const RECORDS_AHEAD: usize = 1 << 14;

/// Gives `take` what `work` makes of each of `tasks`, which have about so many `records`, and may wait for
/// input. It returns once they run out, or `take` says to go no further. It does not then wait for the other
/// threads, which may be deep in a search, or waiting for input that never comes.
pub fn run<T: 'static, R: Send + 'static>(
    tasks: impl Iterator<Item = T> + Send + 'static,
    records: usize,
    threads: usize,
    work: impl Fn(T) -> R + Send + Sync + 'static,
    take: impl Fn(R) -> Result<bool> + Send + Sync + 'static,
) -> Result<()> {
    // Once it has freed a large block, glibc stops giving smaller ones back to the system after each task.
    drop(std::hint::black_box(Vec::<u8>::with_capacity(2 << 20)));
    let (queue, turns) = mpsc::sync_channel((RECORDS_AHEAD / records).max(4 * threads));
    let ((ending, ended), turns) = (mpsc::channel(), Mutex::new(Some((None, turns))));
    let (tasks, work, take) = (Mutex::new(Box::new(tasks.fuse()) as _), Box::new(work), Box::new(take));
    let crew = Arc::new(Crew { tasks, work, take, queue, turns, ending });
    if threads == 1 || !crew.spawn(threads - 1) {
        crew.labour(0);
    }
    ended.recv().expect("the crew holds a sender").unwrap_or_else(|panic| panic::resume_unwind(panic))
}

/// It gets a result, or `None` after the last.
type Turn<R> = Receiver<Option<R>>;
/// The turn that has come, and those behind it.
type Turns<R> = (Option<Turn<R>>, Receiver<Turn<R>>);

struct Crew<T, R> {
    tasks: Mutex<Box<dyn Iterator<Item = T> + Send>>,
    work: Box<dyn Fn(T) -> R + Send + Sync>,
    take: Box<dyn Fn(R) -> Result<bool> + Send + Sync>,
    queue: SyncSender<Turn<R>>,
    /// Dropping them closes the queue, which ends the workers.
    turns: Mutex<Option<Turns<R>>>,
    ending: Sender<thread::Result<Result<()>>>,
}

impl<T: 'static, R: Send + 'static> Crew<T, R> {
    /// A thread that the system refuses leaves its share to the others.
    fn spawn(self: &Arc<Self>, others: usize) -> bool {
        let crew = Arc::clone(self);
        let labour = move || {
            if let Err(panic) = panic::catch_unwind(AssertUnwindSafe(|| crew.labour(others))) {
                let _ = crew.ending.send(Err(panic));
            }
        };
        thread::Builder::new().spawn(labour).is_ok()
    }

    /// It starts the next of the `others` once it has a task, so that a short input takes few threads.
    fn labour(self: &Arc<Self>, mut others: usize) -> Option<()> {
        loop {
            let ((result, turn), mut tasks) = (mpsc::sync_channel(1), self.tasks.lock().ok()?);
            self.queue.send(turn).ok()?;
            let task = tasks.next();
            drop(tasks);
            let has_task = task.is_some();
            if has_task && others > 0 {
                self.spawn(std::mem::take(&mut others) - 1);
            }
            result.send(task.map(&self.work)).ok()?;
            self.hand_on();
            has_task.then_some(())?;
        }
    }

    /// Goes down the queue for as long as results are there.
    fn hand_on(&self) {
        let Ok(mut turns) = self.turns.lock() else { return };
        while let Some((first, behind)) = &mut *turns {
            *first = first.take().or_else(|| behind.try_recv().ok());
            let Some(Ok(result)) = first.as_ref().map(Receiver::try_recv) else { return };
            *first = None;
            let outcome = result.map_or(Ok(false), &self.take);
            if !matches!(outcome, Ok(true)) {
                *turns = None;
                let _ = self.ending.send(Ok(outcome.map(drop)));
            }
        }
    }
}
