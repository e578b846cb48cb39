//! Asking for memory before a large job. An allocation that failed in the middle would abort the program.

use std::collections::TryReserveError;
use std::hint::black_box;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use crate::error::Error;

/// Fails unless the system would grant so many bytes.
pub(crate) fn ensure_available(bytes: usize) -> Result<(), Error> {
    // An allocation that nothing looks at may be optimised away.
    black_box(&mut Vec::<u8>::new()).try_reserve_exact(bytes).map_err(refused)
}

pub(crate) fn refused(_: TryReserveError) -> Error {
    Error::NoMemory
}

/// The bytes that the searches under way may come to use.
static CLAIMED: AtomicUsize = AtomicUsize::new(0);

/// Memory for one search. A system that lends more than it has would grant each thread's share, and then kill
/// the program, so it is asked for all the shares at once.
pub(crate) struct Claim(usize);

impl Claim {
    pub fn new(bytes: usize) -> Result<Self, Error> {
        ensure_available(bytes)?;
        let (others, claim) = (CLAIMED.fetch_add(bytes, Relaxed), Self(bytes));
        ensure_available(others.saturating_add(bytes)).map(|()| claim)
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        CLAIMED.fetch_sub(self.0, Relaxed);
    }
}
