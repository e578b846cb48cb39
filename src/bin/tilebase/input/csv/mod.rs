//! Records from CSV with a header.

mod row;

use row::{Row, Span};
use tilebase::{Board, BoardText};

use super::cursor::{Cursor, LIMIT};
use super::damage::Size;
use super::error::{Cause, Halt, Read};
use super::fields::{Candidates, Fields, Role, TargetField};
use super::record::{Record, Rules};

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
    spans: Vec<Span>,
}

impl CsvReader {
    /// Reads to the end of the header. If there is none, leaves `cursor` where it was.
    pub fn below_header(cursor: &mut Cursor<'_>, rules: &Rules) -> Read<Option<Self>> {
        let Some(header) = Header::find(*cursor, rules)? else { return Ok(None) };
        *cursor = header.end;

        let columns = header.names.choose(rules).map_err(|cause| cause.stop(header.line))?;
        let own_target = if let TargetField::Own(column) = columns.target { Some(column) } else { None };
        let used = [Some(columns.start), own_target, columns.moves];
        // Loose delimiters within `moves` would cut the answer short, unless it ends the row.
        let moves_end_row = columns.moves == Some(header.width - 1);
        let can_shift = used.iter().flatten().any(|&column| column >= used.iter().flatten().count())
            || columns.moves.is_some() && !moves_end_row;
        let most_fields = can_shift.then_some(header.width);
        Ok(Some(Self { delimiter: header.delimiter, columns, most_fields, moves_end_row, spans: Vec::new() }))
    }

    pub fn read(&mut self, cursor: &mut Cursor<'_>, rules: &Rules) -> Read<Option<Record>> {
        while let Some(row) = Row::read(cursor, self.delimiter, &mut self.spans)? {
            let line = row.line;
            // A later stray quote would close an open one, and the rows between would be lost.
            let mut later_lines = (line..).zip(row.text.split(|&byte| byte == b'\n')).skip(1);
            if let Some((swallowed, _)) = later_lines.find(|(_, text)| is_row_of_boards(text, self.delimiter))
            {
                return Err(Cause::SwallowedRow(swallowed).stop(line));
            }
            match row.width() {
                0 => continue,
                width if self.most_fields.is_some_and(|most| width > most) => {
                    return Err(Cause::ExtraFields.spoil(line));
                }
                _ => {}
            }
            let boards = self.columns.boards(rules.size, |column, _| Ok(row.field(column)));
            let (start, target) = boards.map_err(|cause| cause.spoil(line))?;
            let moves = self.columns.moves.map(|column| {
                let fields =
                    (column..if self.moves_end_row { row.len() } else { column + 1 }).map(|c| row.field(c));
                String::from_utf8_lossy(&fields.collect::<Vec<_>>().join(&b' ')).into()
            });
            return Ok(Some(Record { start, target, moves, line }));
        }
        Ok(None)
    }
}

/// Whether `line`, up to any quote, has several fields, of which one is a board and nothing else.
fn is_row_of_boards(line: &[u8], delimiter: u8) -> bool {
    let line = &line[..memchr::memchr(b'"', line).unwrap_or(line.len())];
    let mut fields = line.split(|&byte| byte == delimiter);
    line.contains(&delimiter) && fields.any(|field| Board::parse(field, None).is_ok())
}

/// A row that names a start.
struct Header<'a> {
    delimiter: u8,
    names: Candidates<usize>,
    width: usize,
    line: u64,
    end: Cursor<'a>,
}

impl<'a> Header<'a> {
    /// The last header above the first board, since a title such as `Puzzle` looks like one too.
    fn find(top: Cursor<'a>, rules: &Rules) -> Read<Option<Self>> {
        let (mut header, mut cursor) = (None, top);
        while cursor.place.line <= MOST_TITLE_LINES && cursor.since(&top).len() <= LIMIT {
            let start = cursor;
            if cursor.next_line()?.is_none_or(|line| holds_board(line, rules)) {
                break;
            }
            let readings: Vec<_> =
                DELIMITERS.map(|delimiter| Self::read(start, delimiter)).into_iter().collect::<Read<_>>()?;
            match readings
                .into_iter()
                .flatten()
                .max_by_key(|header| (header.names.has_target(), header.width))
            {
                Some(complete) if complete.names.has_target() => return Ok(Some(complete)),
                found => header = found.or(header),
            }
        }
        Ok(header)
    }

    /// The row at `end`, if `delimiter` makes a header of it.
    fn read(mut end: Cursor<'a>, delimiter: u8) -> Read<Option<Self>> {
        let mut spans = Vec::new();
        let row = match Row::read(&mut end, delimiter, &mut spans) {
            Ok(Some(row)) => row,
            Err(Halt::Starved) => return Err(Halt::Starved),
            _ => return Ok(None),
        };
        let mut names = Candidates::NONE;
        for column in 0..row.len() {
            if let Some(role) = Role::of(&row.field(column)) {
                names.add(role, column);
            }
        }
        Ok(names.has_start().then_some(Self { delimiter, names, width: row.len(), line: row.line, end }))
    }
}

/// Whether a row holds a board, or what is left of one.
fn holds_board(line: &[u8], rules: &Rules) -> bool {
    let is_whole = |text: BoardText| text.board(None).is_ok() || text.pair(None).is_ok();
    Size { given: rules.size, ..Size::default() }.holds_board(line)
        || line.split(|byte| DELIMITERS.contains(byte)).any(|field| BoardText::new(field).is_ok_and(is_whole))
}
