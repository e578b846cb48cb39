use super::lehmer::factorial;
use crate::puzzle::Shape;

/// Where each board lies in the table of one shape.
///
/// slot = (goal × cells + blank's cell) × (cells − 1)!/2 + Lehmer rank of the tiles ÷ 2
///
/// Ranks 2k and 2k + 1 differ by a swap of the last two tiles, so just one of them reaches the
/// goal, and halving leaves no holes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Layout {
    /// No wider than tall, because a vertical move reorders as many tiles as a row has cells.
    pub shape: Shape,
}

impl Layout {
    pub const fn new(shape: Shape) -> Self {
        Self { shape: shape.tall() }
    }

    pub const fn tiles(self) -> usize {
        self.shape.cells() - 1
    }

    pub const fn slots_per_cell(self) -> usize {
        factorial(self.tiles()) / 2
    }

    pub const fn slots_per_goal(self) -> usize {
        self.shape.cells() * self.slots_per_cell()
    }

    pub const fn slots(self) -> usize {
        self.goals() * self.slots_per_goal()
    }

    pub const fn slot(self, goal: usize, blank: usize, rank: usize) -> usize {
        (goal * self.shape.cells() + blank) * self.slots_per_cell() + rank / 2
    }

    pub const fn is_square(self) -> bool {
        self.shape.rows() == self.shape.cols()
    }

    /// The goals have their blanks in the top left quarter: on a square, not below the diagonal.
    pub const fn goals(self) -> usize {
        self.goal_at((self.shape.rows() - 1) / 2, (self.shape.cols() - 1) / 2) + 1
    }

    /// The number of the goal whose blank is in this row and column.
    pub const fn goal_at(self, row: usize, col: usize) -> usize {
        row * self.goal_row_step() + col
    }

    /// How much a goal's number grows when its blank is a row lower.
    pub const fn goal_row_step(self) -> usize {
        if self.is_square() { 1 } else { self.shape.cols().div_ceil(2) }
    }

    /// The cell of a goal's blank. Its tiles are in order.
    pub const fn goal_blank(self, goal: usize) -> usize {
        let row = goal / self.shape.cols().div_ceil(2);
        row * self.shape.cols() + goal - self.goal_at(row, 0)
    }

    /// Whether the boards that reach a goal have an odd number of inversions, given both blanks.
    ///
    /// A vertical move carries a tile past the rest of a row, so on an even width it turns the
    /// parity, and on an odd width it does not. Tall shapes have no even width but 2.
    #[inline]
    pub const fn solvable_if_odd(self, goal_blank: usize, blank: usize) -> bool {
        self.shape.cols() == 2 && (goal_blank / 2 + blank / 2) % 2 == 1
    }
}
