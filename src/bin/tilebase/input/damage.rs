//! The one question about damage: does some text hold most of the tiles of a board?
//!
//! Text that does is a record, however bad, and is never skipped as a title or a heading.

use tilebase::Shape;

use super::words::{Token, tokens};

/// The size in force.
#[derive(Clone, Copy, Default)]
pub struct Size {
    /// From `--size` or a size line.
    pub given: Option<Shape>,
    /// The last board's shape.
    pub last: Shape,
}

impl Size {
    /// The shapes that a damaged board may have had.
    fn shapes(self) -> [Shape; 3] {
        self.given.map_or([Shape::FIFTEEN_PUZZLE, self.last, Shape::EIGHT_PUZZLE], |given| [given; 3])
    }

    /// Whether a grid may have rows of so many cells.
    pub fn has_rows_of(self, cells: usize) -> bool {
        self.given.map_or(matches!(cells, 3 | 4), |given| cells == given.cols())
    }

    pub fn holds_board(self, text: &[u8]) -> bool {
        self.shapes().into_iter().any(|shape| holds_most_tiles(text, shape))
    }

    /// Whether a bad line of so many cells was plainly meant as one board or as two.
    pub fn boards_meant(self, line: &[u8], cells: usize) -> Option<usize> {
        if tokens(&String::from_utf8_lossy(line))
            .any(|token| matches!(token, Token::Word(word) if word.len() > 2))
        {
            return None;
        }
        let mut shapes = self.shapes().into_iter().filter(|&shape| holds_most_tiles(line, shape));
        shapes.find_map(|shape| [1, 2].into_iter().find(|&boards| is_about(cells, boards, shape)))
    }
}

/// Whether `cells` is near enough to so many boards to be nothing else.
pub fn is_about(cells: usize, boards: usize, shape: Shape) -> bool {
    cells.abs_diff(boards * shape.cells()) <= (shape.cells() / 4).min(2)
}

/// Whether three in four of the tiles stand in `text`, with no word between them.
fn holds_most_tiles(text: &[u8], shape: Shape) -> bool {
    let tiles = shape.cells() as u32 - 1;
    let mut seen = 0u32;
    tokens(&String::from_utf8_lossy(text)).any(|token| {
        seen = match token {
            Token::Word(_) => 0,
            Token::Other(symbols) => match symbols.parse() {
                Ok(tile @ 10..) if tile <= tiles => seen | 1 << tile,
                _ => symbols.chars().filter_map(tile_of).fold(seen, |seen, tile| seen | 1 << tile),
            },
        };
        4 * (seen & ((2 << tiles) - 2)).count_ones() >= 3 * tiles
    })
}

fn tile_of(symbol: char) -> Option<u32> {
    // In ASCII, full-width and most other scripts, the low four bits tell digits apart.
    symbol.to_digit(16).or(symbol.is_numeric().then_some(u32::from(symbol) % 16))
}
