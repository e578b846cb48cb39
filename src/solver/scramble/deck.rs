//! Random numbers without repeats. Seeded output is a promise to users, so no step here may change.

use std::collections::HashMap;

use crate::error::Error;
use crate::memory;

/// The most cards of one scramble, each of which is remembered. It allows for every board of 12 cells.
const MOST_DEALT: u64 = 250_000_000;

pub(super) const fn ensure_dealable(count: u64) -> Result<(), Error> {
    if count > MOST_DEALT {
        Err(Error::Limit { most: MOST_DEALT, what: "boards for one scramble" })
    } else {
        Ok(())
    }
}

/// The SplitMix64 generator of Steele, Lea and Flood.
#[derive(Debug)]
pub(super) struct Random(u64);

impl Random {
    pub(super) const fn new(seed: u64) -> Self {
        Self(seed)
    }

    /// A stream for one distance, so that its boards depend on no other's.
    pub(super) fn for_distance(seed: u64, distance: u8) -> Self {
        Self(Self(Self(seed).word() ^ u64::from(distance)).word())
    }

    pub(super) fn word(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    }

    /// A uniform number below `bound`, which is not 0.
    pub(super) fn below(&mut self, bound: u64) -> u64 {
        // Words past the last whole multiple of `bound` would favour the low numbers.
        let fair = u64::MAX - u64::MAX % bound;
        loop {
            let word = self.word();
            if word < fair {
                return word % bound;
            }
        }
    }
}

/// The numbers below some bound, dealt in random order.
///
/// This is a Fisher-Yates shuffle that stores only the cards that have left their own place, so its memory
/// grows with the cards dealt and not with the deck.
#[derive(Debug)]
pub(super) struct Deck {
    left: u64,
    displaced: HashMap<u64, u64>,
}

impl Deck {
    pub(super) fn new(cards: u64) -> Self {
        Self { left: cards, displaced: HashMap::new() }
    }

    pub(super) const fn left(&self) -> u64 {
        self.left
    }

    /// Claims the memory for dealing `count` cards. At most about a quarter of a deck is ever displaced, and a
    /// map that is at most half full never grows.
    pub(super) fn reserve(&mut self, count: u64) -> Result<(), Error> {
        self.displaced.try_reserve(count.min(self.left / 2) as usize).map_err(memory::refused)
    }

    /// One card of a deck that is not empty. The top card takes its place.
    pub(super) fn deal(&mut self, random: &mut Random) -> u64 {
        let place = random.below(self.left);
        self.left -= 1;
        let top = self.displaced.remove(&self.left).unwrap_or(self.left);
        if place == self.left { top } else { self.displaced.insert(place, top).unwrap_or(place) }
    }
}
