use std::num::NonZeroUsize;
use std::time::Duration;

/// How far each search may go. By default the effort is 1, there is no time limit, and all cores are used.
///
/// Only a time limit can make an answer depend on the machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Limits {
    pub(crate) effort: u32,
    pub(crate) time: Option<Duration>,
    pub(crate) threads: NonZeroUsize,
}

impl Limits {
    /// The default ones.
    pub const fn new() -> Self {
        Self { effort: 1, time: None, threads: NonZeroUsize::MAX }
    }

    /// Multiplies the budget of each search that has one. At 0 such a search is not made: an estimate is then the
    /// Manhattan distance, and a solution line by line.
    pub const fn effort(self, effort: u32) -> Self {
        Self { effort, ..self }
    }

    /// The time for one question. An exact search has it in place of its budget, and an estimate is the best so far.
    /// Building a small table is left out, and may take as long again.
    pub fn time(self, time: impl Into<Option<Duration>>) -> Self {
        Self { time: time.into(), ..self }
    }

    /// The most threads, and at most one for each core. Questions that are asked at once share them.
    pub const fn threads(self, threads: NonZeroUsize) -> Self {
        Self { threads, ..self }
    }
}

impl Default for Limits {
    fn default() -> Self {
        Self::new()
    }
}
