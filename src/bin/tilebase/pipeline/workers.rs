//! A long run in a regular file, which threads read by offset and answer in turn.

use std::fs::File;
use std::io::{self, Write};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Condvar, Mutex, PoisonError};
use std::thread;

use tilebase::Table;

use super::run::Run;

/// The bytes of one read: few enough to be still in cache when the kernel comes to them.
const PIECE_BYTES: usize = 1 << 17;
/// The pieces whose answers a thread writes at once.
const PIECES_PER_SHARE: u64 = 16;

/// The stretch of a file that may hold a run.
pub struct Stretch<'a> {
    pub file: &'a File,
    pub offset: u64,
    /// The most records that may be taken.
    pub most: u64,
}

/// Answers records to stdout until one does not fit the run, and returns their number.
pub fn answer(run: &Run, table: &Table, stretch: &Stretch<'_>, threads: usize) -> io::Result<u64> {
    let stride = run.stride as u64;
    let bytes_left = stretch.file.metadata().map_or(0, |file| file.len().saturating_sub(stretch.offset));
    // Whole vectors, so that only a run's last piece leaves lanes idle.
    let piece = (PIECE_BYTES / run.stride).next_multiple_of(64) as u64;
    let job = Job {
        run,
        table,
        stretch,
        records: stretch.most.min(bytes_left / stride),
        piece,
        taken: AtomicU64::new(0),
        written: Mutex::new(Written { records: 0, ended: None }),
        turn: Condvar::new(),
    };
    let shares = job.records.div_ceil(piece * PIECES_PER_SHARE);
    thread::scope(|scope| {
        for _ in 1..shares.min(threads as u64) {
            // A thread that the system refuses leaves its share to the others.
            let _ = thread::Builder::new().spawn_scoped(scope, || job.work());
        }
        job.work();
    });
    let written = job.written.into_inner().unwrap_or_else(PoisonError::into_inner);
    written.ended.unwrap_or(Ok(())).map(|()| written.records)
}

struct Job<'a> {
    run: &'a Run,
    table: &'a Table,
    stretch: &'a Stretch<'a>,
    records: u64,
    /// The records in a piece.
    piece: u64,
    /// The records that threads have taken on.
    taken: AtomicU64,
    written: Mutex<Written>,
    turn: Condvar,
}

struct Written {
    records: u64,
    /// Set once the run has broken off, or a write has failed.
    ended: Option<io::Result<()>>,
}

impl Job<'_> {
    fn work(&self) {
        let share = self.piece * PIECES_PER_SHARE;
        let mut buffer = vec![0; self.piece as usize * self.run.stride];
        let mut lines = Vec::new();
        loop {
            let first = self.taken.fetch_add(share, Ordering::Relaxed);
            if first >= self.records {
                return;
            }
            let end = self.records.min(first + share);
            lines.clear();
            let reached = self.answer_share(first, end, &mut buffer, &mut lines);

            let written = self.written.lock().unwrap_or_else(PoisonError::into_inner);
            let waiting = |written: &mut Written| written.ended.is_none() && written.records < first;
            let mut written = self.turn.wait_while(written, waiting).unwrap_or_else(PoisonError::into_inner);
            if written.ended.is_none() {
                let outcome = io::stdout().write_all(&lines);
                *written = Written {
                    records: reached,
                    ended: (outcome.is_err() || reached < end).then_some(outcome),
                };
                self.turn.notify_all();
            }
            if written.ended.is_some() {
                return;
            }
        }
    }

    /// Answers from record `first` towards `end`, and returns the record that it stopped at.
    fn answer_share(&self, first: u64, end: u64, buffer: &mut [u8], lines: &mut Vec<u8>) -> u64 {
        let mut next = first;
        while next < end {
            let wanted = self.piece.min(end - next);
            let bytes = &mut buffer[..wanted as usize * self.run.stride];
            // After a failed or short read, the plain reader comes to the same place, and reports it.
            let length =
                read_at(self.stretch.file, bytes, self.stretch.offset + next * self.run.stride as u64);
            let answered = self.run.answer(self.table, &bytes[..length.unwrap_or(0)], lines) as u64;
            next += answered;
            if answered < wanted {
                break;
            }
        }
        next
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
