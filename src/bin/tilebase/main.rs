//! The `tilebase` program.

mod commands;
mod hint;
mod input;
mod jobs;
mod output;
mod pipeline;
mod printable;
mod progress;
mod tables;
mod target;
mod watch;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Context;
use clap::Parser;

fn main() -> ExitCode {
    match commands::Cli::try_parse().map_or_else(explain_usage, commands::Cli::run) {
        Ok(status) => status,
        Err(error) if output::stdout::reader_has_gone(&error) => ExitCode::SUCCESS,
        Err(error) => {
            // With stderr gone too, the status is all that can be said.
            let _ = writeln!(io::stderr(), "tilebase: {error:#}");
            ExitCode::from(2)
        }
    }
}

/// Prints the help or a usage error. Clap's own exit would hide a failed write.
fn explain_usage(message: clap::Error) -> anyhow::Result<ExitCode> {
    message.print().context("cannot write the help")?;
    Ok(ExitCode::from(message.exit_code() as u8))
}
