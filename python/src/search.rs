//! Running a job so that a long search neither holds the GIL nor ignores Ctrl-C.

use std::ops::ControlFlow;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use pyo3::prelude::*;
use tilebase::Size;
use tilebase::internal::Oracle;

/// Taking the GIL can mean a wait for another thread, so it is not done more often than this.
const PAUSE: Duration = Duration::from_millis(50);

/// Runs `job`. A lookup is over sooner than the GIL could be released, so only a search releases it.
#[inline]
pub fn short<T: Send>(
    py: Python<'_>,
    oracle: &Oracle<'_>,
    size: Size,
    job: impl FnOnce(&Oracle<'_>) -> T + Send,
) -> PyResult<T> {
    if oracle.searches(size) { long(py, oracle, job) } else { Ok(job(oracle)) }
}

/// Runs `job` without the GIL. Python runs its signal handlers only when asked, so a search asks.
pub fn long<T: Send>(
    py: Python<'_>,
    oracle: &Oracle<'_>,
    job: impl FnOnce(&Oracle<'_>) -> T + Send,
) -> PyResult<T> {
    let signals = Arc::new(Mutex::new((Instant::now(), Ok(()))));
    let shared = Arc::clone(&signals);
    let observed = oracle.observed(move |_| {
        let (asked, outcome) = &mut *shared.lock().unwrap_or_else(PoisonError::into_inner);
        if outcome.is_ok() && asked.elapsed() > PAUSE {
            (*outcome, *asked) = (Python::attach(|py| py.check_signals()), Instant::now());
        }
        if outcome.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    let value = py.detach(|| job(&observed));
    let (_, outcome) = &mut *signals.lock().unwrap_or_else(PoisonError::into_inner);
    std::mem::replace(outcome, Ok(())).map(|()| value)
}
