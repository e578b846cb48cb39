//! Standard output for the record loop, whose threads write whole lines.

use std::io::{self, Write};

use anyhow::{Context, Result};

use crate::watch;

pub fn write(bytes: &[u8]) -> Result<()> {
    watch::aside(|| io::stdout().write_all(bytes)).context("cannot write to standard output")
}
