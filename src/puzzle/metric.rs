use super::{Move, Shape};

/// One move in either metric: so many steps in one direction.
pub(crate) type Push = std::iter::RepeatN<Move>;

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

    /// The moves of a blank in `cell`, in the directions of these `steps`, the shorter first.
    pub(crate) fn pushes(
        self,
        shape: Shape,
        cell: usize,
        steps: impl IntoIterator<Item = Move>,
    ) -> impl Iterator<Item = Push> {
        steps.into_iter().flat_map(move |step| {
            let line =
                std::iter::successors(shape.neighbour(cell, step), move |&cell| shape.neighbour(cell, step));
            (1..=line.take(self.reach()).count()).map(move |length| std::iter::repeat_n(step, length))
        })
    }

    /// Whether a move can begin with `step` and neither undo the `last` one, nor be a part of it.
    pub(crate) fn may_follow(self, last: Option<Move>, step: Move) -> bool {
        last != Some(step.opposite()) && (last != Some(step) || self == Self::Single)
    }

    /// The most steps in one move.
    pub(crate) const fn reach(self) -> usize {
        match self {
            Self::Single => 1,
            Self::Multi => usize::MAX,
        }
    }
}
