//! Records from files of text, CSV and JSON, and a pair from the command line.
//!
//! One rule stands over all the others: no record is dropped, shifted or swapped in silence.

mod args;
mod csv;
mod cursor;
mod damage;
mod error;
mod fields;
mod json;
mod names;
mod reader;
mod record;
mod source;
mod text;
mod words;

pub use args::{FileArgs, PairArgs, parse_target};
pub use reader::{Next, Opening, ReadOptions, Reader};
pub use record::Record;
pub use text::Arrangement;
