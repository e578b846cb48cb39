//! What the commands print: records in each format, and pictures.

pub mod chart;
mod options;
mod sheet;
pub mod stdout;
pub mod strip;

use std::io::{self, BufWriter, StdoutLock, Write};

use anyhow::Context;

pub use options::{ExtraArgs, KeepArgs, MoveArgs, ensure_fields, notation_parser};
pub use sheet::{Format, IN_MEMORY, Sheet, Value, write_distance};

/// What stands in the place of the moves of a pair that has no solution. `check` reads it back.
pub const UNSOLVABLE: &str = "unsolvable";

/// Buffered standard output.
pub type Stdout = BufWriter<StdoutLock<'static>>;

/// Runs `write` on standard output, and flushes what it wrote even if it then fails.
///
/// A bare I/O error from `write` is taken to be the output's, so any other needs its own context.
pub fn print<T>(write: impl FnOnce(&mut Stdout) -> anyhow::Result<T>) -> anyhow::Result<T> {
    const FAILED: &str = "cannot write to standard output";
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let written = write(&mut out);
    let flushed = out.flush();
    let value = written.map_err(|error| {
        let is_bare = error.chain().next().is_some_and(|outermost| outermost.is::<io::Error>());
        if is_bare { error.context(FAILED) } else { error }
    })?;
    flushed.context(FAILED)?;
    Ok(value)
}

/// Writes a line on stderr. If that is gone, the answers and the status still matter.
pub fn say(line: impl std::fmt::Display) {
    let _ = crate::watch::aside(|| io::stderr().write_all(format!("{line}\n").as_bytes()));
}

/// The terminal's width, or 80 where the output goes elsewhere, so that files do not depend on a window.
fn width() -> usize {
    terminal_size::terminal_size_of(io::stdout()).map_or(80, |(width, _)| width.0.into())
}
