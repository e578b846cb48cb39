//! The tables that are found by size. They are let go before `generate` writes one, since Windows will not replace a
//! file that is mapped, and again afterwards, so that the new one is found.

use std::sync::{Arc, Mutex, Weak};

use tilebase::{Metric, Solver, Tables};

use crate::search::{lock, solver_of};

/// By metric.
type Solvers = Mutex<[Option<Arc<Solver>>; 2]>;

/// These locks are held only with the GIL, so no fork can leave one taken.
static ALL: Mutex<Vec<Weak<Solvers>>> = Mutex::new(Vec::new());

pub struct Found(Arc<Solvers>);

impl Found {
    pub fn new() -> Self {
        let (solvers, all) = (Arc::default(), &mut *lock(&ALL));
        all.retain(|solvers| solvers.strong_count() > 0);
        all.push(Arc::downgrade(&solvers));
        Self(solvers)
    }

    /// A call that is under way keeps its own.
    pub fn let_go() {
        lock(&ALL).iter().filter_map(Weak::upgrade).for_each(|solvers| *lock(&solvers) = Default::default());
    }

    #[inline]
    pub fn solver(&self, metric: Metric) -> Arc<Solver> {
        let solver = &mut lock(&self.0)[usize::from(metric == Metric::Multi)];
        Arc::clone(solver.get_or_insert_with(|| solver_of(Tables::with_metric(metric))))
    }
}
