//! The tables that are found by size, which are looked for again once `generate` has written one.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use tilebase::{Metric, Solver, Tables};

use crate::search::solver_of;

static WRITTEN: AtomicU64 = AtomicU64::new(0);

/// Another thread may still be using an older table, so newer ones are chained on, and no call takes a lock.
pub struct Found {
    /// By metric.
    solvers: [Solver; 2],
    written: u64,
    newer: OnceLock<Box<Found>>,
}

impl Found {
    pub fn new() -> Self {
        let solvers = [Metric::Single, Metric::Multi].map(Tables::with_metric).map(solver_of);
        Self { solvers, written: WRITTEN.load(Relaxed), newer: OnceLock::new() }
    }

    pub fn note_written() {
        WRITTEN.fetch_add(1, Relaxed);
    }

    #[inline]
    pub fn solver(&self, metric: Metric) -> &Solver {
        let mut found = self;
        while found.written < WRITTEN.load(Relaxed) {
            found = found.newer.get_or_init(|| Box::new(Self::new()));
        }
        &found.solvers[usize::from(metric == Metric::Multi)]
    }
}
