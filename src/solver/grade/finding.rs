//! What the grading of an answer finds.

use std::fmt;

use super::{AnswerFault, Verdict};
use crate::notation::MoveError;
use crate::puzzle::Bounds;

/// What [`Solver::check`](crate::Solver::check) finds, at any size. Whatever needs a distance that the search has
/// not proved is `None`. It displays as one line: the verdict, a colon, and the reason.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grade {
    pub(super) finding: Finding,
    /// `None` if the pair is unsolvable, or if they were not wanted.
    pub(super) bounds: Option<Bounds>,
    pub(super) swapped: bool,
    pub(super) most_moves: Option<usize>,
    pub(super) needs_optimal: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Finding {
    /// Legal moves, which end so far from the target.
    Played {
        played: usize,
        left: Option<Bounds>,
        first_waste: Option<usize>,
    },
    /// The answer says that there is no solution.
    Claim,
    /// The answer is a distance, which is wrong unless it `fits` the bounds and any parity that they have.
    Number {
        said: String,
        fits: bool,
        has_parity: bool,
    },
    /// It should have been one.
    NoNumber(String),
    Unreadable(MoveError),
    Blocked(MoveError),
    Missing {
        has_usual_claims: bool,
    },
}

impl Grade {
    /// The grade in one word. A solution is optimal only where that is proved.
    pub const fn verdict(&self) -> Verdict {
        match (&self.finding, self.arrival(), self.bounds) {
            (_, Some(played), Some(bounds)) if played == bounds.least => Verdict::Optimal,
            (_, Some(_), _) => Verdict::Solved,
            (Finding::Claim, _, None) | (Finding::Number { fits: true, .. }, ..) => Verdict::Optimal,
            (Finding::Claim | Finding::Played { .. } | Finding::Number { .. }, ..) => Verdict::Unsolved,
            _ => Verdict::Illegal,
        }
    }

    /// Whether the answer is right, and within any limit of its [`Rubric`](crate::Rubric).
    pub fn passes(&self) -> bool {
        let worst = if self.needs_optimal { Verdict::Optimal } else { Verdict::Solved };
        self.verdict() <= worst && self.broken_limit().is_none()
    }

    fn broken_limit(&self) -> Option<usize> {
        self.most_moves.filter(|&most| self.arrival() > Some(most))
    }

    /// The bounds, if the answer is right or wrong according to where the distance lies between them.
    pub(super) fn doubt(&self) -> Option<Bounds> {
        let open =
            self.bounds.filter(|bounds| bounds.distance().is_none() && self.broken_limit().is_none())?;
        (self.arrival() == Some(open.most) || matches!(self.finding, Finding::Number { fits: true, .. }))
            .then_some(open)
    }

    /// The number of moves in the answer, if they reach the target.
    const fn arrival(&self) -> Option<usize> {
        match self.finding {
            Finding::Played { played, left: Some(Bounds { most: 0, .. }), .. } => Some(played),
            _ => None,
        }
    }

    /// Why the answer is illegal, if it is.
    pub const fn fault(&self) -> Option<AnswerFault> {
        match self.finding {
            Finding::Unreadable(_) | Finding::NoNumber(_) => Some(AnswerFault::Unreadable),
            Finding::Blocked(_) => Some(AnswerFault::Blocked),
            Finding::Missing { .. } => Some(AnswerFault::Missing),
            _ => None,
        }
    }

    /// The number of moves in the answer, if it is legal moves.
    pub const fn played(&self) -> Option<usize> {
        if let Finding::Played { played, .. } = self.finding { Some(played) } else { None }
    }

    /// No solution is shorter than this. It is `None` only if the pair is unsolvable.
    pub fn least(&self) -> Option<usize> {
        self.bounds.map(|bounds| bounds.least)
    }

    /// Some solution is this long, and it may be the answer. It is `None` only if the pair is unsolvable.
    pub fn most(&self) -> Option<usize> {
        self.bounds.map(|bounds| bounds.most)
    }

