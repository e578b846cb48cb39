//! One row of CSV, split strictly.
//!
//! Lenient splitters let a quote that never closes swallow the rows below it.

use std::borrow::Cow;
use std::ops::Range;

use memchr::memchr;
use tilebase::Reading;
use tilebase::internal::text::{Cursor, LIMIT, Placed, Read};

use crate::input::error::Cause;

pub struct Row<'a> {
    /// The line that it starts on.
    pub line: u64,
    /// All of it, but for its line end.
    pub text: &'a [u8],
    /// Where each field lies, with any quotes.
    spans: Vec<Range<usize>>,
}

impl<'a> Row<'a> {
    /// Takes the next row. The cursor moves unless the row has yet to arrive.
    pub fn read(cursor: &mut Cursor<'a>, delimiter: u8) -> Read<Option<Self>> {
        cursor.finish_line_end();
        let (top, mut ahead, line) = (*cursor, *cursor, cursor.place.line);
        let Some(mut text) = ahead.next_line()? else { return Ok(None) };
        let (mut at, mut spans) = (0, Vec::with_capacity(8));
        while at <= text.len() {
            let opening = at + spaces(&text[at..]);
            if text.get(opening) != Some(&b'"') {
                let end = memchr(delimiter, &text[at..]).map_or(text.len(), |length| at + length);
                spans.push(at..end);
                at = end + 1;
                continue;
            }
            let mut searched = opening + 1;
            let closing = loop {
                if let Some(length) = quoted_length(&text[searched..]) {
                    break searched + length;
                }
                searched = ahead.since(&top).len();
                let more = ahead.next_line()?.ok_or_else(|| Cause::OpenQuote.stop(line))?;
                text = &top.rest[..searched + more.len()];
                if text.len() > LIMIT {
                    return Err(Cause::OpenQuote.stop(line));
                }
            };
            spans.push(at..closing + 1);
            let end = closing + 1 + spaces(&text[closing + 1..]);
            if text.get(end).is_some_and(|&byte| byte != delimiter) {
                *cursor = ahead;
                let is_one_line = ahead.place.line == line + 1;
                return Err(if is_one_line {
                    Cause::StrayQuote.spoil(line)
                } else {
                    Cause::StrayQuote.stop(line)
                });
            }
            at = end + 1;
        }
        *cursor = ahead;
        Ok(Some(Self { line, text, spans }))
    }

    /// The field in `column`, which is empty past the row's end.
    pub fn field(&self, column: usize) -> Cow<'a, [u8]> {
        self.spans.get(column).map_or(Cow::Borrowed(b""), |span| unquoted(&self.text[span.clone()]))
    }

    /// The text of a board that fills `columns`.
    pub fn board(&self, columns: Range<usize>, reading: &Reading) -> Cow<'a, [u8]> {
        if columns.len() == 1 {
            return self.field(columns.start);
        }
        // At either end of the row, an empty field is not between two delimiters.
        let cell = |column: usize| match self.field(column) {
            empty if empty.trim_ascii().is_empty() && reading.has_labels => {
                reading.blank.as_deref().unwrap_or(".").as_bytes().to_vec().into()
            }
            empty if empty.trim_ascii().is_empty() && (1..self.len() - 1).contains(&column) => b"_".into(),
            field => field,
        };
        (columns.start..columns.end.min(self.len())).map(cell).collect::<Vec<_>>().join(&b',').into()
    }

    /// The text of moves that fill `columns`, unless the row ends before them.
    pub fn moves(&self, columns: Range<usize>) -> Option<Cow<'a, [u8]>> {
        match columns.start..columns.end.min(self.len()) {
            columns if columns.len() <= 1 => columns.map(|column| self.field(column)).next(),
            columns => Some(columns.map(|column| self.field(column)).collect::<Vec<_>>().join(&b' ').into()),
        }
    }

    /// The fields as they are written.
    pub fn written(&self) -> Vec<&'a [u8]> {
        self.spans.iter().map(|span| &self.text[span.clone()]).collect()
    }

    pub fn len(&self) -> usize {
        self.spans.len()
    }

    /// The number of fields, less the empty ones at the end.
    pub fn width(&self) -> usize {
        (0..self.len())
            .rfind(|&column| !self.field(column).trim_ascii().is_empty())
            .map_or(0, |last| last + 1)
    }
}

/// What a field says.
pub fn unquoted(field: &[u8]) -> Cow<'_, [u8]> {
    match &field[spaces(field)..] {
        [b'"', text @ .., b'"'] if !text.contains(&b'"') => text.into(),
        // Within quotes they come in twos, with nothing between.
        [b'"', text @ .., b'"'] => {
            text.split(|&byte| byte == b'"').step_by(2).collect::<Vec<_>>().join(&b'"').into()
        }
        _ => field.into(),
    }
}

/// The length of `text` up to its closing quote, if it has one.
fn quoted_length(text: &[u8]) -> Option<usize> {
    let mut length = 0;
    loop {
        length += memchr(b'"', &text[length..])?;
        if text.get(length + 1) != Some(&b'"') {
            return Some(length);
        }
        length += 2;
    }
}

fn spaces(text: &[u8]) -> usize {
    text.iter().take_while(|&&byte| byte == b' ').count()
}
