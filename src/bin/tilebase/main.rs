//! The `tilebase` program.

mod commands;
mod fast_paths;
mod headings;
mod hint;
mod input;
mod jobs;
mod meter;
mod outlook;
mod output;
mod pipeline;
mod printable;
mod progress;
mod search;
mod signals;
mod tables;
mod target;
mod terminal;
mod threads;
mod watch;

use std::env;
use std::process::ExitCode;

use anyhow::Context;
use clap::Parser;

use crate::terminal::say;

fn main() -> ExitCode {
    let status = match commands::Cli::try_parse_from(input::arguments())
        .map_or_else(explain_usage, commands::Cli::run)
    {
        Ok(status) => status,
        Err(error) if output::stdout::reader_has_gone(&error) => ExitCode::SUCCESS,
        Err(error) => {
            say(format!("tilebase: {error:#}"));
            ExitCode::from(2)
        }
    };
    fast_paths::report();
    status
}

/// Prints the help or a usage error. Clap's own exit would hide a failed write.
fn explain_usage(message: clap::Error) -> anyhow::Result<ExitCode> {
    // An error quotes arguments as they are, and a file's name may hold anything.
    if message.use_stderr() && env::args_os().any(|word| word.to_string_lossy().contains(char::is_control)) {
        message.to_string().lines().map(printable::escaped).for_each(say);
    } else {
        message.print().context("cannot write the help")?;
    }
    Ok(ExitCode::from(message.exit_code() as u8))
}
