//! [`Solver`]: the public face of boards of any size.

use super::{Oracle, Tables};
use crate::bounded::Estimate;
use crate::error::Error;
use crate::notation::{Notation, Order};
use crate::puzzle::{Board, Move};
use crate::solve::{Difficulty, Draw, Grade};

/// Answers for [`Board`]s of any size: from a table where the size has one, and else by a search within a budget.
///
/// The budget is counted in nodes, so the same question has the same answer on every machine. A later release may
/// prove more with it.
///
/// ```
/// use tilebase::{Difficulty, Board, Solver};
///
/// let near: Board = "1 7 2 4 5/6 13 3 15 10/11 12 8 9 0/16 18 14 24 20/21 17 23 22 19".parse()?;
/// let solver = Solver::new();
/// assert_eq!(solver.distance(&near, &Board::standard(near.shape()))?, Some(34));
///
/// // Most large boards are too far for a proof, but a good solution is quick.
/// let target = Board::snail("6x6".parse()?);
/// let far = solver.scramble(&target, &Difficulty::Solvable, 1, 7)?.next().unwrap();
/// let estimate = solver.estimate(&far, &target)?.unwrap();
/// assert!(estimate.least() < estimate.most());
/// assert_eq!(estimate.moves().len(), estimate.most());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// Each method fails as [`Tables::get`] and the table's own methods do, and with [`Error::ShapeMismatch`] for grids
/// of two sizes. An unsolvable pair has `None`.
#[derive(Debug)]
pub struct Solver {
    tables: Tables,
    effort: u32,
}

impl Solver {
    /// A solver with [`Tables::new`], at effort 1.
    pub fn new() -> Self {
        Tables::new().into()
    }

    /// Multiplies the work of each search. At 1, an exact search gives up after about two seconds. At 0 nothing is
    /// searched: an estimate is the Manhattan distance, and a solution line by line.
    #[must_use]
    pub fn effort(self, effort: u32) -> Self {
        Self { effort, ..self }
    }

    /// The fewest moves from `start` to `target`.
    ///
    /// # Errors
    ///
    /// [`Error::Undecided`], with the bounds, if the budget does not prove it.
    pub fn distance(&self, start: &Board, target: &Board) -> Result<Option<usize>, Error> {
        Ok(self.oracle().bounds(start, target)?.map(|bounds| bounds.most))
    }

    /// The shortest solution that comes first in `order`.
    ///
    /// # Errors
    ///
    /// [`Error::Undecided`], with the bounds, if the budget does not find it.
    pub fn solve(&self, start: &Board, target: &Board, order: Order) -> Result<Option<Vec<Move>>, Error> {
        Ok(self.oracle().solve(start, target, order)?.map(|estimate| estimate.moves))
    }

    /// A short solution and a proved lower bound, from a much smaller budget. It needs no table on 10 and 12 cells.
    ///
    /// # Errors
    ///
    /// [`Error::NoMemory`] if the effort needs more than the system grants.
    pub fn estimate(&self, start: &Board, target: &Board) -> Result<Option<Estimate>, Error> {
        self.oracle().estimating().solve(start, target, Order::default())
    }

    /// Grades `answer` as [`Table::check`](crate::Table::check) does, with the budget of an estimate.
    ///
    /// # Errors
    ///
    /// Those of [`estimate`](Self::estimate), and never [`Error::Undecided`].
    pub fn check(
        &self,
        start: &Board,
        target: &Board,
        answer: &str,
        notation: Notation,
    ) -> Result<Grade, Error> {
        self.oracle().estimating().check(start, target, Some(answer), &notation.into())
    }

    /// Draws `count` different starts for `target`, as [`Table::scramble`](crate::Table::scramble) does.
    ///
    /// Where the size has no table, boards [within](Difficulty::Within) some distances are searched for before this
    /// returns, and are not uniform. The limits are then 50 moves and 100,000 boards.
    ///
    /// # Errors
    ///
    /// Fewer than `count` such boards exist, or it is past a limit or the memory.
    pub fn scramble(
        &self,
        target: &Board,
        difficulty: &Difficulty,
        count: u64,
        seed: u64,
    ) -> Result<impl Iterator<Item = Board> + use<'_>, Error> {
        let (size, target, difficulty) = (target.shape(), Some(target.clone()), difficulty.clone());
        let draw = Draw { size, target, difficulty, count, is_per_distance: false, seed };
        Ok(self.oracle().scramble(&draw)?.map(|(start, _)| start))
    }

    fn oracle(&self) -> Oracle<'_> {
        let mut oracle = Oracle::new(&self.tables);
        oracle.effort = self.effort;
        oracle
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

/// A solver with these tables, and so in their metric. The multi-tile one has only the sizes of its tables.
impl From<Tables> for Solver {
    fn from(tables: Tables) -> Self {
        Self { tables, effort: 1 }
    }
}
