//! Moves that name tiles by their labels. Where two tiles of one label could move, the way that it slides is added, as in
//! `B:down`.

use unicode_segmentation::UnicodeSegmentation;

use super::any::{counted, moves_between, parted};
use super::label::composed;
use super::labelled::{cell, words};
use super::list::{without_bullets, without_numbering};
use super::marks::{bare, is_link, sentence, without_count};
use super::moves::{move_of_word, spells_moves, word};
use super::wrappers::unwrapped;
use super::written::{Answer, MoveError, WrittenMove, count};
use super::{Notation, phrases, quoted};
use crate::puzzle::{Board, Metric, Move};

impl Notation {
    /// A label may look like a direction or like markup, so these are all the readings of `text`, with its `plain` one.
    pub(super) fn labelled_readings(
        self,
        start: &Board,
        text: &str,
        metric: Metric,
        plain: Result<Answer, MoveError>,
    ) -> Vec<Result<Answer, MoveError>> {
        let unwrapped = unwrapped(text);
        let (listed, said) = without_count(&unwrapped);
        let parted = parted(without_numbering(&without_bullets(listed), start.shape()), |word| {
            !spells_moves(word) || tile(start, word).is_some()
        });
        let mut texts = vec![without_count(text), (listed, said), (&parted, said), (sentence(&parted), said)];
        let counted_first =
            listed.split_once(' ').and_then(|(count, rest)| Some((rest, Some(count.parse().ok()?))));
        let slides = phrases::slides(words(&parted), |word| tile(start, word).is_some()).unwrap_or_default();
        let directed =
            Vec::from_iter(slides.iter().map(|(label, way)| format!("{label}:{}", word(*way)))).join(" ");
        texts.extend(counted_first.into_iter().chain((!directed.is_empty()).then_some((&*directed, said))));
        texts.truncate(if self == Self::Numbers { 1 } else { texts.len() });
        texts.dedup();
        let is_named = |&(text, _): &(&str, _)| {
            words(text).take(2).any(|word| pieces(start, word).all(|piece| tile(start, piece).is_some()))
        };
        // Numbers name no tile here.
        let names_tiles = |answer: &Answer| matches!(answer, Answer::Moves(moves) if moves.iter().any(|step| step.direction().is_none()));
        let is_plain = plain
            .as_ref()
            .map_or(self != Self::Numbers && !texts.iter().any(is_named), |answer| !names_tiles(answer));
        let named = texts.into_iter().map(|(text, said)| match read_boards(start, text, metric) {
            Some(moves) if self != Self::Numbers => counted(start, moves, said, metric),
            _ => read_tiles(start, text, said, metric),
        });
        is_plain.then_some(plain).into_iter().chain(named).collect()
    }
}

/// The label of the tile that `step` moves.
pub(super) fn spell(board: &Board, step: Move) -> Option<String> {
    let tile = board.tile(board.shape().neighbour(board.blank(), step)?);
    let (label, way) = (board.label(tile), word(step.opposite()).to_lowercase());
    Some(if board.pushes_of(tile, Metric::Single).count() > 1 {
        format!("{label}:{way}")
    } else {
        label.into()
    })
}

/// The tile that `word` names, and where the blank goes if it says.
fn tile(start: &Board, word: &str) -> Option<(u16, Option<Move>)> {
    let named = |word: &str| cell(word, false).ok()?.and_then(|label| start.tile_named(&composed(&label)));
    let directed = || {
        let (label, way) = word.trim_matches(['"', '\'']).rsplit_once(':')?;
        Some((named(label)?, Some(move_of_word(way)?.opposite())))
    };
    named(word).or_else(|| named(bare(word))).map(|tile| (tile, None)).or_else(directed)
}

/// Unless it is a label, hyphens and plus signs part a word, and one such as `move` is nothing.
fn pieces<'a>(start: &Board, word: &'a str) -> impl Iterator<Item = &'a str> {
    let is_label = tile(start, word).is_some();
    word.split(move |c| !is_label && ['+', '-', ';'].contains(&c))
        .filter(move |piece| is_label || !piece.is_empty() && !is_link(piece))
}

/// Up to the first that cannot be played, which a replay then reports. Their count may be `said`.
fn read_tiles(start: &Board, text: &str, said: Option<usize>, metric: Metric) -> Result<Answer, MoveError> {
    let (mut board, mut moves) = (start.clone(), Vec::new());
    for word in words(text).flat_map(|word| pieces(start, word)) {
        let fault = match tile(start, word).filter(|&(tile, _)| tile != 0) {
            _ if moves.len() >= Notation::MAX_MOVES => return Err(MoveError::too_many()),
            None => "is no tile's label".into(),
            Some((tile, way)) => {
                let mut pushes: Vec<_> = board
                    .pushes_of(tile, metric)
                    .filter(|&(step, _)| way.is_none_or(|way| way == step))
                    .collect();
                let nearest = pushes.iter().map(|&(_, tiles)| tiles).min();
                pushes.retain(|&(_, tiles)| Some(tiles) == nearest);
                match pushes[..] {
                    [] if way.is_some() => format!("cannot slide that way in {board}"),
                    [] => return Ok(Answer::Moves([moves, vec![WrittenMove::Tile(tile)]].concat())),
                    [(step, _), _, ..] => {
                        format!(
                            "names two tiles that could move in {board}: add the way that it slides, as in {}:{}",
                            board.label(tile),
                            self::word(step.opposite()).to_lowercase()
                        )
                    }
                    [(step, tiles)] => {
                        moves.extend(std::iter::repeat_n(WrittenMove::Step(step), tiles));
                        (0..tiles).for_each(|_| _ = board.play(step));
                        continue;
                    }
                }
            }
        };
        let number = count(start, moves.into_iter(), metric) + 1;
        return Err(MoveError { number, reason: format!("{} {fault}", quoted(word.as_bytes())) });
    }
    counted(start, moves, said, metric)
}

/// The moves from board to board, if `text` is boards alone.
fn read_boards(start: &Board, text: &str, metric: Metric) -> Option<Vec<WrittenMove>> {
    let named =
        |word: &str| cell(word, true).ok()?.map_or(Some(0), |label| start.tile_named(&composed(&label)));
    let cells = text.split(['/', ';']).flat_map(words).flat_map(|word| match named(word) {
        Some(tile) => vec![Some(tile)],
        None => word.trim_matches(['"', '\'']).graphemes(true).map(named).collect(),
    });
    let (cells, shape) =
        (cells.collect::<Option<Vec<u16>>>().filter(|cells| cells.contains(&0))?, start.shape());
    let board = |tiles: &[u16]| {
        let blank = tiles.iter().position(|&tile| tile == 0).filter(|_| tiles.len() == shape.cells())?;
        Some(Board::labelled(shape, &Vec::from_iter(tiles.iter().map(|&tile| start.label(tile))), blank))
    };
    Some(moves_between(start, cells.chunks(shape.cells()).map(board).collect::<Option<Vec<_>>>()?, metric))
}
