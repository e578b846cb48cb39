//! An answer in whichever form it has.
//!
//! The form alone decides how it is read, and never whether that solves the puzzle. Once its markup
//! is off, an answer is a claim, boards, tiles, directions, or tiles with their directions, and may have a count.

use super::Notation;
use super::claim::is_claim;
use super::list::{without_bullets, without_numbering};
use super::markup::{bare, sentence, unwrapped, without_count, without_stray_stops};
use super::moves::move_of_letter;
use super::phrases::{self, is_preamble};
use super::steps::is_separator;
use super::written::{self, Answer, MoveError, WrittenMove};
use crate::puzzle::{Board, Metric, Move, PACKED_CELLS};

/// Between other things, these only part them.
pub(super) const ARROWS: [&str; 6] = ["-->", "->", "=>", "→", "⇒", ">"];
/// Plain and as emoji, which may have a selector after them.
const DIRECTIONS: [([char; 2], &str); 5] = [
    (['↓', '⬇'], "d"),
    (['←', '⬅'], "l"),
    (['→', '➡'], "r"),
    (['↑', '⬆'], "u"),
    (['\u{FE0E}', '\u{FE0F}'], ""),
];

pub(super) fn read(
    notation: Notation,
    start: &Board,
    text: &str,
    metric: Metric,
) -> Result<Answer, MoveError> {
    // Letters alone have no markup, and are what programs write.
    if text.chars().all(|c| move_of_letter(c).is_some()) {
        return notation.read_words(start, [text].into_iter(), metric).map(Answer::Moves);
    }
    let text = unwrapped(text);
    let (text, count) = without_count(&text);
    match read_plain(notation, start, text, metric)? {
        Answer::Moves(moves) => counted(start, moves, count, metric),
        claim => Ok(claim),
    }
}

/// The same, once its wrappers are off.
fn read_plain(notation: Notation, start: &Board, text: &str, metric: Metric) -> Result<Answer, MoveError> {
    let listed = without_bullets(text);
    let text = without_numbering(&listed, start.shape());
    // In compact rows, such as `1.d2`, a board may still look like a numbered list.
    let boards =
        (text.len() < listed.len()).then(|| read_boards(start, &without_arrows(listed), metric)).flatten();
    let text = without_arrows(text);
    if is_claim(sentence(&text)) {
        return Ok(Answer::Unsolvable);
    }
    let count =
        items(sentence(&text)).next().filter(|&word| is_number(word)).and_then(|word| word.parse().ok());
    if count == Some(0) && items(sentence(&text)).nth(1).is_none() {
        return Ok(Answer::Moves(Vec::new()));
    }
    let is_like_tile = |tile: usize| tile < start.shape().cells().max(20);
    let are_tiles = items(sentence(&text))
        .all(|word| is_number(word) && !word.starts_with('0') && word.parse().is_ok_and(is_like_tile));
    let plain = without_stray_stops(&text);
    let others = || {
        [&text, &plain].into_iter().filter(|_| !are_tiles).find_map(|text| read_boards(start, text, metric))
    };
    if let Some(moves) = boards.or_else(others) {
        return unless_too_many(moves);
    }
    // A word such as `move` is the mistake if no move follows it.
    let is_cut_short = items(sentence(&plain)).last().is_some_and(is_preamble);
    let words = || items(sentence(&plain)).filter(|word| is_cut_short || !is_preamble(word));
    let numbered = |(name, way): (&str, Move)| {
        Some(WrittenMove::TileSlide(name.parse().ok().filter(|&tile| tile > 0)?, way))
    };
    let slides = phrases::slides(words(), |_| false)
        .filter(|_| !is_cut_short)
        .and_then(|slides| slides.into_iter().map(numbered).collect::<Option<Vec<_>>>());
    // `1 left` is a count and its one move, as `batch --solve` prints them.
    if let Some(slides) = slides.filter(|slides| slides.len() > 1 || count != Some(1)) {
        return unless_too_many(slides);
    }
    // Where most words are tiles, any other is the mistake.
    if 2 * words().map(bare).filter(|word| is_number(word)).count() > words().count() {
        return Notation::Numbers.read_words(start, words().map(bare), metric).map(Answer::Moves);
    }
    let notation = phrases::notation(notation, items(&plain));
    counted(start, notation.read_words(start, words().skip(count.iter().len()), metric)?, count, metric)
}

