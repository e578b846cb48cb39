//! A solution as text.

use std::fmt::{self, Write};
use std::str::FromStr;

use super::{SettingError, named_moves};
use crate::puzzle::{Board, Move, Order};

/// A way to write moves. The examples all take `12345678.` to `123.46758`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Notation {
    /// Where the blank goes, as judges write it: `lul`.
    #[default]
    Blank,
    /// Where the blank goes, in words: `Left Up Left`.
    Words,
    /// Where the tile slides, with runs as `R2`, as speed-solvers write it: `RDR`.
    Tile,
    /// The tile that moves, by its number or its label: `8 5 4`.
    Numbers,
    /// Where the tile slides, in words, as learning environments name moves: `Right Down Right`.
    TileWords,
    /// For reading: directions of the blank in any form, tiles, or the boards on the way. It is
    /// written as [`Blank`](Self::Blank).
    Any,
    /// As [`Any`](Self::Any), but directions are the tile's. It is written as [`Tile`](Self::Tile).
    AnyTile,
}

const NAMES: [(&str, Notation); 7] = [
    ("blank", Notation::Blank),
    ("words", Notation::Words),
    ("tile", Notation::Tile),
    ("numbers", Notation::Numbers),
    ("tile-words", Notation::TileWords),
    ("any", Notation::Any),
    ("any-tile", Notation::AnyTile),
];

impl Notation {
    /// The most moves that are read as one solution. An estimate of the largest board has fewer.
    pub const MAX_MOVES: usize = 10_000_000;

    /// The text of `moves`, played from `start`.
    ///
    /// [`Numbers`](Self::Numbers) has no name for a move that leaves the board, and writes `?`.
    pub fn spell(self, start: &Board, moves: &[Move]) -> String {
        match self {
            Self::Blank | Self::Any => moves.iter().map(|&step| letter(step)).collect(),
            Self::Words => moves.iter().map(|&step| word(step)).collect::<Vec<_>>().join(" "),
            Self::TileWords => moves.iter().map(|step| word(step.opposite())).collect::<Vec<_>>().join(" "),
            Self::Tile | Self::AnyTile => spell_slides(moves),
            Self::Numbers => spell_numbers(start.clone(), moves),
        }
    }

    pub(super) const fn name(self) -> &'static str {
        NAMES[self as usize].0
    }
}

impl FromStr for Notation {
    type Err = SettingError;

    /// Reads `blank`, `words`, `tile`, `numbers`, `tile-words`, `any` or `any-tile`.
    fn from_str(text: &str) -> Result<Self, SettingError> {
        let named = NAMES.into_iter().find(|&(name, _)| name == text).map(|(_, notation)| notation);
        named.ok_or_else(|| {
            SettingError::new("the notation blank, words, tile, numbers, tile-words, any or any-tile", text)
        })
    }
}

/// Writes the letter of the blank's direction: `d`, `l`, `r` or `u`.
impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        letter(*self).fmt(f)
    }
}

/// Reads the blank's direction as a letter or a word, in any case.
impl FromStr for Move {
    type Err = SettingError;

    fn from_str(text: &str) -> Result<Self, SettingError> {
        let step = text.parse().ok().and_then(move_of_letter).or_else(|| move_of_word(text));
        step.ok_or_else(|| SettingError::new("a move such as u or Up", text))
    }
}

impl FromStr for Order {
    type Err = SettingError;

    fn from_str(text: &str) -> Result<Self, SettingError> {
        let moves: Option<Vec<Move>> = text.chars().map(move_of_letter).collect();
        moves
            .and_then(|moves| Self::new(moves.try_into().ok()?))
            .or(text.eq_ignore_ascii_case("any").then_some(Self::ANY))
            .ok_or_else(|| {
                SettingError::new(
                    "an order with each of d, l, r and u once, such as udlr, or the word any",
                    text,
                )
            })
    }
}

pub(super) fn move_of_word(text: &str) -> Option<Move> {
    Move::ALL.into_iter().find(|&step| word(step).eq_ignore_ascii_case(text))
}

/// The move whose [`letter`] this is, in either case.
pub(super) fn move_of_letter(c: char) -> Option<Move> {
    Move::ALL.into_iter().find(|&step| letter(step) == c.to_ascii_lowercase())
}

/// Splits `R12DL` into right, 12 and `DL`.
pub(super) fn read_letter(word: &str) -> Option<(Move, usize, &str)> {
    let step = move_of_letter(word.chars().next()?)?;
    let rest = word[1..].trim_start_matches(|c: char| c.is_ascii_digit());
    let times = match &word[1..word.len() - rest.len()] {
        "" => 1,
        digits => digits.parse().unwrap_or(usize::MAX),
    };
    (times > 0).then_some((step, times, rest))
}

/// Splits `LeftUp` into left, 1 and `Up`.
pub(super) fn read_name(word: &str) -> Option<(Move, usize, &str)> {
    [2, 4, 5].into_iter().find_map(|length| {
        let (name, rest) = word.split_at_checked(length)?;
        Some((move_of_word(name)?, 1, rest))
    })
}

/// Whether `word` is directions alone, as letters or as names.
pub(super) fn spells_moves(mut word: &str) -> bool {
    while let Some((.., rest)) = read_name(word).or_else(|| read_letter(word)) {
        word = rest;
    }
    word.is_empty()
}

const fn letter(step: Move) -> char {
    match step {
        Move::Down => 'd',
        Move::Left => 'l',
        Move::Right => 'r',
        Move::Up => 'u',
    }
}

pub(super) const fn word(step: Move) -> &'static str {
    match step {
        Move::Down => "Down",
        Move::Left => "Left",
        Move::Right => "Right",
        Move::Up => "Up",
    }
}

fn spell_slides(moves: &[Move]) -> String {
    let mut text = String::with_capacity(moves.len());
    for run in moves.chunk_by(Move::eq) {
        text.push(letter(run[0].opposite()).to_ascii_uppercase());
        if run.len() > 1 {
            text += &run.len().to_string();
        }
    }
    text
}

fn spell_numbers(mut board: Board, moves: &[Move]) -> String {
    let mut text = String::with_capacity(3 * moves.len());
    for &step in moves {
        let label = board.is_labelled().then(|| named_moves::spell(&board, step)).flatten();
        match board.play(step) {
            _ if label.is_some() => text.extend(label),
            // Most tiles have one digit, which is not worth a formatter.
            Some(tile @ ..10) => text.push((b'0' + tile as u8).into()),
            Some(tile) => _ = write!(text, "{tile}"),
            None => text.push('?'),
        }
        text.push(' ');
    }
    text.pop();
    text
}
