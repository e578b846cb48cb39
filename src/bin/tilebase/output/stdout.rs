//! Standard output, a run of whole lines at a time. A write that fails ends the job, and is never tried again.

use std::fmt::Display;
use std::io::{self, Write};

use anyhow::{Context, Result};

use super::Sheet;
use crate::watch;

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

pub fn write(bytes: &[u8]) -> Result<()> {
    watch::aside(|| io::stdout().write_all(bytes)).context("cannot write to standard output")
}
