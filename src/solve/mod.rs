//! What follows from distances: paths, grades, counts and random boards.

mod check;
mod dealt;
mod deck;
mod difficulty;
mod engine;
mod grade;
mod layers;
mod near;
mod paths;
mod rubric;
mod sampled;
mod scramble;
mod shuffled;
mod verdict;
mod walker;

pub(crate) use check::Measure;
pub use difficulty::Difficulty;
pub(crate) use engine::Engine;
pub use grade::Grade;
pub use paths::Solutions;
pub use rubric::{Rubric, Wanted};
pub use scramble::{Draw, Pairs, Scrambles};
pub use verdict::{AnswerFault, Verdict};
