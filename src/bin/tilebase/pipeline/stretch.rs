//! Records of one length in a regular file, which threads read by offset.

use std::cell::Cell;
use std::fs::File;
use std::io;
use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use anyhow::Result;
use tilebase::{Solver, Table};

use super::{lines, ordered};
use crate::fast_paths::{self, FastPath};
use crate::input::{Batch, Reader, Stencil};
use crate::output::stdout;

/// The bytes of one read: few enough to be still in cache when the kernel comes to them.
const PIECE_BYTES: usize = 1 << 17;
const PIECES_PER_TASK: usize = 8;

thread_local! {
    /// Kept between tasks: a freed buffer goes back to the system, and its pages must fault in again.
    static BUFFERS: Cell<(Vec<u8>, Batch)> = Cell::default();
}

/// It ends at the first record that does not fit.
pub struct Stretch {
    stencil: Arc<Stencil>,
    table: &'static Table,
    file: Arc<File>,
    offset: u64,
    /// The length of a record.
    stride: usize,
    records: u64,
    /// The records in a piece.
    piece: usize,
    answered: AtomicU64,
}

impl Stretch {
    /// The one that `reader` has come to, if it may be long enough to be worth threads.
    pub fn new(stencil: Arc<Stencil>, reader: &Reader, solver: &'static Solver) -> Option<Self> {
        let (stride, (file, offset, most)) = (stencil.fixed_text()?.len(), reader.ahead()?);
        let records = most.min(file.metadata().ok()?.len().saturating_sub(offset) / stride as u64);
        // Whole vectors, so that only the last piece leaves lanes idle.
        let piece = (PIECE_BYTES / stride).next_multiple_of(64);
        let table = solver.lookup(stencil.shape).filter(|_| records >= piece as u64)?;
        Some(Self { stencil, table, file, offset, stride, records, piece, answered: 0.into() })
    }

    /// Answers its records, and moves `reader` past them.
    pub fn answer(self, threads: usize, reader: &mut Reader) -> Result<()> {
        let (records, share, this) = (self.records, self.piece * PIECES_PER_TASK, Arc::new(self));
        let tasks = (0..records).step_by(share).map(move |first| first..records.min(first + share as u64));
        let (worker, taker) = (Arc::clone(&this), Arc::clone(&this));
        let take = move |(lines, left): (Vec<u8>, Range<u64>)| {
            taker.answered.store(left.start, Relaxed);
            stdout::write(&lines).map(|()| left.is_empty())
        };
        ordered::run(tasks, share, threads, move |records| worker.lines(records), take)?;
        // On Windows a read by offset moves the file's position, so none may still be under way.
        while cfg!(windows) && Arc::strong_count(&this) > 1 {
            std::thread::yield_now();
        }
        fast_paths::count(FastPath::Stretch, this.answered.load(Relaxed) as usize);
        reader.skip(&this.stencil, this.answered.load(Relaxed));
        Ok(())
    }

    /// The answers to some `records`, and those that are left from the first that does not fit.
    fn lines(&self, mut records: Range<u64>) -> (Vec<u8>, Range<u64>) {
        let (mut buffer, mut scratch) = BUFFERS.take();
        buffer.resize(self.piece * self.stride + Stencil::SLACK, 0);
        let (mut distances, mut lines) =
            (vec![0; self.piece], Vec::with_capacity(4 * self.piece * PIECES_PER_TASK));
        while !records.is_empty() {
            let wanted = self.piece.min((records.end - records.start) as usize);
            let offset = self.offset + records.start * self.stride as u64;
            // After a failed or short read, the reader comes to the same place, and reports it.
            let length = read_at(&self.file, &mut buffer[..wanted * self.stride], offset).unwrap_or(0);
            let (count, [starts, targets]) = self.stencil.cells(&buffer, length / self.stride, &mut scratch);
            let found =
                self.table.distances_raw(self.stencil.shape, starts, targets, &mut distances[..count]);
            let answered = found.map_or_else(|bad| bad.index, |()| count);
            lines::append(&distances[..answered], &mut lines);
            records.start += answered as u64;
            if answered < wanted {
                break;
            }
        }
        BUFFERS.set((buffer, scratch));
        (lines, records)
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
