//! The progress bar of a long job.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use tilebase::Progress;

/// What shows each report in a bar on stderr. That is drawn only on a terminal, and erased when this is dropped.
pub fn bar(label: String) -> impl Fn(Progress) {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {percent:>3}% {elapsed}");
    let bar = ProgressBar::no_length().with_style(style.expect("the template is well formed"));
    let bar = bar.with_message(label).with_finish(ProgressFinish::AndClear);
    move |progress| {
        bar.set_length(progress.total);
        bar.set_position(progress.done);
    }
}
