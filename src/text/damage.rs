//! The one question about damage: does some text hold most of the tiles of a board?
//!
//! Text that does is a record, however bad, and is never skipped as a title or a heading.

use std::collections::BTreeSet;

use super::words::{Token, tokens};
use crate::Shape;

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

    /// The sizes that a damaged board may have had. A larger one holds the tiles of 4x4 too.
    fn sizes(self) -> [Shape; 3] {
        self.given.map_or([Shape::FIFTEEN_PUZZLE, self.last, Shape::default()], |given| [given; 3])
    }

    /// Whether a grid may have rows of so many cells.
    pub fn has_rows_of(self, cells: usize) -> bool {
        self.given.map_or(matches!(cells, 3 | 4), |given| cells == given.cols())
    }

    pub fn holds_board(self, text: &[u8]) -> bool {
        self.sizes().into_iter().any(|size| holds_most_tiles(text, size.cells()))
    }

    /// Whether a bad line of so many cells was plainly meant as one board or as two.
    pub fn boards_meant(self, line: &[u8], cells: usize) -> Option<usize> {
        if tokens(&String::from_utf8_lossy(line))
            .any(|token| matches!(token, Token::Word(word) if word.len() > 2))
        {
            return None;
        } else if cells > 2 * Shape::FIFTEEN_PUZZLE.cells() && holds_most_tiles(line, cells) {
            // 5x10 has as many cells as a pair of 5x5, but twice the tiles.
            return Some(1);
        }
        let sides = [cells + 2, (cells + 2) / 2]
            .map(usize::isqrt)
            .into_iter()
            .filter(|&side| side > 4 && self.given.is_none());
        let sizes = self.sizes().into_iter().chain(sides.filter_map(|side| Shape::new(side, side).ok()));
        let mut sizes = sizes.filter(|size| holds_most_tiles(line, size.cells()));
        sizes.find_map(|size| [1, 2].into_iter().find(|&boards| is_about(cells, boards, size)))
    }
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
