//! Someone's answer, in the terms that they used.

use super::moves::word;
use crate::puzzle::{Grid, Metric, Move};

/// A message that showed a board of more cells would bury its point.
const MOST_CELLS_SHOWN: usize = 36;

/// What an answer says.
pub(crate) enum Answer {
    Moves(Vec<WrittenMove>),
    Unsolvable,
}

/// Where and why text stops being moves that can be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("move {number}: {reason}")]
pub struct MoveError {
    pub(crate) number: usize,
    pub(crate) reason: String,
}

impl MoveError {
    /// The move, counted from 1.
    pub const fn number(&self) -> usize {
        self.number
    }
}

/// The blank's moves that `written` comes to from `start`, and the board that they lead to.
pub(crate) fn play(
    start: &Grid,
    written: impl Iterator<Item = WrittenMove> + Clone,
    metric: Metric,
) -> Result<(Vec<Move>, Grid), MoveError> {
    let (mut moves, mut grid) = (Vec::new(), start.clone());
    for one in written.clone() {
        let step = one.step(&grid).filter(|&step| grid.play(step).is_some());
        moves.push(step.ok_or_else(|| MoveError {
            number: count(start, written.clone().take(moves.len() + 1), metric),
            reason: one.obstacle(&grid),
        })?);
    }
    Ok((moves, grid))
}

/// The moves that `written` counts as, whether or not they can be played.
pub(super) fn count(start: &Grid, written: impl Iterator<Item = WrittenMove>, metric: Metric) -> usize {
    let (mut grid, mut last) = (start.clone(), None);
    let begins_move = |written: &WrittenMove| {
        let step = written.step(&grid);
        step.and_then(|step| grid.play(step));
        std::mem::replace(&mut last, step) != step || step.is_none()
    };
    if metric == Metric::Single { written.count() } else { written.filter(begins_move).count() }
}

/// One step of someone's solution, in the terms that they used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WrittenMove {
    /// The blank goes this way.
    Blank(Move),
    /// A tile slides this way.
    Slide(Move),
    /// This tile slides into the blank.
    Tile(u16),
    /// The next of a list of boards is not one move away.
    Leap,
}

impl WrittenMove {
    /// Where the blank goes, if there is such a place.
    fn step(self, grid: &Grid) -> Option<Move> {
        match self {
            Self::Blank(step) => Some(step),
            Self::Slide(slide) => Some(slide.opposite()),
            Self::Tile(tile) => Move::ALL.into_iter().find(|&step| {
                grid.size().neighbour(grid.blank(), step).is_some_and(|next| grid.tile(next) == tile)
            }),
            Self::Leap => None,
        }
    }

    /// This move as meant by someone who mixes up the blank's direction and the tile's.
    pub(crate) const fn swapped(self) -> Self {
        match self {
            Self::Blank(step) => Self::Slide(step),
            Self::Slide(step) => Self::Blank(step),
            Self::Tile(_) | Self::Leap => self,
        }
    }

    /// Why this move cannot be played on `grid`.
    fn obstacle(self, grid: &Grid) -> String {
        let (row, col) = (grid.blank() / grid.size().cols() + 1, grid.blank() % grid.size().cols() + 1);
        let board = match grid.size().cells() {
            ..=MOST_CELLS_SHOWN => grid.to_string(),
            _ => format!("the board so far, whose blank is in row {row} and column {col}"),
        };
        let direction = |step| word(step).to_ascii_lowercase();
        match self {
            Self::Blank(step) => format!("the blank cannot go {} from {board}", direction(step)),
            Self::Slide(slide) => format!("no tile can slide {} in {board}", direction(slide)),
            Self::Tile(tile) if (1..grid.size().cells()).contains(&tile.into()) => {
                format!("tile {tile} is not next to the blank in {board}")
            }
            Self::Tile(tile) => format!("there is no tile {tile}"),
            Self::Leap => format!("the next board is not one move from {board}"),
        }
    }
}
