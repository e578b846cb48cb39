//! The command line: one module for each command.

mod batch;
mod check;
mod completions;
mod export;
mod generate;
mod man;
mod query;
mod scramble;
mod solve;
mod stats;
mod verify;

use std::io::{self, IsTerminal};
use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};

use crate::signals;

/// The fewest moves between two boards of a sliding-tile puzzle, in one lookup
///
/// With no command, and input that is not a terminal, it acts as `tilebase batch --pairs`.
#[derive(Parser)]
#[command(
    name = "tilebase",
    version,
    max_term_width = 100,
    after_help = "\
Examples:
  tilebase query 12345678. 123.46758
  tilebase solve '1 2 3/4 . 6/7 5 8'
  tilebase < pairs.txt"
)]
pub struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

// Deferred, so that a query does not pay for building the other commands' arguments.
#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    /// Print the fewest moves from a start to a target, or -1
    Query(query::Args),
    /// Answer many pairs, one a line, in input order
    Batch(batch::Args),
    /// Print a shortest solution, or `unsolvable`
    Solve(solve::Args),
    /// Grade a solution as optimal, solved, unsolved or illegal
    Check(check::Args),
    /// Draw random boards, uniformly and without repeats
    Scramble(scramble::Args),
    /// Chart the boards at each distance, with the mean and the hardest boards
    Stats(stats::Args),
    /// Print every solvable board with its distance
    Export(export::Args),
    /// Build a table file
    Generate(generate::Args),
    /// Prove that a table is right
    Verify(verify::Args),
    /// Print a completion script for a shell
    Completions(completions::Args),
    /// Print the manual page
    Man(man::Args),
}

impl Cli {
    pub fn run(self) -> Result<ExitCode> {
        signals::heed_as_first_process()?;
        match self.command {
            Some(Command::Query(args)) => args.run(),
            Some(Command::Batch(args)) => args.run(),
            Some(Command::Solve(args)) => args.run(),
            Some(Command::Check(args)) => args.run(),
            Some(Command::Scramble(args)) => args.run(),
            Some(Command::Stats(args)) => args.run(),
            Some(Command::Export(args)) => args.run(),
            Some(Command::Generate(args)) => args.run(),
            Some(Command::Verify(args)) => args.run(),
            Some(Command::Completions(args)) => args.run(Self::command()),
            Some(Command::Man(args)) => args.run(Self::command()),
            None if io::stdin().is_terminal() => {
                Ok(Self::command().print_help().map(|()| ExitCode::SUCCESS)?)
            }
            None => Self::parse_from(["tilebase", "batch", "--pairs"]).run(),
        }
    }
}
