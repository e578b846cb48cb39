//! What the searches for one question report to, and what stops them.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{Receiver, RecvTimeoutError, TryRecvError};
use std::sync::{Arc, Mutex, OnceLock};
use std::time::Duration;

use web_time::Instant;

use crate::error::Error;
use crate::progress::{Observer, Progress, SearchProgress};
use crate::puzzle::Bounds;
use crate::threads::{Cores, lock};

/// After so long without a generated table, making one would soon pay.
const PATIENCE: Duration = Duration::from_secs(3);
/// The time between reports while a thread only waits for others.
const PAUSE: Duration = Duration::from_millis(10);

/// Any thread may count its nodes. Only the one that asked the question reports, since an observer may need to be on it.
#[derive(Clone, Default)]
pub(crate) struct Watch<'a> {
    pub cores: Option<&'a Cores>,
    pub observer: Option<&'a Observer>,
    pub limit: Option<Duration>,
    /// The time of all searches that a generated table would have shortened, if this is one.
    pub unaided: Option<&'a Mutex<Duration>>,
    pub state: Arc<State>,
}

#[derive(Default)]
pub(crate) struct State {
    /// When the question was begun, and when the last report came.
    times: Mutex<Option<[Instant; 2]>>,
    /// The time that building tables has taken, which is not the search's.
    building: Mutex<Duration>,
    /// With the nodes that the pass has made.
    outlook: Mutex<(Outlook, u64)>,
    unreported: AtomicU64,
    stop: OnceLock<Stop>,
}

/// Where the deepening stands.
#[derive(Clone, Copy, Default)]
pub(super) struct Outlook {
    pub least: usize,
    pub most: Option<usize>,
    /// The nodes expected of the pass under way, if there is one, and of all the others up to `most`.
    pub expected: u64,
    pub later: u64,
    pub is_aside: bool,
}

enum Stop {
    OutOfTime,
    Cancelled,
}

impl Watch<'_> {
    pub fn is_stopped(&self) -> bool {
        self.state.stop.get().is_some()
    }

    pub(super) fn note(&self, outlook: Outlook) {
        *lock(&self.state.outlook) = (outlook, 0);
    }

    /// For a thread that helps: adds its `nodes`, and says whether to go on.
    pub fn count(&self, nodes: u64) -> bool {
        self.state.unreported.fetch_add(nodes, Relaxed);
        !self.is_stopped()
    }

    /// The same, for the thread that asked.
    pub fn report(&self, nodes: u64) -> bool {
        self.count(nodes) && self.report_drawn(0)
    }

    /// Each board that a scramble draws has the time limit anew.
    pub fn report_drawn(&self, drawn: u64) -> bool {
        if self.observer.is_none() && self.limit.is_none() || self.is_stopped() {
            return !self.is_stopped();
        }
        let (now, mut times) = (Instant::now(), lock(&self.state.times));
        let [began, last] = times.unwrap_or([now; 2]);
        let began = if drawn > 0 { now } else { began };
        if drawn > 0 {
            *lock(&self.state.building) = Duration::ZERO;
        }
        *times = Some([began, now]);
        let advises_table = self.unaided.is_some_and(|spent| {
            let spent = &mut *lock(spent);
            std::mem::replace(spent, *spent + (now - last)) < PATIENCE && *spent >= PATIENCE
        });
        let nodes = self.state.unreported.swap(0, Relaxed);
        let (Outlook { least: bound, most, expected, later, is_aside }, done) = {
            let outlook = &mut *lock(&self.state.outlook);
            outlook.1 += nodes;
            *outlook
        };
        let pass = (expected > 0).then_some(Progress { done, total: expected });
        let progress = SearchProgress { bound, most, pass, later, is_aside, nodes, drawn, advises_table };
        if self.observer.is_some_and(|observer| observer.0(progress).is_break()) {
            _ = self.state.stop.set(Stop::Cancelled);
        } else if self.limit.is_some_and(|limit| now - began > limit) {
            _ = self.state.stop.set(Stop::OutOfTime);
        }
        !self.is_stopped()
    }

    /// For building a table: a report that says whether to go on. A search that needs no table must not run out of time
    /// for it, so the time between such reports does not count, and they allow as long again as the limit.
    pub(super) fn off_the_clock(&self) -> impl FnMut() -> bool {
        let mut last = self.limit.map(|_| Instant::now());
        move || {
            let Some((limit, last)) = self.limit.zip(last.as_mut()) else { return self.report(0) };
            let spent = std::mem::replace(last, Instant::now()).elapsed();
            if let Some([began, _]) = &mut *lock(&self.state.times) {
                *began += spent;
            }
            *lock(&self.state.building) += spent;
            self.report(0) && *lock(&self.state.building) < limit
        }
    }

    /// What the helpers send, until they have all ended.
    pub fn wait_for<T>(&self, helpers: &Receiver<T>) -> Vec<T> {
        let mut results = Vec::new();
        loop {
            // WebAssembly has no helpers, and no clock for a wait.
            match helpers.try_recv().or_else(|why| match why {
                TryRecvError::Empty => helpers.recv_timeout(PAUSE),
                TryRecvError::Disconnected => Err(RecvTimeoutError::Disconnected),
            }) {
                Ok(result) => results.push(result),
                Err(RecvTimeoutError::Timeout) => _ = self.report(0),
                Err(RecvTimeoutError::Disconnected) => return results,
            }
        }
    }

    /// The same `error`, unless it says that a table was left unfinished for want of time, where nothing can do without it.
    pub fn paused(&self, error: Error) -> Error {
        match (error, self.state.stop.get()) {
            (Error::Cancelled, None | Some(Stop::OutOfTime)) => Error::OutOfTime { bounds: None },
            (error, _) => error,
        }
    }

    /// Why an exact answer has come to no more than these bounds.
    pub fn gave_up(&self, bounds: Option<Bounds>) -> Error {
        match (self.state.stop.get(), bounds) {
            (Some(Stop::OutOfTime), bounds) => Error::OutOfTime { bounds },
            (None, Some(Bounds { least, most })) => Error::Undecided { least, most },
            _ => Error::Cancelled,
        }
    }
}
