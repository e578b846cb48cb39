use std::str::FromStr;

use super::SettingError;
use super::moves::move_of_letter;
use crate::puzzle::Move;

/// An order of the blank's four directions, which ranks solutions as a dictionary ranks words.
///
/// The default is `dlru`. Parse any other from its letters, as in `"udlr".parse()`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Order([Move; 4]);

impl Order {
    /// The order that ranks `moves` from first to last, if each is there once.
    pub fn new(moves: [Move; 4]) -> Option<Self> {
        Move::ALL.iter().all(|step| moves.contains(step)).then_some(Self(moves))
    }

    pub(crate) const fn moves(self) -> [Move; 4] {
        self.0
    }
}

impl Default for Order {
    fn default() -> Self {
        Self(Move::ALL)
    }
}

impl FromStr for Order {
    type Err = SettingError;

    fn from_str(text: &str) -> Result<Self, SettingError> {
        let moves: Option<Vec<Move>> = text.chars().map(move_of_letter).collect();
        moves
            .and_then(|moves| Self::new(moves.try_into().ok()?))
            .ok_or_else(|| SettingError::new("an order with each of d, l, r and u once, such as udlr", text))
    }
}
