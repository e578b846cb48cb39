//! The one sequential reader, as a source of tasks.
//!
//! Between records it lends its bytes to the fast path, which takes a run of records laid out alike,
//! and hands back the first that does not fit. So every doubt, and every error, is settled in one place.

use std::sync::{Arc, Mutex};

use anyhow::Result;
use tilebase::{Tables, Target};

use super::run::Run;
use super::stretch::Stretch;
use super::{Entry, Output, Task, lock};
use crate::input::{AnswerLines, Kept, Next, Reader};

/// The most records in a task.
const MOST_RECORDS: usize = 2048;
/// A shorter run does not repay the look for it.
const SHORTEST_RUN: u64 = 64;

pub struct Feed {
    reader: Reader,
    /// The target of every record, if one is given.
    target: Option<Target>,
    /// Present if the job is bare distances, which the kernel can answer where they lie.
    bare_tables: Option<&'static Tables>,
    answer_lines: Option<Arc<Mutex<AnswerLines>>>,
    /// The records to read before the next look for a run.
    patience: usize,
    /// A run that should be answered before reading goes on.
    stretch: Option<Stretch>,
    has_ended: bool,
}

impl Feed {
    pub fn new(
        reader: Reader,
        target: Option<Target>,
        bare_tables: Option<&'static Tables>,
        answer_lines: Option<Arc<Mutex<AnswerLines>>>,
    ) -> Self {
        Self { reader, target, bare_tables, answer_lines, patience: 1, stretch: None, has_ended: false }
    }

    /// The next task, or `None` at the end of the input or before a [stretch](Self::take_stretch).
    pub fn next(&mut self) -> Option<Task> {
        if self.has_ended || self.stretch.is_some() {
            return None;
        }
        let excerpt = self.answer_lines.is_none().then(|| self.reader.split_off()).flatten();
        if excerpt.is_some() {
            self.patience = 1;
        }
        let task = excerpt.map(|reader| Task::Excerpt(reader.into())).or_else(|| self.take_run());
        Some(task.unwrap_or_else(|| Task::Entries(self.entries())))
    }

    pub fn take_stretch(&mut self) -> Option<Stretch> {
        self.stretch.take()
    }

    pub fn skip_run(&mut self, records: u64, bytes: u64) {
        self.reader.skip_run(records, bytes);
    }

    /// The records that have arrived. It waits only if there are none, so a conversation goes on.
    fn entries(&mut self) -> Vec<Entry> {
        let mut entries = Vec::new();
        while entries.len() < self.patience && !self.has_ended {
            match self.entry(entries.is_empty()) {
                Ok(Some(entry)) => entries.push(entry),
                Ok(None) => return entries,
                Err(error) => {
                    entries.push(Entry::Stop(error));
                    self.has_ended = true;
                }
            }
        }
        self.patience = MOST_RECORDS.min(2 * self.patience);
        entries
    }

    fn entry(&mut self, may_wait: bool) -> Result<Option<Entry>> {
        let mut answer_lines = self.answer_lines.as_deref().map(lock);
        if !may_wait && answer_lines.as_ref().is_some_and(|lines| !lines.is_ready()) {
            return Ok(None);
        }
        let mut entry = loop {
            match self.reader.poll()? {
                Next::Record(record) => break Entry::Record(record, self.reader.kept().clone()),
                Next::Spoiled(error) => break Entry::Spoiled(error, self.reader.kept().clone()),
                Next::Starved if may_wait => self.reader.wait()?,
                next => {
                    self.has_ended = matches!(next, Next::End);
                    return Ok(None);
                }
            }
        };
        // A bad record uses up its answer too.
        if let (Some(moves), Entry::Record(record, _)) =
            (answer_lines.as_mut().map(|lines| lines.next()).transpose()?, &mut entry)
        {
            record.moves = moves;
        }
        Ok(Some(entry))
    }

    /// The run of like records that the reader has come to, if there is one.
    fn take_run(&mut self) -> Option<Task> {
        let opening = self.reader.opening().filter(|_| self.answer_lines.is_none())?;
        let run = Run::of(&opening, self.target.as_ref())?;
        let (stride, buffered) =
            (run.stride as u64, opening.most.min((opening.bytes.len() / run.stride) as u64));
        let bytes = &opening.bytes[..(buffered * stride) as usize];
        let (records, task) = match self.bare_tables {
            None => {
                let records = run.records(bytes, opening.line).take(MOST_RECORDS);
                let entries: Vec<Entry> =
                    records.map(|record| Entry::Record(record, Kept::default())).collect();
                (entries.len() as u64, Task::Entries(entries))
            }
            Some(tables) => {
                let (table, mut output) = (tables.get(opening.shape).ok()?, Output::default());
                let records = run.answer(table, bytes, &mut output.bytes) as u64;
                // If all that has arrived fits, the run probably goes on.
                if let Some((file, offset)) =
                    opening.file.filter(|_| records == buffered && records >= SHORTEST_RUN)
                {
                    let (file, offset) = (Arc::clone(file), offset + bytes.len() as u64);
                    self.stretch = Stretch::new(run, table.clone(), file, offset, opening.most - records);
                }
                (records, Task::Answered(output))
            }
        };
        if records < SHORTEST_RUN {
            return None;
        }
        self.patience = 1;
        self.reader.skip_run(records, records * stride);
        Some(task)
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::input::{Fitted, ReadOptions};

    /// The files of `tests/batch.rs` could all be answered by the plain reader. These must not be.
    #[test]
    fn long_files_leave_the_plain_reader() {
        let folder = tempfile::tempdir().unwrap();
        for (name, top, record) in [
            ("compact.txt", "# cases\n", "12345678. 123.46758\n"),
            ("two-line.txt", "", "12345678X\r\n123X46758\r\n"),
            ("spaced.txt", "", "1 2 3 4 5 6 7 8 0\t1 2 3 0 4 6 7 5 8\n"),
            ("quoted.csv", "start,goal,note\n", "12345678.,123.46758,\"a\nb\"\n"),
            ("plain.csv", "start,goal\r\n", "12345678.,123.46758\r\n"),
            ("lines.jsonl", "", "{\"start\": \"12345678.\", \"goal\": \"123.46758\"}\n"),
        ] {
            let path = folder.path().join(name);
            fs::write(&path, format!("{top}{}", record.repeat(30_000))).unwrap();
            let reader = Reader::open(&path, &ReadOptions::default()).unwrap();
            let mut feed = Feed::new(reader, None, Some(Box::leak(Box::default())), None);
            let plain = |task| match task {
                Task::Entries(entries) => entries.len(),
                Task::Excerpt(mut reader) if name != "quoted.csv" => {
                    let mut fitted = Fitted::default();
                    reader.stencil().unwrap().fit(reader.rest(), 10, &mut fitted);
                    10 * (10 - fitted.ends.len())
                }
                _ => 0,
            };
            assert!(std::iter::from_fn(|| feed.next()).map(plain).sum::<usize>() < 100, "{name}");
            assert_eq!(feed.take_stretch().is_some(), name.ends_with(".txt"), "{name}");
        }
    }
}
