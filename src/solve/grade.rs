//! Grading someone's solution by replaying it.

use std::fmt;

use super::Engine;
use super::walker::Walker;
use crate::error::Error;
use crate::notation::{Answer, MoveError, Notation, WrittenMove, play};
use crate::puzzle::Board;

impl Engine {
    pub fn check(
        &self,
        start: &Board,
        target: &Board,
        answer: &str,
        notation: Notation,
    ) -> Result<Grade, Error> {
        let walker = Walker { engine: self, target: *target };
        let distance = walker.locate(*start)?.map(|position| position.distance);
        let mut swapped = false;
        let metric = self.metric();
        let finding = match notation.read(start, answer, metric) {
            Ok(Answer::Unsolvable) => distance
                .map_or(Finding::RightlyUnsolvable, |distance| Finding::WronglyUnsolvable { distance }),
            Ok(Answer::Moves(moves)) => {
                let finding = replay(&walker, *start, distance, &moves)?;
                let other_way = || play(start, moves.iter().map(|written| written.swapped()), metric);
                swapped = !finding.reaches_target() && other_way().is_ok_and(|(_, end)| end == *target);
                finding
            }
            Err(error) => Finding::Unreadable(error),
        };
        Ok(Grade { finding, distance, swapped })
    }
}

/// Playing needs no table. Then the first wasteful move is found by bisection, since no later one
/// can win back what it lost: so a long answer costs a few searches.
fn replay(
    walker: &Walker<'_>,
    start: Board,
    fewest: Option<u8>,
    moves: &[WrittenMove],
) -> Result<Finding, Error> {
    let metric = walker.engine.metric();
    let (steps, board) = match play(&start, moves.iter().copied(), metric) {
        Ok(played) => played,
        Err(error) => return Ok(Finding::Blocked(error)),
    };
    let left = if board == start { fewest } else { walker.locate(board)?.map(|position| position.distance) };
    let (played, mut first_waste) = (metric.moves(&steps).count(), None);
    if let (Some(fewest), Some(left)) = (fewest, left)
        && played + usize::from(left) > fewest.into()
    {
        let (mut best, mut wasteful) = (0, played.min(usize::from(fewest) + 1));
        while wasteful - best > 1 {
            let middle = best.midpoint(wasteful);
            let board = metric
                .moves(&steps)
                .take(middle)
                .flatten()
                .fold(start, |board, &step| board.moved(step).unwrap_or(board));
            match walker.engine.is_within(&board, &walker.target, fewest - middle as u8)? {
                true => best = middle,
                false => wasteful = middle,
            }
        }
        first_waste = Some(wasteful);
    }
    Ok(match (fewest, left, first_waste) {
        (_, Some(0), None) => Finding::Shortest { played },
        (Some(fewest), Some(0), Some(first_waste)) => {
            Finding::Roundabout { played, wasted: played.saturating_sub(fewest.into()), first_waste }
        }
        _ => Finding::Unfinished { played, left, first_waste },
    })
}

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

/// A [`Grade`] in one word, which is what it displays.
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

/// What [`Table::check`](crate::Table::check) finds. It displays as one line: the verdict, a colon, and the reason.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grade {
    finding: Finding,
    distance: Option<u8>,
    swapped: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Finding {
    Shortest { played: usize },
    Roundabout { played: usize, wasted: usize, first_waste: usize },
    Unfinished { played: usize, left: Option<u8>, first_waste: Option<usize> },
    Unreadable(MoveError),
    Blocked(MoveError),
    Missing,
    RightlyUnsolvable,
    WronglyUnsolvable { distance: u8 },
}

impl Finding {
    const fn reaches_target(&self) -> bool {
        matches!(self, Self::Shortest { .. } | Self::Roundabout { .. })
    }
}

impl Grade {
    /// The grade of no answer at all, to a pair at this distance.
    pub const fn missing(distance: Option<u8>) -> Self {
        Self { finding: Finding::Missing, distance, swapped: false }
    }

