//! The commonest spellings of the commonest board, read without the grammar, which would take
//! longer than the lookup.

use super::BLANKS;
use crate::puzzle::{Board, Shape};

/// What may stand between the nine cells.
const GAPS: [&[u8; 8]; 3] = [b"        ", b"  /  /  ", b",,,,,,,,"];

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
    let symbols: [u8; 9] = match text.len() {
        17 if GAPS.contains(&&std::array::from_fn(|gap| text[2 * gap + 1])) => {
            std::array::from_fn(|cell| text[2 * cell])
        }
        _ => text.try_into().ok()?,
    };
    Board::new(Shape::EIGHT_PUZZLE, &symbols.map(|symbol| TILES[usize::from(symbol)])).ok()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notation::BoardText;

    #[test]
    fn it_reads_nothing_but_what_the_grammar_reads() {
        for sound in ["123.46758", "1 2 3 0 4 6 7 5 8", "1 2 3/x 4 6/7 5 8", "1,2,3,-,4,6,7,5,8"] {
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
