//! A tablebase for sliding-tile puzzles.

mod notation;
mod puzzle;

pub use notation::{BLANKS, BoardText, ParseError, Style, Target};
pub use puzzle::{Board, BoardError, Move, Shape, ShapeError};
