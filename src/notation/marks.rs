//! What stands around one word or after the last, and says nothing of the moves.

const STOPS: [char; 2] = ['.', '!'];
pub(super) const EMPHASIS: [char; 3] = ['*', '_', '$'];
/// What a program prints before the name of a move, as in `Action.RIGHT`.
const ENUMS: [&str; 6] = ["action", "actions", "direction", "directions", "move", "moves"];

/// Without a full stop at its end.
pub(super) fn sentence(text: &str) -> &str {
    text.trim().strip_suffix(STOPS).unwrap_or(text)
}

/// A word without its marks, unless it is nothing else.
pub(super) fn bare(word: &str) -> &str {
    let bare =
        word.trim_start_matches(EMPHASIS).trim_end_matches(|c| EMPHASIS.contains(&c) || STOPS.contains(&c));
    match bare.split_once('.') {
        Some((kind, member)) if ENUMS.iter().any(|known| kind.eq_ignore_ascii_case(known)) => member,
        _ if bare.is_empty() => word,
        _ => bare,
    }
}

/// Whether a word only joins moves, or says that one comes.
pub(super) fn is_link(word: &str) -> bool {
    ["and", "then", "move"].iter().any(|link| word.eq_ignore_ascii_case(link))
}

/// `text` without a count at its end, as in `lul (3 moves)`, and that count.
pub(super) fn without_count(text: &str) -> (&str, Option<usize>) {
    let counted = || {
        let (moves, remark) = sentence(text).trim_end().strip_suffix(')')?.rsplit_once('(')?;
        let (count, unit) = remark.split_once(' ')?;
        let is_unit = ["move", "moves", "step", "steps"].iter().any(|known| unit.eq_ignore_ascii_case(known));
        is_unit.then_some((moves.trim_end(), Some(count.parse().ok()?)))
    };
    counted().unwrap_or((text, None))
}

/// Without each full stop that follows a closing bracket or quote, where it would pass for a word.
pub(super) fn without_stray_stops(text: &str) -> String {
    let pieces = text.split_inclusive(char::is_whitespace).map(|piece| {
        let word = piece
            .trim_end()
            .strip_suffix(STOPS)
            .filter(|word| word.ends_with(['`', ')', ']', '}', '"', '\'']));
        word.unwrap_or(piece)
    });
    pieces.collect::<Vec<_>>().join(" ")
}
