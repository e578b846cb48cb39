//! What an answer is expected to be.

use std::str::FromStr;

use super::claim::{gist, is_claim};
use super::marks::{bare, sentence};
use super::steps::is_separator;
use super::wrappers::unwrapped;
use super::written::{Answer, MoveError};
use super::{Notation, SettingError, quoted};
use crate::puzzle::{Board, Metric};

/// What an answer is expected to be. It is read from the name of a notation, or from `distance`.
///
/// The default is moves in [any](Notation::Any) form.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnswerForm {
    /// A solution.
    Moves(Notation),
    /// The number of moves alone.
    Distance,
}

impl AnswerForm {
    /// Any `claims` are the only ways to say that there is no solution.
    pub(crate) fn read(
        self,
        start: &Board,
        text: &str,
        metric: Metric,
        claims: Option<&[String]>,
        arrives: &dyn Fn(&Board) -> bool,
    ) -> Result<Answer, MoveError> {
        if claims.is_some_and(|claims| is_among(claims, text)) {
            return Ok(Answer::Unsolvable);
        }
        let refuse = |why: &str| MoveError {
            number: 1,
            reason: format!("{} is not {why}", quoted(text.trim().as_bytes())),
        };
        let answer = match self {
            Self::Moves(notation) => notation.read(start, text, metric, arrives)?,
            Self::Distance => read_distance(text).ok_or_else(|| refuse("a number of moves"))?,
        };
        match answer {
            Answer::Unsolvable if claims.is_some() => {
                Err(refuse("among the claims that there is no solution"))
            }
            answer => Ok(answer),
        }
    }
}

impl Default for AnswerForm {
    fn default() -> Self {
        Self::Moves(Notation::Any)
    }
}

impl FromStr for AnswerForm {
    type Err = SettingError;

    fn from_str(text: &str) -> Result<Self, SettingError> {
        if text == "distance" { Ok(Self::Distance) } else { text.parse().map(Self::Moves) }
    }
}

/// Whether `answer` is one of `claims`, in any case and whatever is around it.
fn is_among(claims: &[String], answer: &str) -> bool {
    let said = gist(&unwrapped(answer));
    // The claim `[]` has no gist, and must not be met by silence.
    claims.iter().any(|claim| {
        if said.is_empty() { claim.trim() == answer.trim() } else { gist(&unwrapped(claim)) == said }
    })
}

/// A float, since that is what a column of numbers with gaps is saved as.
fn read_distance(text: &str) -> Option<Answer> {
    let text = unwrapped(text);
    let text = sentence(&text).trim_matches(is_separator);
    match bare(text).parse::<f64>() {
        Ok(-1.0) => Some(Answer::Unsolvable),
        Ok(number) if number.abs() < 1e15 => {
            // No float is printed, for the size of the JavaScript package.
            let said = if number.fract() == 0.0 {
                (number as i64).to_string()
            } else {
                bare(text).chars().take(40).collect()
            };
            Some(Answer::Distance(number, said))
        }
        Ok(_) => None,
        Err(_) => is_claim(text).then_some(Answer::Unsolvable),
    }
}
