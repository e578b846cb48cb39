//! A long run in a regular file, which threads read by offset.

use std::cell::Cell;
use std::fs::File;
use std::io;
use std::ops::{ControlFlow, Range};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use anyhow::Result;
use tilebase::Table;

use super::ordered::{self, Step, Work};
use super::run::Run;
use crate::output::stdout;

/// The bytes of one read: few enough to be still in cache when the kernel comes to them.
const PIECE_BYTES: usize = 1 << 17;
/// The pieces in a task.
const PIECES_PER_SHARE: u64 = 8;

thread_local! {
    /// Kept between tasks: a freed buffer goes back to the system, and its pages must fault in again.
    static BUFFER: Cell<Vec<u8>> = const { Cell::new(Vec::new()) };
}

/// The stretch of a file that may hold a run. It ends at the first record that does not fit.
pub struct Stretch {
    run: Run,
    table: Table,
    file: Arc<File>,
    offset: u64,
    records: u64,
    /// The records in a piece.
    piece: u64,
    taken: AtomicU64,
    written: AtomicU64,
}

/// The answers to some of a share's records.
pub struct Share {
    lines: Vec<u8>,
    /// The record that it stopped at, and the end of the share.
    unanswered: Range<u64>,
}

impl Stretch {
    /// At `offset` in `file`, for `most` records at most. `None` if that is too few to be worth threads.
    pub fn new(run: Run, table: Table, file: Arc<File>, offset: u64, most: u64) -> Option<Self> {
        let records = most.min(file.metadata().ok()?.len().saturating_sub(offset) / run.stride as u64);
        // Whole vectors, so that only a run's last piece leaves lanes idle.
        let piece = (PIECE_BYTES / run.stride).next_multiple_of(64) as u64;
        (records >= piece).then(|| Self {
            run,
            table,
            file,
            offset,
            records,
            piece,
            taken: 0.into(),
            written: 0.into(),
        })
    }

    /// Answers its records, and returns their number and their bytes.
    pub fn answer(self, threads: usize) -> Result<(u64, u64)> {
        let this = Arc::new(self);
        ordered::run(&this, threads)?;
        let records = this.written.load(Relaxed);
        Ok((records, records * this.run.stride as u64))
    }
}

impl Work for Stretch {
    type Task = Range<u64>;
    type Output = Share;

    fn fetch(&self) -> Option<Range<u64>> {
        let share = self.piece * PIECES_PER_SHARE;
        let first = self.taken.fetch_add(share, Relaxed);
        (first < self.records).then(|| first..self.records.min(first + share))
    }

    fn run(&self, mut records: Range<u64>) -> Step<Self> {
        let mut buffer = BUFFER.take();
        buffer.resize(self.piece as usize * self.run.stride, 0);
        let mut lines = Vec::with_capacity(4 * (records.end - records.start) as usize);
        while !records.is_empty() {
            let wanted = self.piece.min(records.end - records.start);
            let bytes = &mut buffer[..wanted as usize * self.run.stride];
            // After a failed or short read, the plain reader comes to the same place, and reports it.
            let length = read_at(&self.file, bytes, self.offset + records.start * self.run.stride as u64);
            let answered = self.run.answer(&self.table, &bytes[..length.unwrap_or(0)], &mut lines) as u64;
            records.start += answered;
            if answered < wanted {
                break;
            }
        }
        BUFFER.set(buffer);
        Step::Done(Share { lines, unanswered: records })
    }

    fn write(&self, Share { lines, unanswered }: Share) -> Result<ControlFlow<()>> {
        stdout::write(&lines)?;
        self.written.store(unanswered.start, Relaxed);
        Ok(if unanswered.is_empty() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) })
    }

    fn weight(share: &Share) -> usize {
        share.lines.capacity()
    }
}

#[cfg(unix)]
fn read_at(file: &File, bytes: &mut [u8], offset: u64) -> io::Result<usize> {
    std::os::unix::fs::FileExt::read_at(file, bytes, offset)
}

#[cfg(windows)]
fn read_at(file: &File, bytes: &mut [u8], offset: u64) -> io::Result<usize> {
    std::os::windows::fs::FileExt::seek_read(file, bytes, offset)
}
