//! What stands before an answer and says that it is one, as `Final answer:` and the key `tile_moves` do.

use super::Notation;

/// A heading ends in one of these. Where an object has several, the first is likeliest to hold its answer.
const NOUNS: [&str; 11] = [
    "moves",
    "actions",
    "directions",
    "sequence",
    "solution",
    "answer",
    "path",
    "steps",
    "plan",
    "result",
    "output",
];
/// The rest often head reasoning, or a word such as `success`.
const SURE_NOUNS: usize = 7;
/// Any other, such as `tried`, may head something else.
const SURE_ADJECTIVES: [&str; 7] = ["final", "optimal", "shortest", "solution", "move", "tile", "blank"];
pub(super) const BLANK: [&str; 4] = ["blank", "gap", "empty", "space"];

/// In lower case, and parted where a name such as `isSolvable` or `tile_moves` has several.
pub(super) fn words(text: &str) -> Vec<String> {
    let (mut parted, mut last) = (String::new(), ' ');
    for c in text.chars() {
        parted.extend(
            (std::mem::replace(&mut last, c).is_ascii_lowercase() && c.is_ascii_uppercase()).then_some(' '),
        );
        parted.push(if c.is_alphanumeric() { c.to_ascii_lowercase() } else { ' ' });
    }
    parted.split_whitespace().map(String::from).collect()
}

/// The place among the nouns of the one that `key` ends in, and whether such a key surely holds the answer.
pub(super) fn of_key(key: &str) -> Option<(usize, bool)> {
    let noun = words(key).pop()?;
    let place = NOUNS.iter().position(|&known| known == noun)?;
    Some((place, place < SURE_NOUNS && !is_aside(key)))
}

/// Whether the words before its noun may make `key` that of something else, as in `shorter_solution`.
pub(super) fn is_aside(key: &str) -> bool {
    words(key).iter().rev().skip(1).any(|word| !SURE_ADJECTIVES.contains(&word.as_str()))
}

/// A heading of up to three words, and what follows. It ends in a colon or an equals sign, or is Markdown's.
pub(super) fn split(text: &str) -> Option<(&str, &str)> {
    let (heading, rest) = text.split_once(|c| c == ':' || c == '=' || c == '\n' && text.starts_with('#'))?;
    let mut words = heading.trim_matches([' ', '*', '#']).split_whitespace().rev();
    let is_known =
        words.next().is_some_and(|last| NOUNS.iter().any(|known| last.eq_ignore_ascii_case(known)));
    let is_adjective =
        |word: &str| word.chars().all(char::is_alphabetic) && !["no", "not"].contains(&&*word.to_lowercase());
    (is_known && words.clone().count() <= 2 && words.all(is_adjective)).then_some((heading, rest))
}

/// That of the directions below `heading`, if it says whose they are.
pub(super) fn notation(heading: &str) -> Option<Notation> {
    let words = words(heading);
    match Vec::from_iter(words.iter().map(String::as_str))[..] {
        // These name the puzzle, as `Sliding tile solution` does.
        [.., "sliding", _, _] | [.., "answer" | "output" | "result" | "solution"] => None,
        [.., name, "tile", _] | [.., name, _] if BLANK.contains(&name) => Some(Notation::Any),
        [.., "tile", _] => Some(Notation::AnyTile),
        _ => None,
    }
}
