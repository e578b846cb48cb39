//! The records of one file, in any format.

use std::fs::File;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, bail};
use tilebase::internal::text::{Cursor, Halt, Problem};

use super::batch::Batch;
use super::grammar::Grammar;
use super::keep::Kept;
use super::rules::Rules;
use super::source::Source;
use super::stencil::Stencil;
use crate::fast_paths::{self, FastPath};

/// A lesson costs as much as reading some 150 records.
const LINES_BETWEEN_LESSONS: u64 = 512;
/// A file has several where some fields are optional, or its boards are of several sizes.
const MOST_STENCILS: usize = 16;

pub struct Reader {
    source: Source,
    pub rules: Arc<Rules>,
    grammar: Grammar,
    /// The one that fitted last is first.
    stencils: Vec<Arc<Stencil>>,
    /// No stencil is learnt above this line.
    next_lesson: u64,
    pub has_ended: bool,
}

impl Reader {
    /// Opens `path`, where `-` is standard input.
    pub fn open(path: &Path, rules: Rules) -> Result<Self> {
        let (source, name) = Source::open(path)?;
        let rules = Arc::new(Rules { name, ..rules });
        let grammar = Grammar::new(path, &rules)?;
        Ok(Self { source, rules, grammar, stencils: Vec::new(), next_lesson: 0, has_ended: false })
    }

    /// Adds one record, however long it takes to come, unless the input ends.
    pub fn read_one(&mut self, batch: &mut Batch) -> Result<bool> {
        while !self.poll(batch)? {
            if self.has_ended {
                return Ok(false);
            }
            self.source.read_more().with_context(|| format!("{}: cannot read", self.rules.name))?;
        }
        Ok(true)
    }

    /// Adds the records that have arrived, until `batch` has `most`.
    pub fn fill(&mut self, batch: &mut Batch, most: usize) -> Result<()> {
        self.fit(batch, most);
        while batch.len() < most && self.poll(batch)? {
            self.fit(batch, most);
        }
        Ok(())
    }

    /// Adds a record by the grammar, if one has arrived. An error ends the reading.
    fn poll(&mut self, batch: &mut Batch) -> Result<bool> {
        let (rules, length) = (&*self.rules, batch.len());
        // No row can be written until the names of its fields are known.
        let goes_on = || rules.keep_going && rules.keep.as_ref().is_none_or(|keep| keep.names().is_some());
        let placed = |problem: Problem| format!("{}:{problem}", rules.name);
        match self.source.take(|cursor| self.grammar.read(cursor, rules, &mut batch.kept)) {
            Ok(Some(record)) => batch.push(Ok(record), rules.wants_moves),
            Ok(None) => self.has_ended = true,
            Err(Halt::Starved) => {}
            Err(Halt::Spoiled(problem)) if goes_on() => batch.push(Err(placed(problem)), rules.wants_moves),
            Err(Halt::Spoiled(problem) | Halt::Stop(problem)) => bail!(placed(problem)),
        }
        Ok(batch.len() > length)
    }

    /// Adds records by the stencils, up to the first that fits none.
    fn fit(&mut self, batch: &mut Batch, most: usize) {
        let (first, room) = (batch.len(), self.grammar.room(self.source.cursor().place.line));
        let most = (most as u64).min(room.saturating_add(first as u64)) as usize;
        let line = self.source.take(|cursor| {
            let mut tried = 0;
            while tried < self.stencils.len() && batch.len() < most {
                // One that has fitted goes first, and need not be tried on the record that it stopped at.
                let has_fitted = self.stencils[tried].fit(cursor, batch, most);
                self.stencils[..=tried].rotate_right(has_fitted.into());
                tried = if has_fitted { 1 } else { tried + 1 };
            }
            cursor.place.line
        });
        if batch.len() > first {
            self.grammar.skip((batch.len() - first) as u64, self.stencils[0].shape, line);
            fast_paths::count(FastPath::Stencil, batch.len() - first);
        }
    }

    /// The stencil of the next record. If it fits none, a copy of the grammar reads it, to make one.
    pub fn learn(&mut self) -> Option<Arc<Stencil>> {
        self.source.take(|cursor| cursor.finish_line_end());
        // As if more might follow, so that a record which the grammar must look past is never learnt.
        let top = Cursor { is_last: false, ..self.source.cursor() };
        let line = top.place.line;
        (is_worth_it(&top) && !self.rules.reading.has_labels && self.grammar.room(line) > 0).then_some(())?;
        let known = self.stencils.iter().find(|stencil| stencil.fit(&mut { top }, &mut Batch::default(), 1));
        if known.is_some() || line < self.next_lesson {
            return known.cloned();
        }
        self.next_lesson = line + LINES_BETWEEN_LESSONS;
        let (mut grammar, mut below) = (self.grammar.clone(), top);
        grammar.read(&mut below, &self.rules, &mut Kept::default()).ok()??;
        let read = |text: &[u8]| {
            let (mut cursor, mut batch) = (Cursor { rest: text, ..top }, Batch::default());
            let record = self.grammar.clone().read(&mut cursor, &self.rules, &mut batch.kept).ok()??;
            batch.push(Ok(record), self.rules.wants_moves);
            cursor.rest.is_empty().then_some(batch)
        };
        let text = below.since(&top);
        let stencil = Arc::new(Stencil::learn(top, text, &grammar.sample(text, &self.rules)?, read)?);
        self.stencils.truncate(MOST_STENCILS - 1);
        self.stencils.insert(0, Arc::clone(&stencil));
        Some(stencil)
    }

    /// Hands the whole records that have arrived to a reader of their own, for another thread, if
    /// their ends can be found without reading them.
    pub fn split_off(&mut self) -> Option<Self> {
        let (length, overlap, grammar) =
            self.grammar.whole_records(Some(self.source.cursor()).filter(is_worth_it)?)?;
        let (source, rules) = (self.source.split_off(length, overlap), Arc::clone(&self.rules));
        Some(Self { source, rules, grammar, stencils: self.stencils.clone(), ..*self })
    }

    /// If the input is a regular file: that, the offset of the next record, and how many a count line allows.
    pub fn ahead(&self) -> Option<(Arc<File>, u64, u64)> {
        let (file, offset) = self.source.plain_file()?;
        Some((Arc::clone(file), offset, self.grammar.room(self.source.cursor().place.line)))
    }

    /// Passes over so many of the records that lie [ahead](Self::ahead), which are all as long.
    pub fn skip(&mut self, stencil: &Stencil, records: u64) {
        if let Some(text) = stencil.fixed_text().filter(|_| records > 0) {
            self.source.skip(records * text.len() as u64, records * stencil.lines, text.ends_with(b"\r"));
            self.grammar.skip(records, stencil.shape, self.source.cursor().place.line);
        }
    }
}

/// Whether enough has arrived to repay a stencil, or another reader.
fn is_worth_it(cursor: &Cursor<'_>) -> bool {
    fast_paths::are_on() && cursor.rest.len() >= 1 << 10
}
