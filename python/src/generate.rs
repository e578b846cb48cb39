//! Writing a table file.

use std::ops::ControlFlow;
use std::path::PathBuf;

use pyo3::prelude::*;
use tilebase::{Generator, Table};

use crate::boards::{Size, size_or_default};
use crate::errors::exception;
use crate::found::Found;
use crate::options::{Counting, Threads};
use crate::search::check_signals;

/// Write the table for `size` (3x3 by default), and return its path.
///
/// With no `path` it goes to the table folder, where every function then finds it. It makes boards
/// of 12 to 25 cells much faster. The file is replaced in one step, and one that is not a table only with `force`.
/// It searches on all cores unless `threads` says otherwise.
#[pyfunction]
#[pyo3(signature = (size=None, path=None, *, threads=None, force=false, metric=None))]
pub fn generate(
    py: Python<'_>,
    size: Option<Size>,
    path: Option<PathBuf>,
    threads: Option<Threads>,
    force: bool,
    metric: Counting,
) -> PyResult<PathBuf> {
    let (shape, metric) = (size_or_default(size), metric.unwrap_or_default().0);
    let path = path.map_or_else(|| Table::default_path((shape, metric)), Ok).map_err(exception)?;
    let generator = Generator::new(shape).metric(metric).force(force);
    let generator = threads.map_or(generator, |threads| generator.threads(threads.0));
    Found::let_go();
    // Python runs its signal handlers only when asked, so Ctrl-C would otherwise wait for the end.
    let mut signals = Ok(());
    let written = py.detach(|| {
        generator.write_reporting(&path, |_| {
            signals = check_signals();
            if signals.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })
    });
    Found::let_go();
    signals?;
    written.map_err(exception)?;
    Ok(path)
}
