//! Telling words from what may be tiles.

use crate::BoardText;

/// A run of letters and digits.
#[derive(Clone, Copy)]
pub enum Token<'a> {
    /// Such as `Case` or `c12`, but not `x`, `1234S678` or a placeholder.
    Word(&'a str),
    Other(&'a str),
}

/// The tokens of `text`, but for those of dates and times.
pub fn tokens(text: &str) -> impl Iterator<Item = Token<'_>> {
    let phrases = text.split(|c: char| c.is_whitespace() || ",;\"()".contains(c));
    let phrases = phrases.filter(|phrase| !is_date_or_time(phrase));
    let runs = phrases.flat_map(|phrase| phrase.split(|c: char| !is_letter(c) && !c.is_numeric()));
    runs.filter(|run| !run.is_empty())
        .map(|run| if is_word(run) { Token::Word(run) } else { Token::Other(run) })
}

/// The words of a line that has no more numbers than words, as a title does.
pub fn prose(line: &str) -> Option<Vec<&str>> {
    let (mut words, mut numbers) = (Vec::new(), 0);
    for token in tokens(line) {
        match token {
            Token::Word(word) => words.push(word),
            Token::Other(other) => numbers += usize::from(other.contains(char::is_numeric)),
        }
    }
    (words.len() >= numbers.max(1)).then_some(words)
}

fn is_word(run: &str) -> bool {
    run.starts_with(is_letter)
        && run.chars().filter(|c| c.is_numeric()).count() <= 2
        && run.chars().filter(|c| !c.eq_ignore_ascii_case(&'x')).count() >= 2
        && !is_placeholder(run)
}

/// Whether a word stands where a value is missing: the library takes it for a blank, or `batch` wrote it.
fn is_placeholder(word: &str) -> bool {
    word.eq_ignore_ascii_case("error") || BoardText::new(word.as_bytes()).is_ok_and(|text| text.cells() == 1)
}

/// Whether `text` is nothing, or placeholders alone.
pub fn is_missing(text: &[u8]) -> bool {
    let is_missing =
        |token: Token<'_>| matches!(token, Token::Other(other) if !other.contains(char::is_numeric));
    tokens(&String::from_utf8_lossy(text)).all(is_missing)
}

/// Bytes that are not UTF-8 are most likely letters of another encoding.
fn is_letter(c: char) -> bool {
    c.is_alphabetic() || c == char::REPLACEMENT_CHARACTER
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
