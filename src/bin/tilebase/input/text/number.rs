//! A number or two alone on a line, which may be a board, a row, a size or a count.

use tilebase::Shape;

use super::line::{Line, Lines};
use crate::input::damage::{Size, is_about};
use crate::input::error::{Cause, Read};

pub struct Number {
    pub value: u64,
    /// The shape of the grid below, if this is its size.
    pub size: Option<Shape>,
}

impl Number {
    /// The number that `line` is, unless it is a row or a board, perhaps damaged.
    pub fn read(line: &Line<'_>, below: Lines<'_>, size: Size) -> Read<Option<Self>> {
        let shape = size.given.unwrap_or_default();
        let Some(value) = lone_number(line) else { return Ok(None) };
        if line.width + 2 >= shape.cells() && size.holds_board(&line.bytes) {
            return Ok(None);
        }
        let Some(next) = below.peek()? else { return Ok(Some(Self { value, size: None })) };
        // A round number has two blanks, and so is no row.
        let is_compact_row = size.has_rows_of(next.width) && next.bytes.trim_ascii().len() == next.width;
        if is_compact_row && line.width == next.width && !value.is_multiple_of(100) {
            return Ok(None);
        }
        let whole = below.size.unwrap_or_default();
        let is_row = next.width >= 2
            && !next.text.as_ref().is_ok_and(|text| text.marks_rows())
            && !(1..=2).any(|boards| is_about(next.width, boards, whole));
        let fits = below.size.is_none_or(|size| [size.rows(), size.cols()] == [next.width; 2]);
        let size = (is_row && fits && next.width as u64 == value).then(|| Shape::new(next.width, next.width));
        Ok(Some(Self {
            value,
            size: size.transpose().map_err(|error| Cause::Size(error).stop(line.number))?,
        }))
    }
}

/// The shape that `line` gives, if it is rows and columns above a grid of as many.
pub fn rows_and_columns(line: &Line<'_>, mut below: Lines<'_>) -> Read<Option<Shape>> {
    let words = str::from_utf8(&line.bytes)
        .unwrap_or_default()
        .split(|c: char| c.is_whitespace() || ",;".contains(c));
    let sides: Result<Vec<usize>, _> = words.filter(|word| !word.is_empty()).map(str::parse).collect();
    let Ok(&[rows @ 2..10, cols @ 2..10]) = sides.as_deref() else { return Ok(None) };
    for row in 0..rows {
        if below.below()?.is_none_or(|line| row == 0 && line.width != cols) {
            return Ok(None);
        }
    }
    let shape = Shape::new(rows, cols).map_err(|error| Cause::Size(error).stop(line.number))?;
    Ok(below.size.is_none_or(|size| size == shape).then_some(shape))
}

pub fn lone_number(line: &Line<'_>) -> Option<u64> {
    line.text.as_ref().ok().filter(|text| !text.is_open())?;
    let is_padding = |c: char| c.is_whitespace() || ",;/\"'()[]{}\u{FEFF}".contains(c);
    str::from_utf8(&line.bytes).ok()?.trim_matches(is_padding).parse().ok()
}
