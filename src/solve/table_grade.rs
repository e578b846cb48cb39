//! A grade whose distances are all known, and fit in a byte.

use std::fmt;

use super::grade::{Finding, GridGrade};
use super::{AnswerFault, Verdict};
use crate::bounded::Bounds;

/// What [`Table::check`](crate::Table::check) finds. It displays as one line: the verdict, a colon, and the reason.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grade(pub(crate) GridGrade);

impl Grade {
    /// The grade of no answer at all, to a pair at this distance.
    pub const fn missing(distance: Option<u8>) -> Self {
        let bounds =
            if let Some(distance) = distance { Some(Bounds::exactly(distance as usize)) } else { None };
        Self(GridGrade { finding: Finding::Missing { has_usual_claims: true }, bounds, swapped: false })
    }

    /// The grade in one word.
    pub const fn verdict(&self) -> Verdict {
        self.0.verdict()
    }

    /// Why the answer is illegal, if it is.
    pub const fn fault(&self) -> Option<AnswerFault> {
        self.0.fault()
    }

    /// The number of moves in the answer, if it is legal moves.
    pub const fn played(&self) -> Option<usize> {
        self.0.played()
    }

    /// The fewest moves from the start, or `None` if the pair is unsolvable.
    pub const fn distance(&self) -> Option<u8> {
        narrow(self.0.distance())
    }

    /// How many more moves were played than needed, if they reach the target.
    pub const fn wasted(&self) -> Option<usize> {
        self.0.wasted()
    }

    /// The distance left after the answer, if it is legal and the pair is solvable.
    pub const fn remaining(&self) -> Option<u8> {
        narrow(self.0.remaining())
    }

    /// The illegal move, or else the first that does not lead closer to the target, counted from 1.
    pub const fn mistake(&self) -> Option<usize> {
        self.0.mistake()
    }

    /// Whether the moves fail, but would reach the target with blank and tile directions swapped.
    pub const fn solves_if_swapped(&self) -> bool {
        self.0.solves_if_swapped()
    }

    /// The reason for the verdict, in words.
    pub fn reason(&self) -> String {
        self.0.reason()
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A table's distances fit in a byte.
const fn narrow(distance: Option<usize>) -> Option<u8> {
    if let Some(distance) = distance { Some(distance as u8) } else { None }
}
