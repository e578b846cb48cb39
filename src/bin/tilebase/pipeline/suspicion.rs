//! Noticing that a whole batch has been given the wrong target.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU8, AtomicU64};

use tilebase::Target;

use crate::input::Case;

/// Half of all boards are unsolvable, so fewer than this may all be so by chance.
const MANY: u64 = 10;

pub struct Suspicion {
    /// A bit for each named target that every start so far reaches, though none reaches its own.
    targets: AtomicU8,
    records: AtomicU64,
}

impl Suspicion {
    pub fn new(is_wanted: bool) -> Self {
        Self { targets: if is_wanted { u8::MAX } else { 0 }.into(), records: 0.into() }
    }

    /// Takes in these `cases`. Once one has cleared it, the rest cost nothing.
    pub(super) fn weigh<'a>(&self, cases: impl Iterator<Item = Case<'a>>) {
        for case in cases.take_while(|_| self.targets.load(Relaxed) != 0) {
            self.targets.fetch_and(suspects(&case), Relaxed);
            self.records.fetch_add(1, Relaxed);
        }
    }

    /// Whether records may go unweighed, given one that will be.
    pub(super) fn is_cleared_by(&self, case: Option<Case<'_>>) -> bool {
        self.targets.load(Relaxed) == 0 || case.is_some_and(|case| suspects(&case) == 0)
    }

    /// What to say after the last record.
    pub fn note(&self) -> Option<String> {
        let (targets, records) = (self.targets.load(Relaxed), self.records.load(Relaxed));
        let reached = Target::NAMED.iter().enumerate().filter(|(place, _)| targets >> place & 1 == 1);
        let names = Vec::from_iter(reached.map(|(_, name)| name.to_string())).join(" and ");
        (targets != 0 && records >= MANY)
            .then(|| format!("note: none of the {records} boards reaches its target, but all reach {names}: is --target right?"))
    }
}

fn suspects(case: &Case<'_>) -> u8 {
    let [start, target] = case.boards();
    // The numbers behind labels say nothing of a named target.
    if start.is_labelled() || start.reaches(&target) {
        return 0;
    }
    let reached = Target::NAMED.iter().map(|name| u8::from(start.reaches(&name.board_or(start.shape()))));
    reached.enumerate().map(|(place, bit)| bit << place).sum()
}
