//! One table of tracks, and the breadth-first search that makes it.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x16};

use super::words::{Words, letter};
use crate::puzzle::Shape;

/// A goal whose blank is somewhere in one row, and whose tiles have four colours.
pub(super) struct Part {
    pub shape: Shape,
    pub row: usize,
    /// Along the rows.
    pub word: Vec<u8>,
}

impl Part {
    /// From a picture such as `AAB/CCD/DD.`.
    pub fn new(picture: &str) -> Self {
        let rows = picture.split('/');
        let shape = Shape::new(rows.clone().count(), picture.find('/').unwrap_or(0)).expect("it is a board");
        let word = picture.bytes().filter(u8::is_ascii_uppercase).map(|name| letter(name - b'A')).collect();
        Self { shape, row: rows.take_while(|row| !row.contains('.')).count(), word }
    }

    /// Of a board whose `blank` is in that cell: the bit of its track along `axis`, and the cells of that track's word.
    /// The blank's cell fills the lanes after it.
    pub fn track(&self, blank: usize, axis: usize) -> (u8, [u8; 16]) {
        let (rows, cols) = (self.shape.rows(), self.shape.cols());
        let cell = |place: usize| if axis == 1 { place } else { place % rows * cols + place / rows };
        let mut cells = (0..rows * cols).map(cell).filter(|&cell| cell != blank);
        let line = if axis == 1 { blank / cols } else { rows + blank % cols };
        (1 << line, std::array::from_fn(|_| cells.next().unwrap_or(blank) as u8))
    }
}

/// Each list has a byte for each word, with a bit for each row and then each column.
pub(super) struct Build<'a> {
    words: &'a Words,
    /// By the bit of a track: those of the tracks that it meets, each with the shuffle that gives its word.
    turns: [Vec<(u8, [u8; 16])>; 8],
    /// Bit 1 of each distance.
    pub table: Vec<u8>,
    seen: Vec<u8>,
    /// The neighbours of the last level, and those of the next.
    reached: [Vec<u8>; 2],
    distance: usize,
}

impl<'a> Build<'a> {
    pub const BYTES_PER_WORD: usize = 4;

    pub fn new(part: &Part, words: &'a Words) -> Self {
        let mut turns: [Vec<_>; 8] = Default::default();
        for (blank, axis) in (0..part.shape.cells()).flat_map(|blank| [(blank, 0), (blank, 1)]) {
            let ((bit, cells), (other_bit, others)) = (part.track(blank, axis), part.track(blank, 1 - axis));
            let lane = |other: u8| cells.iter().take_while(|&&cell| cell != other).count() as u8;
            turns[bit.ilog2() as usize].push((other_bit, others.map(lane)));
        }
        let [table, seen, mut first, second] = [(); 4].map(|()| vec![0; words.count]);
        let goal = dispatch!(Level::baseline(), simd => {
            words.rank(u8x16::from_fn(simd, |lane| part.word.get(lane).copied().unwrap_or(0)))
        });
        first[goal] = 1 << part.row;
        Self { words, turns, table, seen, reached: [first, second], distance: 0 }
    }

    /// Takes in the next level, and returns its size.
    pub fn advance(&mut self) -> usize {
        let ([level, next], mut size) = (&mut self.reached, 0);
        let marks = if self.distance & 2 == 0 { 0 } else { u8::MAX };
        dispatch!(Level::new(), simd => {
            for ((tracks, seen), bits) in level.iter_mut().zip(&mut self.seen).zip(&mut self.table) {
                *tracks &= !*seen;
                (*seen, *bits) = (*seen | *tracks, *bits | *tracks & marks);
            }
            let mut rest = &level[..];
            for (head, tails) in self.words.by_head() {
                let own = rest.split_off(..tails.len()).expect("each word has a byte");
                if own.iter().fold(0, |any, tracks| any | tracks) == 0 {
                    continue;
                }
                for (&(mut tracks), &tail) in own.iter().zip(tails) {
                    let word = u8x16::from_slice(simd, [head, tail].as_flattened());
                    while tracks != 0 {
                        for &(bit, shuffle) in &self.turns[tracks.trailing_zeros() as usize % 8] {
                            next[self.words.rank(word.swizzle_dyn_within_blocks(shuffle))] |= bit;
                        }
                        (tracks, size) = (tracks & (tracks - 1), size + 1);
                    }
                }
            }
        });
        // The old level has been seen, so it may stay in the list that the next one fills.
        self.reached.swap(0, 1);
        self.distance += 1;
        size
    }
}
