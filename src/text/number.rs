//! A number or two alone on a line, which may be a board, a row, a size or a count.

use super::bare::{Rows, stands_alone};
use super::damage::InForce;
use super::error::{Cause, Placed, Read};
use super::line::{Line, Lines};
use crate::Shape;

pub struct Number {
    pub value: u64,
    /// The size of the grid below, if this is its side.
    pub size: Option<Shape>,
}

impl Number {
    /// The number that `line` is, unless it is a row or a board, perhaps damaged.
    pub fn read(line: &Line<'_>, below: Lines<'_>, size: InForce, is_at_top: bool) -> Read<Option<Self>> {
        let shape = size.given.unwrap_or_default();
        let Some(value) = lone_number(line) else { return Ok(None) };
        if line.width + 2 >= shape.cells() && size.holds_board(&line.bytes) {
            return Ok(None);
        }
        let mut rest = below;
        let Some(next) = rest.below()? else { return Ok(Some(Self { value, size: None })) };
        // A round number has two blanks, and so is no row.
        let is_compact_row =
            size.given.map_or(matches!(next.width, 3 | 4), |shape| next.width == shape.cols())
                && next.bytes.trim_ascii().len() == next.width;
        if is_compact_row && line.width == next.width && !value.is_multiple_of(100) {
            return Ok(None);
        }
        let side = usize::try_from(value).unwrap_or(usize::MAX);
        let fits = below.size.is_none_or(|size| [size.rows(), size.cols()] == [side; 2]);
        let size =
            (fits && heads_grid(side, &next, rest, is_at_top)?).then(|| Shape::new(side, side)).transpose();
        Ok(Some(Self { value, size: size.map_err(|error| Cause::Size(error).stop(line.number))? }))
    }
}

/// Whether `first` is a row of so many cells. One of 9, 16, 18, 25… may as well be a whole board or pair below a count.
/// Then the next lines decide, unless a count can stand there and the line stands alone.
fn heads_grid(side: usize, first: &Line<'_>, below: Lines<'_>, is_at_top: bool) -> Read<bool> {
    if first.row().is_none_or(|row| row.len() != side) {
        return Ok(false);
    }
    let may_be_whole =
        below.size.is_none() && InForce::default().boards_meant(first.cells(), first.width).is_some();
    Ok(!may_be_whole
        || !(is_at_top && stands_alone(first, false)) && Rows::gather(first, below, None)?.count > 1)
}

/// The size that `line` gives, if it is rows and columns above a grid of as many.
pub fn rows_and_columns(line: &Line<'_>, mut below: Lines<'_>) -> Read<Option<Shape>> {
    let words = str::from_utf8(&line.bytes)
        .unwrap_or_default()
        .split(|c: char| c.is_whitespace() || ",;".contains(c));
    let sides: Result<Vec<usize>, _> =
        words.filter(|word| !word.is_empty()).take(3).map(str::parse).collect();
    let Ok(&[rows @ 2..1000, cols @ 2..1000]) = sides.as_deref() else { return Ok(None) };
    let size = Shape::new(rows, cols);
    if below.size.is_some_and(|given| size != Ok(given)) {
        return Ok(None);
    }
    let is_row = |line: Line<'_>| line.width == cols || line.row().is_some_and(|row| row.len() == cols);
    if !below.below()?.is_some_and(is_row) {
        return Ok(None);
    }
    for _ in 1..rows {
        if below.below()?.is_none() {
            return Ok(None);
        }
    }
    size.map(Some).map_err(|error| Cause::Size(error).stop(line.number))
}

/// Whether `line` is `0 0` or `0`.
pub fn is_empty_size(line: &Line<'_>) -> bool {
    let words = line.bytes.split(|byte| b" \t,;".contains(byte)).filter(|word| !word.is_empty());
    matches!(words.take(3).collect::<Vec<_>>()[..], [b"0"] | [b"0", b"0"])
}

pub fn lone_number(line: &Line<'_>) -> Option<u64> {
    line.text.as_ref().ok().filter(|text| !text.is_open())?;
    let is_padding = |c: char| c.is_whitespace() || ",;/\"'()[]{}\u{FEFF}".contains(c);
    str::from_utf8(&line.bytes).ok()?.trim_matches(is_padding).parse().ok()
}
