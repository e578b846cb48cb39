//! The one way from what a user has written to a board, whether its tiles are numbers or labels.

use super::error::{Flaw, ParseError, quoted};
use super::{Rows, Target, labelled, rows};
use crate::puzzle::{Board, Shape};

/// How boards are read. The default reads numbered ones, as [`Board::parse`] does.
///
/// With labels, tiles are any words, which may repeat, and `?` in a target is any tile. Spaces or commas part the cells,
/// or else each character is one. Such boards serve wherever a [`Solver`](crate::Solver) takes a start or a target.
#[derive(Clone, Debug, Default)]
pub struct Reading {
    /// The shape of boards that do not mark their rows. With none, they are squares.
    pub size: Option<Shape>,
    /// Whether tiles are labels.
    pub has_labels: bool,
    /// With labels, the blank's. By default it is `.`, or else `0`.
    pub blank: Option<String>,
}

impl Reading {
    /// With labels, and the defaults for the rest.
    pub const LABELS: Self = Self { size: None, has_labels: true, blank: None };

    /// Reads a start or a target.
    ///
    /// # Errors
    ///
    /// It is not exactly one board, or its rows disagree with the size.
    #[inline(always)]
    pub fn board(&self, text: impl AsRef<[u8]>) -> Result<Board, ParseError> {
        if !self.has_labels {
            return Board::parse(text, self.size);
        }
        self.board_of(&labelled::undrawn_rows(&String::from_utf8_lossy(text.as_ref()))?)
    }

    /// The same, from cells that are already apart, and so are never split or joined as labels.
    ///
    /// # Errors
    ///
    /// They are not exactly one board, or their rows disagree with the size.
    pub fn board_of(&self, rows: &Rows<'_>) -> Result<Board, ParseError> {
        match self.has_labels {
            true => Ok(rows::labelled(rows, self.size, self.blank.as_deref())?),
            false => rows::numbered(rows, self.size),
        }
    }

    /// The same, where a target's name will do too. See [`Target::board_for`].
    ///
    /// # Errors
    ///
    /// It is neither.
    #[inline(always)]
    pub fn target(&self, text: impl AsRef<[u8]>) -> Result<Target, ParseError> {
        if !self.has_labels {
            return Target::parse(text, self.size);
        }
        let word = String::from_utf8_lossy(text.as_ref());
        // With no blank and no `?`, one word is no board, and most likely a misspelt name.
        let is_name = self.blank.is_none()
            && word.trim().split('-').all(|part| !part.is_empty() && part.chars().all(char::is_alphabetic));
        match Target::named(&text) {
            None if is_name => Err(Flaw::UnknownTarget(quoted(word.trim().as_bytes())).into()),
            named => named.map_or_else(|| self.board(&text).map(Target::Board), Ok),
        }
    }
}
