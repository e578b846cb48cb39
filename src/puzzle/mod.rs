//! The nouns of the game, valid by construction.

mod board;
mod error;
mod metric;
mod moves;
mod shape;

pub use board::Board;
pub(crate) use board::{PACKED_CELLS, first_zero};
pub use error::{BoardError, ShapeError};
pub use metric::Metric;
pub use moves::{Move, way_between};
pub use shape::Shape;