    /// The fewest moves from the start, if the pair is solvable.
    pub const fn distance(&self) -> Option<usize> {
        if let Some(bounds) = self.bounds { bounds.distance() } else { None }
    }

    /// How many more moves were played than needed, if they reach the target.
    pub const fn wasted(&self) -> Option<usize> {
        match (self.arrival(), self.distance()) {
            (Some(played), Some(distance)) => Some(played.saturating_sub(distance)),
            _ => None,
        }
    }

    /// The distance left after the answer, if it is legal and the pair is solvable.
    pub const fn remaining(&self) -> Option<usize> {
        match self.finding {
            Finding::Played { left: Some(left), .. } => left.distance(),
            Finding::Claim => self.distance(),
            _ => None,
        }
    }

    /// The illegal move, or else the first that does not lead closer to the target, counted from 1.
    pub const fn mistake(&self) -> Option<usize> {
        match &self.finding {
            Finding::Unreadable(error) | Finding::Blocked(error) => Some(error.number),
            Finding::Played { first_waste, .. } => *first_waste,
            _ => None,
        }
    }

    /// Whether the moves fail, but would reach the target with blank and tile directions swapped.
    pub const fn solves_if_swapped(&self) -> bool {
        self.swapped
    }

    /// The reason for the verdict, in words.
    pub fn reason(&self) -> String {
        let reason = match (&self.finding, self.bounds) {
            (&Finding::Played { played, left: Some(left), .. }, Some(bounds)) if left.most == 0 => {
                self.arrival_reason(played, bounds)
            }
            (Finding::Played { played, left: Some(left), .. }, _) => {
                format!("{} left after {played} played", moves(*left))
            }
            (Finding::Played { .. }, _) => "no moves reach the target: the pair is unsolvable".into(),
            (Finding::Claim, None) => "the pair is unsolvable".into(),
            (Finding::Claim, Some(bounds)) => format!("the pair can be solved, in {}", moves(bounds)),
            (Finding::Unreadable(error) | Finding::Blocked(error), _) => error.to_string(),
            (Finding::Number { fits: true, .. }, Some(bounds)) => moves(bounds),
            (Finding::Number { said, has_parity, .. }, bounds) => {
                format!("the answer is {said}, but {}", truth(bounds, *has_parity))
            }
            (Finding::NoNumber(reason), _) => reason.clone(),
            (Finding::Missing { has_usual_claims: false }, _) => "the answer is missing".into(),
            (Finding::Missing { .. }, _) => {
                "the answer is missing; to claim that there is no solution, write unsolvable or -1".into()
            }
        };
        match self.broken_limit() {
            Some(most) => format!("{reason}; that is over the limit of {most}"),
            None if self.swapped => {
                reason + "; it would solve the pair with blank and tile directions swapped"
            }
            None => reason,
        }
    }

    fn arrival_reason(&self, played: usize, bounds: Bounds) -> String {
        let played = moves(Bounds::exactly(played));
        match (self.wasted(), self.mistake()) {
            (None, _) => format!("{played}; a shortest solution has {}", moves(bounds)),
            (Some(0), _) => played,
            (Some(wasted), None) => format!("{played}, {wasted} wasted"),
            (Some(wasted), Some(first)) => {
                format!("{played}, {wasted} wasted; the first wasteful one is move {first}")
            }
        }
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.verdict(), self.reason())
    }
}

fn truth(bounds: Option<Bounds>, has_parity: bool) -> String {
    match bounds {
        None => "the pair is unsolvable, which is -1".into(),
        Some(Bounds { least, most }) if least == most => format!("the distance is {most}"),
        Some(Bounds { least, most }) if !has_parity => format!("the distance is from {least} to {most}"),
        Some(Bounds { least, most }) => {
            format!("the distance is {}, and from {least} to {most}", ["even", "odd"][most % 2])
        }
    }
}

fn moves(count: Bounds) -> String {
    match count.distance() {
        Some(1) => "1 move".into(),
        Some(count) => format!("{count} moves"),
        None => format!("{} to {} moves", count.least, count.most),
    }
}
