//! A solution as a row of boards, which both pictures draw.

use tilebase::{Board, Move, Notation};

/// One board along the way.
pub struct Frame {
    pub board: Board,
    /// The move that led here, or `start`.
    pub caption: String,
    /// The cell of the tile that has just moved.
    pub moved: Option<usize>,
}

impl Frame {
    /// The start, and the board after each of `moves`.
    pub fn sequence(start: &Board, moves: &[Move], notation: Notation) -> Vec<Self> {
        let first = Self { board: *start, caption: "start".into(), moved: None };
        let mut moves = (1..).zip(moves);
        let after = |last: &Self| {
            let (number, &step): (usize, _) = moves.next()?;
            let caption = format!("{number}. {}", notation.spell(&last.board, &[step]));
            Some(Self { board: last.board.moved(step)?, caption, moved: Some(last.board.blank()) })
        };
        std::iter::successors(Some(first), after).collect()
    }
}
