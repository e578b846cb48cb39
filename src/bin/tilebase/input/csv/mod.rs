//! Records from CSV whose columns are known, by a header or by number.

mod formula;
mod header;
mod row;

use std::sync::Arc;

use tilebase::internal::text::{Cursor, Placed, Read, Record, Role};

pub use self::formula::{is_formula, without_apostrophe};
use self::header::Header;
use self::row::Row;
pub use self::row::unquoted;
use super::error::Cause;
use super::fields::{self, Sample, Syntax};
use super::keep::{self, Form, Kept};
use super::rules::Rules;

/// A file with no sure end of a row among its last few quotes probably has none.
const QUOTES_TRIED: usize = 64;

#[derive(Clone)]
pub struct CsvReader {
    header: Arc<Header>,
    /// Whether an unquoted delimiter in an ignored field could move a column in use.
    can_shift: bool,
    /// Whether the next row may be a header of numbers.
    pub doubts_row: bool,
    kept_columns: Vec<Option<usize>>,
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
        Ok(Some(Self { kept_columns, doubts_row: header.names.is_empty(), header: header.into(), can_shift }))
    }

    /// The length of some whole rows that `text` begins with, found from its end.
    ///
    /// An even number of quotes together changes nothing. An odd number, where no field can begin, either
    /// closes a field or is mere text. So no quote is open from there to the next such run.
    pub fn whole_rows(&self, text: &[u8]) -> Option<usize> {
        let line_start = |text: &[u8]| memchr::memrchr2(b'\n', b'\r', text).map(|end| end + 1);
        let mut length = line_start(text).filter(|_| !self.doubts_row)?;
        let mut above = &text[..length];
        for _ in 0..QUOTES_TRIED {
            let Some(last) = memchr::memrchr(b'"', above) else { return Some(length) };
            let quotes = above[..=last].iter().rev().take_while(|&&byte| byte == b'"').count();
            above = &above[..last + 1 - quotes];
            if quotes % 2 == 1 {
                if ![self.header.delimiter, b'\n', b'\r'].contains(above.iter().rfind(|&&byte| byte != b' ')?)
                {
                    return Some(length);
                }
                length = line_start(above)?;
                above = &text[..length];
            }
        }
        None
    }

    /// The last row of `text`, if it is one line, and has nothing past the header's last column.
    pub fn sample<'a>(&self, text: &'a [u8]) -> Option<Sample<'a>> {
        let Header { delimiter, ref columns, width, .. } = *self.header;
        let mut cursor = Cursor::over(text, 0);
        loop {
            let row = Row::read(&mut cursor, delimiter).ok()??;
            if cursor.rest.is_empty() {
                let mut sample = columns.sample(Syntax::Csv(delimiter), row.written(), &self.kept_columns);
                sample.fields.truncate(width);
                return Some(sample).filter(|_| cursor.place.line == row.line + 1 && row.width() <= width);
            }
        }
    }

    pub fn read(&mut self, cursor: &mut Cursor<'_>, rules: &Rules, kept: &mut Kept) -> Read<Option<Record>> {
        let Header { delimiter, ref columns, .. } = *self.header;
        while let Some(row) = Row::read(cursor, delimiter)? {
            let (line, width) = (row.line, row.width());
            if cursor.place.line > line + 1 {
                self.header.refuse_swallowed_row(&row, rules)?;
            }
            // Quotes alone are how a program writes a row whose one value is missing.
            let is_empty = width == 0 && row.text.trim_ascii() != b"\"\"";
            let is_code_fence = width == 1 && row.text.trim_ascii() == b"```";
            if is_empty || is_code_fence || rules.reading.has_labels && self.header.is_repeated_by(&row) {
                continue;
            }
            for column in self.kept_columns.iter().map(|column| column.filter(|&column| column < row.len())) {
                kept.push(Form::Text, column.map(|column| row.field(column)).as_deref());
            }
            if width > self.header.width {
                if columns.hold_two_records(width, rules, |columns| row.board(columns, &rules.reading)) {
                    return Err(Cause::TwoRecords.stop(line));
                } else if self.header.lacks_row_name(&row, rules) {
                    return Err(Cause::RowNames.spoil(line));
                } else if rules.reading.has_labels
                    && columns.of(Role::Moves).is_none_or(|moves| moves.end < width)
                {
                    // Any words may be a second record.
                    return Err(Cause::ExtraFields.stop(line).with_hint(Some("or is a line end missing?")));
                } else if self.can_shift {
                    return Err(Cause::ExtraFields.spoil(line));
                }
            }
            let may_be_header = std::mem::take(&mut self.doubts_row);
            if may_be_header {
                let start = row.board(columns.of(Role::Start).unwrap_or_default(), &rules.reading);
                rules.for_text().doubt_first_row(line, &start)?;
            }
            let field = |role: Role| match (role, columns.of(role)) {
                (Role::Moves, Some(columns)) => Ok(row.moves(columns).map(without_apostrophe)),
                (_, columns) => {
                    Ok(columns.map(|columns| without_apostrophe(row.board(columns, &rules.reading))))
                }
            };
            let hint = (may_be_header && rules.reading.has_labels)
                .then_some("if this is a header, give --skip-lines 1");
            return fields::record(rules, line, field)
                .map(Some)
                .map_err(|cause| cause.spoil(line).with_hint(hint));
        }
        Ok(None)
    }
}

impl Header {
    /// As it is where files have been concatenated, each with any byte-order mark.
    fn is_repeated_by(&self, row: &Row<'_>) -> bool {
        let mut line = Cursor::over(row.text.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(row.text), 0);
        let names =
            |row: Row<'_>| Vec::from_iter((0..row.len()).map(|column| row.field(column).into_owned()));
        matches!(Row::read(&mut line, self.delimiter).map(|row| row.map(names)), Ok(Some(row)) if row == self.names)
    }

    /// Whether `row` has a number in quotes before the header's columns, which moves its start on by one.
    fn lacks_row_name(&self, row: &Row<'_>, rules: &Rules) -> bool {
        let start = self.columns.of(Role::Start).unwrap_or_default();
        let is_board = |shift: usize| {
            rules.is_board(&row.board(start.start + shift..start.end.saturating_add(shift), &rules.reading))
        };
        row.text.starts_with(b"\"")
            && row.field(0).iter().all(u8::is_ascii_digit)
            && is_board(1)
            && !is_board(0)
    }

    /// A later stray quote would close an open one, and the rows between would be lost.
    fn refuse_swallowed_row(&self, row: &Row<'_>, rules: &Rules) -> Read<()> {
        let start = self.columns.of(Role::Start).unwrap_or_default();
        let is_record = |line: &[u8]| {
            let unquoted = line.split(|&byte| byte == b'"').next().unwrap_or_default();
            let fields: Vec<&[u8]> = unquoted.split(|&byte| byte == self.delimiter).collect();
            let cells = fields.get(start.start..start.end.min(fields.len())).unwrap_or_default();
            (fields.len() > 1 || self.width == 1) && rules.is_board(&cells.join(&b','))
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
