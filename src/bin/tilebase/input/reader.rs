//! The records of one file, in any format.

use std::fs::File;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, bail};
use tilebase::Shape;

use super::csv::CsvReader;
use super::cursor::{Cursor, LIMIT};
use super::error::{Cause, Halt, Read};
use super::json::JsonReader;
use super::keep::Kept;
use super::names::Role;
use super::record::Record;
use super::rules::Rules;
use super::source::Source;
use super::stencil::Stencil;
use super::text::{Arrangement, TextReader};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum InputFormat {
    /// Boards in any spelling, with comments, counts and size lines
    Text,
    /// Fields apart by commas, semicolons or tabs, named by a header
    Csv,
    /// JSON Lines, or one array of objects
    #[value(alias = "jsonl")]
    Json,
}

impl InputFormat {
    fn of(path: &Path) -> Self {
        match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("csv" | "tsv") => Self::Csv,
            Some("json" | "jsonl" | "ndjson") => Self::Json,
            _ => Self::Text,
        }
    }
}

#[derive(Clone, Default)]
pub struct ReadOptions {
    /// Overrides the file's extension.
    pub format: Option<InputFormat>,
    pub rules: Rules,
}

/// Fewer bytes are not worth another reader.
const SHORTEST_EXCERPT: usize = 1 << 10;

/// What a reader has next.
pub enum Next {
    Record(Record),
    /// Exactly one record is bad, so reading on shifts nothing.
    Spoiled(anyhow::Error),
    /// Nothing, until it has [waited](Reader::wait).
    Starved,
    End,
}

/// A place between records, from where the caller may take lines of compact boards itself.
pub struct Opening<'a> {
    /// The input that has arrived, from the start of a line.
    pub bytes: &'a [u8],
    /// The number of that line.
    pub line: u64,
    pub arrangement: Arrangement,
    pub shape: Shape,
    /// How many more records a count line allows, or `u64::MAX`.
    pub most: u64,
    /// The file, if the rest can be read straight from it, and the offset of `bytes` there.
    pub file: Option<(&'a Arc<File>, u64)>,
}

pub struct Reader {
    source: Source,
    rules: Arc<Rules>,
    grammar: Grammar,
    kept: Kept,
}

enum Grammar {
    Text(TextReader),
    /// CSV whose header has not been looked for.
    AboveHeader,
    Csv(CsvReader),
    Json(JsonReader),
}

impl Reader {
    /// Opens `path`, where `-` is standard input.
    pub fn open(path: &Path, options: &ReadOptions) -> Result<Self> {
        let (source, name) = Source::open(path)?;
        let grammar = match options.format.unwrap_or_else(|| InputFormat::of(path)) {
            InputFormat::Text
                if options.rules.wants_moves && options.rules.selector(Role::Moves).is_none() =>
            {
                bail!(
                    "{name}: text has no moves field; give CSV or JSON, by extension or with --input-format, \
                     or give columns with --start-field and --moves-field, or a file of --answers"
                )
            }
            InputFormat::Text => Grammar::Text(TextReader::default()),
            InputFormat::Csv => Grammar::AboveHeader,
            InputFormat::Json => Grammar::Json(JsonReader::default()),
        };
        Ok(Self {
            source,
            rules: Arc::new(Rules { name, ..options.rules.clone() }),
            grammar,
            kept: Kept::default(),
        })
    }

    /// The file's name, fit for a message.
    pub fn name(&self) -> &str {
        &self.rules.name
    }

    /// The kept fields of the last record, good or bad.
    pub const fn kept(&self) -> &Kept {
        &self.kept
    }

    /// Reads from what has arrived. An error leaves the next record's place in doubt.
    #[inline]
    pub fn poll(&mut self) -> Result<Next> {
        self.kept.clear();
        match self.source.take(|cursor| self.grammar.read(cursor, &self.rules, &mut self.kept)) {
            Ok(record) => Ok(record.map_or(Next::End, Next::Record)),
            Err(Halt::Starved) => Ok(Next::Starved),
            // No row can be written until the names of its fields are known.
            Err(Halt::Spoiled(problem))
                if self.rules.keep.as_ref().is_none_or(|keep| keep.names().is_some()) =>
            {
                Ok(Next::Spoiled(anyhow!("{}:{problem}", self.name())))
            }
            Err(Halt::Spoiled(problem) | Halt::Stop(problem)) => bail!("{}:{problem}", self.name()),
        }
    }

    /// Waits for more input, or for its end.
    pub fn wait(&mut self) -> Result<()> {
        self.source.read_more().with_context(|| format!("{}: cannot read", self.name()))
    }

