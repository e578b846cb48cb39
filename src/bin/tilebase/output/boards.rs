//! Many boards in one style.

use std::io::Write;
use std::sync::OnceLock;

use tilebase::Style;

use super::IN_MEMORY;
use crate::fast_paths;
use crate::input::Tiles;

/// Up to here a tile is one digit, so all boards of a shape have the same punctuation.
const MOST_CELLS: usize = 10;
/// No side of such a board is as long.
const SIDES: usize = 6;

pub struct BoardWriter {
    style: Style,
    /// By tile, with the blank first.
    symbols: [u8; 16],
    /// By rows and columns: a board as the library writes it, whose cells the others overwrite.
    templates: [[OnceLock<[u8; 2 * MOST_CELLS]>; SIDES]; SIDES],
}

impl BoardWriter {
    pub fn new(style: Style, blank: u8) -> Self {
        let symbols = std::array::from_fn(|tile| if tile == 0 { blank } else { b'0' + tile as u8 });
        Self { style, symbols, templates: Default::default() }
    }

    #[inline(always)]
    pub fn write(&self, out: &mut Vec<u8>, tiles: Tiles<'_>) {
        let shape = tiles.shape();
        let spell = |out: &mut dyn Write| {
            write!(out, "{}", tiles.board().display(self.style, self.symbols[0].into()))
        };
        if shape.cells() > MOST_CELLS
            || matches!(tiles, Tiles::Board(board) if board.is_labelled())
            || !fast_paths::are_on()
        {
            return spell(out).expect(IN_MEMORY);
        }
        let template = self.templates[shape.rows()][shape.cols()].get_or_init(|| {
            let mut template = [0; _];
            spell(&mut &mut template[..]).expect("a cell takes two bytes at most");
            template
        });
        let (start, step) = (out.len(), if self.style == Style::Compact { 1 } else { 2 });
        out.extend_from_slice(template);
        let places: &mut [u8; 2 * MOST_CELLS] = out.last_chunk_mut().expect("it has just been added");
        let put = |(cell, tile): (usize, u16)| places[cell * step] = self.symbols[usize::from(tile % 16)];
        match tiles {
            Tiles::Cells(_, cells) => {
                cells.iter().map(|&tile| tile.into()).take(MOST_CELLS).enumerate().for_each(put)
            }
            Tiles::Board(board) => board.cells().enumerate().for_each(put),
        }
        out.truncate(start + (shape.cells() - 1) * step + 1);
    }
}
