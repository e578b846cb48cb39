use std::ops::Range;

use super::Difficulty;
use crate::{Error, Table};

/// Entries to a block: few enough to count in byte lanes and to scan for each draw, and enough that the
/// counts of a 12-cell goal take 5 MB.
const BLOCK: usize = 192;

/// The slots of one goal that a scramble draws from, numbered in order without being listed.
pub(super) struct Pool<'t> {
    slots: Range<usize>,
    /// `None` where every slot will do, and so no distance need be read.
    sieve: Option<Sieve<'t>>,
}

impl<'t> Pool<'t> {
    pub(super) fn new(table: &'t Table, slots: Range<usize>, difficulty: &Difficulty) -> Result<Self, Error> {
        let sieve = match difficulty {
            Difficulty::Solvable | Difficulty::Unsolvable => None,
            Difficulty::Within(wanted) => {
                Some(Sieve::new(table.entries(slots.clone())?, *wanted.start(), *wanted.end()))
            }
            Difficulty::Hardest => {
                let entries = table.entries(slots.clone())?;
                let greatest = entries.iter().copied().fold(0, u8::max);
                Some(Sieve::new(entries, greatest, greatest))
            }
        };
        Ok(Self { slots, sieve })
    }

    pub(super) fn len(&self) -> usize {
        self.sieve.as_ref().map_or(self.slots.len(), |sieve| sieve.total as usize)
    }

    /// The slot with this number, which is below [`len`](Self::len).
    pub(super) fn slot(&self, number: usize) -> usize {
        self.slots.start + self.sieve.as_ref().map_or(number, |sieve| sieve.offset(number))
    }
}

/// Finds the entries from `least` to `most` by their number.
struct Sieve<'t> {
    entries: &'t [u8],
    least: u8,
    most: u8,
    /// For each block, how many such entries come before it.
    before: Vec<u32>,
    total: u32,
}

impl<'t> Sieve<'t> {
    fn new(entries: &'t [u8], least: u8, most: u8) -> Self {
        let before = Vec::with_capacity(entries.len().div_ceil(BLOCK));
        let mut sieve = Self { entries, least, most, before, total: 0 };
        for block in entries.chunks(BLOCK) {
            let count: u8 = block.iter().map(|&distance| u8::from(sieve.keeps(distance))).sum();
            sieve.before.push(sieve.total);
            sieve.total += u32::from(count);
        }
        sieve
    }

    const fn keeps(&self, distance: u8) -> bool {
        self.least <= distance && distance <= self.most
    }

    fn offset(&self, number: usize) -> usize {
        let block = self.before.partition_point(|&before| before as usize <= number) - 1;
        (block * BLOCK..self.entries.len())
            .filter(|&offset| self.keeps(self.entries[offset]))
            .nth(number - self.before[block] as usize)
            .expect("the number is below the total of these same entries")
    }
}
