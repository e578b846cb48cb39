use std::fmt;
use std::str::FromStr;

use smallvec::SmallVec;

use super::{SettingError, labelled};
use crate::puzzle::{Board, Shape};

/// A way to write a board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Style {
    /// `123.46758`, or as [`Slash`](Self::Slash) where a tile has two digits.
    #[default]
    Compact,
    /// `1 2 3 . 4 6 7 5 8`
    Spaced,
    /// `1 2 3/. 4 6/7 5 8`
    Slash,
    /// One row a line, in aligned columns, with no line end after the last.
    Grid,
}

impl FromStr for Style {
    type Err = SettingError;

    /// Reads `compact`, `spaced`, `slash` or `grid`.
    fn from_str(text: &str) -> Result<Self, SettingError> {
        match text {
            "compact" => Ok(Self::Compact),
            "spaced" => Ok(Self::Spaced),
            "slash" => Ok(Self::Slash),
            "grid" => Ok(Self::Grid),
            _ => Err(SettingError::new("the style compact, spaced, slash or grid", text)),
        }
    }
}

impl Board {
    /// This board as text. It reads back equal, given its shape, if `blank` is one of
    /// [`BLANKS`](crate::BLANKS). With labels, the blank keeps its own.
    pub fn display(&self, style: Style, blank: char) -> impl fmt::Display {
        Styled { board: self, style, blank }
    }
}

/// Writes the shortest text that parses back with no size: compact for 3x3, and else with slashes.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let style = if self.shape() == Shape::default() && !self.is_labelled() {
            Style::Compact
        } else {
            Style::Slash
        };
        f.pad(&self.display(style, '.').to_string())
    }
}

struct Styled<'a> {
    board: &'a Board,
    style: Style,
    blank: char,
}

impl fmt::Display for Styled<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let shape = self.board.shape();
        if self.board.is_labelled() {
            return f.write_str(&labelled::written(self.board, self.style));
        }
        let longest = (shape.cells() - 1).ilog10() as usize + 1;
        let (gap, after_cell, after_row) = match self.style {
            Style::Compact if longest == 1 => (0, 0, 0),
            Style::Compact | Style::Slash => (1, b' ', b'/'),
            Style::Spaced => (1, b' ', b' '),
            Style::Grid => (1, b' ', b'\n'),
        };
        let least = if self.style == Style::Grid { longest } else { 1 };
        // One write costs far less than one for each character.
        let mut text = SmallVec::<[u8; 64]>::from_elem(after_cell, (longest + 1) * shape.cells() + 4);
        let (text, mut length, mut cells) = (&mut text[..], 0, self.board.cells());
        for _ in 0..shape.rows() {
            for tile in cells.by_ref().take(shape.cols()) {
                length += least.max(tile.max(1).ilog10() as usize + 1) - 1;
                let (mut place, mut tens) = (length, tile / 10);
                while tens > 0 {
                    (text[place - 1], place, tens) = (b'0' + (tens % 10) as u8, place - 1, tens / 10);
                }
                let units = if tile == 0 { self.blank } else { char::from(b'0' + (tile % 10) as u8) };
                length += units.encode_utf8(&mut text[length..]).len() + gap;
            }
            text[length - gap] = after_row;
        }
        f.write_str(str::from_utf8(&text[..length - gap]).map_err(|_| fmt::Error)?)
    }
}
