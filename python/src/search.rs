//! Running a job so that a long search neither holds the GIL nor ignores Ctrl-C.

use std::ops::ControlFlow;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use pyo3::prelude::*;
use tilebase::{Shape, Table};

/// Taking the GIL can mean a wait for another thread, so it is not done more often than this.
const PAUSE: Duration = Duration::from_millis(50);

/// Runs `job`. A lookup is over sooner than the GIL could be released, so only a search releases it.
#[inline]
pub fn short<T: Send>(py: Python<'_>, table: &Table, job: impl FnOnce(&Table) -> T + Send) -> PyResult<T> {
    if table.serves(Shape::FIFTEEN_PUZZLE) { long(py, table, job) } else { Ok(job(table)) }
}

/// Runs `job` without the GIL. Python runs its signal handlers only when asked, so a search asks.
pub fn long<T: Send>(py: Python<'_>, table: &Table, job: impl FnOnce(&Table) -> T + Send) -> PyResult<T> {
    let signals = Arc::new(Mutex::new((Instant::now(), Ok(()))));
    let shared = Arc::clone(&signals);
    let observed = table.observed(move |_| {
        let (asked, outcome) = &mut *shared.lock().unwrap_or_else(PoisonError::into_inner);
        if asked.elapsed() > PAUSE {
            (*outcome, *asked) = (Python::attach(|py| py.check_signals()), Instant::now());
        }
        if outcome.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    let value = py.detach(|| job(&observed));
    let (_, outcome) = &mut *signals.lock().unwrap_or_else(PoisonError::into_inner);
    std::mem::replace(outcome, Ok(())).map(|()| value)
}
