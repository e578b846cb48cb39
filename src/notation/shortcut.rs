//! The commonest spellings of the commonest board, read without the grammar, which would take
//! longer than the lookup.

use super::BLANKS;
use crate::puzzle::{Board, Shape};

/// A spelling of `N` bytes.
struct Template<const N: usize> {
    /// With 0 for each cell.
    bytes: [u8; N],
    /// 0 for each cell, and all ones elsewhere.
    mask: [u8; N],
    places: [usize; 9],
}

/// The tile that each byte stands for, or one that no board has.
static TILES: [u8; 256] = {
    let mut tiles = [15; 256];
    let mut index = 0;
    while index < 10 {
        tiles[b'0' as usize + index] = index as u8;
        tiles[BLANKS[index % BLANKS.len()] as usize] = 0;
        index += 1;
    }
    tiles
};

/// The sound 3x3 board that `text` plainly is. For `None`, the grammar decides.
#[inline(always)]
pub(super) fn eight_puzzle(text: &[u8]) -> Option<Board> {
    #[expect(clippy::question_mark, reason = "the macro writes every branch alike")]
    let symbols = {
        macro_rules! first_of {
        ($($spelling:literal),*) => {
            $(if let Some(symbols) = const { &Template::new(*$spelling) }.symbols(text) { symbols } else)* { return None }
        };
    }
        first_of!(
            b"#########",
            b"# # #/# # #/# # #",
            b"# # # # # # # # #",
            b"#,#,#,#,#,#,#,#,#",
            b"[#, #, #, #, #, #, #, #, #]",
            b"[[#, #, #], [#, #, #], [#, #, #]]"
        )
    };
    let tile = |cell: usize| TILES[usize::from(symbols[cell])];
    let seen = (0..9).fold(0u32, |seen, cell| seen | 1 << (tile(cell) % 32));
    (seen == (1 << 9) - 1).then(|| Board::from_fn(Shape::EIGHT_PUZZLE, tile))
}

impl<const N: usize> Template<N> {
    const fn new(mut bytes: [u8; N]) -> Self {
        let (mut mask, mut places, mut cell, mut place) = ([u8::MAX; N], [0; 9], 0, 0);
        while place < N {
            if bytes[place] == b'#' {
                (bytes[place], mask[place], places[cell]) = (0, 0, place);
                cell += 1;
            }
            place += 1;
        }
        Self { bytes, mask, places }
    }

    #[inline(always)]
    fn symbols(&self, text: &[u8]) -> Option<[u8; 9]> {
        let text: &[u8; N] = text.try_into().ok()?;
        let mut stray = 0;
        for word in 0..N.div_ceil(8) {
            let word = |bytes: &[u8; N]| {
                u64::from_le_bytes(std::array::from_fn(|byte| bytes[(8 * word).min(N - 8) + byte]))
            };
            stray |= word(text) & word(&self.mask) ^ word(&self.bytes);
        }
        if stray == 0 { Some(std::array::from_fn(|cell| text[self.places[cell]])) } else { None }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notation::BoardText;

    #[test]
    fn it_reads_nothing_but_what_the_grammar_reads() {
        for sound in [
            "123.46758",
            "1 2 3 0 4 6 7 5 8",
            "1 2 3/x 4 6/7 5 8",
            "1,2,3,-,4,6,7,5,8",
            "[1, 2, 3, 0, 4, 6, 7, 5, 8]",
            "[[1, 2, 3], [0, 4, 6], [7, 5, 8]]",
        ] {
            assert!(eight_puzzle(sound.as_bytes()).is_some());
            for (place, byte) in
                (0..sound.len()).flat_map(|place| (0..=u8::MAX).map(move |byte| (place, byte)))
            {
                let mut text = sound.as_bytes().to_vec();
                text[place] = byte;
                if let Some(board) = eight_puzzle(&text) {
                    assert_eq!(BoardText::new(&text).unwrap().board(None).unwrap(), board);
                }
            }
        }
    }
}
