use crate::error::Error;
use crate::notation::BLANKS;
use crate::puzzle::{Board, PACKED_CELLS, Shape};

/// The bytes of an ending that the vectors check. The rest, if any, are compared one by one.
pub(super) const VECTOR_ENDING: usize = 3;

/// Boards as they lie in memory: one byte a cell, and one board every `stride` bytes.
///
/// A stride of 0 repeats one board for every pair.
#[derive(Clone, Copy, Debug)]
pub struct Cells<'a> {
    pub(super) bytes: &'a [u8],
    pub(super) stride: usize,
    pub(super) is_text: bool,
    pub(super) ending: &'a [u8],
}

impl<'a> Cells<'a> {
    /// Boards whose bytes are the tiles' numbers, with 0 for the blank.
    pub fn numbers(bytes: &'a [u8], stride: usize) -> Self {
        Self { bytes, stride, is_text: false, ending: &[] }
    }

    /// Compact boards, such as `123.46758`, each followed by exactly the bytes of `ending`.
    /// The tiles are the digits 1 to 9, so a board has at most 10 cells, or is 4x4 with `a` to `f`, and
    /// the blank is any of [`BLANKS`].
    pub fn text(bytes: &'a [u8], stride: usize, ending: &'a [u8]) -> Self {
        Self { bytes, stride, is_text: true, ending }
    }

    /// The boards from this index on.
    #[inline]
    pub(crate) fn skip(self, boards: usize) -> Self {
        Self { bytes: self.bytes.get(boards.saturating_mul(self.stride)..).unwrap_or_default(), ..self }
    }

    /// How many boards, up to `most`, are all there and end rightly past what the vectors check.
    #[inline]
    pub(super) fn count_framed(self, shape: Shape, most: usize) -> usize {
        // The vectors would take the bytes after `9` for tiles 10 and 11.
        if self.is_text && shape.cells() > 10 {
            return 0;
        }
        let Some(spare) = self.bytes.len().checked_sub(shape.cells() + self.ending.len()) else { return 0 };
        let present = spare.checked_div(self.stride).map_or(most, |more| most.min(more + 1));
        if self.ending.len() <= VECTOR_ENDING {
            return present;
        }
        (0..present)
            .take_while(|&board| self.skip(board).bytes[shape.cells()..].starts_with(self.ending))
            .count()
    }

    /// The numbers of the first board, which may not be one, followed by anything.
    #[inline]
    pub(crate) fn unchecked(self, shape: Shape) -> Option<[u8; PACKED_CELLS]> {
        match self.bytes.first_chunk() {
            Some(&cells) if !self.is_text => Some(cells),
            _ => self.first(shape).ok().map(|board| *board.packed()),
        }
    }

    /// The first board, read the plain way, which can say what is wrong with it.
    pub(crate) fn first(self, shape: Shape) -> Result<Board, Error> {
        let (bytes, rest) = self.bytes.split_at_checked(shape.cells()).ok_or(Error::Misshapen)?;
        if !rest.starts_with(self.ending) {
            return Err(Error::Misshapen);
        } else if !self.is_text {
            return Ok(Board::new(shape, bytes)?);
        }
        let mut cells = [0; PACKED_CELLS];
        for (cell, &byte) in cells.iter_mut().zip(bytes) {
            *cell = match byte {
                b'1'..=b'9' => byte - b'0',
                b'a'..=b'f' | b'A'..=b'F' if shape == Shape::FIFTEEN_PUZZLE => {
                    byte.to_ascii_lowercase() - b'a' + 10
                }
                _ if BLANKS.contains(&char::from(byte)) => 0,
                _ => return Err(Error::Misshapen),
            };
        }
        Ok(Board::new(shape, cells.get(..shape.cells()).ok_or(Error::Misshapen)?)?)
    }
}
