//! How long jobs report, and are told to stop.

use std::ops::ControlFlow;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;

use crate::error::Error;

/// How far a long job has come, in entries of the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The entries finished.
    pub done: u64,
    /// All the entries.
    pub total: u64,
}

/// What a 4x4 search has done since its last report: see [`Table::observed`](crate::Table::observed).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SearchProgress {
    /// The length of the solutions that it is looking for. There is none shorter.
    pub bound: u8,
    /// The boards that it has generated.
    pub nodes: u64,
    /// The boards that a scramble has drawn.
    pub drawn: u64,
}

impl SearchProgress {
    pub(crate) const fn new(bound: u8, nodes: u64) -> Self {
        Self { bound, nodes, drawn: 0 }
    }
}

/// A table has no state that a panic in its observer could leave half changed.
pub(crate) type Observer =
    Arc<AssertUnwindSafe<Box<dyn Fn(SearchProgress) -> ControlFlow<()> + Send + Sync>>>;

pub(crate) fn observer_of(
    observer: impl Fn(SearchProgress) -> ControlFlow<()> + Send + Sync + 'static,
) -> Observer {
    Arc::new(AssertUnwindSafe(Box::new(observer)))
}

pub(crate) type Report<'a> = &'a mut dyn FnMut(Progress) -> ControlFlow<()>;

/// Takes each part of a table as it is finished.
pub(crate) type Sink<'a> = &'a mut dyn FnMut(&[u8]) -> Result<(), Error>;

pub(crate) fn unless_cancelled<T>(outcome: ControlFlow<(), T>) -> Result<T, Error> {
    outcome.continue_value().ok_or(Error::Cancelled)
}
