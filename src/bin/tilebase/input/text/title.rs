//! Telling a title, which may be skipped, from a damaged board, which may not.

use tilebase::{BoardText, Target};

use crate::input::error::Cause;
use crate::input::fields::Role;

/// What programs write where a value is missing.
const PLACEHOLDERS: [&str; 7] = ["nan", "na", "null", "none", "nil", "undefined", "error"];

/// What a header might call the target, and the start, besides the names of their fields.
const TARGET_WORDS: [&str; 7] = ["end", "final", "finish", "destination", "solved", "to", "after"];
const START_WORDS: [&str; 7] = ["begin", "source", "from", "scramble", "scrambled", "shuffled", "before"];

/// Few titles have as many different digits, and a damaged 3x3 board still does.
const BOARD_DIGITS: u32 = 6;

/// A line of words above the first board.
pub struct Title {
    /// Whether it has delimiters and names a start, as a CSV header does.
    pub is_header: bool,
}

impl Title {
    /// The title that `line` is, if any. Fails if skipping it could change what the boards mean.
    pub fn read(line: &[u8]) -> Result<Option<Self>, Cause> {
        let line = String::from_utf8_lossy(line).to_lowercase();
        let tokens = tokens(&line);
        let words: Vec<&str> = tokens.iter().copied().filter(|token| is_word(token)).collect();
        let numbers = tokens.iter().filter(|token| token.contains(char::is_numeric)).count();
        if distinct_digits(&tokens) >= BOARD_DIGITS
            || numbers > words.len()
            || is_lettered_board(&line)
            || words.iter().all(|word| PLACEHOLDERS.contains(word))
        {
            return Ok(None);
        }

        let role = |word: &str| Role::of(word.as_bytes());
        let unlabelled: Vec<&str> = words.iter().copied().filter(|word| role(word).is_none()).collect();
        if unlabelled.join("-").parse::<Target>().is_ok() {
            return Err(Cause::TargetName);
        }
        let start = words.iter().position(|word| matches!(role(word), Some(Role::Start { .. })));
        let target = words.iter().position(|word| role(word) == Some(Role::Target));
        let target_by_any_name = target.or(words.iter().position(|word| TARGET_WORDS.contains(word)));
        let start_by_any_name = start.or(words.iter().position(|word| START_WORDS.contains(word)));
        if target == Some(0)
            || target_by_any_name.zip(start_by_any_name).is_some_and(|(target, start)| target < start)
        {
            return Err(Cause::TargetFirst);
        }
        Ok(Some(Self { is_header: start.is_some() && line.contains([',', ';', '\t']) }))
    }
}

/// Whether a row of CSV holds a board, or what is left of one.
pub fn holds_board(line: &[u8]) -> bool {
    let is_whole = |text: BoardText| text.board(None).is_ok() || text.pair(None).is_ok();
    distinct_digits(&tokens(&String::from_utf8_lossy(line))) >= BOARD_DIGITS
        || line.split(|byte| b",;\t".contains(byte)).any(|field| BoardText::new(field).is_ok_and(is_whole))
}

/// Whether a line has most of the different digits of a board of so many cells.
pub fn has_digits_of(cells: usize, line: &[u8]) -> bool {
    distinct_digits(&[&String::from_utf8_lossy(line)]) >= (cells as u32 - 2).min(BOARD_DIGITS)
}

/// Whether a line is a 3x3 board with the letters a to h for tiles.
fn is_lettered_board(line: &str) -> bool {
    let letters = || line.chars().filter(|&c| c.is_alphabetic() && c != 'x');
    letters().all(|c| matches!(c, 'a'..='h')) && ('a'..='h').all(|tile| letters().any(|c| c == tile))
}

/// The runs of letters and digits, but for those of dates and times.
fn tokens(line: &str) -> Vec<&str> {
    let phrases = line.split(|c: char| c.is_whitespace() || ",;\"()".contains(c));
    let phrases = phrases.filter(|phrase| !is_date_or_time(phrase));
    let tokens = phrases.flat_map(|phrase| phrase.split(|c: char| !is_letter(c) && !c.is_numeric()));
    tokens.filter(|token| !token.is_empty()).collect()
}

/// As `2024-03-15`, `15.3.2024`, `3/15/24`, `10:30` or `2024-03-15T10:30:00Z`.
fn is_date_or_time(phrase: &str) -> bool {
    let lengths: Vec<usize> =
        phrase.split(|c: char| !c.is_ascii_digit()).map(str::len).filter(|&n| n > 0).collect();
    match lengths[..] {
        [4, 1 | 2, 1 | 2, ..] | [1 | 2, 1 | 2, 4] => true,
        [1 | 2, 1 | 2, 2] => phrase.len() <= 8,
        [1 | 2, 2, ..] => phrase.contains(':'),
        _ => false,
    }
}

/// Bytes that are not UTF-8 are most likely letters of another encoding.
fn is_letter(c: char) -> bool {
    c.is_alphabetic() || c == char::REPLACEMENT_CHARACTER
}

fn is_word(token: &str) -> bool {
    token.chars().all(is_letter) && token.chars().filter(|&c| c != 'x').count() >= 2
}

fn distinct_digits(tokens: &[&str]) -> u32 {
    let digits = tokens.iter().flat_map(|token| token.chars()).filter(|c| c.is_numeric());
    // In ASCII, full-width and most other scripts, the low four bits tell digits apart.
    digits.fold(0u16, |seen, digit| seen | 1 << (u32::from(digit) % 16)).count_ones()
}
