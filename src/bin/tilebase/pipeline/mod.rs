//! The record loop: records in, answers out, in order, on all cores.

mod feed;
mod lines;
mod ordered;
mod run;
mod spacing;
mod stretch;

use std::ops::ControlFlow;
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anyhow::{Result, ensure};
use tilebase::{Shape, Table, Tables};

use self::feed::Feed;
use self::ordered::{Step, Work};
use crate::input::{ReadOptions, Reader, Record};
use crate::output::{say, stdout};
use crate::watch::{OutOfTime, SearchArgs};

/// What to do with each record.
pub trait Job: Send + Sync {
    fn header(&self, out: &mut Vec<u8>);

    /// Writes nothing if it fails.
    fn answer(&self, table: &Table, record: &Record, output: &mut Output) -> Result<(), tilebase::Error>;

    /// Holds the place of a bad record.
    fn error(&self, out: &mut Vec<u8>);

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
    Record(Record),
    Spoiled(anyhow::Error),
    Stop(anyhow::Error),
}

enum Task {
    Entries(Vec<Entry>),
    Answered(Output),
}

impl Pipeline {
    /// Answers the records of `paths`. Even when it fails, every answer before the failure is out.
    pub fn answer_files(&self, paths: &[impl AsRef<Path>], options: &ReadOptions) -> Result<Tally> {
        let (mut header, mut tally) = (Vec::new(), Tally::default());
        self.job.header(&mut header);
        for path in paths {
            let reader = Reader::open(path.as_ref(), options)?;
            stdout::write(&std::mem::take(&mut header))?;
            let (name, kernel) =
                (reader.name().to_owned(), self.job.is_bare_distance().then_some(self.tables));
            let feed = Mutex::new(Feed::new(reader, options.rules.target, kernel));
            let file = Arc::new(FileWork { pipeline: self.clone(), name, feed, tally: Mutex::default() });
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
    tally: Mutex<Tally>,
}

impl FileWork {
    #[inline]
    fn answer(&self, entry: Entry, output: &mut Output) -> Result<()> {
        let Pipeline { job, tables, search, keep_going, .. } = &self.pipeline;
        let fault = match entry {
            Entry::Record(record) => {
                let table = tables.get(record.start.shape()).map_err(anyhow::Error::from);
                let answered = table
                    .and_then(|table| search.watch(table, |table| Ok(job.answer(table, &record, output)?)));
                let Err(error) = answered else { return Ok(()) };
                let error = error.context(format!("{}:{}", self.name, record.line));
                if error.is::<OutOfTime>() { error } else { return Err(error) }
            }
            Entry::Spoiled(error) => error,
            Entry::Stop(error) => return Err(error),
        };
        ensure!(*keep_going, fault);
        job.error(&mut output.bytes);
        output.faults.push((output.bytes.len(), format!("tilebase: {fault:#}")));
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
        let is_search = |entry: &Entry| matches!(entry, Entry::Record(record) if record.start.shape() == Shape::FIFTEEN_PUZZLE);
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
            stdout::write(&output.bytes[written..end])?;
            say(fault);
            written = end;
        }
        stdout::write(&output.bytes[written..])?;
        lock(&self.tally).add(output.tally);
        output.failure.map_or(Ok(ControlFlow::Continue(())), Err)
    }

    fn weight(output: &Output) -> usize {
        output.bytes.capacity() + output.faults.iter().map(|(_, fault)| fault.len()).sum::<usize>()
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
