//! How long jobs report, and are told to stop.

use std::ops::ControlFlow;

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

pub(crate) type Report<'a> = &'a mut dyn FnMut(Progress) -> ControlFlow<()>;

/// Takes each part of a table as it is finished.
pub(crate) type Sink<'a> = &'a mut dyn FnMut(&[u8]) -> Result<(), Error>;

pub(crate) fn unless_cancelled<T>(outcome: ControlFlow<(), T>) -> Result<T, Error> {
    outcome.continue_value().ok_or(Error::Cancelled)
}
