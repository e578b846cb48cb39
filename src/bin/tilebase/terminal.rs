//! Standard error, which messages share with the progress lines of searches.

use std::fmt::Display;
use std::io::{self, Write};
use std::sync::OnceLock;

use indicatif::{MultiProgress, ProgressBar, ProgressFinish};

/// The lines of the searches under way, from when one has been long.
static LINES: OnceLock<MultiProgress> = OnceLock::new();

/// Writes a line on stderr. If that is gone, the answers and the status still matter.
pub fn say(line: impl Display) {
    let _ = aside(|| io::stderr().write_all(format!("{line}\n").as_bytes()));
}

/// Runs `write` with no line of progress in its way.
pub fn aside<T>(write: impl FnOnce() -> T) -> T {
    match LINES.get() {
        Some(lines) => lines.suspend(write),
        None => write(),
    }
}

/// A line that is erased when it is dropped.
pub fn progress_line() -> ProgressBar {
    LINES
        .get_or_init(MultiProgress::new)
        .add(ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear))
}
