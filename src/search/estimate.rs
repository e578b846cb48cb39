use std::fmt;

use crate::puzzle::{Bounds, Move};

/// A solution, and how far from the shortest it can be. It displays as its bounds: `86..108`, or one number.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Estimate {
    pub(crate) bounds: Bounds,
    pub(crate) moves: Vec<Move>,
}

impl Estimate {
    /// The proved lower bound: no solution is shorter.
    pub const fn least(&self) -> usize {
        self.bounds.least
    }

    /// The length of the solution. Where it equals [`least`](Self::least), that is the distance.
    pub const fn most(&self) -> usize {
        self.bounds.most
    }

    /// Both of those.
    pub const fn bounds(&self) -> Bounds {
        self.bounds
    }

    /// The solution, with a step for each tile that slides.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }
}

impl fmt::Display for Estimate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.bounds.fmt(f)
    }
}
