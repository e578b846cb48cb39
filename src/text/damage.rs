//! The one question about damage: does some text hold most of the tiles of a board?
//!
//! Text that does is a record, however bad, and is never skipped as a title or a heading.

use std::collections::BTreeSet;

use super::words::{Token, tokens};
use crate::{BoardText, Shape};

/// The size in force.
#[derive(Clone, Copy, Default)]
pub struct InForce {
    /// From `--size` or a size line.
    pub given: Option<Shape>,
    /// The last board's.
    pub last: Shape,
}

impl InForce {
    pub fn given(given: Option<Shape>) -> Self {
        Self { given, ..Self::default() }
    }

    /// The sizes that a damaged board of about so many `cells` may have had.
    fn sizes(self, cells: usize) -> [Shape; 3] {
        let side = (cells + 2).isqrt().clamp(Shape::FIFTEEN_PUZZLE.rows(), Shape::MAX_SIDE);
        let square = Shape::new(side, side).expect("its side is within the limits");
        self.given.map_or([square, self.last, Shape::default()], |given| [given; 3])
    }

    /// Whether `text` is a board or a pair, or what is left of one.
    pub fn holds_board(self, text: &[u8]) -> bool {
        let is_marked = |text: &BoardText| text.marks_rows() && text.blanks() > 0 && text.cells() >= 4;
        self.sizes(0).into_iter().any(|size| holds_most_tiles(text, size.cells()))
            || BoardText::new(text).is_ok_and(|text| is_marked(&text) || is_sound(&text, self.given))
    }

    /// Whether a bad `line` was plainly meant as one board or as two.
    pub(super) fn boards_meant(self, line: &[u8], cells: usize) -> Option<usize> {
        let is_word = |token: Token<'_>| matches!(token, Token::Word(word) if word.len() > 2);
        // A long line with that many tiles is one board of some shape: 5x10 has twice the tiles of a pair of 5x5.
        let is_long = cells > 2 * Shape::FIFTEEN_PUZZLE.cells() && holds_most_tiles(line, cells);
        let is_meant = |&boards: &usize| {
            let fits = |size: Shape| is_about(cells, boards, size) && holds_most_tiles(line, size.cells());
            is_long || self.sizes(cells / boards).into_iter().any(fits)
        };
        [1, 2].into_iter().find(is_meant).filter(|_| !tokens(&String::from_utf8_lossy(line)).any(is_word))
    }
}

/// Whether `text` is a whole board or pair.
pub fn is_sound(text: &BoardText, size: Option<Shape>) -> bool {
    text.board(size).is_ok() || text.pair(size).is_ok()
}

/// Whether `cells` is near enough to so many boards to be nothing else.
pub fn is_about(cells: usize, boards: usize, size: Shape) -> bool {
    cells.abs_diff(boards * size.cells()) <= (size.cells() / 4).min(2)
}

/// Whether three in four of the tiles of a board of so many `cells` stand in `text`, with no word between them.
fn holds_most_tiles(text: &[u8], cells: usize) -> bool {
    let (tiles, mut seen) = (1..cells as u32, BTreeSet::new());
    tokens(&String::from_utf8_lossy(text)).any(|token| {
        match token {
            Token::Word(_) => seen.clear(),
            Token::Other(symbols) => match symbols.parse() {
                Ok(tile @ 10..) if tiles.contains(&tile) => _ = seen.insert(tile),
                _ => seen.extend(symbols.chars().filter_map(tile_of).filter(|tile| tiles.contains(tile))),
            },
        }
        4 * seen.len() >= 3 * tiles.len()
    })
}

fn tile_of(symbol: char) -> Option<u32> {
    // In ASCII, full-width and most other scripts, the low four bits tell digits apart.
    symbol.to_digit(16).or(symbol.is_numeric().then_some(u32::from(symbol) % 16))
}
