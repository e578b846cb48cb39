//! Running a job so that a long search neither holds the GIL, nor ignores Ctrl-C, nor outlasts its limit.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};
use std::thread::{self, ThreadId};
use std::time::{Duration, Instant};

use pyo3::prelude::*;
use tilebase::internal::{Cores, Oracle, Timer, share};
use tilebase::{Error, Shape};

use crate::errors::exception;

/// Taking the GIL can mean a wait for another thread, so it is not done more often than this.
const PAUSE: Duration = Duration::from_millis(50);

const ADVICE: &str =
    "this is taking long; tilebase.generate(\"4x4\"), called once, makes 4x4 searches much faster";

/// An error, and the index of the pair that has it.
pub type Failure = (usize, Error);

/// How one call searches.
pub struct Search<'t> {
    pub oracle: Oracle<'t>,
    /// The time for one board.
    limit: Option<Duration>,
}

impl<'t> Search<'t> {
    #[inline]
    pub fn new(mut oracle: Oracle<'t>, threads: Option<NonZeroUsize>, limit: Option<Duration>) -> Self {
        oracle.cores = threads.map(Cores::new);
        Self { oracle, limit }
    }

    /// Runs a `job` on one pair. A lookup is over sooner than the GIL could be released, so only a search releases it.
    #[inline]
    pub fn ask<T: Send>(
        &self,
        py: Python<'_>,
        size: Shape,
        job: impl FnOnce(&Oracle<'t>) -> Result<T, Error> + Send,
    ) -> PyResult<T> {
        if self.oracle.searches(size) {
            self.ask_at_length(py, size, job)
        } else {
            job(&self.oracle).map_err(exception)
        }
    }

    /// Runs `job` without the GIL.
    pub fn ask_at_length<T: Send>(
        &self,
        py: Python<'_>,
        size: Shape,
        job: impl FnOnce(&Oracle<'t>) -> Result<T, Error> + Send,
    ) -> PyResult<T> {
        let signals = Signals::new();
        let outcome = py.detach(|| job(&self.observed(size, &signals)));
        signals.raise().and_then(|()| outcome.map_err(exception))
    }

    /// Runs `job` on each of `tasks`, on the threads that were asked for, and gives the first failure.
    pub fn for_each<T>(
        &self,
        py: Python<'_>,
        size: Shape,
        tasks: impl ExactSizeIterator<Item = T> + Send,
        job: impl Fn(&Oracle<'t>, T) -> Result<(), Failure> + Sync,
    ) -> PyResult<Option<Failure>> {
        let (signals, failures) = (Signals::new(), Mutex::new(Vec::new()));
        let threads = self.oracle.cores.as_ref().map_or(1, Cores::count).min(tasks.len());
        let tasks = tasks.take_while(|_| signals.allow() && lock(&failures).is_empty());
        let work = |task: T| {
            let observed = self.oracle.searches(size).then(|| self.observed(size, &signals));
            let outcome = job(observed.as_ref().unwrap_or(&self.oracle), task);
            lock(&failures).extend(outcome.err());
            1
        };
        py.detach(|| match threads {
            ..=1 => _ = share(tasks, 1, work),
            _ => signals.attend(|| _ = share(tasks, threads, work)),
        });
        signals.raise().map(|()| lock(&failures).drain(..).min_by_key(|&(index, _)| index))
    }

    fn observed(&self, size: Shape, signals: &Arc<Signals>) -> Oracle<'t> {
        let (timer, signals) = (Timer::new(&self.oracle, size, self.limit), Arc::clone(signals));
        self.oracle.observed(move |progress| {
            match signals.allow() && timer.goes_on(progress, || signals.advise()) {
                true => ControlFlow::Continue(()),
                false => ControlFlow::Break(()),
            }
        })
    }
}

/// Python runs its signal handlers only when it is asked, and only on the thread that called.
struct Signals {
    caller: ThreadId,
    /// When it was last asked, and what a handler raised.
    state: Mutex<(Instant, PyResult<()>)>,
}

impl Signals {
    fn new() -> Arc<Self> {
        Arc::new(Self { caller: thread::current().id(), state: Mutex::new((Instant::now(), Ok(()))) })
    }

    /// Whether the work may go on.
    fn allow(&self) -> bool {
        let (asked, outcome) = &mut *lock(&self.state);
        if outcome.is_ok() && asked.elapsed() > PAUSE && thread::current().id() == self.caller {
            (*outcome, *asked) = (Python::attach(|py| py.check_signals()), Instant::now());
        }
        outcome.is_ok()
    }

    /// That runs Python code, and so may run a handler too.
    fn advise(&self) {
        let warn = |py: Python<'_>| {
            py.import("logging")?
                .call_method1("getLogger", ("tilebase",))?
                .call_method1("warning", (ADVICE,))
                .map(drop)
        };
        if let raised @ Err(_) = Python::attach(warn) {
            lock(&self.state).1 = raised;
        }
    }

    /// Leaves `work` to another thread, so that this one is always free to ask.
    fn attend(&self, work: impl FnOnce() + Send) {
        let ((working, ended), work) = (mpsc::channel::<()>(), Mutex::new(Some(work)));
        let run = || lock(&work).take().map(|work| work());
        thread::scope(|scope| {
            _ = thread::Builder::new().spawn_scoped(scope, move || (run(), drop(working)));
            while ended.recv_timeout(PAUSE) == Err(mpsc::RecvTimeoutError::Timeout) {
                self.allow();
            }
        });
        // It is still to do if the system has refused that thread.
        run();
    }

    fn raise(&self) -> PyResult<()> {
        std::mem::replace(&mut lock(&self.state).1, Ok(()))
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
