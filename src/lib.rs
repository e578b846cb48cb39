//! A tablebase for sliding-tile puzzles: the fewest moves between any two boards, in one lookup.
//!
//! # A lookup
//!
//! A [`Table`] holds the distances of one [`Shape`]. Those of up to 9 cells are built in.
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
//! # A batch
//!
//! Many pairs at once run in vector registers. [`Table::distances_raw`] reads them from your own bytes.
//!
//! ```
//! use tilebase::{Board, Shape, Table};
//!
//! let target = Board::standard(Shape::EIGHT_PUZZLE);
//! let pairs = [("123.46758".parse()?, target.clone()), ("867254301".parse()?, target)];
//! assert_eq!(Table::find(Shape::EIGHT_PUZZLE)?.distances(&pairs)?, [Some(3), Some(31)]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # A solution
//!
//! A [`Solver`] does every other job, at every size, with no set-up. It also lists and counts solutions, gives hints,
//! [grades](Solver::check) answers and [draws](Solver::scramble) boards.
//!
//! ```
//! use tilebase::{Board, Notation, Order, Solver};
//!
//! let start: Board = "1 2 3 4/5 6 . 8/9 10 7 11".parse()?;
//! let moves = Solver::new().solve(&start, &Board::standard(start.shape()), Order::default())?;
//! assert_eq!(Notation::Words.spell(&start, &moves.expect("it is solvable")), "Down Right");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Labels
//!
//! A [`Reading`] takes letters, words or emoji as tiles. They may repeat, and `?` in a target is any tile. Such a board
//! carries its labels, and goes wherever a solver takes a numbered one.
//!
//! ```
//! use tilebase::{Notation, Order, Reading, Solver};
//!
//! let (start, target) = (Reading::LABELS.board("to be or/not . is")?, Reading::LABELS.board("to be or/? ? .")?);
//! let moves = Solver::new().solve(&start, &target, Order::default())?.expect("it is solvable");
//! assert_eq!(Notation::Numbers.spell(&start, &moves), "is");
//! assert_eq!(start.after(&moves).to_string(), "to be or/not is .");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # A large board, with a time limit
//!
//! Where a distance cannot be proved within the [`Limits`], an [`Estimate`] has a solution and a proved lower bound. A
//! [`Generator`] writes larger tables, once, and every solver then finds them.
//!
//! ```
//! use std::time::Duration;
//! use tilebase::{Board, Difficulty, Error, Limits, Shape, Solver};
//!
//! let solver = Solver::new().with_limits(Limits::new().time(Duration::from_millis(200)));
//! let target = Board::standard(Shape::new(7, 7)?);
//! for start in solver.scramble(&target, &Difficulty::Solvable, 1, 42)? {
//!     assert!(matches!(solver.distance(&start, &target), Err(Error::OutOfTime { .. })));
//!     let estimate = solver.estimate(&start, &target)?.expect("it is solvable");
//!     assert_eq!(start.after(estimate.moves()), target);
//!     println!("from {} to {} moves", estimate.least(), estimate.most());
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Whatever these pages show keeps working in later releases, or has its upgrade step in the changelog. The hidden
//! module `internal` is for this project's own front ends, and is outside that promise.
//!
//! The default `cli` feature only builds the `tilebase` program. Turn it off to leave out the
//! command-line crates.

mod complete;
mod error;
mod memory;
mod notation;
mod progress;
mod puzzle;
mod search;
mod solver;
mod store;
mod table;
mod text;
mod threads;

pub use complete::{Cells, Kernel};
pub use error::{BatchError, Error, Fault};
pub use notation::{
    AnswerForm, BLANKS, BoardText, Matches, MoveError, Notation, ParseError, Pattern, PatternError, Picture,
    Reading, Rows, SettingError, Style, Target,
};
pub use progress::{Progress, SearchProgress};
pub use puzzle::{Board, BoardError, Bounds, LabelError, Metric, Move, Order, Shape, ShapeError};
pub use search::{Estimate, Limits};
pub use solver::{
    AnswerFault, Difficulty, Draw, Grade, Rubric, Scrambles, Solutions, Solver, Verdict, Wanted,
};
pub use table::{Generator, Puzzle, Table, Tables};

/// What only this project's own front ends need. It may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::notation::labelled::marks_rectangle;
    pub use crate::notation::{MOST_CELLS, quoted};
    pub use crate::threads::{share, within_cores};

    /// Records from text.
    pub mod text {
        pub use crate::text::*;
    }
}

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct ReadMe;
