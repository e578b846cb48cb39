//! A number alone on a line, which may be a board, a row, a size or a count.

use tilebase::{BLANKS, BoardText, Shape};

use super::block::is_about;
use super::lines::{Lines, rough_cells};
use crate::input::error::{Cause, Result};

#[derive(Clone, Copy)]
pub struct Number {
    pub value: u64,
    digits: usize,
}

#[derive(Clone, Copy)]
pub enum Meaning {
    /// The first row of a compact grid, such as `130` over `425`.
    Row,
    Size(Shape),
    /// A count, if it stands at the top.
    Other,
}

impl Meaning {
    pub fn size(self) -> Option<Shape> {
        if let Self::Size(size) = self { Some(size) } else { None }
    }
}

impl Number {
    /// The number that `line` is, unless it looks like a board of `shape`, perhaps damaged.
    #[inline]
    pub fn read(line: &[u8], text: &BoardText, shape: Shape) -> Option<Self> {
        let digits = line.split(|byte| !byte.is_ascii_digit()).find(|digits| !digits.is_empty())?;
        let symbols = || line.iter().filter(|&&byte| byte.is_ascii_digit() || BLANKS.contains(&byte.into()));
        if digits.len() != text.cells() || digits.len() != symbols().count() || text.is_open() {
            return None;
        }
        let distinct = digits.iter().fold(0u16, |seen, digit| seen | 1 << (digit - b'0')).count_ones();
        if digits.len() + 2 >= shape.cells() && distinct as usize >= (shape.cells() - 3).max(3) {
            return None;
        }
        Some(Self { value: str::from_utf8(digits).ok()?.parse().ok()?, digits: digits.len() })
    }

    /// What this number, on line `number`, means above the next line, which is left unread.
    pub fn meaning(self, number: u64, lines: &mut Lines, shape: Shape) -> Result<Meaning> {
        let Some(line) = lines.next()? else { return Ok(Meaning::Other) };
        lines.put_back();
        // A damaged row still has its length, and the error is its own, not this number's.
        let (cells, marks_rows) = match lines.text(&line) {
            Ok(below) => (below.cells(), below.marks_rows()),
            Err(_) => (rough_cells(lines.bytes(&line)), false),
        };
        let is_compact_row = cells == shape.cols() && lines.bytes(&line).trim_ascii().len() == cells;
        // A round number has two blanks, and so is no row.
        if is_compact_row && self.digits == cells && !self.value.is_multiple_of(100) {
            return Ok(Meaning::Row);
        }
        let whole = lines.size.unwrap_or_default().cells();
        let is_whole = marks_rows || is_about(cells, whole, 1) || is_about(cells, whole, 2);
        let fits_given_size = lines.size.is_none_or(|size| (size.rows(), size.cols()) == (cells, cells));
        if cells >= 2 && cells as u64 == self.value && !is_whole && fits_given_size {
            return Shape::new(cells, cells)
                .map(Meaning::Size)
                .map_err(|error| Cause::Size(error).at(number));
        }
        Ok(Meaning::Other)
    }
}
