//! Standard output. A write that fails ends the job, and is never tried again.

use std::fmt::Display;
use std::io::{self, BufWriter, StdoutLock, Write};

use anyhow::{Context, Result};

use super::Sheet;
use crate::terminal;

const FAILED: &str = "cannot write to standard output";

/// For output in small pieces: runs `write`, and flushes what it wrote even if it then fails.
///
/// A bare I/O error from `write` is taken to be the output's, so any other needs its own context.
pub fn buffered<T>(write: impl FnOnce(&mut BufWriter<StdoutLock<'_>>) -> Result<T>) -> Result<T> {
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

pub fn header(sheet: &Sheet) -> Result<()> {
    let mut line = Vec::new();
    sheet.header(&mut line);
    write(&line)
}

/// Whether `error` is a closed pipe, as under `| head`: its reader has all that it wants.
pub fn reader_has_gone(error: &anyhow::Error) -> bool {
    let mut causes = error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>());
    causes.any(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}

/// `written`, where it does not matter whether anyone reads it.
pub fn read_or_not(written: Result<()>) -> Result<()> {
    written.or_else(|error| if reader_has_gone(&error) { Ok(()) } else { Err(error) })
}

pub fn line(text: impl Display) -> Result<()> {
    write(format!("{text}\n").as_bytes())
}

/// Writes whole lines, from any thread.
pub fn write(bytes: &[u8]) -> Result<()> {
    terminal::aside(|| io::stdout().write_all(bytes)).context(FAILED)
}
