//! A tablebase for sliding-tile puzzles: the fewest moves between any two boards, in one lookup.
//!
//! ```
//! use tilebase::{Board, Table};
//!
//! let start: Board = "12345678.".parse()?;
//! let target: Board = "123.46758".parse()?;
//! let table = Table::find(start.shape())?;
//! assert_eq!(table.distance(&start, &target)?, Some(3));
//!
//! // Half of all pairs have no solution.
//! assert_eq!(table.distance(&start, &"21345678.".parse()?)?, None);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Every rectangle from 2x2 up to 12 cells is a [`Shape`]. The tables of up to 9 cells are built
//! in; a [`Generator`] writes the larger ones, once, and [`Table::find`] maps them from then on.
//! 4x4 is a shape too. Its [`Table`] answers by a search, which a generated table makes faster.
//! For many pairs, [`Table::distances`] and [`Table::distances_raw`] run in vector registers.
//!
//! A [`Board`] is a board of any [`Shape`] up to 64x64, and a [`Solver`] answers for it: exactly where that can be
//! proved, and else with an [`Estimate`].
//!
//! Whatever these pages show keeps working in every later release. The hidden module `internal` is for this
//! project's own front ends, and is outside that promise.
//!
//! The default `cli` feature only builds the `tilebase` program. Turn it off to leave out the
//! command-line crates.

mod bounded;
mod complete;
mod error;
mod memory;
mod notation;
mod patterns;
mod progress;
mod pruning;
mod puzzle;
mod solve;
mod store;
mod table;
mod text;
mod threads;

pub use bounded::Estimate;
pub use complete::{Cells, Kernel};
pub use error::{BatchError, Error, Fault};
pub use notation::{
    BLANKS, BoardText, MoveError, Notation, Order, ParseError, Picture, SettingError, Style, Target,
};
pub use progress::{Progress, SearchProgress};
pub use puzzle::{Board, BoardError, Metric, Move, Shape, ShapeError};
pub use solve::{AnswerFault, Difficulty, Grade, Scrambles, Solutions, Verdict};
pub use table::{Generator, Solver, Table, Tables};

/// What only this project's own front ends need. It may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::bounded::{Bounds, Rigour};
    pub use crate::notation::AnswerForm;
    pub use crate::puzzle::way_between;
    pub use crate::solve::{Draw, Pairs, Rubric, Wanted};
    pub use crate::table::{Oracle, Timer};
    pub use crate::threads::{Cores, share};

    /// Records from text.
    pub mod text {
        pub use crate::text::*;
    }
}
