//! The option that shares a job among threads.

use std::num::NonZeroUsize;
use std::thread;

use crate::headings;

#[derive(Clone, clap::Args)]
pub struct ThreadArgs {
    /// Use at most this many threads [default: one for each core, which is also the limit]
    #[arg(long, value_name = "N", help_heading = headings::TABLES)]
    threads: Option<NonZeroUsize>,
}

impl ThreadArgs {
    pub fn most(&self) -> NonZeroUsize {
        self.threads.unwrap_or(NonZeroUsize::MAX)
    }

    /// More threads than cores would gain nothing, and each takes its share of the address space.
    pub fn count(&self) -> NonZeroUsize {
        self.most().min(thread::available_parallelism().unwrap_or(NonZeroUsize::MIN))
    }
}
