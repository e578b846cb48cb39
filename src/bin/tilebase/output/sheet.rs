//! Rows of named fields, in each output format.

use std::borrow::Cow;
use std::io::Write;
use std::sync::{Once, OnceLock};

use tilebase::{Board, Style};

use crate::input::{Form, Keep, Kept};
use crate::terminal::say;

pub const IN_MEMORY: &str = "writing to memory does not fail";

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

/// What a field holds.
#[derive(Clone, Copy)]
pub enum Value<'a> {
    Board(&'a Board),
    /// `None`, for an unsolvable pair, is written -1.
    Distance(Option<u8>),
    Count(u64),
    Text(&'a str),
    Missing,
}

pub struct Sheet {
    format: Format,
    fields: Vec<&'static str>,
    keep: Option<Keep>,
    /// What stands before each value: those kept, and then the fields.
    keys: OnceLock<Vec<Vec<u8>>>,
    /// For the note on apostrophes, unless it is not wanted.
    apostrophes: Option<Once>,
}

impl Sheet {
    pub fn new(format: Format, fields: Vec<&'static str>) -> Self {
        Self { format, fields, keep: None, keys: OnceLock::new(), apostrophes: None }
    }

    /// With some of the input's fields first.
    pub fn keeping(self, keep: Option<Keep>, is_quiet: bool) -> Self {
        Self { keep, apostrophes: (!is_quiet).then(Once::new), ..self }
    }

    pub const fn format(&self) -> Format {
        self.format
    }

    /// Writes the line that names the fields, in the one format that has it.
    pub fn header(&self, out: &mut Vec<u8>) {
        if self.format == Format::Csv {
            for (key, name) in self.keys().iter().zip(self.names()) {
                out.extend_from_slice(key);
                self.text(out, name.as_bytes());
            }
            out.push(b'\n');
        }
    }

    /// Writes one row. Fields past the last of `values` are missing. As text, it is the values between tabs.
    #[inline]
    pub fn row<'a>(&self, out: &mut Vec<u8>, kept: &Kept, values: impl IntoIterator<Item = Value<'a>>) {
        let keys = self.keys();
        let (kept_keys, own_keys) = keys.split_at(keys.len() - self.fields.len());
        for (place, key) in kept_keys.iter().enumerate() {
            out.extend_from_slice(key);
            self.kept(out, kept.get(place));
        }
        let mut values = values.into_iter();
        for key in own_keys {
            out.extend_from_slice(key);
            self.value(out, values.next().unwrap_or(Value::Missing));
        }
        out.extend_from_slice(if self.format == Format::Jsonl { b"}\n" } else { b"\n" });
    }

    fn names(&self) -> Vec<String> {
        let kept = self.keep.iter().flat_map(|keep| keep.names_beside(&self.fields));
        kept.chain(self.fields.iter().map(|&field| field.into())).collect()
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

    #[inline]
    fn value(&self, out: &mut Vec<u8>, value: Value<'_>) {
        match (value, self.format) {
            (Value::Board(board), Format::Text) => write!(out, "{board}").expect(IN_MEMORY),
            // A spreadsheet would take a compact board for a number, and drop its blank.
            (Value::Board(board), Format::Csv) => {
                write!(out, "{}", board.display(Style::Slash, '.')).expect(IN_MEMORY)
            }
            (Value::Board(board), Format::Jsonl) => {
                write!(out, "\"{}\"", board.display(Style::Slash, '.')).expect(IN_MEMORY)
            }
            (Value::Distance(distance), _) => write_distance(out, distance),
            (Value::Count(count), _) => write!(out, "{count}").expect(IN_MEMORY),
            (Value::Text(text), _) => self.text(out, text.as_bytes()),
            (Value::Missing, Format::Jsonl) => out.extend_from_slice(b"null"),
            (Value::Missing, _) => {}
        }
    }

    #[inline]
    fn kept(&self, out: &mut Vec<u8>, (form, bytes): (Form, &[u8])) {
        match (form, self.format, bytes) {
            (Form::Gap, ..) | (Form::Json, _, b"null") => self.value(out, Value::Missing),
            (Form::Text, ..) => self.text(out, bytes),
            (Form::Json, Format::Jsonl, _) => out.extend_from_slice(&on_one_line(bytes)),
            (Form::Json, _, [b'"', text @ .., b'"']) if memchr::memchr(b'\\', text).is_none() => {
                self.text(out, text)
            }
            (Form::Json, ..) => match serde_json::from_slice::<String>(bytes) {
                Ok(text) => self.text(out, text.as_bytes()),
                Err(_) => self.text(out, &on_one_line(bytes)),
            },
        }
    }

    #[inline]
    fn text(&self, out: &mut Vec<u8>, text: &[u8]) {
        match self.format {
            Format::Text => out.extend_from_slice(text),
            Format::Jsonl => serde_json::to_writer(out, &String::from_utf8_lossy(text)).expect(IN_MEMORY),
            Format::Csv => {
                let needs_quotes = text.iter().fold(false, |any, byte| {
                    any | matches!(byte, b',' | b';' | b'"' | b'\t' | b'\r' | b'\n')
                });
                let quote: &[u8] = if needs_quotes { b"\"" } else { b"" };
                out.extend_from_slice(quote);
                if is_formula(text) {
                    self.note_apostrophe();
                    out.push(b'\'');
                }
                for piece in text.split_inclusive(|&byte| needs_quotes && byte == b'"') {
                    out.extend_from_slice(piece);
                    out.extend(piece.last().filter(|&&byte| byte == b'"'));
                }
                out.extend_from_slice(quote);
            }
        }
    }

    #[cold]
    fn note_apostrophe(&self) {
        if let Some(once) = &self.apostrophes {
            once.call_once(|| say("tilebase: note: text that a spreadsheet would run as a formula got a leading apostrophe; --format jsonl alters nothing"));
        }
    }
}

/// `3` or `-1`.
#[inline]
pub fn write_distance(out: &mut Vec<u8>, distance: Option<u8>) {
    match distance {
        None => out.extend_from_slice(b"-1"),
        Some(distance @ ..10) => out.push(b'0' + distance),
        Some(distance @ ..100) => out.extend_from_slice(&[b'0' + distance / 10, b'0' + distance % 10]),
        Some(distance) => write!(out, "{distance}").expect(IN_MEMORY),
    }
}

#[inline]
fn is_formula(text: &[u8]) -> bool {
    let is_number = || {
        let text = str::from_utf8(text.trim_ascii()).unwrap_or_default();
        text.parse::<f64>().is_ok() && text.contains(|c: char| c.is_ascii_digit())
    };
    matches!(text, [b'\t' | b'\r', ..])
        || matches!(text.trim_ascii_start(), [b'=' | b'+' | b'-' | b'@', ..]) && !is_number()
}

/// JSON has line ends only between its tokens.
#[inline]
fn on_one_line(json: &[u8]) -> Cow<'_, [u8]> {
    if memchr::memchr2(b'\n', b'\r', json).is_none() {
        return json.into();
    }
    json.split(|byte| b"\r\n".contains(byte)).flat_map(<[u8]>::trim_ascii).copied().collect()
}
