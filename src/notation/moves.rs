//! A solution as text.

use std::str::FromStr;

use super::{SettingError, quoted};
use crate::puzzle::{Board, MAX_CELLS, Move};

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
    /// The tile that moves: `8 5 4`.
    Numbers,
}

impl Notation {
    /// The most moves that are read as one solution.
    pub const MAX_MOVES: usize = 1_000_000;

    /// The text of `moves`, played from `start`.
    ///
    /// [`Numbers`](Self::Numbers) has no name for a move that leaves the board, and writes `?`.
    pub fn spell(self, start: &Board, moves: &[Move]) -> String {
        match self {
            Self::Blank => moves.iter().map(|&step| letter(step)).collect(),
            Self::Words => moves.iter().map(|&step| word(step)).collect::<Vec<_>>().join(" "),
            Self::Tile => spell_slides(moves),
            Self::Numbers => spell_numbers(*start, moves),
        }
    }

    /// The moves in `text`, in any case. Nothing here checks that they can be played.
    pub(crate) fn read(self, text: &str) -> Result<Vec<WrittenMove>, Unreadable> {
        let mut moves = Vec::new();
        for mut token in text.split(is_separator) {
            while !token.is_empty() {
                let number = moves.len() + 1;
                let Some((written, times, rest)) = self.read_run(token) else {
                    let mut reason = format!("{} is not {}", quoted(token.as_bytes()), self.expected());
                    if self != Self::Words && Self::Words.read(text).is_ok() {
                        reason += "; the answer reads in the words notation";
                    }
                    return Err(Unreadable { number, reason });
                };
                if times > Self::MAX_MOVES - moves.len() {
                    let reason = format!("a solution has at most {} moves", Self::MAX_MOVES);
                    return Err(Unreadable { number: Self::MAX_MOVES + 1, reason });
                }
                moves.resize(moves.len() + times, written);
                token = rest;
            }
        }
        Ok(moves)
    }

    /// The first move of `token`, how many times it is played, and the rest of the token.
    fn read_run(self, token: &str) -> Option<(WrittenMove, usize, &str)> {
        match self {
            Self::Blank => {
                read_letter(token).map(|(step, times, rest)| (WrittenMove::Blank(step), times, rest))
            }
            Self::Tile => {
                read_letter(token).map(|(slide, times, rest)| (WrittenMove::Slide(slide), times, rest))
            }
            Self::Words => {
                let step = Move::ALL.into_iter().find(|&step| word(step).eq_ignore_ascii_case(token))?;
                Some((WrittenMove::Blank(step), 1, ""))
            }
            Self::Numbers => Some((WrittenMove::Tile(token.parse().ok()?), 1, "")),
        }
    }

    const fn expected(self) -> &'static str {
        match self {
            Self::Blank => "a move in the blank notation (u, d, l or r)",
            Self::Words => "a move in the words notation (Up, Down, Left or Right)",
            Self::Tile => "a move in the tile notation (U, D, L or R)",
            Self::Numbers => "a move in the numbers notation (a tile's number)",
        }
    }
}

impl FromStr for Notation {
    type Err = SettingError;

    /// Reads `blank`, `words`, `tile` or `numbers`.
    fn from_str(text: &str) -> Result<Self, SettingError> {
        match text {
            "blank" => Ok(Self::Blank),
            "words" => Ok(Self::Words),
            "tile" => Ok(Self::Tile),
            "numbers" => Ok(Self::Numbers),
            _ => Err(SettingError::new("the notation blank, words, tile or numbers", text)),
        }
    }
}

/// One move of someone's solution, in the terms that they used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WrittenMove {
    /// The blank goes this way.
    Blank(Move),
    /// A tile slides this way.
    Slide(Move),
    /// This tile slides into the blank.
    Tile(u8),
}

impl WrittenMove {
    /// The board after this move, if it can be played.
    pub(crate) fn play(self, board: &Board) -> Option<Board> {
        match self {
            Self::Blank(step) => board.moved(step),
            Self::Slide(slide) => board.moved(slide.opposite()),
            Self::Tile(tile) => {
                let mut neighbours = Move::ALL.into_iter().filter_map(|step| board.moved(step));
                neighbours.find(|next| next.cells()[board.blank()] == tile)
            }
        }
    }

    /// This move as meant by someone who mixes up the blank's direction and the tile's.
    pub(crate) const fn swapped(self) -> Self {
        match self {
            Self::Blank(step) => Self::Slide(step),
            Self::Slide(step) => Self::Blank(step),
            Self::Tile(_) => self,
        }
    }

    /// Why [`play`](Self::play) refuses this move on `board`.
    pub(crate) fn obstacle(self, board: &Board) -> String {
        let direction = |step| word(step).to_ascii_lowercase();
        match self {
            Self::Blank(step) => format!("the blank cannot go {} from {board}", direction(step)),
            Self::Slide(slide) => format!("no tile can slide {} in {board}", direction(slide)),
            Self::Tile(tile) if tile != 0 && board.cells().contains(&tile) => {
                format!("tile {tile} is not next to the blank in {board}")
            }
            Self::Tile(tile) => format!("there is no tile {tile}"),
        }
    }
}

/// Where and why text stops being moves.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Unreadable {
    /// The move, counted from 1.
    pub(crate) number: usize,
    pub(crate) reason: String,
}

/// Whether `text` is the answer that there is no solution.
pub(crate) fn claims_unsolvable(text: &str) -> bool {
    let answer = text.trim_matches(is_separator);
    answer == "-1" || answer.eq_ignore_ascii_case("unsolvable")
}

/// Brackets and quotes count, so that a printed list such as `['Up', 'Left']` reads as it stands.
fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | '[' | ']' | '(' | ')' | '"' | '\'')
}

/// The move whose [`letter`] this is, in either case.
pub(crate) fn move_of_letter(c: char) -> Option<Move> {
    Move::ALL.into_iter().find(|&step| letter(step) == c.to_ascii_lowercase())
}

const fn letter(step: Move) -> char {
    match step {
        Move::Down => 'd',
        Move::Left => 'l',
        Move::Right => 'r',
        Move::Up => 'u',
    }
}

const fn word(step: Move) -> &'static str {
    match step {
        Move::Down => "Down",
        Move::Left => "Left",
        Move::Right => "Right",
        Move::Up => "Up",
    }
}

/// Splits `R12DL` into right, 12 and `DL`.
fn read_letter(token: &str) -> Option<(Move, usize, &str)> {
    let step = move_of_letter(token.chars().next()?)?;
    let rest = token[1..].trim_start_matches(|c: char| c.is_ascii_digit());
    let times = match &token[1..token.len() - rest.len()] {
        "" => 1,
        digits => digits.parse().unwrap_or(usize::MAX),
    };
    (times > 0).then_some((step, times, rest))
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
    const TILES: [&str; MAX_CELLS] =
        ["?", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13", "14", "15"];
    let tiles = moves.iter().map(|&step| {
        let gap = board.blank();
        board = board.moved(step).unwrap_or(board);
        TILES[usize::from(board.cells()[gap])]
    });
    tiles.collect::<Vec<_>>().join(" ")
}
