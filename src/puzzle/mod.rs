//! The nouns of the game: small `Copy` values, valid by construction.

mod board;
mod metric;
mod moves;
mod shape;

pub(crate) use board::first_zero;
pub use board::{Board, BoardError};
pub use metric::Metric;
pub use moves::Move;
pub(crate) use shape::MAX_CELLS;
pub use shape::{Shape, ShapeError};
