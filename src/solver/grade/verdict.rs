//! The words of a grade.

use std::fmt;

/// Why an answer is [illegal](Verdict::Illegal). It displays as one word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum AnswerFault {
    /// It is not moves in the notation given.
    Unreadable,
    /// A move cannot be played.
    Blocked,
    /// There is no answer.
    Missing,
}

impl fmt::Display for AnswerFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Unreadable => "unreadable",
            Self::Blocked => "blocked",
            Self::Missing => "missing",
        })
    }
}

/// A [`Grade`](crate::Grade) in one word, which is what it displays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// A shortest solution, or a true claim that there is none.
    Optimal,
    /// A solution that is longer than it need be.
    Solved,
    /// Legal moves that end elsewhere, or a false claim that there is no solution.
    Unsolved,
    /// A move that cannot be read or cannot be played.
    Illegal,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Optimal => "optimal",
            Self::Solved => "solved",
            Self::Unsolved => "unsolved",
            Self::Illegal => "illegal",
        })
    }
}
