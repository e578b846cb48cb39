//! Every board that reaches one target, by passes over that target's distances.

use std::ops::RangeBounds;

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

    pub fn boards<R: RangeBounds<u8>>(
        &self,
        target: &Board,
        distances: R,
    ) -> Result<impl Iterator<Item = (Board, u8)> + use<'_, R>, Error> {
        let lens = Lens::new(target);
        let entries = lens.slots().zip(self.store.bytes(lens.slots())?);
        let wanted = entries.filter(move |(_, distance)| distances.contains(distance));
        Ok(wanted.map(move |(slot, &distance)| (lens.board(slot), distance)))
    }
}
