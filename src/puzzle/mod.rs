//! The nouns of the game, valid by construction. A [`Board`] of a [`Shape`] is small enough for a table, and
//! is `Copy`. A [`Grid`] has any [`Size`].

mod board;
mod grid;
mod metric;
mod misfit;
mod moves;
mod shape;
mod size;

pub use board::Board;
pub(crate) use board::first_zero;
pub use grid::Grid;
pub use metric::Metric;
pub(crate) use misfit::Misfit;
pub use misfit::{BoardError, GridError};
pub use moves::{Move, way_between};
pub(crate) use shape::MAX_CELLS;
pub use shape::{Shape, ShapeError};
pub use size::{MAX_SIDE, Size};
