//! The weights that depend on where things are: how near a tile is to an edge, to its home, and to the blank's home.

use super::motifs;
use super::ways::Steps;
use crate::puzzle::{Move, Shape};

/// A table with so many values of each index. Any greater value counts as the last.
#[derive(Clone, Copy)]
pub struct Table<const N: usize> {
    first_slot: usize,
    sides: [usize; N],
}

impl<const N: usize> Table<N> {
    #[inline(always)]
    pub fn slot(&self, indices: [i32; N]) -> usize {
        let digits = indices.into_iter().zip(self.sides);
        self.first_slot + digits.fold(0, |slot, (index, side)| slot * side + (index as usize).min(side - 1))
    }

    const fn then<const M: usize>(&self, sides: [usize; M]) -> Table<M> {
        let (mut slots, mut place) = (1, 0);
        while place < N {
            (slots, place) = (slots * self.sides[place], place + 1);
        }
        Table { first_slot: self.first_slot + slots, sides }
    }
}

/// For each step of a tile's way, by its number. Each is known apart, so that the sum goes on growing past the last.
pub const STEP: Table<1> = Table { first_slot: motifs::SLOTS, sides: [16] };
/// The same, by how wide the board is there, and how near to an edge the way ends.
const STEP_TO_EDGE: Table<3> = STEP.then([5, 4, 12]);
/// The same, by how far the way ends from the blank's home, in sixths of the farthest.
const STEP_FROM_BLANK: Table<2> = STEP_TO_EDGE.then([7, 8]);
/// By a way's shorter and longer leg.
const LEGS: Table<2> = STEP_FROM_BLANK.then([8, 12]);
/// For each axis: how near to an edge the home is, on it and across it, and the tile; the steps inward, and across.
const EDGES: Table<5> = LEGS.then([3, 2, 3, 13, 3]);
/// By how far the home is from the blank's, the steps there, and whether the tile is nearer to the blank's home.
const ORDER: Table<3> = EDGES.then([13, 7, 3]);
/// By the legs of the blank's own way.
const BLANK: Table<2> = ORDER.then([9, 9]);
/// By the board's narrow side, the edges that the home is on, and the steps inward on each axis. Shapes differ most in this.
const NARROW: Table<4> = BLANK.then([7, 3, 11, 11]);
/// For two tiles that are in their own line in the wrong order: by how near to an edge it is.
pub const CONFLICT: Table<1> = NARROW.then([3]);
pub const SLOTS: usize = CONFLICT.then([]).first_slot - motifs::SLOTS;

/// A shape, seen with its longer side first, and the blank's home.
pub struct Ground {
    pub sides: Steps,
    /// On each axis, from a cell's number to the next one's.
    strides: Steps,
    blank_home: Steps,
}

impl Ground {
    pub fn new(shape: Shape, blank_home: usize) -> Self {
        let [rows, cols] = [shape.rows(), shape.cols()].map(|side| side as i32);
        let (sides, strides) =
            if rows >= cols { ([rows, cols], [cols, 1]) } else { ([cols, rows], [1, cols]) };
        let ground = Self { sides, strides, blank_home: [0; 2] };
        Self { blank_home: ground.place(blank_home), ..ground }
    }

    pub fn place(&self, cell: usize) -> Steps {
        [0, 1].map(|axis| cell as i32 / self.strides[axis] % self.sides[axis])
    }

    /// The one that is so many `steps` from `place`, if there is one.
    pub fn cell(&self, place: Steps, steps: Steps) -> Option<usize> {
        let part = |axis: usize| {
            let line = place[axis] + steps[axis];
            (0..self.sides[axis]).contains(&line).then_some(line * self.strides[axis])
        };
        Some((part(0)? + part(1)?) as usize)
    }

    pub fn direction(&self, step: Move) -> Steps {
        let [down, right] = [[1, 0], [0, -1], [0, 1], [-1, 0]][step as usize];
        if self.strides[1] == 1 { [down, right] } else { [right, down] }
    }

    /// The lines between `cell` and the nearest edge on `axis`.
    pub fn margin(&self, cell: Steps, axis: usize) -> i32 {
        cell[axis].min(self.sides[axis] - 1 - cell[axis])
    }

    /// Gives `each` the slots of the tile, or the blank, that belongs in `home` and is in `cell`.
    pub fn slots(&self, home: Steps, cell: Steps, mut each: impl FnMut(usize)) {
        let legs @ [long, short] = [0, 1].map(|axis| (home[axis] - cell[axis]).abs());
        if home == self.blank_home {
            return each(BLANK.slot([long.min(short), long.max(short)]));
        }
        let from_blank =
            |cell: Steps| (cell[0] - self.blank_home[0]).abs() + (cell[1] - self.blank_home[1]).abs();
        let farthest: i32 =
            [0, 1].map(|axis| self.sides[axis] - 1 - self.margin(self.blank_home, axis)).iter().sum();
        each(LEGS.slot([long.min(short), long.max(short)]));
        each(ORDER.slot([
            from_blank(home),
            long + short,
            1 + (from_blank(cell) - from_blank(home)).signum(),
        ]));
        let mut axes = [[0; 2]; 2];
        for (axis, across) in [(0, 1), (1, 0)] {
            let (margin, past) = (self.margin(home, axis), cell[axis] - home[axis]);
            let inward = match (self.sides[axis] - 1 - 2 * home[axis]).signum() {
                0 => past.abs(),
                sign => sign * past,
            };
            each(EDGES.slot([
                margin,
                self.margin(home, across),
                self.margin(cell, axis),
                4 + inward.max(-4),
                legs[across],
            ]));
            axes[axis] = [margin.min(1), 3 + inward.max(-3)];
            for step in 0..legs[axis] {
                each(STEP.slot([step]));
                each(STEP_TO_EDGE.slot([self.sides[across] - 2, margin, step]));
                each(STEP_FROM_BLANK.slot([6 * from_blank(home) / farthest, step]));
            }
        }
        let [one, other] = [axes[0].min(axes[1]), axes[0].max(axes[1])];
        each(NARROW.slot([self.sides[1] - 2, one[0] + other[0], one[1], other[1]]));
    }
}
