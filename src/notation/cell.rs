//! What one cell's symbols mean.

use smallvec::SmallVec;

use super::error::{Flaw, Stray};
use super::word::{BLANKS, PLACEHOLDER};
use crate::puzzle::{Board, BoardError, PACKED_CELLS, Shape};

#[derive(Clone, Copy)]
pub(super) enum Cell {
    Tile(u16),
    /// One of [`BLANKS`], perhaps doubled.
    Blank,
    /// `-1` or a placeholder.
    Missing,
    /// Nothing, between two commas or bars.
    Empty,
    Letter(u8),
}

impl Cell {
    /// `None` if the symbols are not those of one cell.
    #[inline]
    pub fn read(symbols: &[u8]) -> Option<Self> {
        let is_blank = |symbol: u8| BLANKS.contains(&symbol.into());
        Some(match *symbols {
            [digit @ b'1'..=b'9'] => Self::Tile((digit - b'0').into()),
            [mark] if is_blank(mark) => Self::Blank,
            [mark, again] if mark == again && is_blank(mark) => Self::Blank,
            [_, _] | [_, _, _] | [_, _, _, _] if symbols.iter().all(u8::is_ascii_digit) => {
                Self::Tile(symbols.iter().fold(0, |tile, digit| 10 * tile + u16::from(digit - b'0')))
            }
            [_, _, _, _, _] if symbols.iter().all(u8::is_ascii_digit) => {
                let is_tile = |&tile: &u16| usize::from(tile) <= Shape::MAX_SIDE.pow(2);
                Self::Tile(str::from_utf8(symbols).ok()?.parse().ok().filter(is_tile)?)
            }
            [PLACEHOLDER] | [b'-', b'1'] => Self::Missing,
            [letter] => Self::Letter(letter),
            [] => Self::Empty,
            _ => return None,
        })
    }

    /// Whether this is the blank, where `a` to `f` are tiles or not.
    pub const fn is_blank(self, has_letters: bool) -> bool {
        match self {
            Self::Tile(_) => false,
            Self::Letter(letter) => !(has_letters && letter.is_ascii_hexdigit()),
            _ => true,
        }
    }
}

/// The board of as many `cells` as `size` has. Whatever is no tile may be the blank, unless a
/// plain one is there.
pub(super) fn board(size: Shape, cells: &[Cell]) -> Result<Board, Flaw> {
    let mut tiles = SmallVec::<[u16; PACKED_CELLS]>::from_elem(0, cells.len());
    let mut stand_in = None;
    let has_letters =
        size == Shape::FIFTEEN_PUZZLE && !cells.iter().any(|cell| matches!(cell, Cell::Tile(10..)));
    for (tile, &cell) in tiles.iter_mut().zip(cells) {
        match cell {
            Cell::Tile(number) if usize::from(number) != cells.len() => *tile = number,
            Cell::Letter(letter) if has_letters && letter.is_ascii_hexdigit() => {
                *tile = (letter.to_ascii_lowercase() - b'a' + 10).into()
            }
            Cell::Blank => {}
            _ => stand_in = Some(cell),
        }
    }
    Board::new(size, &tiles).map_err(|error| {
        let is_spare = tiles.iter().filter(|&&tile| tile == 0).count() > 1;
        match stand_in.filter(|_| is_spare) {
            Some(Cell::Letter(letter)) => Flaw::Stray(Stray::Character(letter.into())),
            Some(Cell::Empty) => Flaw::EmptyField,
            Some(Cell::Tile(tile)) => Flaw::Board(BoardError::NoSuchTile { shape: size, tile: tile.into() }),
            _ => Flaw::Board(error),
        }
    })
}
