//! A source of distances, whichever way it finds them.

use crate::complete::Complete;
use crate::error::Error;
use crate::patterns::Patterns;
use crate::puzzle::{Board, Metric};
use crate::store::Store;

/// Its methods take boards of a shape that it serves.
#[derive(Clone)]
pub(crate) enum Engine {
    Complete(Complete),
    Patterns(Patterns),
}

impl Engine {
    #[inline]
    pub fn store(&self) -> &Store {
        match self {
            Self::Complete(table) => &table.store,
            Self::Patterns(patterns) => &patterns.store,
        }
    }

    #[inline]
    pub fn distance(&self, start: &Board, target: &Board) -> Result<Option<u8>, Error> {
        match self {
            Self::Complete(table) => table.distance(start, target),
            Self::Patterns(patterns) => patterns.distance_within(start, target, u8::MAX),
        }
    }

    #[inline]
    pub fn metric(&self) -> Metric {
        self.store().header().kind.metric()
    }

    /// Whether `start` is at most so many moves from `target`.
    pub fn is_within(&self, start: &Board, target: &Board, moves: u8) -> Result<bool, Error> {
        match self {
            Self::Complete(table) => {
                Ok(table.distance(start, target)?.is_some_and(|distance| distance <= moves))
            }
            Self::Patterns(patterns) => Ok(patterns.distance_within(start, target, moves)?.is_some()),
        }
    }

    /// The error for a distance that its neighbours' contradict.
    pub fn contradiction(&self, start: &Board, target: &Board) -> Error {
        match self {
            Self::Complete(table) => table.contradiction(start, target),
            Self::Patterns(patterns) => patterns.contradiction(),
        }
    }

    /// The table of every distance, for the jobs that need one.
    pub fn complete(&self) -> Result<&Complete, Error> {
        match self {
            Self::Complete(table) => Ok(table),
            Self::Patterns(patterns) => Err(Error::Incomplete { shape: patterns.store.header().shape }),
        }
    }
}
