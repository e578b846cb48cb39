//! Proving a table right.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;

use super::{Contents, Table};
use crate::error::Error;
use crate::progress::Progress;
use crate::threads::{all_cores, within_cores};

impl Table {
    /// Checks every checksum, then proves every distance by its neighbours, on all cores. Past 12 cells it searches again
    /// and compares.
    ///
    /// # Errors
    ///
    /// [`Error::Unsound`], with the fault.
    pub fn verify(&self) -> Result<(), Error> {
        self.verify_reporting(all_cores(), |_| ControlFlow::Continue(()))
    }

    /// As [`Table::verify`], on at most `threads` threads, calling `report` from time to time.
    ///
    /// # Errors
    ///
    /// Also [`Error::Cancelled`], if `report` breaks.
    pub fn verify_reporting(
        &self,
        threads: NonZeroUsize,
        mut report: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<(), Error> {
        let threads = within_cores(threads);
        match &self.contents {
            Contents::Complete(table) => table.verify(threads, &mut report),
            Contents::Patterns(patterns) => patterns.verify(threads, &mut report),
            Contents::Tracks(tracks) => tracks.verify(threads, &mut report),
        }
    }
}
