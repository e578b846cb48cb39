//! The option that would cure a file whose first record fails.

use std::ops::Range;

use super::damage::InForce;
use super::error::Read;
use super::line::{Line, Lines};
use super::names::names_roles;
use super::words::prose;
use crate::{Board, Shape};

/// Boards further along a line than this are not looked for.
const MOST_COLUMNS: usize = 48;
const MOST_COLUMNS_BEFORE_LARGE: usize = 4;

/// What a line above the first record suggests, whether or not it is skipped.
pub fn for_format(line: &[u8]) -> Option<&'static str> {
    if line.contains(&0) {
        return Some("the file seems to be binary; save it as text, CSV or JSON");
    } else if names_roles(line) && line.contains(&b',') {
        return Some("for CSV, give --input-format csv");
    }
    let line = line.trim_ascii();
    let object = line.strip_prefix(b"[").unwrap_or(line).trim_ascii_start();
    matches!(object, [] | [b'{'] | [b'{', b'"' | b' ', ..]).then_some("for JSON, give --input-format json")
}

/// Whether `line` is a header in quotes, above `"1"` and then a board or a pair.
pub fn has_row_names(line: &Line<'_>, below: Lines<'_>) -> Read<bool> {
    let is_named = |row: Line<'_>| match &row.bytes[..] {
        [b'"', b'1', b'"', b' ' | b'\t' | b',', rest @ ..] => {
            !row.is_sound(below.size) && Line::new(0, rest.into(), None).is_sound(below.size)
        }
        _ => false,
    };
    Ok(line.bytes.starts_with(b"\"") && below.peek()?.is_some_and(is_named))
}

/// For a bad `line` where the first record should be.
pub fn for_columns(line: &Line<'_>, size: InForce, is_csv: bool) -> Option<String> {
    let text = String::from_utf8_lossy(&line.bytes);
    let columns: Vec<&str> =
        if is_csv { text.split([',', ';']).collect() } else { text.split_whitespace().collect() };
    let board_from = |first: usize| {
        // The longest first, since a large board may begin with the tiles of a small one.
        let lengths = (1..columns.len()).rev().filter(|&length| length < MOST_COLUMNS || is_square(length));
        let mut ranges = lengths.flat_map(|length| {
            let places = if length < MOST_COLUMNS { MOST_COLUMNS } else { MOST_COLUMNS_BEFORE_LARGE };
            (first..=columns.len() - length).take(places).map(move |at| at..at + length)
        });
        ranges.find(|range| Board::parse(columns[range.clone()].join(" "), size.given).is_ok())
    };
    let field = |range: Range<usize>| match range.len() {
        1 => range.end.to_string(),
        _ => format!("{}-{}", range.start + 1, range.end),
    };
    let Some(start) = board_from(0) else {
        let has_words = prose(&text.replace(char::is_numeric, "")).is_some();
        return has_words.then(|| skip_lines(line.number));
    };
    // A damaged 5x5 that is nearly solved begins with a sound 4x4.
    if start.len() + MOST_COLUMNS_BEFORE_LARGE < columns.len()
        && size.boards_meant(&line.bytes, line.width) == Some(1)
    {
        return None;
    }
    let others = [&columns[..start.start], &columns[start.end..]].concat().join(" ");
    let target = match board_from(start.end) {
        Some(target) if start.len() + target.len() < columns.len() => {
            format!(" --target-field {}", field(target))
        }
        // Half of a damaged pair is no column.
        _ if size.holds_board(others.as_bytes()) => return None,
        _ => String::new(),
    };
    Some(format!("if the other columns do not matter, give --start-field {}{target}", field(start)))
}

fn is_square(cells: usize) -> bool {
    cells.isqrt().pow(2) == cells && cells.isqrt() <= Shape::MAX_SIDE
}

pub fn skip_lines(last: u64) -> String {
    format!("if this line is no record, give --skip-lines {last}")
}
