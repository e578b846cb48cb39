use super::patterns::Patterns;
use super::tracks::Tracks;
use crate::puzzle::{Metric, Shape};

/// The metric of a search, and any table that bounds it.
#[derive(Clone, Copy)]
pub(crate) enum Aid<'a> {
    /// With none, the lower bound of a pair is the Manhattan distance and linear conflicts.
    Single(Option<&'a Patterns>),
    /// With none, it is the tiles that must cross each border.
    Multi(Option<&'a Tracks>),
}

impl<'a> Aid<'a> {
    pub const fn none(metric: Metric) -> Self {
        match metric {
            Metric::Single => Self::Single(None),
            Metric::Multi => Self::Multi(None),
        }
    }

    pub const fn metric(self) -> Metric {
        match self {
            Self::Single(_) => Metric::Single,
            Self::Multi(_) => Metric::Multi,
        }
    }

    pub const fn has_table(self) -> bool {
        !matches!(self, Self::Single(None) | Self::Multi(None))
    }

    /// Whether any pair of `shape` is proved within minutes.
    pub const fn soon_proves(self, shape: Shape) -> bool {
        shape.is_soon_proved() && !matches!(self, Self::Multi(None))
    }

    /// Whether an exact search for a pair of `shape` has no budget.
    pub const fn always_proves(self, shape: Shape) -> bool {
        self.soon_proves(shape) || self.has_table()
    }

    pub(super) const fn patterns(self) -> Option<&'a Patterns> {
        if let Self::Single(patterns) = self { patterns } else { None }
    }
}
