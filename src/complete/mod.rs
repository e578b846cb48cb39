//! The complete table of a small shape, which holds every board's distance.

mod batch;
mod census;
mod descent;
mod index;
mod kernel;
mod pool;
mod proof;
mod search;

use std::num::NonZeroUsize;
use std::sync::Arc;

use fearless_simd::{Level, dispatch};

use self::index::Layout;
pub(crate) use self::index::Lens;
use self::kernel::single;
pub use self::kernel::{Cells, Kernel};
pub(crate) use self::pool::Pool;
use self::search::Search;
use crate::error::{Error, Fault};
use crate::memory;
use crate::progress::{Progress, Report, Sink, unless_cancelled};
use crate::puzzle::{Board, Metric, Shape};
use crate::store::{Header, Kind, Store};
use crate::threads::all_cores;

/// The distances that one checksum covers.
const BLOCK_LENGTH: usize = 1 << 16;

/// Its methods take boards of its own shape, or of the transpose.
#[derive(Clone)]
pub(crate) struct Complete {
    layout: Layout,
    pub store: Arc<Store>,
    pub level: Level,
}

impl Complete {
    pub fn header(shape: Shape, metric: Metric) -> Header {
        let layout = Layout::new(shape);
        Header {
            kind: if metric == Metric::Multi { Kind::MultiTile } else { Kind::Complete },
            shape: layout.shape,
            parts: layout.goals(),
            block_length: BLOCK_LENGTH,
            length: layout.slots(),
        }
    }

    pub fn new(store: Store) -> Self {
        Self { layout: Layout::new(store.header().shape), store: store.into(), level: Kernel::Auto.level() }
    }

    #[cfg(not(target_family = "wasm"))]
    pub fn embedded(shape: Shape, metric: Metric) -> Option<Self> {
        macro_rules! built {
            ($name:literal) => {
                [
                    include_bytes!(concat!(env!("OUT_DIR"), "/", $name, ".0")),
                    include_bytes!(concat!(env!("OUT_DIR"), "/", $name, ".1")),
                ]
            };
        }
        let by_metric: [&[u8]; 2] = match shape.cells() {
            4 => built!("2x2"),
            6 => built!("2x3"),
            8 => built!("2x4"),
            9 => built!("3x3"),
            _ => return None,
        };
        Some(Self::new(Store::in_memory(Self::header(shape, metric), by_metric[metric as usize])))
    }

    /// Searching takes less time than a download would.
    #[cfg(target_family = "wasm")]
    pub fn embedded(shape: Shape, metric: Metric) -> Option<Self> {
        (shape.cells() <= 9).then(|| Self::generate(shape, metric))
    }

    pub fn generate(shape: Shape, metric: Metric) -> Self {
        let distances = Search::new(Layout::new(shape), metric, all_cores()).all_goals();
        Self::new(Store::in_memory(Self::header(shape, metric), distances))
    }

    pub fn metric(&self) -> Metric {
        self.store.header().kind.metric()
    }

    /// Searches a goal at a time, so that only one is in memory.
    pub fn write(
        shape: Shape,
        metric: Metric,
        threads: NonZeroUsize,
        report: Report<'_>,
        sink: Sink<'_>,
    ) -> Result<(), Error> {
        let layout = Layout::new(shape);
        let search = Search::new(layout, metric, threads);
        memory::ensure_available(search.memory())?;
        let mut distances = vec![0; layout.slots_per_goal()];
        let mut progress = Progress { done: 0, total: layout.slots() as u64 };
        for goal in 0..layout.goals() {
            unless_cancelled(search.one_goal(goal, &mut distances, |found| {
                progress.done += found as u64;
                report(progress)
            }))?;
            sink(&distances)?;
        }
        Ok(())
    }

    #[inline]
    pub fn distance(&self, start: &Board, target: &Board) -> Result<Option<u8>, Error> {
        // As a constant, the commonest shape unrolls every loop.
        let slot = match start.shape() {
            Shape::EIGHT_PUZZLE => {
                dispatch!(self.level, simd => single::slot(simd, Shape::EIGHT_PUZZLE, start, target))
            }
            shape => dispatch!(self.level, simd => single::slot(simd, shape, start, target)),
        };
        slot.map(|slot| self.store.byte(slot)).transpose()
    }

    /// The error for a distance that passes its checksum but contradicts its neighbours.
    #[cold]
    pub fn contradiction(&self, start: &Board, target: &Board) -> Error {
        self.store.unsound(Fault::Value(Lens::new(target).slot(start).unwrap_or_default()))
    }
}
