//! A table's solutions and grades.

use super::Table;
use crate::error::Error;
use crate::notation::{Notation, Order};
use crate::puzzle::{Board, Move};
use crate::solve::{Grade, Measure, Solutions};

impl Table {
    /// The shortest solution that comes first in `order`, or `None` if there is no solution.
    ///
    /// It has a step for each tile that slides, in either [`Metric`](crate::Metric). Of two moves in one
    /// direction, the shorter comes first.
    ///
    /// ```
    /// use tilebase::{Board, Notation, Order, Table};
    ///
    /// let (start, target): (Board, Board) = ("12345678.".parse()?, "123.46758".parse()?);
    /// let moves = Table::find(start.shape())?.solve(&start, &target, Order::default())?;
    /// assert_eq!(Notation::Words.spell(&start, &moves.unwrap()), "Left Up Left");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The boards and the table differ in shape, or the table is damaged.
    pub fn solve(&self, start: &Board, target: &Board, order: Order) -> Result<Option<Vec<Move>>, Error> {
        self.engine_for(start, target)?.solve(start, target, order)
    }

    /// Every shortest solution, in `order`, found one at a time. An unsolvable pair has none, and equal
    /// boards have one, which is empty.
    ///
    /// # Errors
    ///
    /// The boards and the table differ in shape, or the table is damaged.
    pub fn solutions(&self, start: &Board, target: &Board, order: Order) -> Result<Solutions<'_>, Error> {
        self.engine_for(start, target)?.solutions(start, target, order)
    }

    /// The number of shortest solutions, without listing them: 0 if unsolvable, 1 for equal boards.
    ///
    /// # Errors
    ///
    /// The boards and the table differ in shape, or the table is damaged.
    pub fn count_solutions(&self, start: &Board, target: &Board) -> Result<u64, Error> {
        self.engine_for(start, target)?.count_solutions(start, target)
    }

    /// Each move that begins a shortest solution, in `order`, or `None` if there is no solution.
    ///
    /// # Errors
    ///
    /// The boards and the table differ in shape, or the table is damaged.
    pub fn next_moves(
        &self,
        start: &Board,
        target: &Board,
        order: Order,
    ) -> Result<Option<Vec<Move>>, Error> {
        let first_steps = |slides: Vec<Vec<Move>>| {
            let mut steps: Vec<Move> = slides.into_iter().flatten().collect();
            steps.dedup();
            steps
        };
        Ok(self.next_slides(start, target, order)?.map(first_steps))
    }

    /// As [`next_moves`](Self::next_moves), with all the steps of each move: in the multi-tile metric
    /// there may be several.
    ///
    /// # Errors
    ///
    /// The boards and the table differ in shape, or the table is damaged.
    pub fn next_slides(
        &self,
        start: &Board,
        target: &Board,
        order: Order,
    ) -> Result<Option<Vec<Vec<Move>>>, Error> {
        self.engine_for(start, target)?.next_slides(start, target, order)
    }

    /// Grades `answer`, which is moves in `notation`, or `unsolvable` or `-1`.
    ///
    /// An answer that cannot be read, or has over 1,000,000 moves, is [illegal](crate::Verdict::Illegal), not an error.
    ///
    /// ```
    /// use tilebase::{Board, Notation, Table, Verdict};
    ///
    /// let (start, target): (Board, Board) = ("12345678.".parse()?, "123.46758".parse()?);
    /// let grade = Table::find(start.shape())?.check(&start, &target, "udlul", Notation::Blank)?;
    /// assert_eq!((grade.verdict(), grade.wasted()), (Verdict::Solved, Some(2)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The boards and the table differ in shape, or the table is damaged.
    pub fn check(
        &self,
        start: &Board,
        target: &Board,
        answer: &str,
        notation: Notation,
    ) -> Result<Grade, Error> {
        self.engine_for(start, target)?.check(start, target, Some(answer), &notation.into())
    }
}
