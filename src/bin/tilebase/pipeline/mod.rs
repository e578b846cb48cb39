//! The record loop: records in, answers out, in order, on all cores.

mod args;
mod feed;
mod file;
mod lines;
mod listing;
mod ordered;
mod run;
mod spacing;
mod stretch;

use std::path::Path;
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anyhow::{Result, ensure};
use tilebase::{Table, Tables};

pub use self::args::PipelineArgs;
use self::feed::Feed;
use self::file::FileWork;
pub use self::listing::list;
use crate::input::{AnswerLines, Kept, ReadOptions, Reader, Record};
use crate::output::{Format, Sheet, Value};
use crate::watch::SearchArgs;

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

    /// Whether its fields are the start, the target and the distance, and its text the distance alone.
    /// The fast paths can then answer for it.
    fn needs_distance_alone(&self) -> bool {
        false
    }
}

#[derive(Clone)]
pub struct Pipeline {
    job: Arc<dyn Job>,
    tables: &'static Tables,
    search: SearchArgs,
    keep_going: bool,
    threads: usize,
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

pub enum Entry {
    Record(Record, Kept),
    Spoiled(anyhow::Error, Kept),
    Stop(anyhow::Error),
}

pub enum Task {
    Entries(Vec<Entry>),
    /// Whole records that have yet to be read.
    Excerpt(Box<Reader>),
    Answered(Output),
}

impl Pipeline {
    /// Answers the records of `paths`. Even when it fails, every answer before the failure is out.
    /// `answer_lines`, where given, have the moves of each record.
    pub fn answer_files(
        &self,
        paths: &[impl AsRef<Path>],
        options: &ReadOptions,
        answer_lines: Option<Arc<Mutex<AnswerLines>>>,
    ) -> Result<Tally> {
        let (has_header, mut tally) = (Arc::new(AtomicBool::new(false)), Tally::default());
        for path in paths {
            let reader = Reader::open(path.as_ref(), options)?;
            let is_bare = self.job.needs_distance_alone() && self.job.sheet().format() == Format::Text;
            let (name, bare_tables) = (reader.name().to_owned(), is_bare.then_some(self.tables));
            let file = Arc::new(FileWork {
                pipeline: self.clone(),
                name,
                feed: Mutex::new(Feed::new(reader, options.rules.target, bare_tables, answer_lines.clone())),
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

pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
