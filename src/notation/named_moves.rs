//! Reading an answer on a board that has labels.

use super::labelled::words;
use super::list::{without_bullets, without_numbering};
use super::markup::{sentence, unwrapped};
use super::moves::spells_moves;
use super::written::{Answer, MoveError, WrittenMove, count};
use super::{Notation, quoted};
use crate::puzzle::{Board, Metric, Move, Shape};

impl Notation {
    /// As [`Notation::read`]. Labels stand in for numbers, and in any notation words that are directions stay so.
    pub(super) fn read_labelled(
        self,
        start: &Board,
        text: &str,
        metric: Metric,
    ) -> Result<Answer, MoveError> {
        let notation = self;
        let plain = notation.read(start, text, metric);
        if !start.is_labelled() {
            return plain;
        }
        let are_labels = |text: &str| words(text).all(|word| start.tile_named(word).is_some());
        let text = match notation {
            Notation::Any | Notation::AnyTile => peeled(text, start.shape(), are_labels),
            _ => text.to_owned(),
        };
        let is_named = match (notation, &plain) {
            (_, Ok(Answer::Unsolvable)) => false,
            (Notation::Numbers, _) => true,
            (_, Ok(Answer::Moves(moves))) if moves.iter().any(|written| written.direction().is_none()) => {
                true
            }
            (Notation::Any | Notation::AnyTile, _) => are_labels(&text) && !words(&text).all(spells_moves),
            _ => false,
        };
        if is_named { Self::read_named(start, &text, metric).map(Answer::Moves) } else { plain }
    }

    /// Up to the first that cannot be played, which a replay then reports.
    fn read_named(start: &Board, text: &str, metric: Metric) -> Result<Vec<WrittenMove>, MoveError> {
        let (mut board, mut moves) = (start.clone(), Vec::new());
        for word in words(text) {
            if moves.len() == Notation::MAX_MOVES {
                return Err(MoveError::too_many());
            }
            let line = |step: Move| {
                let next = move |&cell: &usize| start.shape().neighbour(cell, step);
                std::iter::successors(next(&board.blank()), next).take(metric.reach())
            };
            let is_named = |&tile: &u16| tile != 0 && start.label(tile) == word;
            let movers: Vec<u16> =
                Move::ALL.into_iter().flat_map(line).map(|cell| board.tile(cell)).filter(is_named).collect();
            let fault = match (&movers[..], || board.cells().find(is_named)) {
                (&[tile], _) => {
                    moves.push(WrittenMove::Tile(tile));
                    WrittenMove::Tile(tile).play(&mut board, metric);
                    continue;
                }
                ([], any) => match any() {
                    Some(blocked) => return Ok([moves, vec![WrittenMove::Tile(blocked)]].concat()),
                    None => "is no tile's label".into(),
                },
                _ => format!("names two tiles that could move in {}: write the direction instead", board),
            };
            let number = count(start, moves.into_iter(), metric) + 1;
            return Err(MoveError { number, reason: format!("{} {fault}", quoted(word.as_bytes())) });
        }
        Ok(moves)
    }
}

/// A label may look like markup, so no more comes off `text` than must, for its words to be labels.
fn peeled(text: &str, shape: Shape, are_labels: impl Fn(&str) -> bool) -> String {
    if are_labels(text) {
        return text.into();
    }
    let text = unwrapped(text);
    if are_labels(&text) {
        return text;
    }
    let text = without_numbering(&without_bullets(&text), shape);
    if are_labels(&text) { text } else { sentence(&text).into() }
}
