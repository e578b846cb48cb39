//! The batch pipeline: records in, answers out, in order.
//!
//! One sequential reader owns the grammar. Between records it lends its bytes to the fast path,
//! which answers a run of compact records and hands back the first that does not fit. So every
//! doubt, and every error, is settled in one place.

mod lines;
mod queue;
mod run;
mod spacing;
mod workers;

use std::cell::RefCell;
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result};

use self::queue::Queue;
use self::run::Run;
use self::workers::Stretch;
use crate::input::{ReadOptions, Reader, Record};
use crate::output::{AnswerWriter, Format, MoveArgs};
use crate::tables::Tables;

const WRITE_FAILED: &str = "cannot write the answers";
/// Answers are held back until there are this many bytes of them, or the input pauses.
const HELD_BYTES: usize = 1 << 16;

/// What to do with each record.
pub struct Plan {
    pub reading: ReadOptions,
    pub format: Format,
    /// How to write solutions, if they are wanted.
    pub moves: Option<MoveArgs>,
    pub keep_going: bool,
    pub threads: usize,
}

pub struct Pipeline {
    plan: Plan,
    tables: Tables,
    writer: AnswerWriter,
    /// Shared with the reader, which flushes it before it waits for input.
    held: RefCell<Vec<u8>>,
    /// Its answers follow those that are held, and precede all others.
    queue: RefCell<Queue>,
}

impl Pipeline {
    pub fn new(plan: Plan, tables: Tables) -> Self {
        let writer = AnswerWriter::new(plan.format, plan.moves.map(|moves| moves.notation));
        let mut held = Vec::new();
        writer.header(&mut held);
        Self { plan, tables, writer, held: held.into(), queue: RefCell::default() }
    }

    /// Answers a file's records, and returns how many were bad. Even when it fails, every
    /// answer before the failure is out.
    pub fn answer_file(&self, path: &Path) -> Result<u64> {
        let outcome = self.answer_records(path);
        let queued = self.answer_queue();
        self.flush().context(WRITE_FAILED)?;
        queued.and(outcome)
    }

    fn answer_records(&self, path: &Path) -> Result<u64> {
        // A damaged table stops the reader here, and is reported when the queue fails again.
        let flush = || self.answer_queue().map_err(io::Error::other).and_then(|()| self.flush());
        let mut reader = Reader::open(path, &self.plan.reading, &flush)?;
        let distances_only = self.plan.format == Format::Text && self.plan.moves.is_none();
        let mut bad_records = 0;
        while let Some(record) = reader.next() {
            match record {
                Ok(record) => {
                    self.answer(&record).with_context(|| format!("{}:{}", reader.name(), record.line))?
                }
                Err(error) if self.plan.keep_going && error.costs_one_record() => {
                    bad_records += 1;
                    self.answer_queue()?;
                    self.writer.error(&mut self.held.borrow_mut());
                    self.flush().context(WRITE_FAILED)?;
                    let _ = writeln!(io::stderr(), "tilebase: {error}");
                }
                Err(error) => return Err(error.into()),
            }
            if distances_only {
                self.answer_run(&mut reader)?;
            }
            if self.held.borrow().len() >= HELD_BYTES {
                self.flush().context(WRITE_FAILED)?;
            }
        }
        Ok(bad_records)
    }

    fn answer(&self, Record { start, target, .. }: &Record) -> Result<()> {
        let table = self.tables.get(start.shape())?;
        let Some(MoveArgs { order, .. }) = self.plan.moves else {
            if !self.queue.borrow().has_room_for(start.shape()) {
                self.answer_queue()?;
            }
            self.queue.borrow_mut().push(*start, *target);
            return Ok(());
        };
        let solution = table.solve(start, target, order)?;
        let distance = solution.as_ref().map(|moves| moves.len() as u8);
        self.writer.answer(
            &mut self.held.borrow_mut(),
            start,
            target,
            distance,
            &solution.unwrap_or_default(),
        );
        Ok(())
    }

    fn answer_queue(&self) -> Result<()> {
        self.queue.borrow_mut().answer(&self.tables, &self.writer, &mut self.held.borrow_mut())
    }

    /// Answers the run of compact records that the reader has come to, if there is one.
    fn answer_run(&self, reader: &mut Reader<'_>) -> Result<()> {
        let Some(opening) = reader.opening() else { return Ok(()) };
        let Some(run) = Run::of(&opening, self.plan.reading.target.as_ref()) else { return Ok(()) };
        let Ok(table) = self.tables.get(opening.shape) else { return Ok(()) };

        self.answer_queue()?;
        let stride = run.stride as u64;
        let buffered = opening.most.min(opening.bytes.len() as u64 / stride);
        let bytes = &opening.bytes[..(buffered * stride) as usize];
        let mut records = run.answer(table, bytes, &mut self.held.borrow_mut()) as u64;
        // A run that fills the buffer probably goes on, and is worth threads.
        if let Some((file, offset)) = opening.file.filter(|_| records == buffered) {
            let stretch = Stretch { file, offset: offset + records * stride, most: opening.most - records };
            records += self
                .flush()
                .and_then(|()| workers::answer(&run, table, &stretch, self.plan.threads))
                .context(WRITE_FAILED)?;
        }
        reader.skip_run(records, records * stride).with_context(|| format!("cannot read {}", reader.name()))
    }

    fn flush(&self) -> io::Result<()> {
        let mut held = self.held.borrow_mut();
        // Standard output is line-buffered, and these are whole lines.
        io::stdout().write_all(&held)?;
        held.clear();
        Ok(())
    }
}
