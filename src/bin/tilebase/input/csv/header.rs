//! The top of a CSV file: its titles, its header, and so its delimiter and columns.

use std::borrow::Cow;
use std::ops::Range;

use tilebase::BoardText;
use tilebase::internal::text::{
    Cursor, Halt, InForce, LOOKAHEAD, Name, Placed, Read, Role, is_missing, names_roles, prose,
};

use super::row::Row;
use crate::input::error::Cause;
use crate::input::fields::{Columns, best};
use crate::input::rules::Rules;
use crate::input::selector::find_name;

/// Of those that split a row equally well, the last is taken. So a single column gets the tab,
/// which leaves a board's own commas alone.
const DELIMITERS: [u8; 3] = *b",;\t";

/// A file with no header within this many lines has none.
const MOST_TITLE_LINES: u64 = 100;

pub struct Header {
    pub line: u64,
    pub delimiter: u8,
    pub columns: Columns,
    /// The fields in the header, or else in the first row.
    pub width: usize,
    /// Empty if columns are known by number alone.
    pub names: Vec<Vec<u8>>,
}

/// A row near the top, as one delimiter splits it.
struct Split<'a> {
    delimiter: u8,
    fields: Vec<Cow<'a, [u8]>>,
    /// Where it starts, and where the next does.
    start: Cursor<'a>,
    end: Cursor<'a>,
}

impl Header {
    /// Reads up to the first record. If nothing says which column is the start, leaves `cursor` alone.
    pub fn read<'a>(cursor: &mut Cursor<'a>, rules: &Rules) -> Read<Option<Self>> {
        let numbered = rules.selector(Role::Start).and_then(|start| start.columns.clone());
        let (top, is_header) = match numbered {
            _ if rules.reading.has_labels => labelled_top(*cursor, numbered, rules)?,
            Some(columns) => numbered_top(*cursor, &columns, rules)?,
            None => (named_header(*cursor, rules)?, true),
        };
        let Some(top) = top else { return Ok(None) };
        let names = if is_header { &top.fields[..] } else { &[] };
        let sample = if is_header && has_vague_name(&top) { top.sample(rules)? } else { None };
        let mut columns = Columns::default();
        for role in Role::ALL.into_iter().filter(|&role| rules.reads(role)) {
            let found = match find_column(role, names, sample.as_ref(), rules) {
                Ok(None) if rules.needs(role) => Err(rules.absent(role)),
                found => found,
            };
            columns.0[role as usize] = found.map_err(|cause| cause.stop(top.start.place.line))?;
        }
        while cursor.rest.len() > top.start.rest.len() {
            let (line, title) = (cursor.place.line, cursor.next_line()?.unwrap_or_default());
            if cursor.rest.len() >= top.start.rest.len() && is_title(title, rules) {
                rules.for_text().note_title(line, title);
            }
        }
        *cursor = if is_header { top.end } else { top.start };
        let names = names.iter().map(|name| name.to_vec()).collect();
        Ok(Some(Self {
            line: top.start.place.line,
            delimiter: top.delimiter,
            columns,
            width: top.fields.len(),
            names,
        }))
    }
}

/// The columns of `role` under these `names`. `sample` shows what the columns hold.
fn find_column(
    role: Role,
    names: &[Cow<'_, [u8]>],
    sample: Option<&Split<'_>>,
    rules: &Rules,
) -> Result<Option<Range<usize>>, Cause> {
    let named = names.iter().enumerate().filter_map(|(column, name)| Some((Name::read(name)?, column)));
    let holds = |is: &dyn Fn(&[u8]) -> bool| {
        best(role, named.clone(), |column| sample.is_some_and(|sample| is(sample.field(column))))
    };
    let column = match rules.selector(role) {
        Some(selector) if selector.columns.is_some() => return Ok(selector.columns.clone()),
        Some(selector) => find_name(names.iter(), &selector.text),
        None => match holds(&|field| rules.is_like_board(field))? {
            None => holds(&is_missing)?,
            column => column,
        },
    };
    Ok(column.map(|column| column..column + 1))
}

/// The row that names the start. There may be several, since a title such as `Puzzle` does too.
fn named_header<'a>(top: Cursor<'a>, rules: &Rules) -> Read<Option<Split<'a>>> {
    let mut header: Option<Split<'a>> = None;
    let mut cursor = top;
    while let Some((start, line)) = next_near_top(&mut cursor, &top)?
        && (!holds_board(line, rules) || names_roles(line))
    {
        let splits = Split::all(start)?.into_iter().filter(|split| split.start_column(rules).is_some());
        let Some(split) = splits.max_by_key(|split| (split.names(Role::Target), split.fields.len())) else {
            continue;
        };
        match &header {
            None if split.names(Role::Target) && !has_vague_name(&split) => return Ok(Some(split)),
            Some(above) if !split.supersedes(above, rules)? => {}
            _ => header = Some(split),
        }
    }
    // With half its names unknown, as in `start_state,end_state`, a header is only a title.
    let Some(header) = header else { return Ok(None) };
    if header.start_column(rules).is_some_and(|(name, _)| name.is_vague) {
        let Some(sample) = header.sample(rules)? else { return Ok(None) };
        let is_unnamed = rules.target.is_none() && !header.names(Role::Target);
        let is_text = |text: BoardText| {
            text.pair(rules.reading.size).is_ok()
                || rules.needs(Role::Target) && text.board(rules.reading.size).is_ok()
        };
        if is_unnamed
            && rules.selector(Role::Target).is_none()
            && BoardText::new(&rules.blank.respell(sample.end.since(&sample.start))).is_ok_and(is_text)
        {
            return Ok(None);
        }
    }
    Ok(Some(header))
}

