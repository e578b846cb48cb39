//! One line of named fields, in each output format.

use std::io::{self, Write};

use tilebase::{Board, Style};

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
    /// It must begin with the program's own words, since a spreadsheet runs a cell such as `=A1`.
    Text(&'a str),
    Missing,
}

impl Format {
    /// Writes the line that names the fields, in the one format that has it.
    pub fn header(self, out: &mut impl Write, names: &[&str]) -> io::Result<()> {
        if self == Self::Csv { writeln!(out, "{}", names.join(",")) } else { Ok(()) }
    }

    /// Writes one record, with a value for each of `names`. As text, that is the values between tabs.
    pub fn record(self, out: &mut impl Write, names: &[&str], values: &[Value<'_>]) -> io::Result<()> {
        for (index, (name, &value)) in names.iter().zip(values).enumerate() {
            match (self, index) {
                (Self::Text | Self::Csv, 0) => {}
                (Self::Text, _) => out.write_all(b"\t")?,
                (Self::Csv, _) => out.write_all(b",")?,
                (Self::Jsonl, 0) => write!(out, "{{\"{name}\":")?,
                (Self::Jsonl, _) => write!(out, ",\"{name}\":")?,
            }
            self.value(out, value)?;
        }
        out.write_all(if self == Self::Jsonl { b"}\n" } else { b"\n" })
    }

    fn value(self, out: &mut impl Write, value: Value<'_>) -> io::Result<()> {
        match (value, self) {
            (Value::Board(board), Self::Text) => write!(out, "{board}"),
            // A spreadsheet would take a compact board for a number, and drop its blank.
            (Value::Board(board), Self::Csv) => write!(out, "{}", board.display(Style::Slash, '.')),
            (Value::Board(board), Self::Jsonl) => write!(out, "\"{}\"", board.display(Style::Slash, '.')),
            (Value::Distance(distance), _) => write!(out, "{}", distance.map_or(-1, i16::from)),
            (Value::Count(count), _) => write!(out, "{count}"),
            (Value::Text(text), Self::Jsonl) => Ok(serde_json::to_writer(out, text)?),
            (Value::Text(text), Self::Csv) if text.contains([',', ';', '"', '\r', '\n']) => {
                write!(out, "\"{}\"", text.replace('"', "\"\""))
            }
            (Value::Text(text), _) => out.write_all(text.as_bytes()),
            (Value::Missing, Self::Jsonl) => out.write_all(b"null"),
            (Value::Missing, _) => Ok(()),
        }
    }
}
