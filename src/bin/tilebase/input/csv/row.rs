//! One row of CSV, split strictly.
//!
//! Lenient splitters let a quote that never closes swallow the rows below it.

use memchr::memchr;
use tilebase::Board;

use crate::input::error::{Cause, Result};
use crate::input::source::{LIMIT, Source};

#[derive(Default)]
pub struct Row {
    /// The line that it starts on.
    pub line: u64,
    /// The fields, unquoted and end to end.
    bytes: Vec<u8>,
    ends: Vec<usize>,
}

impl Row {
    /// Becomes the next row, or returns `false` at the end of the input.
    pub fn read(&mut self, source: &mut Source, delimiter: u8) -> Result<bool> {
        self.bytes.clear();
        self.ends.clear();
        self.line = source.line();
        let start = source.mark().offset;
        let (mut in_quotes, mut swallowed) = (false, None);
        while let Some(line) = source.next_line()? {
            let is_first_line = !in_quotes;
            let line = source.bytes(line);
            // A later stray quote would close an open one, and the rows between would be lost.
            if in_quotes && is_row_of_boards(line, delimiter) {
                swallowed.get_or_insert(source.line() - 1);
            }
            in_quotes = (self.push_line(line, delimiter, in_quotes))
                .map_err(|cause| cause.at(self.line).costing_one_record(is_first_line))?;
            if !is_first_line && source.mark().offset - start > LIMIT as u64 + 2 {
                return Err(if in_quotes { Cause::OpenQuote } else { Cause::TooLong }.at(self.line));
            }
            if !in_quotes {
                return swallowed.map_or(Ok(true), |row| Err(Cause::SwallowedRow(row).at(self.line)));
            }
        }
        if in_quotes { Err(Cause::OpenQuote.at(self.line)) } else { Ok(false) }
    }

    /// The field in `column`, which is empty past the row's end.
    pub fn field(&self, column: usize) -> &[u8] {
        let Some(&end) = self.ends.get(column) else { return b"" };
        &self.bytes[column.checked_sub(1).map_or(0, |previous| self.ends[previous])..end]
    }

    pub fn fields(&self) -> impl DoubleEndedIterator<Item = &[u8]> + ExactSizeIterator {
        (0..self.ends.len()).map(|column| self.field(column))
    }

    /// The number of fields, less the empty ones at the end.
    pub fn width(&self) -> usize {
        self.fields().rposition(|field| !field.trim_ascii().is_empty()).map_or(0, |last| last + 1)
    }

    /// Splits one line of the row, and returns whether it ends within quotes.
    fn push_line(
        &mut self,
        mut rest: &[u8],
        delimiter: u8,
        mut in_quotes: bool,
    ) -> std::result::Result<bool, Cause> {
        loop {
            if !in_quotes && let [b'"', quoted @ ..] = skip_spaces(rest) {
                (rest, in_quotes) = (quoted, true);
            }
            if in_quotes {
                let Some(after) = self.push_quoted(rest) else { return Ok(true) };
                (rest, in_quotes) = (skip_spaces(after), false);
                if rest.first().is_some_and(|&byte| byte != delimiter) {
                    return Err(Cause::StrayQuote);
                }
            }
            let end = memchr(delimiter, rest).unwrap_or(rest.len());
            self.bytes.extend_from_slice(&rest[..end]);
            self.ends.push(self.bytes.len());
            match rest.get(end + 1..) {
                Some(next) => rest = next,
                None => return Ok(false),
            }
        }
    }

    /// Takes text up to the closing quote and returns what follows, if the line has such a quote.
    fn push_quoted<'a>(&mut self, mut rest: &'a [u8]) -> Option<&'a [u8]> {
        while let Some(quote) = memchr(b'"', rest) {
            self.bytes.extend_from_slice(&rest[..quote]);
            let [b'"', after @ ..] = &rest[quote + 1..] else { return Some(&rest[quote + 1..]) };
            self.bytes.push(b'"');
            rest = after;
        }
        self.bytes.extend_from_slice(rest);
        self.bytes.push(b'\n');
        None
    }
}

/// Whether `line`, up to any quote, has several fields, of which one is a board and nothing else.
fn is_row_of_boards(line: &[u8], delimiter: u8) -> bool {
    let line = &line[..memchr(b'"', line).unwrap_or(line.len())];
    let mut fields = line.split(|&byte| byte == delimiter);
    line.contains(&delimiter) && fields.any(|field| Board::parse(field, None).is_ok())
}

fn skip_spaces(text: &[u8]) -> &[u8] {
    &text[text.iter().take_while(|&&byte| byte == b' ').count()..]
}
