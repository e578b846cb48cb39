//! Someone's answer, in the terms that they used.

use super::moves::{Notation, word};
use crate::puzzle::{Board, Metric, Move};

/// A message that showed a board of more cells would bury its point.
const MOST_CELLS_SHOWN: usize = 36;

/// What an answer says.
pub(crate) enum Answer {
    Moves(Vec<WrittenMove>),
    Unsolvable,
    /// The number of moves alone, and its text.
    Distance(f64, String),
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

    pub(super) fn too_many() -> Self {
        Self {
            number: Notation::MAX_MOVES + 1,
            reason: format!("a solution has at most {} moves", Notation::MAX_MOVES),
        }
    }
}

/// The blank's moves that `written` comes to from `start`, and the board that they lead to.
pub(crate) fn play(
    start: &Board,
    written: impl Iterator<Item = WrittenMove> + Clone,
    metric: Metric,
) -> Result<(Vec<Move>, Board), MoveError> {
    let (mut moves, mut board) = (Vec::with_capacity(written.size_hint().0), start.clone());
    for (index, one) in written.clone().enumerate() {
        let (step, tiles) = one.play(&mut board, metric).ok_or_else(|| MoveError {
            number: count(start, written.clone().take(index + 1), metric),
            reason: one.obstacle(&board),
        })?;
        moves.extend(std::iter::repeat_n(step, tiles));
    }
    Ok((moves, board))
}

impl Board {
    /// Each way for the blank to go, and how far, so that `tile` is the last to slide.
    pub(super) fn pushes_of(&self, tile: u16, metric: Metric) -> impl Iterator<Item = (Move, usize)> {
        Move::ALL.into_iter().filter_map(move |step| {
            let next = |&cell: &usize| self.shape().neighbour(cell, step);
            let mut line = std::iter::successors(next(&self.blank()), next).take(metric.reach());
            Some((step, 1 + line.position(|cell| self.tile(cell) == tile)?))
        })
    }
}

/// The moves that `written` counts as, whether or not they can be played.
pub(super) fn count(start: &Board, written: impl Iterator<Item = WrittenMove>, metric: Metric) -> usize {
    let (mut board, mut last) = (start.clone(), None);
    let begins_move = |written: &WrittenMove| {
        let step = written.play(&mut board, metric).map(|(step, _)| step).or(written.direction());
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
    /// The blank goes this way, as follows from a label or a board.
    Step(Move),
    /// This tile slides into the blank.
    Tile(u16),
    /// The same, and it must slide this way.
    TileSlide(u16, Move),
    /// The next of a list of boards is not one move away.
    Leap,
}

impl WrittenMove {
    /// Where the blank goes, if that is what is written.
    pub(super) const fn direction(self) -> Option<Move> {
        match self {
            Self::Blank(step) | Self::Step(step) => Some(step),
            Self::Slide(slide) => Some(slide.opposite()),
            Self::Tile(_) | Self::TileSlide(..) | Self::Leap => None,
        }
    }

    /// Plays it if it can, and returns where the blank has gone and how far. A number may name the far tile of a push.
    pub(super) fn play(self, board: &mut Board, metric: Metric) -> Option<(Move, usize)> {
        let (step, tiles) = match self {
            Self::Tile(tile) => board.pushes_of(tile, metric).next()?,
            Self::TileSlide(tile, way) => {
                board.pushes_of(tile, metric).find(|&(step, _)| step == way.opposite())?
            }
            _ => (self.direction()?, 1),
        };
        (0..tiles).try_for_each(|_| board.play(step).map(drop)).map(|()| (step, tiles))
    }

    /// This move as meant by someone who mixes up the blank's direction and the tile's.
    pub(crate) const fn swapped(self) -> Self {
        match self {
            Self::Blank(step) => Self::Slide(step),
            Self::Slide(step) => Self::Blank(step),
            _ => self,
        }
    }

    /// Why this move cannot be played on `board`.
    fn obstacle(self, board: &Board) -> String {
        let (row, col) = (board.blank() / board.shape().cols() + 1, board.blank() % board.shape().cols() + 1);
        let shown = match board.shape().cells() {
            ..=MOST_CELLS_SHOWN => board.to_string(),
            _ => format!("the board so far, whose blank is in row {row} and column {col}"),
        };
        let direction = |step| word(step).to_ascii_lowercase();
        match self {
            Self::Blank(step) | Self::Step(step) => {
                format!("the blank cannot go {} from {shown}", direction(step))
            }
            Self::Slide(slide) => format!("no tile can slide {} in {shown}", direction(slide)),
            Self::Tile(tile) if (1..board.shape().cells()).contains(&tile.into()) => {
                format!("tile {} is not next to the blank in {shown}", board.label(tile))
            }
            Self::TileSlide(tile, way) if (1..board.shape().cells()).contains(&tile.into()) => {
                format!("tile {tile} cannot slide {} in {shown}", direction(way))
            }
            Self::Tile(tile) | Self::TileSlide(tile, _) => format!("there is no tile {tile}"),
            Self::Leap => format!("the next board is not one move from {shown}"),
        }
    }
}
