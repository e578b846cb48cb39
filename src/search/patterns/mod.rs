//! Exact distances for some of the tiles, and a search that their sum guides. It serves shapes of 12 to 25 cells.
//!
//! Each pattern counts only the moves of its own tiles, so the distances of patterns that share no
//! tile add up to a lower bound.

mod batch;
mod bits;
mod cell;
mod copies;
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

use std::sync::atomic::AtomicU64;
use std::sync::{Arc, Mutex, OnceLock, Weak};

use fearless_simd::Level;

use self::bits::Bits;
pub(super) use self::copies::CopiedRoot;
use self::copies::Replica;
use self::generate::Build;
use self::index::Index;
use self::plans::{PLANS, Plan};
pub(super) use self::root::Root;
use super::gradual::{Gradual, Work};
use super::task::Task;
use super::watch::Watch;
use crate::error::{Error, Fault};
use crate::memory;
use crate::puzzle::Shape;
use crate::store::{Resident, Store};
use crate::threads::{Cores, made_once};

/// The tables of one tier.
#[derive(Clone)]
pub(crate) struct Patterns {
    index: &'static Index,
    /// Without one, each pattern is built when it is first needed.
    store: Option<Arc<Store>>,
    /// By pattern.
    slots: Arc<[Slot]>,
    /// Those that are read in place of the store's, by the number of their pattern.
    copies: Vec<(usize, Arc<Replica>)>,
    pub level: Level,
}

struct Slot {
    built: Gradual<Resident>,
    copy: Mutex<Weak<Replica>>,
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
        Some(made_once(&ALL[Plan::number(shape)?], new))
    }
}

impl Patterns {
    fn of(index: &'static Index, store: Option<Store>) -> Self {
        let slot = |_| Slot { built: Gradual::new(), copy: Mutex::default() };
        let slots = index.tier.patterns.iter().map(slot).collect();
        Self { index, store: store.map(Arc::new), slots, copies: Vec::new(), level: Level::new() }
    }

    /// The number of views that serve the target of `task`.
    pub(super) fn view_count(&self, task: &Task) -> usize {
        self.index.views(task.blank_home_upright()).len()
    }

    /// Those of the pattern with this `number`, and any file that must vouch for them.
    fn bits(&self, number: usize, watch: &Watch<'_>) -> Result<(Bits<'_>, Option<&Store>), Error> {
        let (pattern, pages) = (self.index.tier.patterns[number], self.index.pages());
        let begin = || {
            memory::ensure_available(generate::memory(pattern, pages))?;
            let mut build = Build::new(pattern, pages);
            let work: Work<Resident> = Box::new(move |watch| {
                let is_whole = build.advance(watch.cores.map_or(1, Cores::count)) == 0;
                Ok(is_whole.then(|| std::mem::take(&mut build.table).into()))
            });
            Ok(work)
        };
        let (bytes, file) = match (self.copies.iter().find(|(copied, _)| *copied == number), &self.store) {
            (Some((_, copy)), _) => (copy.0.bytes(), None),
            (None, Some(store)) => (
                &store.unchecked()[self.index.offset(number)..],
                store.trusted().is_none().then_some(&**store),
            ),
            (None, None) => (self.slots[number].built.build(begin, watch)?.bytes(), None),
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
