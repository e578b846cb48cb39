//! The progress bar of a long job.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use tilebase::Progress;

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
