//! Writing a table file, a goal at a time.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::path::Path;
use std::thread;

use super::format::{self, HeadBuilder};
use super::replace::Replacement;
use crate::error::Error;
use crate::index::Layout;
use crate::puzzle::Shape;
use crate::search::Search;

/// How far a long job has come, in entries of the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The entries finished.
    pub done: u64,
    /// All the entries.
    pub total: u64,
}

/// Writes table files. The bytes depend on the shape alone.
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
    layout: Layout,
    threads: NonZeroUsize,
    force: bool,
}

pub(super) fn all_cores() -> NonZeroUsize {
    thread::available_parallelism().unwrap_or(NonZeroUsize::MIN)
}

impl Generator {
    /// A generator for one shape and its transpose, on all cores.
    pub fn new(shape: Shape) -> Self {
        Self { layout: Layout::new(shape), threads: all_cores(), force: false }
    }

    /// Searches on at most this many threads.
    pub fn threads(self, threads: NonZeroUsize) -> Self {
        Self { threads, ..self }
    }

    /// Whether to replace a file that is not a table.
    pub fn force(self, force: bool) -> Self {
        Self { force, ..self }
    }

    /// Writes the table to `path`, in one step: on any failure the old file stays whole, and a
    /// program that has it open keeps working. Missing folders are made.
    ///
    /// # Errors
    ///
    /// [`Error::Occupied`] if something else is there, and [`Error::Write`] if a write fails.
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
        let (path, layout) = (path.as_ref(), self.layout);
        let failed = |source: io::Error| Error::Write { path: path.into(), source };
        if !self.force && !is_table_or_nothing(path).map_err(failed)? {
            return Err(Error::Occupied { path: path.into() });
        }
        let replacement = Replacement::begin(path).map_err(failed)?;
        let mut file = replacement.file();
        file.seek(SeekFrom::Start(format::head_length(layout) as u64)).map_err(failed)?;

        let search = Search::new(layout, self.threads);
        let mut head = HeadBuilder::new(layout);
        let mut distances = vec![0; layout.slots_per_goal()];
        let mut progress = Progress { done: 0, total: layout.slots() as u64 };
        for goal in 0..layout.goals() {
            let outcome = search.one_goal(goal, &mut distances, |found| {
                progress.done += found as u64;
                report(progress)
            });
            outcome.continue_value().ok_or(Error::Cancelled)?;
            head.cover(&distances);
            file.write_all(&distances).map_err(failed)?;
        }
        file.rewind().and_then(|()| file.write_all(&head.finish())).map_err(failed)?;
        replacement.commit().map_err(failed)
    }
}

/// Whether replacing `path` loses nothing but a table, sound or not.
fn is_table_or_nothing(path: &Path) -> io::Result<bool> {
    if !path.is_file() {
        return Ok(true);
    }
    let mut start = Vec::new();
    File::open(path)?.take(format::SIGNATURE_LENGTH as u64).read_to_end(&mut start)?;
    Ok(format::begins_like_a_table(&start))
}