/// Where the start is in `columns`: the header and `true`, or else the first record and `false`.
fn numbered_top<'a>(
    top: Cursor<'a>,
    columns: &Range<usize>,
    rules: &Rules,
) -> Read<(Option<Split<'a>>, bool)> {
    let (mut cursor, mut above) = (top, None);
    while let Some((start, line)) = next_near_top(&mut cursor, &top)? {
        if !is_title(line, rules) {
            continue;
        }
        let is_words =
            |text: &[u8]| prose(&String::from_utf8_lossy(text)).is_some() && !holds_board(text, rules);
        let splits = Split::all(start)?.into_iter();
        let Some(split) =
            splits.max_by_key(|split| (rules.is_board(&split.text(columns)), split.fields.len()))
        else {
            return Err(Cause::StrayQuote.stop(start.place.line));
        };
        let is_named = is_words(&split.text(columns));
        if holds_board(line, rules) || !is_named && (split.fields.len() > columns.start || !is_words(line)) {
            let header = above.map(|above| Split::read(above, split.delimiter)).transpose()?.flatten();
            return Ok(header.map_or((Some(split), false), |header| (Some(header), true)));
        }
        above = is_named.then_some(start);
    }
    Ok((
        above.map(Split::all).transpose()?.into_iter().flatten().max_by_key(|split| split.fields.len()),
        true,
    ))
}

/// The same under labels, where any words may be a board. So only names make a header, and only above every record.
fn labelled_top<'a>(
    top: Cursor<'a>,
    numbered: Option<Range<usize>>,
    rules: &Rules,
) -> Read<(Option<Split<'a>>, bool)> {
    let starts =
        |split: &Split<'_>| numbered.as_ref().is_some_and(|columns| rules.is_board(&split.text(columns)));
    let names = |split: &Split<'_>| match &numbered {
        Some(columns) => Name::read(&split.text(columns)).is_some(),
        None => split.start_column(rules).is_some(),
    };
    let (mut cursor, mut first, mut header) = (top, None, None::<Split<'a>>);
    while let Some((start, line)) = next_near_top(&mut cursor, &top)? {
        if !is_title(line, rules) {
            continue;
        }
        let splits = Split::all(start)?;
        let is_sound = splits
            .iter()
            .any(|split| starts(split) || split.fields.iter().any(|field| rules.is_board(field)));
        let split = splits.into_iter().max_by_key(|split| (starts(split), names(split), split.fields.len()));
        let split = split.ok_or_else(|| Cause::StrayQuote.stop(start.place.line))?;
        let is_record = is_sound || split.fields.iter().any(|field| rules.is_like_board(field));
        // A title such as `Puzzle` names the start too.
        if !is_record
            && names(&split)
            && header.as_ref().is_none_or(|above| above.filled() == 1 && split.filled() > 1)
        {
            header = Some(split);
            continue;
        }
        first = first.or(numbered.as_ref().and(Some(split)));
        if is_record || header.is_some() {
            break;
        }
    }
    Ok(if header.is_some() { (header, true) } else { (first, false) })
}

impl<'a> Split<'a> {
    /// The row at `start`, by each delimiter under which its quotes are sound.
    fn all(start: Cursor<'a>) -> Read<Vec<Self>> {
        DELIMITERS.into_iter().filter_map(|delimiter| Self::read(start, delimiter).transpose()).collect()
    }

