//! The goals of the last few questions, so that the next need not begin anew.

use std::sync::{Arc, Mutex};

use super::Study;
use crate::puzzle::{Goal, Metric};
use crate::threads::lock;

const MOST_STUDIES: usize = 64;
/// The boards in all their censuses, at two bytes each. A listed target takes as much as 16 of them.
const MOST_STATES: usize = 100_000_000;

/// The latest is first.
#[derive(Default)]
pub(crate) struct Studies(Mutex<Vec<Arc<Study>>>);

impl Studies {
    /// All are in one `metric`.
    pub fn of(&self, goal: &Goal, metric: Metric) -> Arc<Study> {
        let studies = &mut *lock(&self.0);
        match studies.iter().position(|study| study.goal == *goal) {
            Some(place) => studies[..=place].rotate_right(1),
            None => studies.insert(0, Study::new(goal.clone(), metric).into()),
        }
        let held = |study: &Arc<Study>| {
            let census = if study.census.is_begun() { study.state_count() } else { 0 };
            census + 16 * study.targets.get().map_or(0, Vec::len)
        };
        let totals = studies.iter().take(MOST_STUDIES).scan(0, |total, study| {
            *total += held(study);
            Some(*total)
        });
        studies.truncate(totals.take_while(|&total| total <= MOST_STATES).count().max(1));
        Arc::clone(&studies[0])
    }
}
