use std::io;
use std::path::Path;

use anyhow::{Context, bail};
use tilebase::{Shape, Target};

use super::csv::CsvReader;
use super::error::{Cause, InputError, Result};
use super::json::JsonReader;
use super::record::{Record, Rules};
use super::source::Source;
use super::text::{Opening, TextReader};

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

#[derive(Clone, Copy, Debug, Default)]
pub struct ReadOptions {
    /// Overrides the file's extension.
    pub format: Option<InputFormat>,
    pub size: Option<Shape>,
    /// The target of every record. Text then holds single boards.
    pub target: Option<Target>,
    /// Whether each record must have a `moves` field, which only CSV and JSON can.
    pub moves: bool,
}

/// The records of one file, in order. It ends after an error that costs more than one record.
pub struct Reader<'a> {
    name: String,
    source: Source<'a>,
    rules: Rules,
    state: State,
}

enum State {
    Text(TextReader),
    /// CSV whose header has not been looked for.
    AboveHeader,
    Csv(CsvReader),
    Json(JsonReader),
    Ended,
}

impl<'a> Reader<'a> {
    /// Opens `path`, where `-` is standard input. `before_wait` runs before each read that may block.
    pub fn open(
        path: &Path,
        options: &ReadOptions,
        before_wait: &'a dyn Fn() -> io::Result<()>,
    ) -> anyhow::Result<Self> {
        let file = Some(path).filter(|&path| path != Path::new("-"));
        let name = file.map_or_else(|| "<stdin>".into(), printable);
        let source = Source::open(file, before_wait).with_context(|| format!("cannot open {name}"))?;
        let state = match options.format.unwrap_or_else(|| InputFormat::of(path)) {
            InputFormat::Text if options.moves => {
                bail!(
                    "{name}: text has no moves field; give CSV or JSON, by extension or with --input-format"
                )
            }
            InputFormat::Text => State::Text(TextReader::new()),
            InputFormat::Csv => State::AboveHeader,
            InputFormat::Json => State::Json(JsonReader::new()),
        };
        let &ReadOptions { size, target, moves: needs_moves, .. } = options;
        Ok(Self { name, source, rules: Rules { size, target, default_target: None, needs_moves }, state })
    }

    /// Gives `target` to a start that has none, which is otherwise an error.
    pub(super) fn with_default_target(mut self, target: Target) -> Self {
        self.rules.default_target = Some(target);
        self
    }

    /// The file's name, fit for a message.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The input ahead, if lines of valid compact boards there would be plain records. Never reads.
    pub fn opening(&mut self) -> Option<Opening<'_>> {
        match &self.state {
            State::Text(text) => text.opening(&self.source, &self.rules),
            _ => None,
        }
    }

    /// Passes over `records` records, `bytes` long, that the caller took from an [`Opening`].
    pub fn skip_run(&mut self, records: u64, bytes: u64) -> io::Result<()> {
        match &mut self.state {
            State::Text(text) => text.skip_run(&mut self.source, records, bytes),
            _ => Err(io::ErrorKind::Unsupported.into()),
        }
    }

    #[inline]
    fn read(&mut self) -> Result<Option<Record>> {
        let Self { source, rules, .. } = self;
        match &mut self.state {
            State::Text(text) => text.read(source, rules),
            State::Csv(csv) => csv.read(source, rules),
            State::Json(json) => json.read(source, rules),
            State::Ended => Ok(None),
            State::AboveHeader => {
                self.state = match CsvReader::below_header(source, rules)? {
                    Some(csv) => State::Csv(csv),
                    None if rules.needs_moves && !source.unread().is_empty() => {
                        return Err(Cause::NoMovesField.at(1));
                    }
                    None => State::Text(TextReader::for_headless_csv()),
                };
                self.read()
            }
        }
    }
}

impl Iterator for Reader<'_> {
    type Item = std::result::Result<Record, InputError>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        let record = self.read().map_err(|problem| {
            if !problem.costs_one_record {
                self.state = State::Ended;
            }
            InputError { name: self.name.clone(), problem }
        });
        record.transpose()
    }
}

fn printable(path: &Path) -> String {
    let escaped = |c: char| if c.is_control() { c.escape_default().to_string() } else { c.to_string() };
    path.to_string_lossy().chars().map(escaped).collect()
}
