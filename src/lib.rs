//! A tablebase for sliding-tile puzzles.

mod puzzle;

pub use puzzle::{Board, BoardError, Move, Shape, ShapeError};
