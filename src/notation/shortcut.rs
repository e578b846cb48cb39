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
        9 => symbols(text, b"#########", [0, 1, 3]),
        17 if text[5] == b'/' => symbols(text, b"# # #/# # #/# # #", [0, 2, 6]),
        17 if text[5] == b' ' => symbols(text, b"# # # # # # # # #", [0, 2, 6]),
        17 => symbols(text, b"#,#,#,#,#,#,#,#,#", [0, 2, 6]),
        27 => symbols(text, b"[#, #, #, #, #, #, #, #, #]", [1, 3, 9]),
        _ => symbols(text, b"[[#, #, #], [#, #, #], [#, #, #]]", [2, 3, 11]),
    }?;
    let tile = |cell: usize| u16::from(TILES[usize::from(symbols[cell])]);
    let seen = (0..9).fold(0u32, |seen, cell| seen | 1 << (tile(cell) % 32));
    (seen == (1 << 9) - 1).then(|| Board::from_fn(Shape::EIGHT_PUZZLE, tile))
}

/// What `text` has for each `#` of `spelling`, if the rest is the same. `steps` are the bytes before the first
/// cell, from one cell to the next, and from one row to the next.
#[inline(always)]
fn symbols<const N: usize>(text: &[u8], spelling: &[u8; N], steps: [usize; 3]) -> Option<[u8; 9]> {
    let (text, mut symbols, mut fits): (&[u8; N], _, _) = (text.try_into().ok()?, [0; 9], true);
    for cell in 0..9 {
        symbols[cell] = text[steps[0] + cell % 3 * steps[1] + cell / 3 * steps[2]];
    }
    for place in 0..N {
        fits &= (text[place] == spelling[place]) | (spelling[place] == b'#');
    }
    fits.then_some(symbols)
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
