//! The answers that say that there is no solution.

use super::markup::{bare, sentence, unwrapped};
use super::steps::is_separator;

const CLAIMS: [&str; 5] = ["-1", "unsolvable", "not solvable", "no solution", "impossible"];
/// What may stand before a claim, to make a sentence of it.
const SUBJECTS: [&str; 5] = ["this puzzle is ", "the puzzle is ", "it is ", "there is ", ""];

pub(super) fn is_claim(sentence: &str) -> bool {
    let sentence = bare(sentence.trim_matches(is_separator));
    let is_claim = |claim: &str| CLAIMS.iter().any(|known| claim.eq_ignore_ascii_case(known));
    SUBJECTS.iter().any(|subject| {
        sentence
            .split_at_checked(subject.len())
            .is_some_and(|(first, claim)| first.eq_ignore_ascii_case(subject) && is_claim(claim))
    })
}

/// Whether `answer` is one of `claims`, in any case and whatever is around it.
pub(crate) fn is_among(claims: &[String], answer: &str) -> bool {
    let gist = |text: &str| sentence(&unwrapped(text)).trim_matches(is_separator).to_lowercase();
    let said = gist(answer);
    // The claim `[]` has no gist, and must not be met by silence.
    claims
        .iter()
        .any(|claim| if said.is_empty() { claim.trim() == answer.trim() } else { gist(claim) == said })
}
