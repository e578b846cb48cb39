//! All the boards of a table.

use std::ops::RangeBounds;

use super::Table;
use crate::error::Error;
use crate::puzzle::Board;

impl Table {
    /// How many boards are at each distance from `target`, from 0 up to the greatest.
    ///
    /// # Errors
    ///
    /// The target and the table differ in shape, or the table is damaged.
    pub fn depth_counts(&self, target: &Board) -> Result<Vec<u64>, Error> {
        self.contents_for(target, target)?.complete()?.depth_counts(target)
    }

    /// Every board whose distance from `target` is within `distances`, with that distance, in the
    /// table's order. With `..` that is every solvable board. Boards that are skipped cost next to nothing, so
    /// threads can share them.
    ///
    /// # Errors
    ///
    /// The target and the table differ in shape, or the table is damaged.
    pub fn boards<R: RangeBounds<u8>>(
        &self,
        target: &Board,
        distances: R,
    ) -> Result<impl Iterator<Item = (Board, u8)> + Clone + use<'_, R>, Error> {
        self.contents_for(target, target)?.complete()?.boards(target, &distances)
    }
}
