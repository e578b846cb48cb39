use std::str::FromStr;

use crate::notation::{SettingError, move_of_letter};
use crate::puzzle::Move;

/// An order of the blank's four directions, which ranks solutions as a dictionary ranks words.
///
/// The default is `dlru`. Parse any other from its letters, as in `"udlr".parse()`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Order([Move; 4]);

impl Order {
    pub(super) const fn moves(self) -> [Move; 4] {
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
            .and_then(|moves| <[Move; 4]>::try_from(moves).ok())
            .filter(|moves| Move::ALL.iter().all(|step| moves.contains(step)))
            .map(Self)
            .ok_or_else(|| SettingError::new("an order with each of d, l, r and u once, such as udlr", text))
    }
}
