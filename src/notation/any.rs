//! An answer in whichever form it has.
//!
//! The form decides how it is read. Once its markup is off, an answer is a claim, boards, tiles, directions, or tiles
//! with their directions, and may have a count.

use super::Notation;
use super::claim::is_claim;
use super::list::{without_bullets, without_numbering};
use super::marks::{bare, sentence, without_count, without_stray_stops};
use super::moves::{move_of_letter, move_of_word, spells_moves};
use super::phrases::{self, is_preamble};
use super::steps::{is_separator, read_words};
use super::wrappers::{headed, unwrapped};
use super::written::{self, Answer, MoveError, WrittenMove};
use crate::puzzle::{Board, Metric, Move, PACKED_CELLS};

/// Between other things, these only part them.
const ARROWS: [&str; 6] = ["-->", "->", "=>", "→", "⇒", ">"];
/// Plain and as emoji, which may have a selector after them.
const DIRECTIONS: [([char; 2], &str); 4] =
    [(['↓', '⬇'], "d"), (['←', '⬅'], "l"), (['→', '➡'], "r"), (['↑', '⬆'], "u")];
const SELECTORS: [char; 2] = ['\u{FE0E}', '\u{FE0F}'];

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
    let (said, text) = headed(text);
    let (text, count) = without_count(&text);
    match read_plain(said.unwrap_or(notation), start, text, metric)? {
        Answer::Moves(moves) => counted(start, moves, count, metric),
        claim => Ok(claim),
    }
}

/// The other reading of `1 left`, which [`read`] takes for a count and a move, as `batch --solve` prints them.
pub(super) fn slide_of_tile_one(text: &str) -> Option<WrittenMove> {
    let text = unwrapped(text);
    let ["1", way] = Vec::from_iter(items(sentence(&text)).map(bare).take(3))[..] else { return None };
    Some(WrittenMove::TileSlide(1, move_of_word(way)?))
}

/// An answer whose wrappers are off.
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
    if leading_count(&text) == Some(0) && items(sentence(&text)).nth(1).is_none() {
        return Ok(Answer::Moves(Vec::new()));
    }
    let is_like_tile = |tile: usize| tile < start.shape().cells().max(20);
    let are_tiles = items(sentence(&text))
        .all(|word| is_number(word) && !word.starts_with('0') && word.parse().is_ok_and(is_like_tile));
    let plain = without_stray_stops(&text);
    let others = || {
        [&text, &plain].into_iter().filter(|_| !are_tiles).find_map(|text| read_boards(start, text, metric))
    };
    match boards.or_else(others) {
        Some(moves) => unless_too_many(moves),
        None => read_moves(notation, start, &plain, metric),
    }
}

/// Tiles, tiles with their ways, or directions.
fn read_moves(notation: Notation, start: &Board, text: &str, metric: Metric) -> Result<Answer, MoveError> {
    let (all, count) = (items(sentence(text)), leading_count(text));
    // A word such as `move` is the mistake if no move follows it.
    let is_cut_short = all.clone().last().is_some_and(is_preamble);
    let is_move = |word: &str| is_cut_short || !is_preamble(word);
    let words = || all.clone().filter(|word| is_move(word));
    let names = words().map(|word| bare(word).trim_end_matches(':'));
    let numbers = names.filter(|word| !word.is_empty() && is_number(word)).count();
    // Where most words are tiles, any other is the mistake.
    if 2 * numbers > words().count() {
        return Notation::Numbers.read_words(start, words().map(bare), metric).map(Answer::Moves);
    }
    let is_counted = count == Some(1) && all.clone().count() == 2;
    match phrases::slides(words(), |_| false).map(numbered) {
        Err(error) if numbers > 1 => Err(error),
        Ok(Some(slides)) if !slides.is_empty() && !is_cut_short && !is_counted => unless_too_many(slides),
        _ => {
            let words = phrases::with_notations(notation, all.clone()).filter(|(_, word)| is_move(word));
            counted(start, read_words(start, words.skip(count.iter().len()), metric)?, count, metric)
        }
    }
}

fn numbered(slides: Vec<(&str, Move)>) -> Option<Vec<WrittenMove>> {
    let tile = |name: &str| name.parse().ok().filter(|&tile| tile > 0);
    slides.into_iter().map(|(name, way)| Some(WrittenMove::TileSlide(tile(name)?, way))).collect()
}

fn leading_count(text: &str) -> Option<usize> {
    items(sentence(text)).next().filter(|&word| is_number(word))?.parse().ok()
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
fn without_arrows(text: String) -> String {
    match text.contains(char::is_alphanumeric) {
        true => parted(text, |word| !spells_moves(word)),
        false => with_letters(text, ["", ""]),
    }
}

/// Arrows only part the items of `text`, unless one follows its last tile too, and so each is a tile's way.
pub(super) fn parted(text: String, may_be_tile: impl Fn(&str) -> bool) -> String {
    let last = sentence(&text).trim_end_matches(|c| is_separator(c) || SELECTORS.contains(&c));
    let ends_in_arrow = DIRECTIONS.iter().any(|&(arrow, _)| last.ends_with(arrow));
    let are_ways = ends_in_arrow && items(&text).all(may_be_tile);
    // Without the `to`, tile 1 could pass for a count.
    let text = if are_ways { with_letters(text, [" to ", " "]) } else { text };
    ARROWS.iter().fold(text, |text, arrow| text.replace(arrow, " "))
}

/// With a letter for each arrow, between `before` and `after`.
fn with_letters(text: String, [before, after]: [&str; 2]) -> String {
    DIRECTIONS.iter().fold(text, |text, &(arrows, letter)| {
        let letter = [before, letter, after].concat();
        // A selector elsewhere is part of a label.
        let selected = arrows
            .into_iter()
            .flat_map(|arrow| SELECTORS.map(|selector| String::from_iter([arrow, selector])));
        selected.fold(text, |text, arrow| text.replace(&arrow, &letter)).replace(arrows, &letter)
    })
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
