//! The bullets and numbers of a list.

use crate::puzzle::{Board, Shape};

/// Markdown lets every item be numbered 1.
pub(super) fn without_bullets(text: &str) -> String {
    let items = text.lines().map(str::trim).filter(|line| !line.is_empty());
    let items: Option<Vec<&str>> = items
        .map(|line| ["- ", "* ", "+ ", "• ", "1. "].iter().find_map(|bullet| line.strip_prefix(bullet)))
        .collect();
    items
        .filter(|items| items.len() > 1 || !text.contains(char::is_numeric))
        .map_or_else(|| text.into(), |items| items.join("\n"))
}

/// Without the `1.`, `2)` or `Step 3:` of a list that counts up from its very beginning. Its items may be boards of `size`.
pub(super) fn without_numbering(text: &str, size: Shape) -> String {
    let Some(first) = (0..=1).find(|&number| past_number(text, number, size).is_some()) else {
        return text.into();
    };
    let (mut plain, mut next, mut rest) = (String::new(), first, text);
    while !rest.is_empty() {
        if let Some(item) = past_number(rest, next, size) {
            (rest, next) = (item, next + 1);
        }
        let word = rest.split_inclusive(is_gap).next().unwrap_or_default();
        plain += word;
        rest = &rest[word.len()..];
    }
    plain
}

fn past_number(text: &str, number: usize, size: Shape) -> Option<&str> {
    let word =
        text.get(..5).filter(|word| ["step ", "move "].iter().any(|known| word.eq_ignore_ascii_case(known)));
    let item =
        text[word.map_or(0, str::len)..].strip_prefix(&number.to_string())?.strip_prefix(['.', ')', ':'])?;
    // Such as `1.a23456789bcdef`.
    let is_board = || text.split(is_gap).next().is_some_and(|word| Board::parse(word, Some(size)).is_ok());
    (item.starts_with(|c: char| c.is_whitespace() || c.is_alphabetic() || !c.is_ascii()) && !is_board())
        .then_some(item)
}

fn is_gap(c: char) -> bool {
    c.is_whitespace() || ",;".contains(c)
}
