//! What each move of the blank does to a pattern, under each symmetry.

use super::cell::Cell;
use super::geometry::{CELLS, Mask, Symmetry};
use crate::puzzle::{Move, Shape};

/// What the moves do under one symmetry: by the cell of the tile that moves, and by the blank's direction.
pub(super) type Effects = [[Effect; 4]; CELLS];

/// On a board of up to five columns, a tile passes no more others.
const MOST_PASSED: usize = 4;

#[derive(Clone, Copy, Default)]
#[repr(align(16))]
pub(super) struct Effect {
    /// The cells that the tile leaves and enters, as the pattern sees them.
    pub toggled: Mask,
    /// The blank's new cell, as the pattern sees it.
    pub blank: Cell,
    /// The cells of the board that the tile passes in the pattern's reading order. Its own fills the spare places.
    pub passed: [Cell; MOST_PASSED],
    /// 1 if the tile goes on in that order, and else −1.
    pub sign: i16,
}

pub(super) fn effects(shape: Shape, symmetry: &Symmetry) -> Effects {
    let effect = |cell: usize, step: Move| {
        let blank = shape.neighbour(cell, step.opposite()).filter(|_| cell < shape.cells())?;
        let (from, to) = (symmetry[cell], symmetry[blank]);
        let mut between =
            (0..shape.cells()).filter(|&other| (from.min(to) + 1..from.max(to)).contains(&symmetry[other]));
        let passed = std::array::from_fn(|_| Cell::new(between.next().unwrap_or(cell)));
        Some(Effect {
            toggled: 1 << from | 1 << to,
            blank: Cell::new(from.into()),
            passed,
            sign: if from < to { 1 } else { -1 },
        })
    };
    std::array::from_fn(|cell| Move::ALL.map(|step| effect(cell, step).unwrap_or_default()))
}
