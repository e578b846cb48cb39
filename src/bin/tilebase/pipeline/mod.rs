//! The record loop: records in, answers out, in order, on all cores.

mod feed;
mod lines;
mod listing;
mod ordered;
mod run;
mod spacing;
mod stretch;

use std::ops::ControlFlow;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anyhow::{Result, ensure};
use tilebase::{Shape, Table, Tables};

use self::feed::Feed;
pub use self::listing::list;
use self::ordered::{Step, Work};
use crate::input::{AnswerLines, Keep, Kept, Next, ReadOptions, Reader, Record};
use crate::output::{Format, Sheet, Value, say, stdout};
use crate::watch::{OutOfTime, SearchArgs};

/// What to do with each record.
pub trait Job: Send + Sync {
    fn sheet(&self) -> &Sheet;

    /// Writes nothing if it fails.
    fn answer(
        &self,
        table: &Table,
        record: &Record,
        kept: &Kept,
        output: &mut Output,
    ) -> Result<(), tilebase::Error>;

    /// The fields that hold the place of a bad record.
    fn error_row<'a>(&self, fault: &'a str) -> Vec<Value<'a>>;

    /// Whether it goes on when nobody reads its output any more.
    fn outlasts_its_reader(&self) -> bool {
        false
    }

    /// Whether the answer is a line with the distance alone.
    fn is_bare_distance(&self) -> bool {
        false
    }
}

#[derive(Clone)]
pub struct Pipeline {
    pub job: Arc<dyn Job>,
    pub tables: &'static Tables,
    pub search: SearchArgs,
    pub keep_going: bool,
    pub threads: usize,
}

/// What a run of records comes to.
#[derive(Default)]
pub struct Output {
    pub bytes: Vec<u8>,
    pub tally: Tally,
    /// What is wrong with each bad record, and where its row ends in `bytes`.
    faults: Vec<(usize, String)>,
    /// What ends the job, after `bytes`.
    failure: Option<anyhow::Error>,
}

#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub bad: u64,
    /// The good records, in whatever classes the job has.
    pub classes: [u64; 4],
}

impl Tally {
    fn add(&mut self, other: Self) {
        self.bad += other.bad;
        self.classes = std::array::from_fn(|class| self.classes[class] + other.classes[class]);
    }

    pub fn ensure_none_bad(&self) -> Result<()> {
        ensure!(self.bad == 0, "bad records, each answered `error`: {}", self.bad);
        Ok(())
    }
}

enum Entry {
    Record(Record, Kept),
    Spoiled(anyhow::Error, Kept),
    Stop(anyhow::Error),
}

enum Task {
    Entries(Vec<Entry>),
    /// Whole records that have yet to be read.
    Excerpt(Box<Reader>),
    Answered(Output),
}

impl Pipeline {
    /// Answers the records of `paths`. Even when it fails, every answer before the failure is out.
    /// `answers` has the moves of each record, where it is given.
    pub fn answer_files(
        &self,
        paths: &[impl AsRef<Path>],
        options: &ReadOptions,
        answers: Option<Arc<Mutex<AnswerLines>>>,
    ) -> Result<Tally> {
        let (has_header, mut tally) = (Arc::new(AtomicBool::new(false)), Tally::default());
        for path in paths {
            let reader = Reader::open(path.as_ref(), options)?;
            let (name, kernel) =
                (reader.name().to_owned(), self.job.is_bare_distance().then_some(self.tables));
            let file = Arc::new(FileWork {
                pipeline: self.clone(),
                name,
                feed: Mutex::new(Feed::new(reader, options.rules.target, kernel, answers.clone())),
                keep: options.rules.keep.clone(),
                has_header: Arc::clone(&has_header),
                tally: Mutex::default(),
            });
            file.write_bytes(b"")?;
            loop {
                ordered::run(&file, self.threads)?;
                let Some(stretch) = lock(&file.feed).take_stretch() else { break };
                let (records, bytes) = stretch.answer(self.threads)?;
                lock(&file.feed).skip_run(records, bytes);
            }
            tally.add(*lock(&file.tally));
        }
        Ok(tally)
    }
}

struct FileWork {
    pipeline: Pipeline,
    name: String,
    feed: Mutex<Feed>,
    keep: Option<Keep>,
    has_header: Arc<AtomicBool>,
    tally: Mutex<Tally>,
}

impl FileWork {
    /// Writes `bytes`, below the header as soon as its names are known.
    fn write_bytes(&self, bytes: &[u8]) -> Result<()> {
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
        let mut later = Vec::new();
        loop {
            match reader.poll() {
                Ok(Next::Record(record)) if later.is_empty() && !is_search(&record) => {
                    self.answer(&record, reader.kept(), output)?
                }
                Ok(Next::Spoiled(fault)) if later.is_empty() => self.spoil(fault, reader.kept(), output)?,
                Ok(Next::Record(record)) => later.push(Entry::Record(record, reader.kept().clone())),
                Ok(Next::Spoiled(fault)) => later.push(Entry::Spoiled(fault, reader.kept().clone())),
                Ok(Next::Starved | Next::End) => return Ok(later),
                Err(error) => return Ok(later.into_iter().chain([Entry::Stop(error)]).collect()),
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

pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
