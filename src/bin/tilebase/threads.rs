//! The option that shares a job among threads.

use std::num::NonZeroUsize;

use tilebase::internal::within_cores;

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

    pub fn count(&self) -> NonZeroUsize {
        within_cores(self.most())
    }
}
