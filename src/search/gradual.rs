//! A table that is built a step at a time, by whichever search needs it. What a search leaves unfinished, the next takes up.

use std::sync::{Mutex, OnceLock};

use super::watch::Watch;
use crate::error::Error;
use crate::threads::{Turns, lock};

/// It takes one step, and has the table after the last.
pub(super) type Work<T> = Box<dyn FnMut(&Watch<'_>) -> Result<Option<T>, Error> + Send>;

pub(super) struct Gradual<T> {
    table: OnceLock<T>,
    turns: Turns,
    /// Whoever has the turn takes it out, so the lock is never held for long.
    unfinished: Mutex<Option<Work<T>>>,
}

impl<T> Gradual<T> {
    pub fn new() -> Self {
        Self { table: OnceLock::new(), turns: Turns::default(), unfinished: Mutex::new(None) }
    }

    #[inline]
    pub fn get(&self) -> Option<&T> {
        self.table.get()
    }

    pub fn is_being_built(&self) -> bool {
        self.turns.is_taken()
    }

    /// Whether it holds any memory.
    pub fn is_begun(&self) -> bool {
        self.get().is_some() || self.is_being_built() || lock(&self.unfinished).is_some()
    }

    /// Builds it, or waits for the thread that does.
    ///
    /// # Errors
    ///
    /// [`Error::Cancelled`] if the search is stopped, or has no more time for building.
    pub fn build(
        &self,
        begin: impl FnOnce() -> Result<Work<T>, Error>,
        watch: &Watch<'_>,
    ) -> Result<&T, Error> {
        let mut goes_on = watch.off_the_clock();
        let turn = self.turns.wait(|| self.get().is_none() && goes_on());
        if turn.is_some() && self.get().is_none() {
            let begun = lock(&self.unfinished).take();
            let mut work = begun.map_or_else(begin, Ok)?;
            while goes_on() {
                if let Some(table) = work(watch)? {
                    goes_on();
                    return Ok(self.table.get_or_init(|| table));
                }
            }
            *lock(&self.unfinished) = Some(work);
        }
        self.get().ok_or(Error::Cancelled)
    }
}

/// `None` if a table was left unfinished. The search goes on without it, unless it has been stopped.
pub(super) fn unless_paused<T>(outcome: Result<T, Error>) -> Result<Option<T>, Error> {
    if matches!(outcome, Err(Error::Cancelled)) { Ok(None) } else { outcome.map(Some) }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn work_outlasts_a_time_limit_and_takes_none_of_it() {
        let (gradual, mut steps) = (Gradual::new(), 0);
        let step = move |_: &Watch<'_>| {
            std::thread::sleep(Duration::from_millis(150));
            steps += 1;
            Ok((steps == 3).then_some(steps))
        };
        // It may begin only once.
        let mut work: Option<Work<u32>> = Some(Box::new(step));
        let tables = [(); 3].map(|()| {
            let watch = Watch { limit: Some(Duration::from_millis(149)), ..Watch::default() };
            let table = unless_paused(gradual.build(|| Ok(work.take().unwrap()), &watch)).unwrap();
            assert!(!watch.is_stopped());
            table.copied()
        });
        assert_eq!(tables, [None, None, Some(3)]);
    }
}
