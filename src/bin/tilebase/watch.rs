//! Watching a search: its progress on a terminal, and what to say when it gives up.

use std::io::{self, IsTerminal};
use std::ops::ControlFlow;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use indicatif::{HumanCount, ProgressBar};
use tilebase::{Board, Bounds, Error, Metric, SearchProgress, Shape, Solver};

use crate::input::Tiles;
use crate::meter::Meter;
use crate::outlook::Outlook;
use crate::terminal::{progress_line, say};

/// A shorter search shows nothing.
const LONG: Duration = Duration::from_millis(500);

/// A search that has ended with no answer. Other boards may still have one.
#[derive(Debug, thiserror::Error)]
pub enum GaveUp {
    #[error("gave up after the --time-limit of {} s{}{advice}", limit.as_secs_f64(), standing(*bounds, sequel))]
    OutOfTime { limit: Duration, bounds: Option<Bounds>, sequel: &'static str, advice: String },
    #[error("{0}: give --estimate for the bounds and a short solution, or raise --effort{1}")]
    Undecided(Error, String),
    #[error("cannot tell whether the answer is a shortest one: {0}; raise --effort, or drop --optimal")]
    Ungraded(Error),
    #[error("cannot tell whether the number is right: {0}; raise --effort")]
    Unproved(Error),
}

impl GaveUp {
    /// What it has proved.
    pub const fn bounds(&self) -> Option<Bounds> {
        match *self {
            Self::OutOfTime { bounds, .. } => bounds,
            Self::Undecided(Error::Undecided { least, most, .. }, _)
            | Self::Ungraded(Error::Undecided { least, most, .. })
            | Self::Unproved(Error::Undecided { least, most, .. }) => Some(Bounds { least, most }),
            _ => None,
        }
    }
}

fn standing(bounds: Option<Bounds>, sequel: &str) -> String {
    match bounds {
        None => String::new(),
        Some(open) if open.distance().is_none() => format!(", with the distance at {open}"),
        Some(distance) => format!(": the distance is {distance}, but {sequel} is unfinished"),
    }
}

/// How searches are watched.
#[derive(Clone, Copy)]
pub struct Watch {
    /// The time for one board.
    pub limit: Option<Duration>,
    pub is_quiet: bool,
    /// What is left to do once the distance is known, in words.
    pub sequel: &'static str,
}

impl Watch {
    /// Runs `job`, which is all the work on one pair.
    #[inline]
    pub fn search<T>(
        self,
        solver: &Solver,
        pair: [Tiles<'_>; 2],
        job: impl FnOnce(&Solver) -> Result<T>,
    ) -> Result<T> {
        self.metered(solver, pair, None, job)
    }

    /// The same, and any `meter` counts its nodes.
    #[inline]
    pub fn metered<T>(
        self,
        solver: &Solver,
        [start, target]: [Tiles<'_>; 2],
        meter: Option<Meter>,
        job: impl FnOnce(&Solver) -> Result<T>,
    ) -> Result<T> {
        let shape = match start {
            Tiles::Cells(shape, _) if solver.searches(shape) => shape,
            Tiles::Board(board) if solver.searches_from(board) => board.shape(),
            _ => return job(solver),
        };
        let outlook = Outlook::default();
        let message = move |progress: SearchProgress, _| outlook.line(progress);
        job(&self.observed(solver, shape, meter, message)).map_err(|error| match error.downcast_ref() {
            Some(Error::NoMemory) => {
                anyhow!("the system refuses the memory that this search needs: lower --effort or --threads")
            }
            _ => self.explain(error, solver, [&start.board(), &target.board()]),
        })
    }

    /// The solver for drawing boards of `shape`, and `count` of them if that is known.
    pub fn drawing(self, solver: &Solver, shape: Shape, count: Option<u64>) -> Solver {
        let of_count = count.map(|count| format!(" of {}", HumanCount(count))).unwrap_or_default();
        self.observed(solver, shape, None, move |_, drawn| {
            format!("Drawn {}{of_count} boards", HumanCount(drawn))
        })
    }

    /// `error` in the words of the command line.
    pub fn explain(
        self,
        error: anyhow::Error,
        solver: &Solver,
        [start, target]: [&Board; 2],
    ) -> anyhow::Error {
        let advice = || {
            if solver.would_gain(start, target) {
                advice(start.shape(), solver.tables().metric())
            } else {
                String::new()
            }
        };
        match error.downcast() {
            Ok(Error::OutOfTime { bounds, .. }) => GaveUp::OutOfTime {
                limit: self.limit.unwrap_or_default(),
                bounds,
                sequel: self.sequel,
                advice: advice(),
            }
            .into(),
            Ok(error @ Error::Undecided { .. }) => GaveUp::Undecided(error, advice()).into(),
            Ok(error) => error.into(),
            Err(other) => other,
        }
    }

    /// `message` gets each report, and all the boards drawn.
    fn observed(
        self,
        solver: &Solver,
        shape: Shape,
        meter: Option<Meter>,
        message: impl Fn(SearchProgress, u64) -> String + Send + Sync + 'static,
    ) -> Solver {
        let (began, line) = (Instant::now(), OnceLock::<Option<ProgressBar>>::new());
        let (drawn, metric) = (AtomicU64::new(0), solver.tables().metric());
        solver.observed(move |progress| {
            meter.iter().for_each(|meter| meter.count(progress.nodes));
            let drawn = drawn.fetch_add(progress.drawn, Relaxed) + progress.drawn;
            if began.elapsed() > LONG
                && let Some(line) = line.get_or_init(|| io::stderr().is_terminal().then(progress_line))
            {
                line.set_message(message(progress, drawn));
            }
            if progress.advises_table && !self.is_quiet {
                say(format!("tilebase: note: this is taking long{}", advice(shape, metric)));
            }
            ControlFlow::Continue(())
        })
    }
}

fn advice(shape: Shape, metric: Metric) -> String {
    let is_single = metric == Metric::Single;
    let gain =
        if is_single && shape.cells() <= 16 { "much faster" } else { "faster, and frees them of the budget" };
    let flag = if is_single { "" } else { " --metric multi" };
    format!("; `tilebase generate --size {shape}{flag}`, run once, makes {shape} searches {gain}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn once_the_distance_is_known_a_timeout_names_what_is_not() {
        let message = |least: usize| standing(Some(Bounds { least, most: 52 }), "the count of its solutions");
        assert_eq!(message(50), ", with the distance at 50..52");
        assert_eq!(message(52), ": the distance is 52, but the count of its solutions is unfinished");
    }
}
