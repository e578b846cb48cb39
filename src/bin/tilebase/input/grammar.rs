//! The grammars of the three formats, behind one face.

use std::path::Path;

use anyhow::{Result, bail};
use tilebase::Shape;
use tilebase::internal::text::{Cursor, LabelledReader, Placed, Read, Record, Role, TextReader};

use super::columns::{self, Words};
use super::csv::CsvReader;
use super::error::Cause;
use super::fields::Sample;
use super::json::{self, JsonReader};
use super::keep::Kept;
use super::rules::{InputFormat, Rules};

#[cfg(test)]
mod tests;

#[derive(Clone)]
pub enum Grammar {
    Text(Box<TextReader>),
    Labelled(Box<LabelledReader>),
    /// CSV whose header has not been looked for.
    AboveHeader,
    Csv(CsvReader),
    Json(JsonReader),
}

impl Grammar {
    pub fn new(path: &Path, rules: &Rules) -> Result<Self> {
        match (rules.format, path.extension().unwrap_or_default().to_ascii_lowercase().to_str()) {
            (Some(InputFormat::Csv), _) | (None, Some("csv" | "tsv")) => Ok(Self::AboveHeader),
            (Some(InputFormat::Json), _) | (None, Some("json" | "jsonl" | "ndjson")) => {
                Ok(Self::Json(JsonReader::default()))
            }
            _ if rules.wants_moves && rules.selector(Role::Moves).is_none() => bail!(
                "{}: text has no moves field; give CSV or JSON, by extension or with --input-format, \
                 or give columns with --start-field and --moves-field, or a file of --answers",
                rules.name
            ),
            _ if rules.reading.has_labels => Ok(Self::Labelled(Box::default())),
            _ => Ok(Self::Text(Box::default())),
        }
    }

    pub fn read(&mut self, cursor: &mut Cursor<'_>, rules: &Rules, kept: &mut Kept) -> Read<Option<Record>> {
        while cursor.place.line <= rules.skip_lines && cursor.next_line()?.is_some() {}
        match self {
            Self::Text(_) | Self::Labelled(_)
                if rules.keep.is_some() && rules.selector(Role::Start).is_none() =>
            {
                Err(Cause::NoFieldsToKeep.stop(cursor.place.line))
            }
            Self::Text(text) => text.read(cursor, &rules.for_text(), Words { rules, kept }.if_wanted()),
            Self::Labelled(text) => text.read(cursor, &rules.for_text(), Words { rules, kept }.if_wanted()),
            Self::Csv(csv) => csv.read(cursor, rules, kept),
            Self::Json(json) => json.read(cursor, rules, kept),
            Self::AboveHeader => {
                let needs_fields = rules.wants_moves
                    || rules.reading.has_labels
                    || rules.selectors.iter().any(Option::is_some);
                *self = match CsvReader::new(cursor, rules)? {
                    Some(csv) => Self::Csv(csv),
                    None if needs_fields && { *cursor }.skip_whitespace()?.is_some() => {
                        let hint = "with --labels, the header must be above any row that could be a board: see --skip-lines";
                        return Err(rules
                            .absent(Role::Start)
                            .stop(cursor.place.line)
                            .with_hint(rules.reading.has_labels.then_some(hint)));
                    }
                    None => Self::Text(TextReader::for_headless_csv().into()),
                };
                self.read(cursor, rules, kept)
            }
        }
    }

    /// How many sound records from `line` on may be read without it, as it would only count them.
    pub fn room(&self, line: u64) -> u64 {
        match self {
            Self::Text(text) => text.room(),
            Self::Csv(csv) if !csv.doubts_row => u64::MAX,
            Self::Json(json) if json.is_settled(line) => u64::MAX,
            _ => 0,
        }
    }

    /// Counts such records. The last has this shape, and ends on `line`.
    pub fn skip(&mut self, records: u64, shape: Shape, line: u64) {
        match self {
            Self::Text(text) => text.skip(records, shape),
            Self::Json(json) => json.last_line = Some(line),
            Self::Csv(_) | Self::AboveHeader | Self::Labelled(_) => {}
        }
    }

    /// The fields of `text`, which is all that it took to read its last record.
    pub fn sample<'a>(&self, text: &'a [u8], rules: &Rules) -> Option<Sample<'a>> {
        match self {
            Self::Text(reader) => columns::sample(reader, text, rules),
            Self::Csv(csv) => csv.sample(text),
            Self::Json(_) => json::sample(text, rules),
            Self::AboveHeader | Self::Labelled(_) => None,
        }
    }

    /// Where it can tell without reading them: the length of some whole records at `cursor`, how many bytes
    /// after them it must see, and a grammar for them alone.
    pub fn whole_records(&self, cursor: Cursor<'_>) -> Option<(usize, usize, Self)> {
        match self {
            Self::Csv(csv) => Some((csv.whole_rows(cursor.rest)?, 0, self.clone())),
            Self::Json(json) => {
                json.whole_records(cursor).map(|(length, json)| (length, 1, Self::Json(json)))
            }
            Self::Text(_) | Self::AboveHeader | Self::Labelled(_) => None,
        }
    }
}
