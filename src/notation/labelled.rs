//! From text to rows of cells that are any words. It is strict, since a label may look like anything.

use std::borrow::Cow;

use unicode_segmentation::UnicodeSegmentation;

use super::Style;
use super::error::{Flaw, quoted};
use super::label::MOST_BYTES;
use super::rows::{MOST_CELLS, Rows};
use crate::puzzle::{Board, FREE};

/// Such as `-->`.
const LONGEST_MARK: usize = 3;
/// This is 256 for each cell of the largest board. A longer text is refused unread.
const LONGEST_TEXT: usize = 4 << 20;

/// As [`rows`], unless the text has been drawn with marks between its cells, which would pass for tiles.
pub(super) fn undrawn_rows(text: &str) -> Result<Rows<'_>, Flaw> {
    let rows = rows(text)?;
    let mark = (1..=LONGEST_MARK).flat_map(|length| [0, 1].map(|first| (first, length))).find_map(
        |(first, length)| {
            let mark =
                rows.first().filter(|row| row.len() >= 2 + length * (2 - first))?[first..][..length].to_vec();
            parts_cells(&rows, &mark, first).then(|| String::from_iter(mark.into_iter().flatten()))
        },
    );
    mark.filter(|_| !is_list(text)).map_or(Ok(rows), |mark| Err(Flaw::Drawn(quoted(mark.as_bytes()))))
}

/// Whether a `mark` stands between all the cells, and nowhere else. It is `first` in each row where there is a frame, and
/// else second.
fn parts_cells(rows: &Rows<'_>, mark: &[Option<Cow<'_, str>>], first: usize) -> bool {
    let places = rows.iter().flat_map(|row| row.iter().enumerate());
    let part_at = |place: usize| mark.get((place + mark.len() + 1 - first) % (mark.len() + 1));
    // Without its marks, one run of cells must still be a square.
    let cells = places.clone().filter(|&(place, _)| part_at(place).is_none()).count();
    mark.iter().all(|part| part.as_deref().is_some_and(|part| part != FREE && part.chars().all(is_mark)))
        && (rows.len() > 1 || cells > 4 && cells.isqrt().pow(2) == cells)
        && { places }.all(|(place, cell)| part_at(place).map_or(!mark.contains(cell), |part| part == cell))
}

/// A slash, a semicolon or a closing bracket ends a row, as does a line end outside a list. If no row has two words,
/// each character is a cell.
pub(crate) fn rows(text: &str) -> Result<Rows<'_>, Flaw> {
    if text.len() > LONGEST_TEXT {
        return Err(Flaw::TooManyCells);
    }
    let is_list = is_list(text);
    let lines = text.split(|c| "/;])".contains(c) || !is_list && "\n\r".contains(c));
    let lines = lines.filter(|line| words(line).next().is_some());
    let is_compact = !is_list && lines.clone().all(|line| words(line).nth(1).is_none());
    let (mut rows, mut room) = (Rows::new(), MOST_CELLS);
    for line in lines {
        let cells: Vec<_> = match words(line).next().filter(|_| is_compact) {
            Some(word) => unquoted(word).graphemes(true).take(room).map(|cell| Some(cell.into())).collect(),
            None => words(line).take(room).map(|word| cell(word, is_list)).collect::<Result<_, _>>()?,
        };
        room = Some(room - cells.len()).filter(|&room| room > 0).ok_or(Flaw::TooManyCells)?;
        rows.push(cells);
    }
    if text.matches(['[', '(']).count() != text.matches([']', ')']).count() {
        return Err(Flaw::UnmatchedBracket);
    }
    let mut fields = text.trim_end().trim_end_matches(',').split(',');
    if !rows.is_empty() && fields.any(|field| field.trim().is_empty()) {
        Err(Flaw::EmptyField)
    } else {
        Ok(rows)
    }
}

/// Whether `text` is rows of one length, as only a board is, even if it lacks a blank.
pub fn marks_rectangle(text: &str) -> bool {
    rows(text).is_ok_and(|rows| rows.len() > 1 && rows.iter().all(|row| row.len() == rows[0].len().max(2)))
}

/// A labelled `board` as text that reads back: in this `style` if that does, and else as a list.
pub(super) fn written(board: &Board, style: Style) -> String {
    let cells: Vec<_> = board.cells().map(|tile| board.label(tile)).collect();
    let in_rows = |cells: &[Cow<'_, str>], gap: &str, end: &str| {
        Vec::from_iter(cells.chunks(board.shape().cols()).map(|row| row.join(gap))).join(end)
    };
    let text = match style {
        Style::Compact if cells.iter().all(|cell| cell.len() == 1) => in_rows(&cells, "", "/"),
        Style::Spaced => in_rows(&cells, " ", " "),
        Style::Grid => in_rows(&cells, " ", "\n"),
        _ => in_rows(&cells, " ", "/"),
    };
    if !cells[..2].iter().any(|cell| cell.chars().all(is_mark)) || undrawn_rows(&text).is_ok() {
        return text;
    }
    let quoted: Vec<_> = cells.iter().map(|cell| format!("'{}'", cell.replace('\\', r"\\")).into()).collect();
    format!("[[{}]]", in_rows(&quoted, ",", "],["))
}

/// Punctuation, arrows and lines, but not the shapes and emoji that come after them.
fn is_mark(c: char) -> bool {
    !c.is_alphanumeric() && matches!(c, '!'..='╿' | '、'..='〜' | '！'..='～')
}

/// As a program prints one.
fn is_list(text: &str) -> bool {
    text.trim_start().starts_with(['[', '(']) && text.contains([',', '"', '\''])
}

pub(super) fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(|c: char| c.is_whitespace() || ",[]()".contains(c)).filter(|word| !word.is_empty())
}

/// `None` is the blank. Within quotes there may be escapes.
pub(super) fn cell(word: &str, is_listed: bool) -> Result<Option<Cow<'_, str>>, Flaw> {
    match unquoted(word) {
        "null" | "None" | "nan" if is_listed && word == unquoted(word) => Ok(None),
        label if label == word || !label.contains('\\') => Ok(Some(label.into())),
        label => unescaped(label)
            .map(|label| Some(label.into()))
            .ok_or_else(|| Flaw::Escape(quoted(label.as_bytes()))),
    }
}

/// Python prints a backslash twice, and the joiner within an emoji as `\u200d`.
fn unescaped(label: &str) -> Option<String> {
    let Some((before, escape)) = label.split_once('\\') else { return Some(label.into()) };
    let (character, rest) = match escape.split_at_checked(1)? {
        ("\\", rest) => ('\\', rest),
        ("u", rest) => (char::from_u32(u32::from_str_radix(rest.get(..4)?, 16).ok()?)?, &rest[4..]),
        _ => return None,
    };
    Some(format!("{before}{character}{}", unescaped(Some(rest).filter(|rest| rest.len() <= MOST_BYTES)?)?))
}

fn unquoted(word: &str) -> &str {
    let within =
        |quote: char| word.strip_prefix(quote)?.strip_suffix(quote).filter(|inner| !inner.is_empty());
    within('"').or_else(|| within('\'')).unwrap_or(word)
}
