//! The one strict grammar of a board whose cells are any words.

use super::error::{Flaw, quoted};
use crate::puzzle::{Board, BoardError, FREE, Shape};

const MOST_CHARACTERS: usize = 40;

pub(super) fn board(text: &str, size: Option<Shape>, blank: Option<&str>) -> Result<Board, Flaw> {
    let (shape, cells) = cells(text, size)?;
    let has = |label: &str| cells.contains(&label);
    let blank = blank.unwrap_or(if has(".") || has(FREE) || !has("0") { "." } else { "0" });
    let place = |label: &str| cells.iter().position(|&cell| cell == label);
    match (cells.iter().filter(|&&label| label == blank).count(), place(blank).or(place(FREE))) {
        (..=1, Some(cell)) => Ok(Board::labelled(shape, &cells, cell)),
        (found, _) => Err(Flaw::Blanks { blank: quoted(blank.as_bytes()), found }),
    }
}

/// The shape of a board, and the label in each cell.
fn cells(text: &str, size: Option<Shape>) -> Result<(Shape, Vec<&str>), Flaw> {
    if text.matches(['[', '(']).count() != text.matches([']', ')']).count() {
        return Err(Flaw::UnmatchedBracket);
    }
    let rows = rows(text);
    let (cells, cols) = (rows.concat(), rows.first().ok_or(Flaw::Empty)?.len());
    let has_bars =
        |first: usize| rows.iter().all(|row| row.iter().skip(first).step_by(2).all(|&cell| cell == "|"));
    if let Some(label) = cells.iter().find(|label| !is_label(label)) {
        return Err(Flaw::BadLabel(quoted(label.as_bytes())));
    } else if cols > 2 && (has_bars(0) || has_bars(1)) {
        return Err(Flaw::Bars);
    } else if let Some(other) = rows.iter().map(Vec::len).find(|&other| other != cols) {
        return Err(Flaw::Ragged { first: cols, other });
    }
    let side = cells.len().isqrt().max(Shape::default().rows());
    let shape = match (rows.len(), size) {
        (1, Some(size)) => size,
        (1, None) => Shape::new(side, side).map_err(Flaw::Shape)?,
        (rows, _) => Shape::new(rows, cols).map_err(Flaw::Shape)?,
    };
    let misfit = Flaw::Board(BoardError::WrongLength { shape, found: cells.len() });
    match size {
        Some(given) if given != shape => Err(Flaw::SizeConflict { marked: shape, given }),
        _ if cells.len() == shape.cells() => Ok((shape, cells)),
        Some(_) => Err(misfit),
        None => Err(Flaw::NeedsSize(misfit.into())),
    }
}

/// A slash, a semicolon, a line end or a closing bracket ends a row. If no row has two words, each character is a cell.
pub fn rows(text: &str) -> Vec<Vec<&str>> {
    let rows = text.split(['/', ';', '\n', '\r', ']', ')']).map(|row| words(row).collect::<Vec<_>>());
    let rows: Vec<Vec<&str>> = rows.filter(|row| !row.is_empty()).collect();
    match rows.iter().any(|row| row.len() > 1) {
        true => rows,
        false => rows.iter().map(|row| row[0].split_inclusive(|_| true).collect()).collect(),
    }
}

/// Brackets part them too, and quotes around one come off, so that a printed list reads as it stands.
pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || ",[]()".contains(c))
        .filter(|word| !word.is_empty())
        .map(unquoted)
}

fn unquoted(word: &str) -> &str {
    let within =
        |quote: char| word.strip_prefix(quote)?.strip_suffix(quote).filter(|inner| !inner.is_empty());
    within('"').or_else(|| within('\'')).unwrap_or(word)
}

/// A quote that is left over opens an item of a list that is not one word, such as `"New York"`.
fn is_label(word: &str) -> bool {
    word.chars().count() <= MOST_CHARACTERS
        && !word.starts_with('\'')
        && !word.contains(|c: char| c == '"' || is_unprintable(c))
}

/// Such a character could drive a terminal, or turn the text after it around.
fn is_unprintable(c: char) -> bool {
    c.is_control() || matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}' | '\u{FFFD}'..='\u{FFFF}')
}
