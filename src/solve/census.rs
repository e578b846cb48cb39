//! Every board that reaches one target, by passes over that target's distances.

use std::ops::RangeBounds;

use crate::puzzle::Board;
use crate::{Error, Table};

impl Table {
    /// How many boards are at each distance from `target`, from 0 up to the greatest.
    ///
    /// # Errors
    ///
    /// The target and the table differ in shape, or the table is damaged.
    pub fn depth_counts(&self, target: &Board) -> Result<Vec<u64>, Error> {
        // Neighbouring slots often hold one distance. With a single tally, each increment would wait for
        // the one before it.
        let mut tallies = [[0u64; 256]; 4];
        for group in self.entries(self.lens(target, target)?.slots())?.chunks(tallies.len()) {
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

    /// Every board whose distance from `target` is within `distances`, with that distance, in the
    /// table's order. With `..` that is every solvable board.
    ///
    /// # Errors
    ///
    /// The target and the table differ in shape, or the table is damaged.
    pub fn boards<R: RangeBounds<u8>>(
        &self,
        target: &Board,
        distances: R,
    ) -> Result<impl Iterator<Item = (Board, u8)> + use<'_, R>, Error> {
        let lens = self.lens(target, target)?;
        let entries = lens.slots().zip(self.entries(lens.slots())?);
        let wanted = entries.filter(move |(_, distance)| distances.contains(distance));
        Ok(wanted.map(move |(slot, &distance)| (lens.board(slot), distance)))
    }
}
