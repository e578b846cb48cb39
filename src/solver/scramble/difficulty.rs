use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::notation::SettingError;

/// Which boards a scramble draws from.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Difficulty {
    /// Every board that reaches the target.
    #[default]
    Solvable,
    /// The boards at these distances from the target.
    Within(RangeInclusive<u8>),
    /// The boards that are farthest from the target.
    Hardest,
    /// Every board that does not reach the target.
    Unsolvable,
}

impl Difficulty {
    /// The distances that it allows, where those are known without a table.
    pub(super) fn distances(&self) -> Option<RangeInclusive<u8>> {
        match self {
            Self::Solvable => Some(0..=u8::MAX),
            Self::Within(distances) => Some(distances.clone()),
            Self::Hardest | Self::Unsolvable => None,
        }
    }
}

impl FromStr for Difficulty {
    type Err = SettingError;

    /// Reads `20`, `20..25` (both ends included) or `max`.
    fn from_str(text: &str) -> Result<Self, SettingError> {
        if text.eq_ignore_ascii_case("max") {
            return Ok(Self::Hardest);
        }
        // No board is drawn as far as 255 moves, so any greater number means the same.
        let narrow = |distance: u64| u8::try_from(distance).unwrap_or(u8::MAX);
        let (least, most) = text.split_once("..").unwrap_or((text, text));
        match (least.parse(), most.parse()) {
            (Ok(least), Ok(most)) if least <= most => Ok(Self::Within(narrow(least)..=narrow(most))),
            _ => Err(SettingError::new("a distance such as 20, a rising range such as 20..25, or max", text)),
        }
    }
}
