//! The answers that say that there is no solution.

use super::marks::{EMPHASIS, sentence};
use super::steps::is_separator;

const CLAIMS: [&str; 6] =
    ["-1", "unsolvable", "not solvable", "no solution", "no solution exists", "impossible"];
/// What may stand before a claim, to make a sentence of it.
const SUBJECTS: [&str; 5] = ["this puzzle is ", "the puzzle is ", "it is ", "there is ", ""];
/// No longer text is a claim, so it need not be copied.
const LONGEST: usize = 200;

pub(super) fn is_claim(text: &str) -> bool {
    let text = text.trim_matches(is_separator);
    let said = if text.len() <= LONGEST { gist(text) } else { return false };
    SUBJECTS.iter().any(|subject| said.strip_prefix(subject).is_some_and(|claim| CLAIMS.contains(&claim)))
}

/// In lower case, with no emphasis or full stop.
pub(super) fn gist(text: &str) -> String {
    sentence(&text.replace(EMPHASIS, "")).trim_matches(is_separator).to_lowercase()
}
