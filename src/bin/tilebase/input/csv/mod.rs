//! Records from CSV whose columns are known, by a header or by number.

mod header;
mod row;

use std::sync::Arc;

use tilebase::Board;

use self::header::Header;
use self::row::{Row, Span};
use super::cursor::Cursor;
use super::error::{Cause, Halt, Read};
use super::fields;
use super::keep::{self, Form, Kept};
use super::names::Role;
use super::record::Record;
use super::rules::Rules;
use super::stencil::{Sample, Syntax};

#[derive(Clone)]
pub struct CsvReader {
    header: Arc<Header>,
    /// Whether an unquoted delimiter in an ignored field could move a column in use.
    can_shift: bool,
    /// Whether the next row may be a header of numbers.
    doubts_row: bool,
    kept_columns: Vec<Option<usize>>,
    spans: Vec<Span>,
}

impl CsvReader {
    /// Reads up to the first record. If nothing says which column is the start, leaves `cursor` alone.
    pub fn new(cursor: &mut Cursor<'_>, rules: &Rules) -> Read<Option<Self>> {
        let Some(mut header) = Header::read(cursor, rules)? else { return Ok(None) };
        let used = || header.columns.0.iter().flatten();
        let width = used().map(|columns| columns.len()).fold(0, usize::saturating_add);
        let mut can_shift = used().any(|columns| columns.end > width);
        // Loose delimiters within the moves would cut the answer short, unless it ends the row.
        match &mut header.columns.0[Role::Moves as usize] {
            Some(moves) if moves.end >= header.width => moves.end = usize::MAX,
            moves => can_shift |= moves.is_some(),
        }
        let kept = rules.keep.as_ref().map(|keep| keep::columns(keep, &header.names, header.width));
        let kept_columns = kept.transpose().map_err(|cause| cause.stop(header.line))?.unwrap_or_default();
        can_shift |= !kept_columns.is_empty()
            && header.columns.of(Role::Moves).is_none_or(|moves| moves.end != usize::MAX);
        Ok(Some(Self {
            kept_columns,
            doubts_row: header.names.is_empty(),
            header: header.into(),
            can_shift,
            spans: Vec::new(),
        }))
    }

    /// The length of the whole rows at `top`, if there are any and no more depends on reading them.
    pub fn whole_rows(&mut self, top: Cursor<'_>) -> Option<usize> {
        // Above the first quote, every line is a row.
        let unquoted = &top.rest[..memchr::memchr(b'"', top.rest).unwrap_or(top.rest.len())];
        let mut length = memchr::memrchr2(b'\n', b'\r', unquoted).map_or(0, |end| end + 1);
        let mut cursor = Cursor { rest: &top.rest[length..], ..top };
        while let Ok(Some(_)) | Err(Halt::Spoiled(_)) =
            Row::read(&mut cursor, self.header.delimiter, &mut self.spans)
        {
            length = cursor.since(&top).len();
        }
        (length > 0 && !self.doubts_row).then_some(length)
    }

    /// The record at `top`, if it is one line as wide as the header, with a column for each board.
    pub fn sample<'a>(&mut self, top: Cursor<'a>, rules: &Rules) -> Option<Sample<'a>> {
        let (mut below, delimiter) = (top, self.header.delimiter);
        let record = self.read(&mut below, rules, &mut Kept::default()).ok()??;
        let fields = Row::read(&mut { top }, delimiter, &mut self.spans).ok()??.places();
        let column = |role: Role| {
            self.header.columns.of(role).filter(|columns| columns.len() == 1).map(|columns| columns.start)
        };
        let is_plain = below.place.line == top.place.line + 1
            && fields.len() == self.header.width
            && !top.place.after_return;
        is_plain.then_some(Sample {
            text: below.since(&top),
            record,
            fields,
            start: column(Role::Start)?,
            target: if rules.reads(Role::Target) { Some(column(Role::Target)?) } else { None },
            kept: self.kept_columns.clone(),
            syntax: Syntax::Csv { delimiter },
        })
    }

    #[inline]
    pub fn read(&mut self, cursor: &mut Cursor<'_>, rules: &Rules, kept: &mut Kept) -> Read<Option<Record>> {
        let Header { delimiter, ref columns, .. } = *self.header;
        while let Some(row) = Row::read(cursor, delimiter, &mut self.spans)? {
            let (line, width) = (row.line, row.width());
            if cursor.place.line > line + 1 {
                self.header.refuse_swallowed_row(&row, rules)?;
            }
            // Quotes alone are how a program writes a row whose one value is missing.
            let is_empty = width == 0 && row.text.trim_ascii() != b"\"\"";
            let is_code_fence = width == 1 && row.text.trim_ascii() == b"```";
            if is_empty || is_code_fence {
                continue;
            }
            for column in &self.kept_columns {
                kept.push(
                    Form::Text,
                    column.filter(|&column| column < row.len()).map(|column| row.field(column)).as_deref(),
                );
            }
            if width > self.header.width {
                if columns.hold_two_records(width, rules, |columns| row.board(columns)) {
                    return Err(Cause::TwoRecords.stop(line));
                } else if self.can_shift {
                    return Err(Cause::ExtraFields.spoil(line));
                }
            }
            if std::mem::take(&mut self.doubts_row) {
                let start = row.board(columns.of(Role::Start).unwrap_or_default());
                rules.doubt_first_row(line, &start).map_err(|cause| cause.stop(line))?;
            }
            let field = |role: Role| {
                Ok(columns
                    .of(role)
                    .map(|columns| if role == Role::Moves { row.moves(columns) } else { row.board(columns) }))
            };
            return fields::record(rules, line, field).map(Some).map_err(|cause| cause.spoil(line));
        }
        Ok(None)
    }
}

impl Header {
    /// A later stray quote would close an open one, and the rows between would be lost.
    #[cold]
    fn refuse_swallowed_row(&self, row: &Row<'_, '_>, rules: &Rules) -> Read<()> {
        let start = self.columns.of(Role::Start).unwrap_or_default();
        let is_record = |line: &[u8]| {
            let unquoted = line.split(|&byte| byte == b'"').next().unwrap_or_default();
            let fields: Vec<&[u8]> = unquoted.split(|&byte| byte == self.delimiter).collect();
            let cells = fields.get(start.start..start.end.min(fields.len())).unwrap_or_default();
            (fields.len() > 1 || self.width == 1) && Board::parse(cells.join(&b','), rules.size).is_ok()
        };
        let mut lines = Cursor::over(row.text, row.line);
        while let (number, Some(line)) = (lines.place.line, lines.next_line()?) {
            if number > row.line && is_record(line) {
                return Err(Cause::SwallowedRow(number).stop(row.line));
            }
        }
        Ok(())
    }
}
