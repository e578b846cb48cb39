//! Reading the words of an answer as moves.

use super::marks::bare;
use super::moves::{move_of_letter, move_of_word, read_letter, read_name};
use super::written::{MoveError, WrittenMove, count};
use super::{Notation, quoted};
use crate::puzzle::{Board, Metric};

/// Room for most answers. Threads that grow a list for each record come to wait on one lock of the allocator.
const USUAL_MOVES: usize = 128;

/// Each word has its own notation.
pub(super) fn read_words<'a>(
    start: &Board,
    words: impl Iterator<Item = (Notation, &'a str)>,
    metric: Metric,
) -> Result<Vec<WrittenMove>, MoveError> {
    let mut moves = Vec::with_capacity(USUAL_MOVES);
    for (notation, word) in words {
        let is_any = matches!(notation, Notation::Any | Notation::AnyTile);
        let (mut rest, before) = (if is_any { bare(word) } else { word }, moves.len());
        while !rest.is_empty() {
            let Some((written, times, after)) = notation.read_run(rest, start) else {
                let is_run = notation.has_letters() && is_run(word);
                // Where prose is to be expected, the `L` of `Let` is no move.
                moves.truncate(if is_any && !is_run { before } else { usize::MAX });
                let typo = rest.chars().next().filter(|&c| is_run && move_of_letter(c).is_none());
                let blamed = typo.map_or(word, |typo| &rest[..typo.len_utf8()]);
                let reason = format!("{} is not {}", quoted(blamed.as_bytes()), notation.expected());
                return Err(MoveError { number: count(start, moves.into_iter(), metric) + 1, reason });
            };
            if times > Notation::MAX_MOVES - moves.len() {
                return Err(MoveError::too_many());
            }
            moves.resize(moves.len() + times, written);
            rest = after;
        }
    }
    Ok(moves)
}

impl Notation {
    pub(super) fn read_words<'a>(
        self,
        start: &Board,
        words: impl Iterator<Item = &'a str>,
        metric: Metric,
    ) -> Result<Vec<WrittenMove>, MoveError> {
        read_words(start, words.map(|word| (self, word)), metric)
    }

    /// The first move of `word`, how many times it is played, and the rest of the word.
    fn read_run<'a>(self, word: &'a str, start: &Board) -> Option<(WrittenMove, usize, &'a str)> {
        // A number far above the last tile is some other thing, such as a board.
        let is_like_tile = |&number: &u16| number < 256 || start.shape().cells() > 16;
        let (direction, times, rest) = match self {
            Self::Numbers => {
                return Some((WrittenMove::Tile(word.parse().ok().filter(is_like_tile)?), 1, ""));
            }
            Self::Blank | Self::Tile => read_letter(word)?,
            Self::Words | Self::TileWords => (move_of_word(word)?, 1, ""),
            Self::Any | Self::AnyTile => read_name(word).or_else(|| read_letter(word))?,
        };
        let is_tile = matches!(self, Self::Tile | Self::TileWords | Self::AnyTile);
        let written = if is_tile { WrittenMove::Slide(direction) } else { WrittenMove::Blank(direction) };
        Some((written, times, rest))
    }

    const fn has_letters(self) -> bool {
        matches!(self, Self::Blank | Self::Tile | Self::Any | Self::AnyTile)
    }

    const fn expected(self) -> &'static str {
        match self {
            Self::Blank => "a move in the blank notation (u, d, l or r)",
            Self::Words => "a move in the words notation (Up, Down, Left or Right)",
            Self::Tile => "a move in the tile notation (U, D, L or R)",
            Self::Numbers => "a move in the numbers notation (a tile's number)",
            Self::TileWords => "a move in the tile-words notation (Up, Down, Left or Right)",
            Self::Any | Self::AnyTile => {
                "a move; give directions, tiles or boards alone, with no other words"
            }
        }
    }
}

/// Whether three in four of a word's characters, digits aside, are the letters of moves.
fn is_run(word: &str) -> bool {
    let letters = word.chars().filter(|c| !c.is_ascii_digit());
    let moves = letters.clone().filter_map(move_of_letter).count();
    moves > 0 && 4 * moves >= 3 * letters.count()
}

/// Brackets and quotes count, so that a printed list such as `['Up', 'Left']` reads as it stands.
pub(super) fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | '[' | ']' | '(' | ')' | '"' | '\'')
}