    /// The grade in one word.
    pub const fn verdict(&self) -> Verdict {
        match self.finding {
            Finding::Shortest { .. } | Finding::RightlyUnsolvable => Verdict::Optimal,
            Finding::Roundabout { .. } => Verdict::Solved,
            Finding::Unfinished { .. } | Finding::WronglyUnsolvable { .. } => Verdict::Unsolved,
            Finding::Unreadable(_) | Finding::Blocked(_) | Finding::Missing => Verdict::Illegal,
        }
    }

    /// Why the answer is illegal, if it is.
    pub const fn fault(&self) -> Option<AnswerFault> {
        match self.finding {
            Finding::Unreadable(_) => Some(AnswerFault::Unreadable),
            Finding::Blocked(_) => Some(AnswerFault::Blocked),
            Finding::Missing => Some(AnswerFault::Missing),
            _ => None,
        }
    }

    /// The number of moves in the answer, if it is legal moves.
    pub const fn played(&self) -> Option<usize> {
        match self.finding {
            Finding::Shortest { played }
            | Finding::Roundabout { played, .. }
            | Finding::Unfinished { played, .. } => Some(played),
            _ => None,
        }
    }

    /// The fewest moves from the start, or `None` if the pair is unsolvable.
    pub const fn distance(&self) -> Option<u8> {
        self.distance
    }

    /// How many more moves were played than needed, if they reach the target.
    pub const fn wasted(&self) -> Option<usize> {
        match self.finding {
            Finding::Shortest { .. } => Some(0),
            Finding::Roundabout { wasted, .. } => Some(wasted),
            _ => None,
        }
    }

    /// The distance left after the answer, if it is legal and the pair is solvable.
    pub const fn remaining(&self) -> Option<u8> {
        match self.finding {
            Finding::Shortest { .. } | Finding::Roundabout { .. } => Some(0),
            Finding::Unfinished { left, .. } => left,
            Finding::WronglyUnsolvable { distance } => Some(distance),
            _ => None,
        }
    }

    /// The illegal move, or else the first that does not lead closer to the target, counted from 1.
    pub const fn mistake(&self) -> Option<usize> {
        match self.finding {
            Finding::Unreadable(MoveError { number, .. })
            | Finding::Blocked(MoveError { number, .. })
            | Finding::Roundabout { first_waste: number, .. } => Some(number),
            Finding::Unfinished { first_waste, .. } => first_waste,
            _ => None,
        }
    }

    /// Whether the moves fail, but would reach the target with blank and tile directions swapped.
    pub const fn solves_if_swapped(&self) -> bool {
        self.swapped
    }

    /// The reason for the verdict, in words.
    pub fn reason(&self) -> String {
        let reason = match self.finding {
            Finding::Shortest { played } => moves(played),
            Finding::Roundabout { played, wasted, first_waste } => {
                format!("{}, {wasted} wasted; the first wasteful one is move {first_waste}", moves(played))
            }
            Finding::Unfinished { played, left: Some(left), .. } => {
                format!("{} left after {played} played", moves(left.into()))
            }
            Finding::Unfinished { left: None, .. } => {
                "no moves reach the target: the pair is unsolvable".into()
            }
            Finding::Unreadable(ref error) | Finding::Blocked(ref error) => error.to_string(),
            Finding::Missing => {
                "the answer is missing; to claim that there is no solution, write unsolvable or -1".into()
            }
            Finding::RightlyUnsolvable => "the pair is unsolvable".into(),
            Finding::WronglyUnsolvable { distance } => {
                format!("the pair can be solved, in {}", moves(distance.into()))
            }
        };
        if self.swapped {
            reason + "; it would solve the pair with blank and tile directions swapped"
        } else {
            reason
        }
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.verdict(), self.reason())
    }
}

fn moves(count: usize) -> String {
    format!("{count} {}", if count == 1 { "move" } else { "moves" })
}
