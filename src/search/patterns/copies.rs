//! Copies of a file's tables in huge pages, which pay for a long pass. Processes share the file but not these, so each
//! lasts only while some search reads it.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, Weak};

use super::{Patterns, Root};
use crate::error::Error;
use crate::puzzle::Order;
use crate::search::crew::End;
use crate::search::pass::{Aim, Ending, Size};
use crate::search::task::Task;
use crate::search::watch::Watch;
use crate::store::Resident;
use crate::threads::lock;

/// The most bytes of copies in a process. Past that, the file serves.
const MOST_BYTES: usize = 400_000_000;
static BYTES: AtomicUsize = AtomicUsize::new(0);

pub(super) struct Replica(pub Resident);

impl Replica {
    /// The one `in_use`, or else a new one if there is room.
    fn of(bytes: &[u8], in_use: &Mutex<Weak<Self>>) -> Option<Arc<Self>> {
        let shared = lock(in_use).upgrade();
        shared.or_else(|| {
            let has_room = BYTES.fetch_add(bytes.len(), Relaxed) + bytes.len() <= MOST_BYTES;
            let Some(copy) = has_room.then(|| Resident::copy(bytes)).flatten().map(Self).map(Arc::new) else {
                BYTES.fetch_sub(bytes.len(), Relaxed);
                return None;
            };
            *lock(in_use) = Arc::downgrade(&copy);
            Some(copy)
        })
    }
}

impl Drop for Replica {
    fn drop(&mut self) {
        BYTES.fetch_sub(self.0.bytes().len(), Relaxed);
    }
}

/// A [`Root`] that holds the copies which it reads.
pub(in crate::search) struct CopiedRoot {
    patterns: Patterns,
    task: Task,
    order: Order,
    views: [usize; 2],
    estimate: usize,
}

impl CopiedRoot {
    pub fn new(
        patterns: &Patterns,
        task: &Task,
        order: Order,
        views: [usize; 2],
        watch: &Watch<'_>,
    ) -> Result<Self, Error> {
        let (mut patterns, index) = (patterns.clone(), patterns.index);
        if let Some(store) = patterns.store.as_ref().filter(|store| store.path().is_some()) {
            for part in views.iter().flat_map(|&view| &index.views(task.blank_home_upright())[view].parts) {
                let bytes = store.bytes(index.offset(part.number)..index.offset(part.number + 1))?;
                patterns.copies.extend(
                    Replica::of(bytes, &patterns.slots[part.number].copy).map(|copy| (part.number, copy)),
                );
            }
        }
        let estimate = Root::new(&patterns, task, order, views, watch)?.estimate();
        Ok(Self { patterns, task: task.clone(), order, views, estimate })
    }
}

impl End for CopiedRoot {
    fn estimate(&self) -> usize {
        self.estimate
    }

    fn pass(&self, bound: usize, aim: Aim, size: Size, watch: &Watch<'_>) -> Result<Ending, Error> {
        Root::new(&self.patterns, &self.task, self.order, self.views, watch)?.pass(bound, aim, size, watch)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_copy_is_shared_while_it_is_read_and_stays_within_the_cap() {
        let in_use = Mutex::default();
        let [first, second] = [(); 2].map(|()| Replica::of(&[7; 100], &in_use));
        assert_eq!(first.is_some(), Resident::copy(&[7]).is_some());
        assert_eq!(first.as_ref().map(Arc::as_ptr), second.as_ref().map(Arc::as_ptr));
        drop((first, second));
        assert!(lock(&in_use).upgrade().is_none());
        assert!(Replica::of(&vec![0; MOST_BYTES + 1], &in_use).is_none());
    }
}