fn unless_too_many(moves: Vec<WrittenMove>) -> Result<Answer, MoveError> {
    if moves.len() > Notation::MAX_MOVES { Err(MoveError::too_many()) } else { Ok(Answer::Moves(moves)) }
}

/// The `moves`, unless they come with a `count` that is not theirs.
pub(super) fn counted(
    start: &Board,
    moves: Vec<WrittenMove>,
    count: Option<usize>,
    metric: Metric,
) -> Result<Answer, MoveError> {
    match count.map(|count| (count, written::count(start, moves.iter().copied(), metric))) {
        Some((count, found)) if count != found => Err(MoveError {
            number: found.min(count) + 1,
            reason: format!(
                "the count is {count}, but the number of moves is {found}{}",
                if metric == Metric::Multi { ", as a push of several tiles is one" } else { "" }
            ),
        }),
        _ => Ok(Answer::Moves(moves)),
    }
}

/// Arrows are directions where nothing else could be a move, a tile or a board.
fn without_arrows(mut text: String) -> String {
    if !text.contains(char::is_alphanumeric) {
        text = DIRECTIONS.iter().fold(text, |text, &(arrow, letter)| text.replace(arrow, letter));
    }
    let has_steps = text.contains(char::is_alphanumeric);
    ARROWS.iter().filter(|_| has_steps).fold(text, |text, arrow| text.replace(arrow, " "))
}

fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(|c| is_separator(c) || ";`{}|/".contains(c)).filter(|word| !word.is_empty())
}

/// The words, which hyphens part too, as do the plus signs between the tiles of a push.
fn items(text: &str) -> impl Iterator<Item = &str> + Clone {
    words(text).flat_map(|word| word.split(move |c| ['-', '+'].contains(&c) && !word.starts_with(c)))
}

fn is_number(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}

/// The moves from board to board, if `text` is boards alone.
fn read_boards(start: &Board, text: &str, metric: Metric) -> Option<Vec<WrittenMove>> {
    let (mut boards, mut cells) = (Vec::new(), Vec::new());
    let is_ruler = |word: &str| word.chars().count() > 2 && !word.contains(char::is_alphanumeric);
    let (whole, mut pieces) = (start.shape().cells(), 0);
    for word in words(text).filter(|word| !is_ruler(word)) {
        cells.push(word);
        // A large board has a word for each cell, unless hyphens join them.
        pieces += word.split('-').filter(|piece| !piece.is_empty()).count();
        let is_joined = word.trim_matches('-').contains('-') && (whole - 1..=whole).contains(&pieces);
        let may_be_whole = whole <= PACKED_CELLS || cells.len() == whole || is_joined;
        let parse = |text: &str| Board::parse(text, Some(start.shape())).ok();
        let whole_board = |text: String| parse(&text).or_else(|| parse(text.strip_suffix(['.', '!'])?));
        let Some(board) = may_be_whole.then(|| cells.join(" ")).and_then(whole_board) else {
            (cells.len() < whole).then_some(())?;
            continue;
        };
        cells.clear();
        pieces = 0;
        boards.push(board);
    }
    (!boards.is_empty() && cells.iter().all(|&word| word == "."))
        .then(|| moves_between(start, boards, metric))
}

/// The start may be the first of `boards` or not.
pub(super) fn moves_between(start: &Board, mut boards: Vec<Board>, metric: Metric) -> Vec<WrittenMove> {
    if boards.first() != Some(start) {
        boards.insert(0, start.clone());
    }
    let slide = |pair: &[Board], step: Move| {
        let line = std::iter::successors(pair[0].moved(step), |board| board.moved(step));
        Some(vec![WrittenMove::Step(step); 1 + line.take(metric.reach()).position(|board| board == pair[1])?])
    };
    let slides = |pair: &[Board]| Move::ALL.into_iter().find_map(|step| slide(pair, step));
    boards.windows(2).flat_map(|pair| slides(pair).unwrap_or_else(|| vec![WrittenMove::Leap])).collect()
}
