//! Records from CSV with a header.

mod row;

use row::Row;

use super::error::{Cause, Result};
use super::fields::{Candidates, Fields, Role, TargetField};
use super::record::{Record, Rules};
use super::source::{LIMIT, Mark, Source};
use super::text::holds_board;

/// Of those that split a header equally well, the last is taken. So a single column gets the tab,
/// which leaves a board's own commas alone.
const DELIMITERS: [u8; 3] = *b",;\t";

/// A file with no header within this many lines has none.
const MOST_TITLE_LINES: u64 = 100;

pub struct CsvReader {
    delimiter: u8,
    columns: Fields<usize>,
    /// The header's width, if an unquoted delimiter in an ignored field could move a board's column.
    most_fields: Option<usize>,
    moves_end_row: bool,
    row: Row,
}

impl CsvReader {
    /// Reads to the end of the header. If there is none, leaves `source` where it was.
    pub fn below_header(source: &mut Source, rules: &Rules) -> Result<Option<Self>> {
        let top = source.mark();
        source.keeps_all = true;
        let header = Header::find(source)?;
        source.rewind(header.as_ref().map_or(top, |header| header.end));
        source.keeps_all = false;
        let Some(header) = header else { return Ok(None) };

        let columns = header.names.choose(rules).map_err(|cause| cause.at(header.line))?;
        let own_target = if let TargetField::Own(column) = columns.target { Some(column) } else { None };
        let used = [Some(columns.start), own_target, columns.moves];
        // Loose delimiters within `moves` would cut the answer short, unless it ends the row.
        let moves_end_row = columns.moves == Some(header.width - 1);
        let can_shift = used.iter().flatten().any(|&column| column >= used.iter().flatten().count())
            || columns.moves.is_some() && !moves_end_row;
        let most_fields = can_shift.then_some(header.width);
        Ok(Some(Self {
            delimiter: header.delimiter,
            columns,
            most_fields,
            moves_end_row,
            row: Row::default(),
        }))
    }

    pub fn read(&mut self, source: &mut Source, rules: &Rules) -> Result<Option<Record>> {
        while self.row.read(source, self.delimiter)? {
            let (row, line) = (&self.row, self.row.line);
            match row.width() {
                0 => continue,
                width if self.most_fields.is_some_and(|most| width > most) => {
                    return Err(Cause::ExtraFields.in_record(line));
                }
                _ => {}
            }
            let boards = self.columns.boards(rules.size, |column, _| Ok(row.field(column)));
            let (start, target) = boards.map_err(|cause| cause.in_record(line))?;
            let moves = self.columns.moves.map(|column| {
                let fields = row.fields().skip(column).take(if self.moves_end_row { usize::MAX } else { 1 });
                String::from_utf8_lossy(&fields.collect::<Vec<_>>().join(&b' ')).into()
            });
            return Ok(Some(Record { start, target, moves, line }));
        }
        Ok(None)
    }
}

/// A row that names a start.
struct Header {
    delimiter: u8,
    names: Candidates<usize>,
    width: usize,
    line: u64,
    end: Mark,
}

impl Header {
    /// The last header above the first board, since a title such as `Puzzle` looks like one too.
    fn find(source: &mut Source) -> Result<Option<Self>> {
        let mut header = None;
        while source.line() <= MOST_TITLE_LINES && source.mark().offset <= LIMIT as u64 {
            let start = source.mark();
            match source.next_line()? {
                Some(line) if !holds_board(source.bytes(line.clone())) => {}
                _ => break,
            }
            let next_line = source.mark();
            let readings =
                DELIMITERS.into_iter().filter_map(|delimiter| Self::read(source, start, delimiter));
            match readings.max_by_key(|header| (header.names.has_target(), header.width)) {
                Some(complete) if complete.names.has_target() => return Ok(Some(complete)),
                found => header = found.or(header),
            }
            source.rewind(next_line);
        }
        Ok(header)
    }

    /// The row at `start`, if `delimiter` makes a header of it.
    fn read(source: &mut Source, start: Mark, delimiter: u8) -> Option<Self> {
        source.rewind(start);
        let mut row = Row::default();
        row.read(source, delimiter).ok()?;
        let mut names = Candidates::NONE;
        for (column, name) in row.fields().enumerate() {
            if let Some(role) = Role::of(name) {
                names.add(role, column);
            }
        }
        let (width, line, end) = (row.fields().len(), row.line, source.mark());
        names.has_start().then_some(Self { delimiter, names, width, line, end })
    }
}
