//! A table's boards: all of them, or a sample.

use std::ops::RangeBounds;

use super::Table;
use crate::error::Error;
use crate::puzzle::{Board, Shape};
use crate::solve::{Difficulty, Draw, Scrambles};

impl Table {
    /// How many boards are at each distance from `target`, from 0 up to the greatest.
    ///
    /// # Errors
    ///
    /// The target and the table differ in shape, or the table is damaged.
    pub fn depth_counts(&self, target: &Board) -> Result<Vec<u64>, Error> {
        self.engine_for(target, target)?.complete()?.depth_counts(target)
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
        self.engine_for(target, target)?.complete()?.boards(target, &distances)
    }

    /// Draws `count` different starts for `target`, each uniformly from those of `difficulty`.
    ///
    /// One `seed` gives the same boards on every platform and in every release, and a greater `count`
    /// only adds to them. The limit is 250,000,000, and the memory, up to 40 bytes a board, is claimed at once.
    ///
    /// On 4x4, boards [within](Difficulty::Within) some distances are searched for before this returns, and
    /// are not uniform. The limits are then 64 moves and 100,000 boards.
    ///
    /// ```
    /// use tilebase::{Board, Difficulty, Shape, Table};
    ///
    /// let table = Table::find(Shape::EIGHT_PUZZLE)?;
    /// for (start, target) in table.scramble(&Board::standard(table.shape()), &Difficulty::Hardest, 2, 7)? {
    ///     assert_eq!(table.distance(&start, &target)?, Some(31));
    /// }
    /// # Ok::<(), tilebase::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Fewer than `count` such boards exist, it is past the limit or the memory, the target and the table
    /// differ in shape, or the table is damaged.
    pub fn scramble(
        &self,
        target: &Board,
        difficulty: &Difficulty,
        count: u64,
        seed: u64,
    ) -> Result<Scrambles<'_>, Error> {
        self.draw(target.shape(), Some(target), difficulty, [count, seed], false)
    }

    /// As [`scramble`](Self::scramble), but each of the `count` different pairs has a random target of
    /// its own, drawn uniformly from those that have a start of `difficulty`.
    ///
    /// # Errors
    ///
    /// Fewer than `count` such pairs exist, `shape` is not the table's, or the table is damaged.
    pub fn scramble_pairs(
        &self,
        shape: Shape,
        difficulty: &Difficulty,
        count: u64,
        seed: u64,
    ) -> Result<Scrambles<'_>, Error> {
        self.draw(shape, None, difficulty, [count, seed], false)
    }

    /// A balanced set: up to `most` different pairs at each distance of `difficulty`, nearest first.
    /// With no `target`, each pair has a random one.
    ///
    /// The pairs at one distance depend on the `seed` alone, and a greater `most` only adds to them.
    /// The limit is 1,000,000 at each distance.
    ///
    /// # Errors
    ///
    /// No board is of that difficulty, a shape is not the table's, or the table is damaged. 4x4 needs a
    /// range of distances, within the limits of [`scramble`](Self::scramble).
    pub fn scramble_per_distance(
        &self,
        shape: Shape,
        target: Option<&Board>,
        difficulty: &Difficulty,
        most: u64,
        seed: u64,
    ) -> Result<Scrambles<'_>, Error> {
        self.draw(shape, target, difficulty, [most, seed], true)
    }

    fn draw(
        &self,
        shape: Shape,
        target: Option<&Board>,
        difficulty: &Difficulty,
        [count, seed]: [u64; 2],
        is_per_distance: bool,
    ) -> Result<Scrambles<'_>, Error> {
        let model = Board::standard(shape);
        let engine = self.engine_for(&model, target.unwrap_or(&model))?;
        let (target, difficulty) = (target.cloned(), difficulty.clone());
        Draw { size: shape, target, difficulty, count, is_per_distance, seed }
            .by(engine, shape)
            .map(Scrambles)
    }
}
