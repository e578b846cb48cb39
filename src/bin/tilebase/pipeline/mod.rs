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
use crate::input::{AnswerLines, Keep, Kept, ReadOptions, Reader, Record};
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
    fn answer(&self, entry: Entry, output: &mut Output) -> Result<()> {
        let Pipeline { job, tables, search, keep_going, .. } = &self.pipeline;
        let (fault, kept) = match entry {
            Entry::Record(record, kept) => {
                let table = tables.get(record.start.shape()).map_err(anyhow::Error::from);
                let answered = table.and_then(|table| {
                    search.watch(table, |table| Ok(job.answer(table, &record, &kept, output)?))
                });
                let Err(error) = answered else { return Ok(()) };
                let error = error.context(format!("{}:{}", self.name, record.line));
                if error.is::<OutOfTime>() { (error, kept) } else { return Err(error) }
            }
            Entry::Spoiled(error, kept) => (error, kept),
            Entry::Stop(error) => return Err(error),
        };
        ensure!(*keep_going, fault);
        let fault = format!("{fault:#}");
        match job.sheet().format() {
            Format::Text => output.bytes.extend_from_slice(b"error\n"),
            _ => job.sheet().row(&mut output.bytes, &kept, job.error_row(&fault)),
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
        let entries = match task {
            Task::Entries(entries) => entries,
            Task::Answered(output) => return Step::Done(output),
        };
        let is_search = |entry: &Entry| matches!(entry, Entry::Record(record, _) if record.start.shape() == Shape::FIFTEEN_PUZZLE);
        if entries.len() > 1 && entries.iter().any(is_search) {
            return Step::Split(entries.into_iter().map(|entry| Task::Entries(vec![entry])).collect());
        }
        let mut output = Output::default();
        output.failure = entries.into_iter().try_for_each(|entry| self.answer(entry, &mut output)).err();
        Step::Done(output)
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

pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
