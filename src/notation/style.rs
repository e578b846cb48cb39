use std::fmt;
use std::str::FromStr;

use super::SettingError;
use crate::puzzle::{Board, Grid, MAX_CELLS, Shape};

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

impl Grid {
    /// This board as text. It reads back equal, given its size, if `blank` is one of [`BLANKS`](crate::BLANKS).
    pub fn display(&self, style: Style, blank: char) -> impl fmt::Display {
        StyledGrid { grid: self, style, blank }
    }
}

/// Writes text that parses back with no size: compact for 3x3, and else with slashes.
impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.board() {
            Some(board) => board.fmt(f),
            None => f.pad(&self.display(Style::Slash, '.').to_string()),
        }
    }
}

struct StyledGrid<'a> {
    grid: &'a Grid,
    style: Style,
    blank: char,
}

impl fmt::Display for StyledGrid<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let &Self { grid, style, blank } = self;
        if let Some(&board) = grid.board() {
            return Styled { board, style, blank }.fmt(f);
        }
        let (after_row, width) = match style {
            Style::Compact | Style::Slash => ("/", 0),
            Style::Spaced => (" ", 0),
            Style::Grid => ("\n", (grid.size().cells() - 1).ilog10() as usize + 1),
        };
        grid.cells().enumerate().try_for_each(|(cell, tile)| {
            let gap = if cell % grid.size().cols() > 0 {
                " "
            } else if cell > 0 {
                after_row
            } else {
                ""
            };
            if tile == 0 { write!(f, "{gap}{blank:>width$}") } else { write!(f, "{gap}{tile:width$}") }
        })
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
        let (gap, after_cell, after_row) = match self.style {
            Style::Compact if !has_two_digits => (0, 0, 0),
            Style::Compact | Style::Slash => (1, b' ', b'/'),
            Style::Spaced => (1, b' ', b' '),
            Style::Grid => (1, b' ', b'\n'),
        };
        let is_padded = self.style == Style::Grid && has_two_digits;
        // One write costs far less than one for each character.
        let (mut text, mut length) = ([after_cell; 3 * MAX_CELLS + 4], 0);
        for row in self.board.cells().chunks(shape.cols()) {
            for &tile in row {
                text[length] = if tile >= 10 { b'1' } else { b' ' };
                length += usize::from(tile >= 10 || is_padded);
                let units = if tile == 0 { self.blank } else { char::from(b'0' + tile % 10) };
                length += units.encode_utf8(&mut text[length..]).len() + gap;
            }
            text[length - gap] = after_row;
        }
        f.write_str(str::from_utf8(&text[..length - gap]).map_err(|_| fmt::Error)?)
    }
}
