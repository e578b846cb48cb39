//! The commonest spellings of the commonest board, read without the grammar, which would take
//! longer than the lookup.

use super::BLANKS;
use crate::puzzle::{Board, Shape};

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
    let symbols = match text.len() {
        9 => symbols(text, b"#########"),
        17 if text[5] == b'/' => symbols(text, b"# # #/# # #/# # #"),
        17 if text[5] == b' ' => symbols(text, b"# # # # # # # # #"),
        17 => symbols(text, b"#,#,#,#,#,#,#,#,#"),
        27 => symbols(text, b"[#, #, #, #, #, #, #, #, #]"),
        _ => symbols(text, b"[[#, #, #], [#, #, #], [#, #, #]]"),
    }?;
    let tile = |cell: usize| TILES[usize::from(symbols[cell])];
    let seen = (0..9).fold(0u32, |seen, cell| seen | 1 << (tile(cell) % 32));
    (seen == (1 << 9) - 1).then(|| Board::from_fn(Shape::EIGHT_PUZZLE, tile))
}

/// What `text` has for each `#` of `spelling`, if the rest is the same. With that a constant, the loop unrolls.
#[inline(always)]
fn symbols<const N: usize>(text: &[u8], spelling: &[u8; N]) -> Option<[u8; 9]> {
    let text: &[u8; N] = text.try_into().ok()?;
    let (mut symbols, mut cell, mut stray) = ([0; 9], 0, 0);
    for place in 0..N {
        match spelling[place] {
            b'#' => (symbols[cell], cell) = (text[place], cell + 1),
            fixed => stray |= text[place] ^ fixed,
        }
    }
    (stray == 0).then_some(symbols)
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
