//! Watching a search: its time limit, and its progress on a terminal.

use std::io::{self, IsTerminal};
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Once, OnceLock};
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use indicatif::{HumanCount, ProgressBar};
use tilebase::internal::{Oracle, Rigour};
use tilebase::{Error, SearchProgress, Shape, Size};

use crate::terminal::{progress_line, say};

/// A shorter search shows nothing.
const LONG: Duration = Duration::from_millis(500);

const SUGGESTION: &str = "; `tilebase generate --size 4x4`, run once, makes 4x4 searches much faster";

/// A search that has ended with no answer. Other boards may still have one.
#[derive(Debug, thiserror::Error)]
pub enum GaveUp {
    #[error("gave up after the --time-limit of {} s{}", limit.as_secs_f64(), if *is_built_in { SUGGESTION } else { "" })]
    OutOfTime { limit: Duration, is_built_in: bool },
    #[error("{0}: give --estimate for the bounds and a short solution, or raise --effort")]
    Undecided(Error),
    #[error("cannot tell whether the answer is a shortest one: {0}; raise --effort, or drop --optimal")]
    Ungraded(Error),
    #[error("cannot tell whether the number is right: {0}; raise --effort")]
    Unproved(Error),
}

/// Runs `job`, which is all the work on one board of `size`.
#[inline]
pub fn watch<T>(
    oracle: &Oracle<'_>,
    size: Size,
    limit: Option<Duration>,
    job: impl FnOnce(&Oracle<'_>) -> Result<T>,
) -> Result<T> {
    if !oracle.searches(size) {
        return job(oracle);
    }
    let (watcher, limit) = (Watcher::new(oracle, size), limit.unwrap_or(Duration::MAX));
    let (is_built_in, is_exact) = (watcher.is_built_in, oracle.rigour == Rigour::Exact);
    let observed = oracle.observed(move |progress| {
        watcher.show(progress, |nodes, _| match progress.bound {
            // A greater bound does not fit in a report.
            bound if is_exact && bound < u8::MAX => {
                format!("Searching at {bound} moves: {} boards so far", HumanCount(nodes))
            }
            _ => format!("Searching: {} boards so far", HumanCount(nodes)),
        });
        if watcher.began.elapsed() > limit { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    job(&observed).map_err(|error| match error.downcast() {
        Ok(Error::Cancelled) => GaveUp::OutOfTime { limit, is_built_in }.into(),
        Ok(error @ Error::Undecided { .. }) => GaveUp::Undecided(error).into(),
        Ok(Error::NoMemory) => {
            anyhow!("the system refuses the memory that this search needs: lower --effort or --threads")
        }
        Ok(error) => error.into(),
        Err(other) => other,
    })
}

/// `oracle`, showing how many boards of `size` a scramble has drawn, of `count` if that is known.
pub fn drawing<'t>(oracle: &Oracle<'t>, size: Size, count: Option<u64>) -> Oracle<'t> {
    let of_count = count.map(|count| format!(" of {}", HumanCount(count))).unwrap_or_default();
    let watcher = Watcher::new(oracle, size);
    oracle.observed(move |progress| {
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
    fn new(oracle: &Oracle<'_>, size: Size) -> Self {
        let table = oracle.table(size).ok().flatten().filter(|table| table.serves(Shape::FIFTEEN_PUZZLE));
        Self {
            began: Instant::now(),
            is_built_in: table.is_some_and(|table| table.path().is_none()),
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