    fn read(start: Cursor<'a>, delimiter: u8) -> Read<Option<Self>> {
        let mut end = start;
        match Row::read(&mut end, delimiter) {
            Ok(Some(row)) => {
                let fields = (0..row.len()).map(|column| row.field(column)).collect();
                Ok(Some(Self { delimiter, fields, start, end }))
            }
            Err(Halt::Starved) => Err(Halt::Starved),
            _ => Ok(None),
        }
    }

    fn field(&self, column: usize) -> &[u8] {
        self.fields.get(column).map_or(b"", |field| field)
    }

    fn text(&self, columns: &Range<usize>) -> Vec<u8> {
        self.fields.iter().take(columns.end).skip(columns.start).cloned().collect::<Vec<_>>().join(&b',')
    }

    fn filled(&self) -> usize {
        self.fields.iter().filter(|field| !field.trim_ascii().is_empty()).count()
    }

    fn named(&self) -> impl Iterator<Item = (Name, usize)> {
        self.fields.iter().enumerate().filter_map(|(column, field)| Some((Name::read(field)?, column)))
    }

    fn names(&self, role: Role) -> bool {
        self.named().any(|(name, _)| name.role == role)
    }

    fn start_column(&self, rules: &Rules) -> Option<(Name, usize)> {
        match rules.selector(Role::Start) {
            Some(selector) => Name::read(b"start").zip(find_name(self.fields.iter(), &selector.text)),
            None => {
                self.named().filter(|(name, _)| name.role == Role::Start).min_by_key(|(name, _)| name.rank)
            }
        }
    }

    /// The first row below this one that holds a board.
    fn sample(&self, rules: &Rules) -> Read<Option<Self>> {
        let mut cursor = self.end;
        while is_near(&cursor, &self.end)
            && let Some(row) = Self::read(cursor, self.delimiter)?
        {
            if row.fields.iter().any(|field| rules.is_like_board(field)) {
                return Ok(Some(row));
            }
            cursor = row.end;
        }
        Ok(None)
    }

    /// Whether the row `above` was a title. If it was the header, this is a bad record.
    fn supersedes(&self, above: &Self, rules: &Rules) -> Read<bool> {
        let Some((name, column)) = above.start_column(rules) else { return Ok(true) };
        Ok(above.filled() == 1 && self.filled() > 1
            || Name::read(self.field(column)).is_some_and(|below| below.rank <= name.rank)
            || !above.sample(rules)?.is_some_and(|sample| rules.is_like_board(sample.field(column))))
    }
}

fn has_vague_name(header: &Split<'_>) -> bool {
    let is_exact = |role: Role| header.named().any(|(name, _)| name.role == role && !name.is_vague);
    header.named().any(|(name, _)| !is_exact(name.role))
}

fn is_near(cursor: &Cursor<'_>, top: &Cursor<'_>) -> bool {
    cursor.place.line < top.place.line + MOST_TITLE_LINES && cursor.since(top).len() <= LOOKAHEAD
}

/// The next line and where it starts, unless that is too far down for a header.
fn next_near_top<'a>(cursor: &mut Cursor<'a>, top: &Cursor<'a>) -> Read<Option<(Cursor<'a>, &'a [u8])>> {
    let start = *cursor;
    Ok(if is_near(cursor, top) { cursor.next_line()?.map(|line| (start, line)) } else { None })
}

/// Whether a line is more than an empty row, a ruler or a comment.
fn is_title(line: &[u8], rules: &Rules) -> bool {
    if rules.reading.has_labels {
        return line.iter().any(|byte| !b",;\t ".contains(byte));
    }
    // The `#` may be the blank of a board that is the first field, or the whole row.
    let hides_board = |rest: &[u8]| {
        let mut firsts =
            DELIMITERS.iter().filter_map(|delimiter| rest.split(|byte| byte == delimiter).next());
        rules.blank.is('#') || firsts.any(|tiles| rules.is_board(&[b"0 ", tiles].concat()))
    };
    line.strip_prefix(b"# ").is_none_or(hides_board)
        && String::from_utf8_lossy(line).contains(char::is_alphanumeric)
}

/// Whether a row holds a board, or what is left of one.
fn holds_board(line: &[u8], rules: &Rules) -> bool {
    let fields = line.split(|byte| DELIMITERS.contains(byte));
    fields.chain([line]).any(|text| InForce::given(rules.reading.size).holds_board(text))
}
