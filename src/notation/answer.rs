//! Reading an answer in a given notation.

use super::steps::is_separator;
use super::written::{Answer, MoveError, play};
use super::{Notation, any};
use crate::puzzle::{Board, Metric, Move};

impl Notation {
    /// The moves in `text`, played from `start`. Any case will do.
    ///
    /// ```
    /// use tilebase::{Move, Notation};
    ///
    /// let moves = Notation::Any.parse(&"12345678.".parse()?, "1. Left 2. Up")?;
    /// assert_eq!(moves, [Move::Left, Move::Up]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// A move cannot be read or cannot be played, or the text says that there is no solution.
    pub fn parse(self, start: &Board, text: &str) -> Result<Vec<Move>, MoveError> {
        let Answer::Moves(moves) = self.read_labelled(start, text, Metric::Single, &|_| false)? else {
            return Err(MoveError { number: 1, reason: "this says that there is no solution".into() });
        };
        play(start, moves.into_iter(), Metric::Single).map(|(moves, _)| moves)
    }

    /// Nothing here checks that the moves can be played.
    pub(super) fn read(
        self,
        start: &Board,
        text: &str,
        metric: Metric,
        arrives: &dyn Fn(&Board) -> bool,
    ) -> Result<Answer, MoveError> {
        if matches!(self, Self::Any | Self::AnyTile) {
            return any::read(self, start, text, metric, arrives);
        }
        let claim = text.trim_matches(is_separator);
        if claim == "-1" || claim.eq_ignore_ascii_case("unsolvable") {
            return Ok(Answer::Unsolvable);
        }
        // Hyphens may join the words of a push.
        let is_joined = |word: &str| metric == Metric::Multi && !word.starts_with('-');
        let items =
            || text.split(is_separator).flat_map(|word| word.split(move |c| c == '-' && is_joined(word)));
        let moves = self.read_words(start, items(), metric).map_err(|mut error| {
            let words = if self == Self::Tile { Self::TileWords } else { Self::Words };
            if words.read_words(start, items(), metric).is_ok() {
                error.reason += &format!("; the answer reads in the {} notation", words.name());
            }
            error
        })?;
        Ok(Answer::Moves(moves))
    }
}
