//! The weights, spread out for looking up.

use std::sync::OnceLock;

use super::effects::{self, ENTRIES};
use super::{motifs, placing};

/// A class is a byte. With this much room, no index that is made of classes needs a check.
const ROOM: usize = ENTRIES + (1 << 18);

/// The slots, and then the effects.
pub struct Weights(pub Box<[i16; ROOM]>);

impl Weights {
    /// Those that `train/` has fitted.
    pub fn built_in() -> &'static Self {
        static BUILT_IN: OnceLock<Weights> = OnceLock::new();
        crate::threads::made_once(&BUILT_IN, || Self::read(include_bytes!("../../../data/guide.bin")))
    }

    /// A `file` has the low byte of each weight, and then the high ones, since they compress better apart.
    pub fn read(file: &[u8]) -> Self {
        let (low, high) = file.split_at(file.len() / 2);
        let mut weights = Self(vec![0; ROOM].try_into().expect("it has that length"));
        weights.set(
            &ties(),
            &Vec::from_iter(low.iter().zip(high).map(|(&low, &high)| i16::from_le_bytes([low, high]))),
        );
        weights
    }

    pub fn set(&mut self, ties: &[u16], weights: &[i16]) {
        let entries = &mut *self.0;
        entries.iter_mut().zip(ties).for_each(|(slot, &number)| *slot = weights[usize::from(number)]);
        entries[ties.len()..ENTRIES].fill(0);
        effects::terms(|entry, sign, slot| entries[entry] += sign * entries[slot]);
    }
}

/// For each slot: the number of its weight. Those of a placing share none.
pub fn ties() -> Vec<u16> {
    let mut ties = motifs::ties();
    ties.extend((ties.iter().max().map_or(0, |last| last + 1)..).take(placing::SLOTS));
    ties
}
