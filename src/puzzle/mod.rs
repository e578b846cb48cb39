//! The nouns of the game, valid by construction.

mod board;
mod bounds;
mod error;
mod goal;
mod metric;
mod moves;
mod order;
mod shape;

pub use board::Board;
pub(crate) use board::{PACKED_CELLS, first_zero};
pub use bounds::Bounds;
pub use error::{BoardError, ShapeError};
pub(crate) use goal::{BLANK, Goal};
pub use metric::Metric;
pub use moves::Move;
pub use order::Order;
pub use shape::Shape;
