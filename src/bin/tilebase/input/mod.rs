//! Records from files of text, CSV and JSON, and a pair from the command line.
//!
//! The library reads text, and its rule holds for every format: no record is dropped, shifted or swapped in silence.

mod ahead;
mod answers;
mod args;
mod batch;
mod columns;
mod csv;
mod error;
mod fields;
mod grammar;
mod hyphens;
mod json;
mod keep;
mod list;
mod pair;
mod reader;
mod rules;
mod selector;
mod source;
mod stencil;

pub use answers::AnswerFile;
pub use args::FileArgs;
pub use batch::{Batch, Case, Tiles};
pub use csv::is_formula;
pub use hyphens::arguments;
pub use json::{unescaped, with_whole_characters};
pub use keep::{Form, Keep, KeptValues};
pub use pair::{PairArgs, parse_target};
pub use reader::Reader;
pub use rules::Rules;
pub use source::ensure_not_output;
pub use stencil::Stencil;
