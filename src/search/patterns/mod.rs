//! Exact distances for some of the tiles, and a search that their sum guides. It serves shapes of 12 to 25 cells.
//!
//! Each pattern counts only the moves of its own tiles, so the distances of patterns that share no
//! tile add up to a lower bound.

mod batch;
mod bits;
mod cell;
mod estimate;
mod generate;
mod geometry;
mod hops;
mod index;
mod node;
mod plans;
mod root;
mod sample;
mod space;
mod stored;
mod tier;
mod view;

use std::ops::ControlFlow;
use std::sync::atomic::AtomicU64;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use fearless_simd::Level;

use self::bits::Bits;
use self::index::Index;
use self::plans::{PLANS, Plan};
pub(super) use self::root::Root;
use super::task::Task;
use super::watch::Watch;
use crate::error::{Error, Fault};
use crate::memory;
use crate::progress::unless_cancelled;
use crate::puzzle::{Move, Shape};
use crate::store::{Resident, Store};
use crate::threads::Cores;

/// The tables of one tier.
#[derive(Clone)]
pub(crate) struct Patterns {
    index: &'static Index,
    /// Without one, each pattern is built when it is first needed.
    store: Option<Arc<Store>>,
    /// By pattern: what has been built, or copied from a file for a long search. Whoever does that holds the lock.
    resident: Arc<[(OnceLock<Resident>, Mutex<()>)]>,
    pub level: Level,
}

/// The small tier of a shape, which a process builds no more than once.
pub(super) struct Unbuilt {
    pub patterns: Patterns,
    /// About the states that must be searched to build what one pair needs.
    pub cost: u64,
    /// The nodes that searches have made for want of it.
    pub forgone: AtomicU64,
}

impl Unbuilt {
    pub fn of(shape: Shape) -> Option<&'static Self> {
        static ALL: [OnceLock<Unbuilt>; PLANS.len()] = [const { OnceLock::new() }; _];
        let index = Index::of(shape, false)?;
        let new = || Self { patterns: Patterns::of(index, None), cost: index.tier.cost(), forgone: 0.into() };
        Some(ALL[Plan::number(shape)?].get_or_init(new))
    }
}

impl Patterns {
    fn of(index: &'static Index, store: Option<Store>) -> Self {
        let resident = index.tier.patterns.iter().map(|_| Default::default()).collect();
        Self { index, store: store.map(Arc::new), resident, level: Level::new() }
    }

    /// The number of views that serve the target of `task`.
    pub(super) fn view_count(&self, task: &Task) -> usize {
        self.index.views(task.upright(Move::ALL).0.blank_home()).len()
    }

    /// Copies the tables of some views out of their file, which pays for a long search.
    pub(super) fn make_resident(&self, task: &Task, numbers: [usize; 2]) -> Result<(), Error> {
        let Some(store) = self.store.as_ref().filter(|store| store.path().is_some()) else { return Ok(()) };
        let views = self.index.views(task.upright(Move::ALL).0.blank_home());
        for part in numbers.iter().flat_map(|&number| &views[number].parts) {
            let places = self.index.offset(part.number)..self.index.offset(part.number + 1);
            match self.resident(part.number, || Resident::copy(store.bytes(places)?)) {
                // The file still serves.
                Err(Error::NoMemory) | Ok(_) => {}
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }

    fn resident(
        &self,
        number: usize,
        make: impl FnOnce() -> Result<Resident, Error>,
    ) -> Result<&Resident, Error> {
        let (table, turn) = &self.resident[number];
        let _turn = table.get().is_none().then(|| turn.lock().unwrap_or_else(PoisonError::into_inner));
        table.get().map_or_else(|| make().map(|made| table.get_or_init(|| made)), Ok)
    }

    /// Those of the pattern with this `number`, and any file that must vouch for them.
    fn bits(&self, number: usize, watch: &Watch<'_>) -> Result<(Bits<'_>, Option<&Store>), Error> {
        let (pattern, pages) = (self.index.tier.patterns[number], self.index.pages());
        let build = || {
            memory::ensure_available(generate::memory(pattern, pages))?;
            let goes_on =
                |_| if watch.report(0) { ControlFlow::Continue(()) } else { ControlFlow::Break(()) };
            Resident::copy(&unless_cancelled(generate::build(
                pattern,
                pages,
                watch.cores.map_or(1, Cores::count),
                goes_on,
            ))?)
        };
        let (bytes, file) = match self.store.as_deref().filter(|_| self.resident[number].0.get().is_none()) {
            Some(store) => {
                (&store.unchecked()[self.index.offset(number)..], store.trusted().is_none().then_some(store))
            }
            None => (self.resident(number, build)?.bytes(), None),
        };
        Ok((Bits { bytes, page_bytes: pattern.page_bytes() }, file))
    }

    /// The error for bits that pass their checksums, but contradict each other.
    #[cold]
    pub fn contradiction(&self) -> Error {
        self.store().unsound(Fault::Contradiction)
    }
}

#[cfg(test)]
mod tests;
