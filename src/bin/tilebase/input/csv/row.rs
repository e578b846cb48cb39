//! One row of CSV, split strictly.
//!
//! Lenient splitters let a quote that never closes swallow the rows below it.

use std::borrow::Cow;
use std::ops::Range;

use memchr::memchr;

use crate::input::cursor::{Cursor, LIMIT};
use crate::input::error::{Cause, Read};

pub struct Row<'a, 's> {
    /// The line that it starts on.
    pub line: u64,
    /// All of it, but for its line end.
    pub text: &'a [u8],
    spans: &'s [Span],
}

/// Where a field lies in its row, within any quotes.
#[derive(Clone)]
pub struct Span {
    bytes: Range<usize>,
    is_quoted: bool,
}

impl<'a, 's> Row<'a, 's> {
    /// Takes the next row. The cursor moves unless the row has yet to arrive. `spans` is for reuse.
    #[inline]
    pub fn read(cursor: &mut Cursor<'a>, delimiter: u8, spans: &'s mut Vec<Span>) -> Read<Option<Self>> {
        cursor.finish_line_end();
        let (top, mut ahead, line) = (*cursor, *cursor, cursor.place.line);
        let Some(mut text) = ahead.next_line()? else { return Ok(None) };
        let mut at = 0;
        spans.clear();
        while at <= text.len() {
            let opening = at + spaces(&text[at..]);
            if text.get(opening) != Some(&b'"') {
                let end = memchr(delimiter, &text[at..]).map_or(text.len(), |length| at + length);
                spans.push(Span { bytes: at..end, is_quoted: false });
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
            spans.push(Span { bytes: opening + 1..closing, is_quoted: true });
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
    #[inline]
    pub fn field(&self, column: usize) -> Cow<'a, [u8]> {
        let Some(span) = self.spans.get(column) else { return Cow::Borrowed(b"") };
        let bytes = &self.text[span.bytes.clone()];
        if !span.is_quoted || !bytes.contains(&b'"') {
            return bytes.into();
        }
        // Within quotes they come in twos, with nothing between.
        bytes.split(|&byte| byte == b'"').step_by(2).collect::<Vec<_>>().join(&b'"').into()
    }

    /// The text of a board that fills `columns`.
    #[inline]
    pub fn board(&self, columns: Range<usize>) -> Cow<'a, [u8]> {
        if columns.len() == 1 {
            return self.field(columns.start);
        }
        // At either end of the row, an empty field is not between two delimiters.
        let cell = |column: usize| match self.field(column) {
            empty if empty.trim_ascii().is_empty() && (1..self.len() - 1).contains(&column) => b"_".into(),
            field => field,
        };
        (columns.start..columns.end.min(self.len())).map(cell).collect::<Vec<_>>().join(&b',').into()
    }

    /// The text of moves that fill `columns`.
    #[inline]
    pub fn moves(&self, columns: Range<usize>) -> Cow<'a, [u8]> {
        match columns.start..columns.end.min(self.len()) {
            columns if columns.len() <= 1 => self.field(columns.start),
            columns => columns.map(|column| self.field(column)).collect::<Vec<_>>().join(&b' ').into(),
        }
    }

    /// Where each field lies, with any quotes.
    pub fn places(&self) -> Vec<Range<usize>> {
        let place = |span: &Span| {
            span.bytes.start - usize::from(span.is_quoted)..span.bytes.end + usize::from(span.is_quoted)
        };
        self.spans.iter().map(place).collect()
    }

    pub fn len(&self) -> usize {
        self.spans.len()
    }

    /// The number of fields, less the empty ones at the end.
    #[inline]
    pub fn width(&self) -> usize {
        let is_filled = |span: &Span| !self.text[span.bytes.clone()].trim_ascii().is_empty();
        self.spans.iter().rposition(is_filled).map_or(0, |last| last + 1)
    }
}

/// The length of `text` up to its closing quote, if it has one.
#[inline]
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

#[inline]
fn spaces(text: &[u8]) -> usize {
    text.iter().take_while(|&&byte| byte == b' ').count()
}
