//! What one record costs.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Instant;

/// Its clones count together.
#[derive(Clone)]
pub struct Meter {
    began: Instant,
    nodes: Arc<AtomicU64>,
}

impl Meter {
    pub fn begin() -> Self {
        Self { began: Instant::now(), nodes: Arc::default() }
    }

    pub fn count(&self, nodes: u64) {
        self.nodes.fetch_add(nodes, Relaxed);
    }

    pub fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    pub fn seconds(&self) -> f64 {
        self.began.elapsed().as_secs_f64()
    }
}
