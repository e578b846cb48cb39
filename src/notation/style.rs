use std::fmt::{self, Write};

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

impl Board {
    /// This board as text. It reads back equal, given its shape, if `blank` is one of
    /// [`BLANKS`](crate::BLANKS).
    pub fn display(&self, style: Style, blank: char) -> impl fmt::Display + use<> {
        Styled { board: *self, style, blank }
    }
}

/// Writes the shortest text that parses back with no size: compact for 3x3, and else with slashes.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let style = if self.shape() == Shape::default() { Style::Compact } else { Style::Slash };
        f.pad(&self.display(style, '.').to_string())
    }
}

struct Styled {
    board: Board,
    style: Style,
    blank: char,
}

impl fmt::Display for Styled {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let shape = self.board.shape();
        let has_two_digits = shape.cells() > 10;
        let (after_cell, after_row) = match self.style {
            Style::Compact if !has_two_digits => (None, None),
            Style::Compact | Style::Slash => (Some(' '), Some('/')),
            Style::Spaced => (Some(' '), Some(' ')),
            Style::Grid => (Some(' '), Some('\n')),
        };
        let is_padded = self.style == Style::Grid && has_two_digits;
        let mut gap = None;
        for row in self.board.cells().chunks(shape.cols()) {
            for &tile in row {
                let tens = if tile >= 10 { Some('1') } else { is_padded.then_some(' ') };
                let units = if tile == 0 { self.blank } else { char::from(b'0' + tile % 10) };
                [gap, tens, Some(units)].into_iter().flatten().try_for_each(|c| f.write_char(c))?;
                gap = after_cell;
            }
            gap = after_row;
        }
        Ok(())
    }
}
