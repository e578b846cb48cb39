//! An answer in whichever form it has.
//!
//! The form alone decides how it is read, and never whether that solves the puzzle. Once its wrapping
//! is off, an answer is a claim, tiles, boards, or directions after perhaps a count.

use super::Notation;
use super::steps::is_separator;
use super::written::{self, Answer, MoveError, WrittenMove};
use crate::puzzle::{Grid, Metric, Move};

const LABELS: [&str; 4] = ["moves", "solution", "answer", "path"];
const CLAIMS: [&str; 5] = ["-1", "unsolvable", "not solvable", "no solution", "impossible"];
/// What may stand before a claim, to make a sentence of it.
const SUBJECTS: [&str; 5] = ["this puzzle is ", "the puzzle is ", "it is ", "there is ", ""];
const ARROWS: [&str; 5] = ["-->", "->", "=>", "→", ">"];

pub(super) fn read(
    notation: Notation,
    start: &Grid,
    text: &str,
    metric: Metric,
) -> Result<Answer, MoveError> {
    let text = without_numbering(&without_bullets(unwrapped(text)));
    // On their own, arrows may be meant as directions.
    let has_steps = text.contains(char::is_alphanumeric);
    let text = ARROWS.iter().filter(|_| has_steps).fold(text, |text, arrow| text.replace(arrow, " "));
    let sentence = text.trim().strip_suffix(['.', '!']).unwrap_or(&text);
    if is_claim(sentence) {
        return Ok(Answer::Unsolvable);
    }
    let words = || words(sentence).flat_map(|word| word.split(move |c| c == '-' && !word.starts_with('-')));
    let is_number = |word: &str| word.bytes().all(|byte| byte.is_ascii_digit());
    let count = words().next().filter(|&word| is_number(word)).and_then(|word| word.parse().ok());
    if count == Some(0) && words().nth(1).is_none() {
        return Ok(Answer::Moves(Vec::new()));
    }
    let is_like_tile = |tile: usize| tile < start.size().cells().max(20);
    let are_tiles =
        words().all(|word| is_number(word) && !word.starts_with('0') && word.parse().is_ok_and(is_like_tile));
    if let Some(boards) = Some(&text).filter(|_| !are_tiles).and_then(|text| read_boards(start, text, metric))
    {
        return Ok(Answer::Moves(boards));
    }
    if words().all(is_number) {
        return Notation::Numbers.read_words(start, words(), metric).map(Answer::Moves);
    }
    let moves = notation.read_words(start, words().skip(count.iter().len()), metric)?;
    match (count, written::count(start, moves.iter().copied(), metric)) {
        (Some(count), found) if count != found => Err(MoveError {
            number: found.min(count) + 1,
            reason: format!("the count is {count}, but the number of moves is {found}"),
        }),
        _ => Ok(Answer::Moves(moves)),
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c| is_separator(c) || ";`{}|/".contains(c)).filter(|word| !word.is_empty())
}

/// Without a label, a code fence, backticks or Markdown's bold.
fn unwrapped(mut text: &str) -> &str {
    loop {
        let before = text.len();
        text = text.trim().trim_start_matches("**").trim_end_matches("**");
        if let Some((label, rest)) = text.split_once(':')
            && LABELS.iter().any(|known| label.trim_end_matches([' ', '*']).eq_ignore_ascii_case(known))
        {
            text = rest;
        }
        if let Some((language, rest)) = text.strip_prefix("```").and_then(|fenced| fenced.split_once('\n'))
            && language.trim().chars().all(char::is_alphabetic)
            && !rest.trim_matches(|c: char| c == '`' || c.is_whitespace()).is_empty()
        {
            text = rest;
        }
        text = text.trim_end_matches('`');
        text =
            if text.starts_with("```") && text.contains('\n') { text } else { text.trim_start_matches('`') };
        if text.len() == before {
            return text;
        }
    }
}

fn without_bullets(text: &str) -> String {
    let items = text.lines().map(str::trim).filter(|line| !line.is_empty());
    let items: Option<Vec<&str>> =
        items.map(|line| ["- ", "* ", "• "].iter().find_map(|bullet| line.strip_prefix(bullet))).collect();
    items
        .filter(|items| items.len() > 1 || !text.contains(char::is_numeric))
        .map_or_else(|| text.into(), |items| items.join("\n"))
}

/// Without the `1.`, `2)` or `Step 3:` of a list that counts up from its very beginning.
fn without_numbering(text: &str) -> String {
    let Some(first) = (0..=1).find(|&number| past_number(text, number).is_some()) else { return text.into() };
    let (mut plain, mut next, mut rest) = (String::new(), first, text);
    while !rest.is_empty() {
        if let Some(item) = past_number(rest, next) {
            (rest, next) = (item, next + 1);
        }
        let word =
            rest.split_inclusive(|c: char| c.is_whitespace() || ",;".contains(c)).next().unwrap_or_default();
        plain += word;
        rest = &rest[word.len()..];
    }
    plain
}

fn past_number(text: &str, number: usize) -> Option<&str> {
    let word =
        text.get(..5).filter(|word| ["step ", "move "].iter().any(|known| word.eq_ignore_ascii_case(known)));
    let item =
        text[word.map_or(0, str::len)..].strip_prefix(&number.to_string())?.strip_prefix(['.', ')', ':'])?;
    item.starts_with(|c: char| c.is_whitespace() || c.is_alphabetic()).then_some(item)
}

fn is_claim(sentence: &str) -> bool {
    let sentence = sentence.trim_matches(is_separator);
    let is_claim = |claim: &str| CLAIMS.iter().any(|known| claim.eq_ignore_ascii_case(known));
    SUBJECTS.iter().any(|subject| {
        sentence
            .split_at_checked(subject.len())
            .is_some_and(|(first, claim)| first.eq_ignore_ascii_case(subject) && is_claim(claim))
    })
}

/// The moves from board to board, if `text` is boards alone. The start may be among them or not.
fn read_boards(start: &Grid, text: &str, metric: Metric) -> Option<Vec<WrittenMove>> {
    let (mut last, mut moves, mut cells, mut is_first) = (start.clone(), Vec::new(), Vec::new(), true);
    let is_ruler = |word: &str| word.chars().count() > 2 && !word.contains(char::is_alphanumeric);
    let whole = start.size().cells();
    for word in words(text).filter(|word| !is_ruler(word)) {
        cells.push(word);
        // A large board has a word for each cell, unless hyphens join them.
        let may_be_whole =
            start.board().is_some() || cells.len() == whole || word.trim_matches('-').contains('-');
        let Some(Ok(grid)) = may_be_whole.then(|| Grid::parse(cells.join(" "), Some(start.size()))) else {
            (cells.len() < whole).then_some(())?;
            continue;
        };
        cells.clear();
        if !std::mem::take(&mut is_first) || grid != *start {
            let slide = |step: Move| {
                let (mut next, mut tiles) = (last.clone(), Vec::new());
                while tiles.is_empty() || next != grid && tiles.len() < metric.reach() {
                    tiles.push(WrittenMove::Tile(next.play(step)?));
                }
                (next == grid).then_some(tiles)
            };
            moves.extend(Move::ALL.into_iter().find_map(slide).unwrap_or_else(|| vec![WrittenMove::Leap]));
        }
        last = grid;
    }
    (!is_first && cells.iter().all(|&word| word == ".")).then_some(moves)
}
