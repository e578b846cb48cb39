//! What follows from distances: paths, grades, counts and random boards.

mod census;
mod deck;
mod descent;
mod difficulty;
mod grade;
mod order;
mod paths;
mod pool;
mod scramble;
mod walker;

pub use difficulty::Difficulty;
pub use grade::{Grade, Verdict};
pub use order::Order;
pub use paths::Solutions;
pub use scramble::Scrambles;
