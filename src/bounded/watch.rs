//! What the searches of one job report to.

use std::cell::Cell;

use crate::progress::{Observer, SearchProgress};

pub(super) struct Watch<'a> {
    observer: Option<&'a Observer>,
    is_stopped: Cell<bool>,
}

impl<'a> Watch<'a> {
    pub const fn new(observer: Option<&'a Observer>) -> Self {
        Self { observer, is_stopped: Cell::new(false) }
    }

    /// Reports more `nodes`, with the lower bound so far.
    pub fn goes_on(&self, least: usize, nodes: u64) -> bool {
        self.report(SearchProgress::new(least.try_into().unwrap_or(u8::MAX), nodes))
    }

    /// Once the observer has said no, it is not asked again.
    pub fn report(&self, progress: SearchProgress) -> bool {
        let says_no = |observer: &Observer| observer.0(progress).is_break();
        self.is_stopped.set(self.is_stopped() || self.observer.is_some_and(says_no));
        !self.is_stopped()
    }

    pub fn is_stopped(&self) -> bool {
        self.is_stopped.get()
    }
}
