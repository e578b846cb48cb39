//! Rows of named fields, in each output format.

use std::borrow::Cow;
use std::io::Write;
use std::sync::{Once, OnceLock};

use tilebase::{Shape, Style};

use super::IN_MEMORY;
use super::boards::BoardWriter;
use super::field::{Field, Value};
use crate::input::{Form, Keep, KeptValues, Tiles, is_formula, unescaped, with_whole_characters};
use crate::printable::excerpt;
use crate::terminal::say;

/// The choices of `--format`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// Plain text
    Text,
    /// Comma-separated values under a header
    Csv,
    /// One JSON object a line
    Jsonl,
}

pub struct Sheet {
    format: Format,
    fields: Vec<Field>,
    /// For 3x3 as text. A spreadsheet would take a compact board for a number, and drop its blank.
    compact: BoardWriter,
    slashed: BoardWriter,
    keep: Option<Keep>,
    /// What stands before each value: those kept, and then the fields.
    keys: OnceLock<Vec<Vec<u8>>>,
    /// For the note on apostrophes, unless it is not wanted.
    apostrophes: Option<Once>,
}

impl Sheet {
    pub fn new(format: Format, fields: Vec<Field>) -> Self {
        let [compact, slashed] = [Style::Compact, Style::Slash].map(|style| BoardWriter::new(style, b'.'));
        Self { format, fields, compact, slashed, keep: None, keys: OnceLock::new(), apostrophes: None }
    }

    /// Puts some of the input's fields first.
    pub fn keep(&mut self, keep: Option<Keep>, is_quiet: bool) {
        (self.keep, self.apostrophes) = (keep, (!is_quiet).then(Once::new));
    }

    pub const fn format(&self) -> Format {
        self.format
    }

    /// Whether the input has given the names of any kept fields.
    pub fn has_names(&self) -> bool {
        self.keep.as_ref().is_none_or(|keep| !keep.is_open())
    }

    /// Why `kept` cannot be written in this format, if it cannot.
    #[inline]
    pub fn refusal(&self, kept: KeptValues<'_>) -> Option<String> {
        let place = (self.format == Format::Jsonl).then(|| kept.first_not_utf8())??;
        let name = excerpt(self.keep.as_ref()?.names()?[place].as_bytes());
        Some(format!(
            "the field {name} is not UTF-8, which JSON must be: save the file as UTF-8, or give --format csv"
        ))
    }

    /// Writes the line that names the fields, in the one format that has it.
    pub fn header(&self, out: &mut Vec<u8>) {
        if self.format == Format::Csv {
            let kept_fields = self.keys().len() - self.fields.len();
            for (place, (key, name)) in self.keys().iter().zip(self.names()).enumerate() {
                out.extend_from_slice(key);
                // DuckDB looks for the quote character only near the top of a file, so a name has quotes if its values may.
                let is_free =
                    place.checked_sub(kept_fields).is_none_or(|own| self.fields[own].is_free_text());
                if write_csv(out, name.as_bytes(), is_free) {
                    self.note_apostrophe();
                }
            }
            out.push(b'\n');
        }
    }

