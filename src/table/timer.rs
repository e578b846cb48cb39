//! Timing the search of a board, for the front ends that have a clock.

use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use super::Oracle;
use crate::progress::SearchProgress;
use crate::puzzle::Shape;

/// After so long on the built-in 4x4 table, generating the large one would soon pay.
const PATIENCE: Duration = Duration::from_secs(3);

/// The time that all searches have spent on that table.
static SPENT: Mutex<Duration> = Mutex::new(Duration::ZERO);

/// An observer tells it of each report.
pub struct Timer {
    limit: Duration,
    /// Whether the search is on the built-in 4x4 table.
    pub is_built_in: bool,
    /// When the present board was begun, and when the last report came.
    times: Mutex<[Instant; 2]>,
}

impl Timer {
    /// One for boards of `size`, each of which has up to `limit`.
    pub fn new(oracle: &Oracle<'_>, size: Shape, limit: Option<Duration>) -> Self {
        let table = oracle.table(size).ok().flatten().filter(|table| table.serves(Shape::FIFTEEN_PUZZLE));
        let is_built_in = table.is_some_and(|table| table.path().is_none());
        Self { limit: limit.unwrap_or(Duration::MAX), is_built_in, times: Mutex::new([Instant::now(); 2]) }
    }

    /// Whether there is time left. Once in a process, it calls `advise` to recommend the generated table.
    pub fn goes_on(&self, progress: SearchProgress, advise: impl FnOnce()) -> bool {
        let [began, last] = &mut *self.times.lock().unwrap_or_else(PoisonError::into_inner);
        let now = Instant::now();
        let more = now - std::mem::replace(last, now);
        if self.is_built_in && runs_out_of_patience(more) {
            advise();
        }
        if progress.drawn > 0 {
            *began = now;
        }
        now - *began <= self.limit
    }
}

fn runs_out_of_patience(more: Duration) -> bool {
    let spent = &mut *SPENT.lock().unwrap_or_else(PoisonError::into_inner);
    std::mem::replace(spent, *spent + more) < PATIENCE && *spent >= PATIENCE
}
