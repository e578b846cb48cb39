//! How long jobs report, and are told to stop.

use std::ops::ControlFlow;
use std::panic::AssertUnwindSafe;

use crate::error::Error;

/// How far a long job has come, in entries of a table or in boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// Those that are finished.
    pub done: u64,
    /// All of them.
    pub total: u64,
}

/// What a search has done since its last report: see [`Solver::observed`](crate::Solver::observed).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SearchProgress {
    /// The length of the solutions that it is looking for. There is none shorter.
    pub bound: usize,
    /// The length of the shortest solution in hand, if there is one.
    pub most: Option<usize>,
    /// How far it has come in trying every path of that length. The total is a forecast, which `done` may pass.
    pub pass: Option<Progress>,
    /// About the boards of all the later passes, if no solution is shorter than `most`.
    pub later: u64,
    /// Whether the figures above are of some other board than the start, as in counting or listing solutions.
    #[doc(hidden)]
    pub is_aside: bool,
    /// The boards that it has generated.
    pub nodes: u64,
    /// The boards that a scramble has drawn.
    pub drawn: u64,
    /// Whether it is time to recommend a [generated](crate::Generator) table. That is so in one report for each shape,
    /// after three seconds of searches that such a table would have shortened.
    #[doc(hidden)]
    pub advises_table: bool,
}

/// A solver has no state that a panic in its observer could leave half changed.
pub(crate) type Observer = AssertUnwindSafe<Box<dyn Fn(SearchProgress) -> ControlFlow<()> + Send + Sync>>;

pub(crate) type Report<'a> = &'a mut dyn FnMut(Progress) -> ControlFlow<()>;

/// Takes each part of a table as it is finished.
pub(crate) type Sink<'a> = &'a mut dyn FnMut(&[u8]) -> Result<(), Error>;

pub(crate) fn unless_cancelled<T>(outcome: ControlFlow<(), T>) -> Result<T, Error> {
    outcome.continue_value().ok_or(Error::Cancelled)
}
