//! The batch pipeline: records in, answers out, in order.
//!
//! One sequential reader owns the grammar. Between records it lends its bytes to the fast path,
//! which answers a run of records laid out alike, and hands back the first that does not fit. So every
//! doubt, and every error, is settled in one place.

mod lines;
mod run;
mod spacing;
mod workers;

use std::cell::RefCell;
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result};
use tilebase::{Board, Tables};

use self::run::Run;
use self::workers::Stretch;
use crate::input::{Next, Opening, ReadOptions, Reader, Record};
use crate::output::{AnswerWriter, Format, MoveArgs};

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
}

impl Pipeline {
    pub fn new(plan: Plan, tables: Tables) -> Self {
        let writer = AnswerWriter::new(plan.format, plan.moves.map(|moves| moves.notation));
        let mut held = Vec::new();
        writer.header(&mut held);
        Self { plan, tables, writer, held: held.into() }
    }

    /// Answers a file's records, and returns how many were bad. Even when it fails, every
    /// answer before the failure is out.
    pub fn answer_file(&self, path: &Path) -> Result<u64> {
        let outcome = self.answer_records(path);
        self.flush().context(WRITE_FAILED)?;
        outcome
    }

    fn answer_records(&self, path: &Path) -> Result<u64> {
        let mut reader = Reader::open(path, &self.plan.reading)?;
        let mut bad_records = 0;
        loop {
            match reader.poll()? {
                Next::Record(Record { start, target, line, .. }) => {
                    self.answer(&start, &target).with_context(|| format!("{}:{line}", reader.name()))?;
                }
                Next::Spoiled(error) if self.plan.keep_going => {
                    bad_records += 1;
                    self.writer.error(&mut self.held.borrow_mut());
                    self.flush().context(WRITE_FAILED)?;
                    let _ = writeln!(io::stderr(), "tilebase: {error}");
                }
                Next::Spoiled(error) => return Err(error),
                Next::Starved => self.flush().context(WRITE_FAILED).and_then(|()| reader.wait())?,
                Next::End => break,
            }
            self.answer_run(&mut reader)?;
            if self.held.borrow().len() >= HELD_BYTES {
                self.flush().context(WRITE_FAILED)?;
            }
        }
        Ok(bad_records)
    }

    #[inline]
    fn answer(&self, start: &Board, target: &Board) -> Result<()> {
        let table = self.tables.get(start.shape())?;
        let (distance, moves) = match self.plan.moves {
            None => (table.distance(start, target)?, None),
            Some(MoveArgs { order, .. }) => {
                let solution = table.solve(start, target, order)?;
                (solution.as_ref().map(|moves| moves.len() as u8), solution)
            }
        };
        self.writer.answer(&mut self.held.borrow_mut(), start, target, distance, &moves.unwrap_or_default());
        Ok(())
    }

    /// Answers the run of like records that the reader has come to, if there is one.
    fn answer_run(&self, reader: &mut Reader) -> Result<()> {
        let Some(opening) = reader.opening() else { return Ok(()) };
        let Some(run) = Run::of(&opening, self.plan.reading.rules.target.as_ref()) else { return Ok(()) };
        let buffered = opening.most.min((opening.bytes.len() / run.stride) as u64);
        let bytes = &opening.bytes[..buffered as usize * run.stride];
        let records = if self.plan.format == Format::Text && self.plan.moves.is_none() {
            self.answer_by_kernel(&run, &opening, bytes).context(WRITE_FAILED)?
        } else {
            run.pairs(bytes).take_while(|(start, target)| self.answer(start, target).is_ok()).count() as u64
        };
        reader.skip_run(records, records * run.stride as u64);
        Ok(())
    }

    /// Answers the buffered records of a run. If all of them fit, it probably goes on, and is
    /// worth threads.
    fn answer_by_kernel(&self, run: &Run, opening: &Opening<'_>, buffered: &[u8]) -> io::Result<u64> {
        let Ok(table) = self.tables.get(opening.shape) else { return Ok(0) };
        let records = run.answer(table, buffered, &mut self.held.borrow_mut());
        let Some((file, offset)) = opening.file.filter(|_| records * run.stride == buffered.len()) else {
            return Ok(records as u64);
        };
        self.flush()?;
        let stretch =
            Stretch { file, offset: offset + buffered.len() as u64, most: opening.most - records as u64 };
        Ok(records as u64 + workers::answer(run, table, &stretch, self.plan.threads)?)
    }

    fn flush(&self) -> io::Result<()> {
        let mut held = self.held.borrow_mut();
        // Standard output is line-buffered, and these are whole lines.
        io::stdout().write_all(&held)?;
        held.clear();
        Ok(())
    }
}
