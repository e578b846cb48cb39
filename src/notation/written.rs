//! Someone's answer, in the terms that they used.

use super::moves::word;
use crate::puzzle::{Board, Metric, Move};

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
    start: &Board,
    written: impl Iterator<Item = WrittenMove> + Clone,
    metric: Metric,
) -> Result<(Vec<Move>, Board), MoveError> {
    let (mut moves, mut board) = (Vec::new(), *start);
    for one in written.clone() {
        let played = one.step(&board).and_then(|step| Some((step, board.moved(step)?)));
        let (step, next) = played.ok_or_else(|| MoveError {
            number: count(start, written.clone().take(moves.len() + 1), metric),
            reason: one.obstacle(&board),
        })?;
        moves.push(step);
        board = next;
    }
    Ok((moves, board))
}

/// The moves that `written` counts as, whether or not they can be played.
pub(super) fn count(start: &Board, written: impl Iterator<Item = WrittenMove>, metric: Metric) -> usize {
    let (mut board, mut last) = (*start, None);
    let begins_move = |written: &WrittenMove| {
        let step = written.step(&board);
        board = step.and_then(|step| board.moved(step)).unwrap_or(board);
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
    Tile(u8),
    /// The next of a list of boards is not one move away.
    Leap,
}

impl WrittenMove {
    /// Where the blank goes, if there is such a place.
    fn step(self, board: &Board) -> Option<Move> {
        match self {
            Self::Blank(step) => Some(step),
            Self::Slide(slide) => Some(slide.opposite()),
            Self::Tile(tile) => Move::ALL
                .into_iter()
                .find(|&step| board.moved(step).is_some_and(|next| next.cells()[board.blank()] == tile)),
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

    /// Why this move cannot be played on `board`.
    fn obstacle(self, board: &Board) -> String {
        let direction = |step| word(step).to_ascii_lowercase();
        match self {
            Self::Blank(step) => format!("the blank cannot go {} from {board}", direction(step)),
            Self::Slide(slide) => format!("no tile can slide {} in {board}", direction(slide)),
            Self::Tile(tile) if tile != 0 && board.cells().contains(&tile) => {
                format!("tile {tile} is not next to the blank in {board}")
            }
            Self::Tile(tile) => format!("there is no tile {tile}"),
            Self::Leap => format!("the next board is not one move from {board}"),
        }
    }
}
