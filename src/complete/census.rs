//! Every board that reaches one target, by passes over that target's distances.

use std::ops::{RangeBounds, RangeInclusive};

use super::{Complete, Lens};
use crate::error::Error;
use crate::puzzle::Board;

impl Complete {
    pub fn depth_counts(&self, target: &Board) -> Result<Vec<u64>, Error> {
        // Neighbouring slots often hold one distance. With a single tally, each increment would wait for
        // the one before it.
        let mut tallies = [[0u64; 256]; 4];
        for group in self.store.bytes(Lens::new(target).slots())?.chunks(tallies.len()) {
            for (tally, &distance) in tallies.iter_mut().zip(group) {
                tally[usize::from(distance)] += 1;
            }
        }
        let mut counts: Vec<u64> =
            (0..256).map(|distance| tallies.iter().map(|tally| tally[distance]).sum()).collect();
        while counts.last() == Some(&0) {
            counts.pop();
        }
        Ok(counts)
    }

    pub fn boards(&self, target: &Board, distances: &impl RangeBounds<u8>) -> Result<Boards<'_>, Error> {
        let lens = Lens::new(target);
        let mut wanted = (0..=u8::MAX).filter(|distance| distances.contains(distance));
        let least = wanted.next();
        let wanted =
            least.map_or(RangeInclusive::new(1, 0), |least| least..=wanted.next_back().unwrap_or(least));
        Ok(Boards { entries: self.store.bytes(lens.slots())?, lens, wanted })
    }
}

#[derive(Clone)]
pub(crate) struct Boards<'t> {
    lens: Lens,
    /// Those still to come.
    entries: &'t [u8],
    wanted: RangeInclusive<u8>,
}

impl Iterator for Boards<'_> {
    type Item = (Board, u8);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        self.nth(0)
    }

    #[inline]
    fn nth(&mut self, skipped: usize) -> Option<Self::Item> {
        let (entries, wanted) =
            (std::mem::take(&mut self.entries), *self.wanted.start()..=*self.wanted.end());
        let offset = match wanted == (0..=u8::MAX) {
            true => skipped,
            false => {
                entries.iter().enumerate().filter(|(_, distance)| wanted.contains(distance)).nth(skipped)?.0
            }
        };
        let (&distance, rest) = entries.get(offset..)?.split_first()?;
        self.entries = rest;
        Some((self.lens.board(self.lens.slots().end - rest.len() - 1), distance))
    }
}
