//! The loop itself: from a file to tasks, and from their output to the screen.

use std::iter;
use std::path::Path;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex};

use anyhow::Result;

use super::answer::Pipeline;
use super::args::PipelineArgs;
use super::job::{Output, Tally};
use super::ordered;
use super::stretch::Stretch;
use crate::fast_paths::{self, FastPath};
use crate::input::{AnswerFile, Batch, Reader, Rules};
use crate::output::stdout;
use crate::terminal::say;

/// The most records that the one reader puts in a task.
const MOST_RECORDS: usize = 4096;
/// A stretch takes a while to start, which a file that often breaks one should not pay each time.
const TASKS_BETWEEN_STRETCHES: u64 = 16;
const UNPOISONED: &str = "a worker's panic ends the program";

struct Feed {
    reader: Reader,
    answers: Option<AnswerFile>,
    /// One that is to be answered before reading goes on.
    stretch: Option<Stretch>,
    tasks: u64,
}

/// Some records, and what follows them: an excerpt, nothing, or the end of the job.
type Task = (Batch, Result<Option<Reader>>);
/// Their output, any records that are still to be searched, and whether the job goes on after them.
type Done = (Output, Option<Batch>, Result<()>);

impl Feed {
    /// The next task, or `None` at the end of the input or before a stretch.
    fn next(&mut self, pipeline: &'static Pipeline) -> Option<Task> {
        let mut batch = (!self.reader.has_ended && self.stretch.is_none()).then(Batch::default)?;
        let rest = self.read(&mut batch, pipeline);
        self.reader.has_ended |= rest.is_err();
        self.tasks += 1;
        Some((batch, rest))
    }

    /// It waits for the first record alone, so that a conversation goes on.
    fn read(&mut self, batch: &mut Batch, pipeline: &'static Pipeline) -> Result<Option<Reader>> {
        let reader = &mut self.reader;
        if !reader.read_one(batch)? {
            return Ok(None);
        }
        let stencil = reader.learn();
        // Few at first, so that even a short file is shared among threads. Searches are shared in any case.
        let growing = MOST_RECORDS.min(1 << self.tasks.min(16));
        let most = if batch.has_search(&pipeline.solver) { MOST_RECORDS } else { growing };
        if let Some(lines) = &mut self.answers {
            // A bad record uses up its answer too.
            batch.moves = vec![lines.next().inspect_err(|_| *batch = Batch::default())?];
            let outcome = reader.fill(batch, 1 + lines.ready(most - 1));
            (1..batch.len()).try_for_each(|_| lines.next().map(|line| batch.moves.push(line)))?;
            return outcome.map(|()| None);
        }
        if self.tasks.is_multiple_of(TASKS_BETWEEN_STRETCHES)
            && pipeline.job.is_bare()
            && pipeline.suspicion.is_cleared_by(batch.case(0).ok())
        {
            self.stretch = stencil.and_then(|stencil| Stretch::new(stencil, reader, &pipeline.solver));
        }
        let excerpt = self.stretch.is_none().then(|| reader.split_off()).flatten();
        if self.stretch.is_none() && excerpt.is_none() {
            reader.fill(batch, most)?;
        }
        Ok(excerpt)
    }
}

impl Pipeline {
    /// Answers the records of `path`. Even when it fails, every answer before the failure is out.
    /// Any `answers` have the moves of each record, and are left after the last.
    pub fn answer_file(
        &'static self,
        path: &Path,
        rules: &Rules,
        answers: &mut Option<AnswerFile>,
    ) -> Result<()> {
        let PipelineArgs { pairs, keep_going, .. } = self.args;
        let reader = Reader::open(path, Rules { pairs, keep_going, ..rules.clone() })?;
        let (name, threads): (&str, _) =
            (String::leak(reader.rules.name.clone()), self.args.search.threads.count().get());
        let feed = Arc::new(Mutex::new(Feed { reader, answers: answers.take(), stretch: None, tasks: 0 }));
        let work = move |task: Task| self.work(name, task);
        let take = move |(output, searches, ending): Done| {
            self.print(output)?;
            if let Some(batch) = searches {
                let records = 0..batch.len();
                let work = move |index: usize| self.answer(name, &batch, index..index + 1);
                ordered::run(records, 1, threads, work, |output| self.print(output).map(|()| true))?;
            }
            ending.map(|()| true)
        };
        self.write(b"")?;
        loop {
            let shared = Arc::clone(&feed);
            let tasks = iter::from_fn(move || shared.lock().expect(UNPOISONED).next(self));
            ordered::run(tasks, MOST_RECORDS, threads, work, take)?;
            let feed = &mut *feed.lock().expect(UNPOISONED);
            let Some(stretch) = feed.stretch.take() else {
                *answers = feed.answers.take();
                return Ok(());
            };
            stretch.answer(threads, &mut feed.reader)?;
        }
    }

    pub fn tally(&self) -> Tally {
        *self.tally.lock().expect(UNPOISONED)
    }

    fn work(&self, name: &str, (mut batch, rest): Task) -> Done {
        let read = batch.len();
        let ending = rest.and_then(|rest| rest.map_or(Ok(()), |mut rest| rest.fill(&mut batch, usize::MAX)));
        fast_paths::count(FastPath::Excerpt, batch.len() - read);
        if batch.len() > 1 && batch.has_search(&self.solver) {
            return (Output::default(), Some(batch), ending);
        }
        (self.answer(name, &batch, 0..batch.len()), None, ending)
    }

    /// Writes the rows, with each message after the row that it is about.
    fn print(&self, output: Output) -> Result<()> {
        let remarks = output.remarks.into_iter().map(|(end, remark)| (end, Some(remark)));
        let mut written = 0;
        for (place, (end, remark)) in remarks.chain([(output.bytes.len(), None)]).enumerate() {
            if output.apostrophe == Some(place) {
                self.job.sheet().note_apostrophe();
            }
            self.write(&output.bytes[std::mem::replace(&mut written, end)..end])?;
            remark.inspect(|remark| say(format!("tilebase: {remark}")));
        }
        self.tally.lock().expect(UNPOISONED).add(output.tally);
        output.failure.map_or(Ok(()), Err)
    }

    /// Writes `bytes`, below the header as soon as its names are known.
    fn write(&self, bytes: &[u8]) -> Result<()> {
        let Self { job, has_header, .. } = self;
        let is_header_due = (!bytes.is_empty() || job.sheet().has_names()) && !has_header.swap(true, Relaxed);
        let header = if is_header_due { stdout::header(job.sheet()) } else { Ok(()) };
        let written = header.and_then(|()| stdout::write(bytes));
        if job.outlasts_its_reader() { stdout::read_or_not(written) } else { written }
    }
}
