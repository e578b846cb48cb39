//! Watching a search: its time limit, and its progress on a terminal.

use std::io::{self, IsTerminal};
use std::ops::ControlFlow;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use indicatif::{HumanCount, ProgressBar};
use tilebase::internal::{Oracle, Rigour, Timer};
use tilebase::{Error, Shape};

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

/// How searches are watched.
#[derive(Clone, Copy)]
pub struct Watch {
    /// The time for one board.
    pub limit: Option<Duration>,
    pub is_quiet: bool,
}

impl Watch {
    /// Runs `job`, which is all the work on one board of `size`.
    #[inline]
    pub fn search<'t, T>(
        self,
        oracle: &Oracle<'t>,
        size: Shape,
        job: impl FnOnce(&Oracle<'t>) -> Result<T>,
    ) -> Result<T> {
        if !oracle.searches(size) {
            return job(oracle);
        }
        let is_exact = oracle.rigour == Rigour::Exact;
        let message = move |bound: u8, nodes: u64, _| match bound {
            // A greater bound does not fit in a report.
            _ if is_exact && bound < u8::MAX => {
                format!("Searching at {bound} moves: {} boards so far", HumanCount(nodes))
            }
            _ => format!("Searching: {} boards so far", HumanCount(nodes)),
        };
        self.run(oracle, size, message, job).map_err(|error| match error.downcast_ref() {
            Some(Error::NoMemory) => {
                anyhow!("the system refuses the memory that this search needs: lower --effort or --threads")
            }
            _ => error,
        })
    }

    /// Runs `job`, which draws boards of `size`, and `count` of them if that is known.
    pub fn draw<'t, T>(
        self,
        oracle: &Oracle<'t>,
        size: Shape,
        count: Option<u64>,
        job: impl FnOnce(&Oracle<'t>) -> Result<T>,
    ) -> Result<T> {
        let of_count = count.map(|count| format!(" of {}", HumanCount(count))).unwrap_or_default();
        self.run(
            oracle,
            size,
            move |_, _, drawn| format!("Drawn {}{of_count} boards", HumanCount(drawn)),
            job,
        )
    }

    /// `message` gets the bound, all the nodes so far, and the boards drawn.
    fn run<'t, T>(
        self,
        oracle: &Oracle<'t>,
        size: Shape,
        message: impl Fn(u8, u64, u64) -> String + Send + Sync + 'static,
        job: impl FnOnce(&Oracle<'t>) -> Result<T>,
    ) -> Result<T> {
        let (timer, began, line) =
            (Timer::new(oracle, size, self.limit), Instant::now(), OnceLock::<Option<ProgressBar>>::new());
        let (is_built_in, nodes, drawn) = (timer.is_built_in, AtomicU64::new(0), AtomicU64::new(0));
        let observed = oracle.observed(move |progress| {
            let add = |total: &AtomicU64, more: u64| total.fetch_add(more, Relaxed) + more;
            let (nodes, drawn) = (add(&nodes, progress.nodes), add(&drawn, progress.drawn));
            if began.elapsed() > LONG
                && let Some(line) = line.get_or_init(|| io::stderr().is_terminal().then(progress_line))
            {
                line.set_message(message(progress.bound, nodes, drawn));
            }
            let advise = || {
                if !self.is_quiet {
                    say(format!("tilebase: note: this is taking long{SUGGESTION}"));
                }
            };
            if timer.goes_on(progress, advise) { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        job(&observed).map_err(|error| match error.downcast() {
            Ok(Error::Cancelled) => {
                GaveUp::OutOfTime { limit: self.limit.unwrap_or_default(), is_built_in }.into()
            }
            Ok(error @ Error::Undecided { .. }) => GaveUp::Undecided(error).into(),
            Ok(error) => error.into(),
            Err(other) => other,
        })
    }
}
