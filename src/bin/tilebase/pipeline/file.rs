//! The work on one file: from each task to its output, and from that to the screen.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

use anyhow::{Result, ensure};
use tilebase::Shape;

use super::feed::Feed;
use super::ordered::{Step, Work};
use super::{Entry, Output, Pipeline, Tally, Task, lines, lock};
use crate::input::{Fitted, Keep, Kept, Next, Reader, Record, Stencil};
use crate::output::{Format, Value, stdout};
use crate::terminal::say;
use crate::watch::OutOfTime;

/// The records whose distances are looked up at once.
const GROUP: usize = 512;

pub struct FileWork {
    pub pipeline: Pipeline,
    pub name: String,
    pub feed: Mutex<Feed>,
    pub keep: Option<Keep>,
    /// Shared with the other files of the job.
    pub has_header: Arc<AtomicBool>,
    pub tally: Mutex<Tally>,
}

impl FileWork {
    /// Writes `bytes`, below the header as soon as its names are known.
    pub fn write_bytes(&self, bytes: &[u8]) -> Result<()> {
        let job = &self.pipeline.job;
        let has_names = !bytes.is_empty() || self.keep.as_ref().is_none_or(|keep| !keep.is_open());
        let header = if has_names && !self.has_header.swap(true, Relaxed) {
            stdout::header(job.sheet())
        } else {
            Ok(())
        };
        let written = header.and_then(|()| stdout::write(bytes));
        if job.outlasts_its_reader() { stdout::read_or_not(written) } else { written }
    }

    #[inline]
    fn answer(&self, record: &Record, kept: &Kept, output: &mut Output) -> Result<()> {
        let Pipeline { job, tables, search, .. } = &self.pipeline;
        let table = tables.get(record.start.shape()).map_err(anyhow::Error::from);
        let answered =
            table.and_then(|table| search.watch(table, |table| Ok(job.answer(table, record, kept, output)?)));
        answered.or_else(|error| match error.context(format!("{}:{}", self.name, record.line)) {
            error if error.is::<OutOfTime>() => self.spoil(error, kept, output),
            error => Err(error),
        })
    }

    /// Answers an excerpt up to its first search, and returns the entries from there on.
    fn answer_excerpt(&self, reader: &mut Reader, output: &mut Output) -> Result<Vec<Entry>> {
        let stencil = self.pipeline.job.needs_distance_alone().then(|| reader.stencil()).flatten();
        let mut fitted = Fitted::default();
        let mut next = loop {
            if let Some(stencil) = &stencil {
                self.answer_fitted(stencil, reader, &mut fitted, &mut output.bytes);
            }
            match reader.poll() {
                Ok(Next::Record(record)) if !is_search(&record) => {
                    self.answer(&record, reader.kept(), output)?
                }
                Ok(Next::Spoiled(fault)) => self.spoil(fault, reader.kept(), output)?,
                next => break next,
            }
        };
        let mut later = Vec::new();
        loop {
            later.push(match next {
                Ok(Next::Record(record)) => Entry::Record(record, reader.kept().clone()),
                Ok(Next::Spoiled(fault)) => Entry::Spoiled(fault, reader.kept().clone()),
                Ok(Next::Starved | Next::End) => return Ok(later),
                Err(error) => return Ok(later.into_iter().chain([Entry::Stop(error)]).collect()),
            });
            next = reader.poll();
        }
    }

