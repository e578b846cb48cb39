//! Asking for memory before a large job. An allocation that failed in the middle would abort the program.

use std::collections::TryReserveError;
use std::hint::black_box;

use crate::error::Error;

/// Fails unless the system would grant so many bytes.
pub(crate) fn ensure_available(bytes: usize) -> Result<(), Error> {
    // An allocation that nothing looks at may be optimised away.
    black_box(&mut Vec::<u8>::new()).try_reserve_exact(bytes).map_err(refused)
}

pub(crate) fn refused(_: TryReserveError) -> Error {
    Error::NoMemory
}