    /// Writes one row, with the `value` of each field. As text, it is the values between tabs.
    /// Returns whether one got an apostrophe, which calls for a [note](Self::note_apostrophe).
    #[inline]
    pub fn row<'a>(
        &self,
        out: &mut Vec<u8>,
        kept: KeptValues<'_>,
        value: impl Fn(Field) -> Value<'a>,
    ) -> bool {
        let (keys, mut is_altered) = (self.keys(), false);
        let kept_fields = keys.len() - self.fields.len();
        for (place, key) in keys.iter().enumerate() {
            match key[..] {
                // One byte is not worth a call.
                [mark] => out.push(mark),
                _ => out.extend_from_slice(key),
            }
            is_altered |= match place.checked_sub(kept_fields) {
                None => self.kept(out, kept.get(place)),
                Some(own) => self.value(out, &value(self.fields[own])),
            };
        }
        out.extend((self.format == Format::Jsonl).then_some(b'}'));
        out.push(b'\n');
        is_altered
    }

    fn names(&self) -> Vec<String> {
        let own = Vec::from_iter(self.fields.iter().map(|field| field.name()));
        let kept = self.keep.as_ref().map(|keep| keep.names_beside(&own));
        [kept.unwrap_or_default(), own].concat()
    }

    #[inline]
    fn keys(&self) -> &[Vec<u8>] {
        let key = |(index, name): (usize, String)| match (self.format, index) {
            (Format::Text | Format::Csv, 0) => String::new(),
            (Format::Text, _) => "\t".into(),
            (Format::Csv, _) => ",".into(),
            (Format::Jsonl, _) => {
                format!("{}{}:", if index == 0 { '{' } else { ',' }, serde_json::Value::String(name))
            }
        };
        self.keys
            .get_or_init(|| self.names().into_iter().enumerate().map(key).map(String::into_bytes).collect())
    }

    #[inline(always)]
    fn value(&self, out: &mut Vec<u8>, value: &Value<'_>) -> bool {
        match (*value, self.format) {
            (Value::Board(Tiles::Board(board)), _) if board.is_labelled() => {
                return self.text(out, board.to_string().as_bytes());
            }
            (Value::Board(board), Format::Text) if board.shape() == Shape::default() => {
                self.compact.write(out, board)
            }
            (Value::Board(board), Format::Text | Format::Csv) => self.slashed.write(out, board),
            (Value::Board(board), Format::Jsonl) => {
                out.push(b'"');
                self.slashed.write(out, board);
                out.push(b'"');
            }
            (Value::Distance(distance), _) => write_distance(out, distance),
            (Value::Count(count), _) => write!(out, "{count}").expect(IN_MEMORY),
            (Value::Seconds(seconds), _) => write!(out, "{seconds:.6}").expect(IN_MEMORY),
            (Value::Flag(flag), _) => write!(out, "{flag}").expect(IN_MEMORY),
            (Value::Text(text), _) => return self.text(out, text.as_bytes()),
            (Value::Missing, Format::Jsonl) => out.extend_from_slice(b"null"),
            (Value::Missing, _) => {}
        }
        false
    }

    #[inline]
    fn kept(&self, out: &mut Vec<u8>, (form, bytes): (Form, &[u8])) -> bool {
        match (form, self.format, bytes) {
            (Form::Gap, ..) | (Form::Json, _, b"null") | (Form::Text, Format::Csv, b"") => {
                self.value(out, &Value::Missing)
            }
            // Only the row of an error has such a value.
            (_, Format::Jsonl, _) if !bytes.is_ascii() && str::from_utf8(bytes).is_err() => {
                self.value(out, &Value::Missing)
            }
            (Form::Text, ..) => self.text(out, bytes),
            (Form::Json, Format::Jsonl, _) => {
                out.extend_from_slice(&with_whole_characters(&on_one_line(bytes)));
                false
            }
            (Form::Json, _, [b'"', ..]) => self.text(out, &unescaped(bytes).unwrap_or(bytes.into())),
            (Form::Json, ..) => self.text(out, &on_one_line(bytes)),
        }
    }

    /// Returns whether it got an apostrophe.
    #[inline]
    fn text(&self, out: &mut Vec<u8>, text: &[u8]) -> bool {
        match self.format {
            Format::Text => out.extend_from_slice(text),
            Format::Jsonl => serde_json::to_writer(out, &String::from_utf8_lossy(text)).expect(IN_MEMORY),
            // Without quotes, empty text would read back as no value.
            Format::Csv => return write_csv(out, text, text.is_empty()),
        }
        false
    }

    #[cold]
    pub fn note_apostrophe(&self) {
        if let Some(once) = &self.apostrophes {
            once.call_once(|| say("tilebase: note: text that a spreadsheet would run as a formula got a leading apostrophe; --format jsonl alters nothing"));
        }
    }
}

/// Returns whether it got an apostrophe.
#[inline]
fn write_csv(out: &mut Vec<u8>, text: &[u8], wants_quotes: bool) -> bool {
    let is_special = |byte: &u8| matches!(byte, b',' | b';' | b'"' | b'\t' | b'\r' | b'\n');
    let needs_quotes = text.iter().fold(wants_quotes, |any, byte| any | is_special(byte));
    let needs_apostrophe = is_formula(text);
    if !needs_quotes && !needs_apostrophe {
        out.extend_from_slice(text);
        return false;
    }
    out.extend(needs_quotes.then_some(b'"'));
    out.extend(needs_apostrophe.then_some(b'\''));
    for piece in text.split_inclusive(|&byte| byte == b'"') {
        out.extend_from_slice(piece);
        out.extend(piece.last().filter(|&&byte| byte == b'"'));
    }
    out.extend(needs_quotes.then_some(b'"'));
    needs_apostrophe
}

/// `3` or `-1`.
#[inline]
pub fn write_distance(out: &mut Vec<u8>, distance: Option<usize>) {
    match distance {
        None => out.extend_from_slice(b"-1"),
        Some(distance @ ..10) => out.push(b'0' + distance as u8),
        Some(distance @ ..100) => {
            out.extend_from_slice(&[b'0' + distance as u8 / 10, b'0' + distance as u8 % 10])
        }
        Some(distance) => write!(out, "{distance}").expect(IN_MEMORY),
    }
}

/// JSON has line ends only between its tokens.
#[inline]
fn on_one_line(json: &[u8]) -> Cow<'_, [u8]> {
    if memchr::memchr2(b'\n', b'\r', json).is_none() {
        return json.into();
    }
    json.split(|byte| b"\r\n".contains(byte)).flat_map(<[u8]>::trim_ascii).copied().collect()
}
