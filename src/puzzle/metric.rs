use super::Move;

/// What counts as one move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Metric {
    /// Each tile that slides: every [`Move`] is one.
    #[default]
    Single,
    /// Each push of the hand: a run of equal [`Move`]s is one, as it slides a line of tiles.
    Multi,
}

impl Metric {
    /// The steps of each move, in order.
    ///
    /// ```
    /// use tilebase::{Metric, Move};
    ///
    /// let steps = [Move::Right, Move::Right, Move::Up];
    /// assert_eq!(Metric::Single.moves(&steps).count(), 3);
    /// assert_eq!(Metric::Multi.moves(&steps).count(), 2);
    /// ```
    pub fn moves(self, steps: &[Move]) -> impl Iterator<Item = &[Move]> {
        steps.chunk_by(move |step, next| self == Self::Multi && step == next)
    }

    /// The number of those moves.
    #[inline]
    pub fn count(self, steps: &[Move]) -> usize {
        if self == Self::Single { steps.len() } else { self.moves(steps).count() }
    }

    /// The most steps in one move.
    pub(crate) const fn reach(self) -> usize {
        match self {
            Self::Single => 1,
            Self::Multi => usize::MAX,
        }
    }
}
