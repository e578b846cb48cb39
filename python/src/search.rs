//! Running a job so that a long search neither holds the GIL, nor ignores Ctrl-C, nor outlasts its limit.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};
use std::thread::{self, ThreadId};
use std::time::{Duration, Instant};

use pyo3::prelude::*;
use tilebase::internal::{share, within_cores};
use tilebase::{Board, Draw, Error, Limits, Metric, Scrambles, Shape, Solver, Tables};

use crate::errors::{exception, generate_call};

/// Taking the GIL can mean a wait for another thread, so it is not done more often than this.
const PAUSE: Duration = Duration::from_millis(50);

/// A caller may have workers of its own, so a call takes one core unless it is given more.
const USUAL_LIMITS: Limits = Limits::new().threads(NonZeroUsize::MIN);

/// An error, and the index of the pair that has it.
pub type Failure = (usize, Error);

pub fn solver_of(tables: Tables) -> Arc<Solver> {
    Solver::from(tables).with_limits(USUAL_LIMITS).into()
}

/// How one call searches.
#[derive(Clone)]
pub struct Search {
    pub solver: Arc<Solver>,
    threads: NonZeroUsize,
}

impl Search {
    /// It takes a [`solver_of`] some tables.
    #[inline]
    pub fn new(
        solver: Arc<Solver>,
        effort: u32,
        threads: Option<NonZeroUsize>,
        time: Option<Duration>,
    ) -> Self {
        let threads = threads.unwrap_or(NonZeroUsize::MIN);
        let solver = match Limits::new().effort(effort).threads(threads).time(time) {
            // A new one would cost as much as a lookup.
            limits if limits == USUAL_LIMITS => solver,
            limits => solver.with_limits(limits).into(),
        };
        Self { solver, threads }
    }

    /// Runs a `job` on one pair. A lookup is over sooner than the GIL could be released, so only a search releases it.
    #[inline]
    pub fn ask<T: Send>(
        &self,
        py: Python<'_>,
        start: &Board,
        job: impl FnOnce(&Solver) -> Result<T, Error> + Send,
    ) -> PyResult<T> {
        if self.solver.searches_from(start) {
            self.ask_at_length(py, start.shape(), job)
        } else {
            job(&self.solver).map_err(exception)
        }
    }

    /// Runs `job` without the GIL.
    pub fn ask_at_length<T: Send>(
        &self,
        py: Python<'_>,
        shape: Shape,
        job: impl FnOnce(&Solver) -> Result<T, Error> + Send,
    ) -> PyResult<T> {
        let (signals, tables) = (Signals::new(), self.solver.tables());
        // With no table that metric proves little, so it is worth looking again for a table that the program may have written.
        if tables.metric() == Metric::Multi {
            _ = py.detach(|| tables.get(shape));
        }
        let outcome = py.detach(|| job(&self.observed(shape, &signals)));
        signals.raise().and_then(|()| outcome.map_err(exception))
    }

    /// Makes a `draw` without the GIL, and gives it to `list`.
    pub fn draw<T>(
        &self,
        py: Python<'_>,
        draw: &Draw,
        list: impl FnOnce(Scrambles<'_>) -> PyResult<T>,
    ) -> PyResult<T> {
        let signals = Signals::new();
        let solver = self.observed(draw.shape, &signals);
        let pairs = py.detach(|| solver.draw(draw));
        signals.raise().and_then(|()| list(pairs.map_err(exception)?))
    }

    /// Runs `job` on each of `tasks`, on the threads that were asked for, and gives the first failure.
    pub fn for_each<T>(
        &self,
        py: Python<'_>,
        shape: Shape,
        tasks: impl ExactSizeIterator<Item = T> + Send,
        job: impl Fn(&Solver, T) -> Result<(), Failure> + Sync,
    ) -> PyResult<Option<Failure>> {
        let (signals, failures) = (Signals::new(), Mutex::new(Vec::new()));
        let threads = match self.threads.get().min(tasks.len()) {
            several @ 2.. => within_cores(self.threads).get().min(several),
            _ => 1,
        };
        let tasks = tasks.take_while(|_| signals.allow() && lock(&failures).is_empty());
        let observed = self.observed(shape, &signals);
        let work = |task: T| {
            let outcome = job(&observed, task);
            lock(&failures).extend(outcome.err());
            1
        };
        py.detach(|| match threads {
            1 => _ = share(tasks, 1, work),
            _ => signals.attend(|| _ = share(tasks, threads, work)),
        });
        signals.raise().map(|()| lock(&failures).drain(..).min_by_key(|&(index, _)| index))
    }

    fn observed(&self, shape: Shape, signals: &Arc<Signals>) -> Solver {
        let (signals, metric) = (Arc::clone(signals), self.solver.tables().metric());
        self.solver.observed(move |progress| {
            if progress.advises_table {
                signals.advise(shape, metric);
            }
            if signals.allow() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })
    }
}

/// From a thread without the GIL. A daemon thread may still be at work while Python exits, and has none to ask then.
pub fn check_signals() -> PyResult<()> {
    Python::try_attach(|py| py.check_signals()).unwrap_or(Ok(()))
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
            (*outcome, *asked) = (check_signals(), Instant::now());
        }
        outcome.is_ok()
    }

    /// That runs Python code, and so may run a handler too.
    fn advise(&self, shape: Shape, metric: Metric) {
        let call = generate_call(shape, metric);
        let advice = format!("this is taking long; {call}, called once, makes {shape} searches much faster");
        let warn = |py: Python<'_>| {
            py.import("logging")?
                .call_method1("getLogger", ("tilebase",))?
                .call_method1("warning", (advice,))
                .map(drop)
        };
        if let Some(raised @ Err(_)) = Python::try_attach(warn) {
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

pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
