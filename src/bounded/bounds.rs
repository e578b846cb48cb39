use std::fmt;

use crate::puzzle::Move;

/// What is proved of a distance. It displays as `86..108`, or as one number where the two meet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    /// No solution is shorter.
    pub least: usize,
    /// Some solution is this long.
    pub most: usize,
}

impl Bounds {
    /// Those of a known distance.
    pub const fn exactly(distance: usize) -> Self {
        Self { least: distance, most: distance }
    }

    /// The distance, where the two meet.
    pub const fn distance(self) -> Option<usize> {
        if self.least == self.most { Some(self.most) } else { None }
    }
}

impl fmt::Display for Bounds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.distance() {
            Some(distance) => distance.fmt(f),
            None => write!(f, "{}..{}", self.least, self.most),
        }
    }
}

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

impl From<&Estimate> for Bounds {
    fn from(estimate: &Estimate) -> Self {
        estimate.bounds
    }
}
