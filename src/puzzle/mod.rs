//! The nouns of the game, valid by construction.

mod board;
mod bounds;
mod colouring;
mod error;
mod goal;
mod labels;
mod metric;
mod moves;
mod order;
mod shape;

pub use board::Board;
pub(crate) use board::{PACKED_CELLS, first_zero};
pub use bounds::Bounds;
pub(crate) use colouring::Colouring;
pub(crate) use error::tile_name;
pub use error::{BoardError, LabelError, ShapeError};
pub(crate) use goal::{BLANK, Goal};
pub(crate) use labels::{FREE, is_same_label};
pub use metric::Metric;
pub(crate) use metric::Push;
pub use moves::Move;
pub use order::Order;
pub use shape::Shape;
