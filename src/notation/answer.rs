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
        let Answer::Moves(moves) = self.read(start, text, Metric::Single, &|_| false)? else {
            return Err(MoveError { number: 1, reason: "this says that there is no solution".into() });
        };
        play(start, moves.into_iter(), Metric::Single).map(|(moves, _)| moves)
    }

    /// Where `text` has several readings, one that `arrives` goes first. Its moves may not be playable.
    pub(super) fn read(
        self,
        start: &Board,
        text: &str,
        metric: Metric,
        arrives: &dyn Fn(&Board) -> bool,
    ) -> Result<Answer, MoveError> {
        let is_any = matches!(self, Self::Any | Self::AnyTile);
        let plain = if is_any {
            any::read(self, start, text, metric)
        } else {
            self.read_strictly(start, text, metric)
        };
        let readings = match &plain {
            _ if start.is_labelled() && (is_any || self == Self::Numbers) => {
                self.labelled_readings(start, text, metric, plain)
            }
            Ok(Answer::Moves(moves)) if is_any && moves.len() == 1 => match any::slide_of_tile_one(text) {
                Some(slide) => vec![plain, Ok(Answer::Moves(vec![slide]))],
                None => return plain,
            },
            _ => return plain,
        };
        // The shortest that arrives, or a claim, or moves that can be played, or whatever was read farthest.
        let rank = |answer: &Result<Answer, MoveError>| match answer {
            Ok(Answer::Moves(moves)) => match play(start, moves.iter().copied(), metric) {
                Ok((steps, end)) if arrives(&end) => (0, metric.count(&steps)),
                played => (2 + u8::from(played.is_err()), 0),
            },
            Ok(_) => (1, 0),
            Err(error) => (4, usize::MAX - error.number),
        };
        readings.into_iter().min_by_key(rank).expect("there is a reading")
    }

    fn read_strictly(self, start: &Board, text: &str, metric: Metric) -> Result<Answer, MoveError> {
        let claim = text.trim_matches(is_separator);
        if claim == "-1" || claim.eq_ignore_ascii_case("unsolvable") {
            return Ok(Answer::Unsolvable);
        }
        // Hyphens may join the words of a push.
        let pieces = |word| {
            let is_joined = metric == Metric::Multi && !str::split(word, '-').any(str::is_empty);
            str::split(word, move |c| c == '-' && is_joined)
        };
        let items = || text.split(is_separator).flat_map(pieces);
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