    /// Answers records through the kernel, up to the first that does not fit `stencil` or is not sound.
    fn answer_fitted(&self, stencil: &Stencil, reader: &mut Reader, fitted: &mut Fitted, out: &mut Vec<u8>) {
        let (job, mut kept) = (&self.pipeline.job, Kept::default());
        // Few at first, so that a file with many bad boards wastes little.
        for most in std::iter::successors(Some(8), |&most: &usize| Some(GROUP.min(8 * most))) {
            let text = reader.rest();
            stencil.fit(text, most, fitted);
            let (shape, starts, targets) = stencil.boards(fitted);
            let Some(table) = self.pipeline.tables.get(shape).ok().filter(|_| !fitted.ends.is_empty()) else {
                return;
            };
            let answers = &mut [0; GROUP][..fitted.ends.len()];
            let good = table
                .distances_raw(shape, starts, targets, answers)
                .map_or_else(|bad| bad.index, |()| answers.len());
            if job.sheet().format() == Format::Text {
                lines::append(&answers[..good], out);
            } else {
                for (index, &answer) in answers[..good].iter().enumerate() {
                    let (start, target) = stencil.record(text, fitted, index, &mut kept);
                    job.sheet().row(
                        out,
                        &kept,
                        [
                            Value::Board(&start),
                            Value::Board(&target),
                            Value::Distance(answer.try_into().ok()),
                        ],
                    );
                }
            }
            reader.skip_fitted(good, fitted.ends[..good].last().copied().unwrap_or(0));
            if good < most {
                return;
            }
        }
    }

    #[cold]
    fn spoil(&self, fault: anyhow::Error, kept: &Kept, output: &mut Output) -> Result<()> {
        let job = &self.pipeline.job;
        ensure!(self.pipeline.keep_going, fault);
        let fault = format!("{fault:#}");
        match job.sheet().format() {
            Format::Text => output.bytes.extend_from_slice(b"error\n"),
            _ => job.sheet().row(&mut output.bytes, kept, job.error_row(&fault)),
        }
        output.faults.push((output.bytes.len(), fault));
        output.tally.bad += 1;
        Ok(())
    }
}

impl Work for FileWork {
    type Task = Task;
    type Output = Output;

    fn fetch(&self) -> Option<Task> {
        lock(&self.feed).next()
    }

    fn run(&self, task: Task) -> Step<Self> {
        let mut output = Output::default();
        let apart = |entries: Vec<Entry>| entries.into_iter().map(|entry| Task::Entries(vec![entry]));
        let has_search = |entries: &[Entry]| {
            entries.iter().any(|entry| matches!(entry, Entry::Record(record, _) if is_search(record)))
        };
        let outcome = match task {
            Task::Answered(output) => return Step::Done(output),
            Task::Entries(entries) if entries.len() > 1 && has_search(&entries) => {
                return Step::Split(apart(entries).collect());
            }
            Task::Entries(entries) => entries.into_iter().try_for_each(|entry| match entry {
                Entry::Record(record, kept) => self.answer(&record, &kept, &mut output),
                Entry::Spoiled(fault, kept) => self.spoil(fault, &kept, &mut output),
                Entry::Stop(error) => Err(error),
            }),
            Task::Excerpt(mut reader) => match self.answer_excerpt(&mut reader, &mut output) {
                Ok(later) if !later.is_empty() => {
                    return Step::Split([Task::Answered(output)].into_iter().chain(apart(later)).collect());
                }
                outcome => outcome.map(drop),
            },
        };
        Step::Done(Output { failure: outcome.err(), ..output })
    }

    fn write(&self, output: Output) -> Result<ControlFlow<()>> {
        let mut written = 0;
        for (end, fault) in output.faults {
            self.write_bytes(&output.bytes[written..end])?;
            say(format!("tilebase: {fault}"));
            written = end;
        }
        self.write_bytes(&output.bytes[written..])?;
        lock(&self.tally).add(output.tally);
        output.failure.map_or(Ok(ControlFlow::Continue(())), Err)
    }

    fn weight(output: &Output) -> usize {
        output.bytes.capacity() + output.faults.iter().map(|(_, fault)| fault.len()).sum::<usize>()
    }
}

/// Such a record is slow enough to be a task of its own.
fn is_search(record: &Record) -> bool {
    record.start.shape() == Shape::FIFTEEN_PUZZLE
}
