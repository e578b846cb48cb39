//! What follows from distances: paths, grades, counts and random boards.

mod dealt;
mod deck;
mod difficulty;
mod engine;
mod grade;
mod layers;
mod paths;
mod scramble;
mod searched;
mod walker;

pub use difficulty::Difficulty;
pub(crate) use engine::Engine;
pub use grade::{AnswerFault, Grade, Verdict};
pub use paths::Solutions;
pub use scramble::Scrambles;
