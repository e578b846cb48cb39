//! What long jobs have in common: their threads and their progress bar.

use std::num::NonZeroUsize;
use std::thread;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use tilebase::Progress;

#[derive(clap::Args)]
pub struct ThreadArgs {
    /// Use at most this many threads [default: all cores]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
}

impl ThreadArgs {
    pub fn count(&self) -> NonZeroUsize {
        self.threads.or_else(|| thread::available_parallelism().ok()).unwrap_or(NonZeroUsize::MIN)
    }
}

/// A bar on stderr, drawn only on a terminal, and erased when dropped.
pub struct Bar(ProgressBar);

impl Bar {
    pub fn new(label: String) -> Self {
        let style = ProgressStyle::with_template("{msg} {wide_bar} {percent:>3}% {elapsed}");
        let bar = ProgressBar::no_length().with_style(style.expect("the template is well formed"));
        Self(bar.with_message(label).with_finish(ProgressFinish::AndClear))
    }

    pub fn show(&self, progress: Progress) {
        self.0.set_length(progress.total);
        self.0.set_position(progress.done);
    }
}
