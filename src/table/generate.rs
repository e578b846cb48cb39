//! Writing a table file.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::path::Path;

use super::Puzzle;
use crate::complete::Complete;
use crate::error::Error;
use crate::progress::Progress;
use crate::puzzle::{Metric, Shape};
use crate::search::Tracks;
use crate::search::patterns::Patterns;
use crate::store::{Kind, Writer};
use crate::threads::{all_cores, within_cores};

/// Writes table files. The bytes depend on the shape and the metric alone.
///
/// ```
/// use tilebase::{Generator, Shape, Table};
///
/// # let folder = tempfile::tempdir()?;
/// let path = folder.path().join("2x3.tbl");
/// Generator::new(Shape::new(2, 3)?).write(&path)?;
/// assert_eq!(Table::open(&path)?.entry_count(), 720);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Generator {
    shape: Shape,
    threads: NonZeroUsize,
    metric: Metric,
    force: bool,
}

impl Generator {
    /// A generator for one shape and its transpose, on all cores.
    pub fn new(shape: Shape) -> Self {
        Self { shape, threads: all_cores(), metric: Metric::Single, force: false }
    }

    /// Counts moves so. Past 12 cells, only 4x4 has a table of the multi-tile metric.
    pub fn metric(self, metric: Metric) -> Self {
        Self { metric, ..self }
    }

    /// Searches on at most this many threads, and at most one for each core.
    pub fn threads(self, threads: NonZeroUsize) -> Self {
        Self { threads: within_cores(threads), ..self }
    }

    /// Whether to replace a file that is not a table.
    pub fn force(self, force: bool) -> Self {
        Self { force, ..self }
    }

    /// Writes the table to `path`, in one step: on any failure the old file stays whole, and a
    /// program that has it open keeps working. On Windows an open file is refused, before the search.
    /// Missing folders are made.
    ///
    /// # Errors
    ///
    /// [`Error::Occupied`] if something else is there, [`Error::NoMemory`], or [`Error::Write`] if a write fails.
    pub fn write(self, path: impl AsRef<Path>) -> Result<(), Error> {
        self.write_reporting(path, |_| ControlFlow::Continue(()))
    }

    /// As [`Generator::write`], calling `report` after each level of the search.
    ///
    /// # Errors
    ///
    /// Also [`Error::Cancelled`], if `report` breaks.
    pub fn write_reporting(
        self,
        path: impl AsRef<Path>,
        mut report: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<(), Error> {
        let header = Puzzle::from((self.shape, self.metric)).header()?;
        let mut writer = Writer::begin(path.as_ref(), &header, self.force)?;
        let sink = &mut |part: &[u8]| writer.append(part);
        match header.kind {
            Kind::Complete | Kind::MultiTile => {
                Complete::write(self.shape, self.metric, self.threads, &mut report, sink)?;
            }
            Kind::Patterns => Patterns::write(self.shape, self.threads, &mut report, sink)?,
            Kind::Tracks => Tracks::write(self.threads, &mut report, sink)?,
        }
        writer.finish()
    }
}
