use std::fmt;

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
