//! Ranks of *words*: the colours of a board's tiles, read along its rows or its columns.

use fearless_simd::prelude::*;
use fearless_simd::{i8x16, u8x16};

/// A word is cut into a head of so many letters and a tail. Its rank in dictionary order is then the sum of two lookups.
const HEAD: usize = 8;
const MOST_TAIL: usize = 7;

/// The colour with this number, as a vector holds it: in the top two bits of a byte.
pub(super) const fn letter(colour: u8) -> u8 {
    colour << 6
}

/// All the words that have so many letters of each of four colours.
pub(super) struct Words {
    /// By the bits of a head: the words that come before any that has it.
    before_head: Box<[u32; 1 << (2 * HEAD)]>,
    /// By the bits of a tail: the tails of the same letters that come before it.
    before_tail: Box<[u16; 1 << (2 * MOST_TAIL)]>,
    /// In order, each with the place of its tails.
    heads: Vec<([u8; 8], usize)>,
    tails: Vec<Vec<[u8; 8]>>,
    pub count: usize,
}

impl Words {
    /// Those that are anagrams of `word`, which has 8 to 15 letters.
    pub fn like(word: &[u8]) -> Self {
        // A digit for the letters of each colour.
        let tally = |letters: &[u8]| letters.iter().map(|letter| 1 << (4 * (letter >> 6))).sum::<usize>();
        let (tail_length, all) = (word.len() - HEAD, tally(word));
        let (mut before_tail, mut tails) = (vec![0; 1 << (2 * MOST_TAIL)], Vec::<Vec<_>>::new());
        let mut places = vec![None; 1 << 16];
        for tail in spellings(tail_length) {
            let place = *places[tally(&tail[..tail_length])].get_or_insert(tails.len() as u8);
            tails.resize(tails.len().max(usize::from(place) + 1), Vec::new());
            before_tail[bits(tail, MOST_TAIL)] = tails[usize::from(place)].len() as u16;
            tails[usize::from(place)].push(tail);
        }
        let (mut before_head, mut heads, mut count) = (vec![0; 1 << (2 * HEAD)], Vec::new(), 0);
        for head in spellings(HEAD) {
            // A digit that has to borrow leaves a tally of too many letters, which no tail has.
            if let Some(place) = all.checked_sub(tally(&head)).and_then(|rest| places[rest]) {
                before_head[bits(head, HEAD)] = count as u32;
                heads.push((head, place.into()));
                count += tails[usize::from(place)].len();
            }
        }
        let before_head = before_head.try_into().expect("it has that length");
        Self { before_head, before_tail: before_tail.try_into().expect("so has it"), heads, tails, count }
    }

    /// The lanes after the word hold 0.
    #[inline(always)]
    pub fn rank<S: Simd>(&self, word: u8x16<S>) -> usize {
        let top_bits = |letters: u8x16<S>| letters.bitcast::<i8x16<S>>().simd_lt(0).to_bitmask() as usize;
        let (high, low) = (top_bits(word), top_bits(word + word));
        let head = (high % 256) << HEAD | (low % 256);
        let tail = (high >> HEAD) << MOST_TAIL | low >> HEAD;
        self.before_head[head] as usize + usize::from(self.before_tail[tail % self.before_tail.len()])
    }

    /// Each head, with the tails that may follow it, in order.
    pub fn by_head(&self) -> impl Iterator<Item = ([u8; 8], &[[u8; 8]])> {
        self.heads.iter().map(|&(head, place)| (head, &self.tails[place][..]))
    }
}

/// Every run of so many letters, in order, followed by zeros.
fn spellings(length: usize) -> impl Iterator<Item = [u8; 8]> {
    (0..1u32 << (2 * length)).map(move |number| {
        std::array::from_fn(|place| letter((number << 16 >> (2 * (length + 7 - place)) & 3) as u8))
    })
}

/// The high bits of so many `letters`, above their low bits.
fn bits(letters: [u8; 8], length: usize) -> usize {
    // The product gathers the low bit of each byte into its top byte.
    let gather = |bit: u32| {
        (u64::from_le_bytes(letters) >> bit & (u64::MAX / 0xFF)).wrapping_mul(0x0102_0408_1020_4080)
    };
    (gather(7) >> 56 << length | gather(6) >> 56) as usize
}
