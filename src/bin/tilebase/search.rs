//! The options that say how far to search.

use std::time::Duration;

use anyhow::Result;
use tilebase::{Limits, Solver, Tables};

use crate::headings;
use crate::threads::ThreadArgs;
use crate::watch::Watch;

// A doc comment here would become a command's help.
#[derive(Clone, clap::Args)]
pub struct SearchArgs {
    /// Give bounds such as 86..108, and a short solution, where the distance is not soon proved
    #[arg(long)]
    pub estimate: bool,

    /// Multiply the budget of a search; 0 searches nothing
    #[arg(long, value_name = "N", default_value_t = 1, help_heading = headings::TABLES)]
    effort: u32,

    /// Search a board for up to so many seconds, in place of an exact search's budget; an estimate is the best so far
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds, help_heading = headings::TABLES)]
    time_limit: Option<Duration>,

    #[command(flatten)]
    pub threads: ThreadArgs,
}

impl SearchArgs {
    pub fn limits(&self) -> Limits {
        Limits::new().effort(self.effort).time(self.time_limit).threads(self.threads.most())
    }

    pub fn solver(&self, tables: Tables) -> Solver {
        Solver::from(tables).with_limits(self.limits())
    }

    pub const fn watch(&self, is_quiet: bool) -> Watch {
        Watch { limit: self.time_limit, is_quiet, sequel: "the search of its solutions" }
    }
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|&seconds: &f64| seconds > 0.0);
    seconds
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .ok_or("give a number of seconds above 0, such as 2.5")
}