    /// The next record, however long it takes to come.
    pub fn next(&mut self) -> Result<Option<Record>> {
        loop {
            match self.poll()? {
                Next::Record(record) => return Ok(Some(record)),
                Next::Spoiled(error) => return Err(error),
                Next::Starved => self.wait()?,
                Next::End => return Ok(None),
            }
        }
    }

    /// Hands the whole records that have arrived to a reader of their own, for another thread, if
    /// their ends can be found without reading them.
    pub fn split_off(&mut self) -> Option<Self> {
        let cursor = self.source.cursor();
        let (length, overlap, grammar) = match &mut self.grammar {
            _ if cursor.rest.len() < SHORTEST_EXCERPT => return None,
            Grammar::Csv(csv) => (csv.whole_rows(cursor)?, 0, Grammar::Csv(csv.clone())),
            Grammar::Json(json) => {
                json.whole_records(cursor).map(|(length, json)| (length, 1, Grammar::Json(json)))?
            }
            Grammar::Text(_) | Grammar::AboveHeader => return None,
        };
        Some(Self {
            source: self.source.split_off(length, overlap),
            rules: Arc::clone(&self.rules),
            grammar,
            kept: Kept::default(),
        })
    }

    /// In an excerpt: the stencil of the next record, if it has one.
    pub fn stencil(&mut self) -> Option<Stencil> {
        self.skip_to_record();
        let cursor = Some(self.source.cursor()).filter(|cursor| cursor.rest.len() <= LIMIT)?;
        Stencil::new(match &mut self.grammar {
            Grammar::Csv(csv) => csv.sample(cursor, &self.rules),
            Grammar::Json(_) => JsonReader::sample(cursor, &self.rules),
            Grammar::Text(_) | Grammar::AboveHeader => None,
        }?)
    }

    /// In an excerpt: the text from the next record on.
    pub fn rest(&mut self) -> &[u8] {
        self.skip_to_record();
        self.source.cursor().rest
    }

    fn skip_to_record(&mut self) {
        self.source.take(|cursor| match self.grammar {
            Grammar::Json(_) => _ = cursor.skip_whitespace(),
            _ => cursor.finish_line_end(),
        });
    }

    /// Passes over records of a line each that the caller took from [`rest`](Self::rest).
    pub fn skip_fitted(&mut self, records: usize, bytes: usize) {
        self.source.skip(records as u64, bytes as u64);
    }

    /// The input ahead, if lines of valid compact boards there would be plain records. Never reads.
    pub fn opening(&self) -> Option<Opening<'_>> {
        let (Grammar::Text(text), cursor) = (&self.grammar, self.source.cursor()) else { return None };
        let (arrangement, most) = text.between_records().filter(|_| !cursor.place.after_return)?;
        let shape = self.rules.size.unwrap_or_default();
        Some(Opening {
            bytes: cursor.rest,
            line: cursor.place.line,
            arrangement,
            shape,
            most,
            file: self.source.plain_file(),
        })
    }

    /// Passes over `records` records, `bytes` long, that the caller took from an [`Opening`].
    pub fn skip_run(&mut self, records: u64, bytes: u64) {
        if let Grammar::Text(text) = &mut self.grammar
            && let Some((arrangement, _)) = text.between_records().filter(|_| records > 0)
        {
            text.skip(records, self.rules.size.unwrap_or_default());
            self.source.skip(if arrangement == Arrangement::TwoLines { 2 * records } else { records }, bytes);
        }
    }
}

impl Grammar {
    #[inline]
    fn read(&mut self, cursor: &mut Cursor<'_>, rules: &Rules, kept: &mut Kept) -> Read<Option<Record>> {
        while cursor.place.line <= rules.skip_lines && cursor.next_line()?.is_some() {}
        match self {
            Self::Text(_) if rules.keep.is_some() && rules.selector(Role::Start).is_none() => {
                Err(Cause::NoFieldsToKeep.stop(cursor.place.line))
            }
            Self::Text(text) => text.read(cursor, rules, kept),
            Self::Csv(csv) => csv.read(cursor, rules, kept),
            Self::Json(json) => json.read(cursor, rules, kept),
            Self::AboveHeader => {
                let needs_fields = rules.wants_moves || rules.selectors.iter().any(Option::is_some);
                *self = match CsvReader::new(cursor, rules)? {
                    Some(csv) => Self::Csv(csv),
                    None if needs_fields && !cursor.rest.trim_ascii().is_empty() => {
                        return Err(rules.absent(Role::Start).stop(cursor.place.line));
                    }
                    None => Self::Text(TextReader::for_headless_csv()),
                };
                self.read(cursor, rules, kept)
            }
        }
    }
}
