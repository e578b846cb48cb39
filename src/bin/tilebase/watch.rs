//! Watching a 4x4 search: its time limit, and its progress on a terminal.

use std::io::{self, IsTerminal};
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Once, OnceLock};
use std::time::{Duration, Instant};

use anyhow::Result;
use indicatif::{HumanCount, ProgressBar};
use tilebase::{Error, SearchProgress, Shape, Table};

use crate::headings;
use crate::terminal::{progress_line, say};

/// A shorter search shows nothing.
const LONG: Duration = Duration::from_millis(500);

#[derive(Clone, Copy, Default, clap::Args)]
pub struct SearchArgs {
    /// Give up on a 4x4 board after so many seconds
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds, help_heading = headings::TABLES)]
    time_limit: Option<Duration>,
}

#[derive(Debug, thiserror::Error)]
#[error("gave up after the --time-limit of {} s{}", limit.as_secs_f64(), if *is_built_in { SUGGESTION } else { "" })]
pub struct OutOfTime {
    limit: Duration,
    is_built_in: bool,
}

const SUGGESTION: &str = "; `tilebase generate --size 4x4`, run once, makes 4x4 searches much faster";

impl SearchArgs {
    /// Runs `job`, which is all the work on one board.
    #[inline]
    pub fn watch<T>(&self, table: &Table, job: impl FnOnce(&Table) -> Result<T>) -> Result<T> {
        if !table.serves(Shape::FIFTEEN_PUZZLE) {
            return job(table);
        }
        let (watcher, limit) = (Watcher::new(table), self.time_limit.unwrap_or(Duration::MAX));
        let is_built_in = watcher.is_built_in;
        let observed = table.observed(move |progress| {
            watcher.show(progress, |nodes, _| {
                format!("Searching at {} moves: {} boards so far", progress.bound, HumanCount(nodes))
            });
            if watcher.began.elapsed() > limit { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        job(&observed).map_err(|error| match error.downcast_ref() {
            Some(Error::Cancelled) => OutOfTime { limit, is_built_in }.into(),
            _ => error,
        })
    }
}

/// `table`, showing how many boards a scramble has drawn, of `count` if that is known.
pub fn drawing(table: &Table, count: Option<u64>) -> Table {
    let of_count = count.map(|count| format!(" of {}", HumanCount(count))).unwrap_or_default();
    let watcher = Watcher::new(table);
    table.observed(move |progress| {
        watcher.show(progress, |_, drawn| format!("Drawn {}{of_count} boards", HumanCount(drawn)));
        ControlFlow::Continue(())
    })
}

struct Watcher {
    began: Instant,
    is_built_in: bool,
    nodes: AtomicU64,
    drawn: AtomicU64,
    line: OnceLock<Option<ProgressBar>>,
}

impl Watcher {
    fn new(table: &Table) -> Self {
        Self {
            began: Instant::now(),
            is_built_in: table.path().is_none(),
            nodes: 0.into(),
            drawn: 0.into(),
            line: OnceLock::new(),
        }
    }

    /// `message` gets all the nodes and the boards drawn so far.
    fn show(&self, progress: SearchProgress, message: impl FnOnce(u64, u64) -> String) {
        let add = |total: &AtomicU64, more: u64| total.fetch_add(more, Relaxed) + more;
        let (nodes, drawn) = (add(&self.nodes, progress.nodes), add(&self.drawn, progress.drawn));
        if self.began.elapsed() > LONG
            && let Some(line) = self.line.get_or_init(|| io::stderr().is_terminal().then(|| self.new_line()))
        {
            line.set_message(message(nodes, drawn));
        }
    }

    fn new_line(&self) -> ProgressBar {
        static SUGGESTED: Once = Once::new();
        if self.is_built_in {
            SUGGESTED.call_once(|| say(format!("tilebase: this search is long{SUGGESTION}")));
        }
        progress_line()
    }
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|&seconds: &f64| seconds > 0.0);
    seconds
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .ok_or("give a number of seconds above 0, such as 2.5")
}
