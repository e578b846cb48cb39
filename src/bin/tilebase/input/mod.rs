//! Records from files of text, CSV and JSON, and a pair from the command line.
//!
//! One rule stands over all the others: no record is dropped, shifted or swapped in silence.

mod answers;
mod args;
mod batch;
mod blank;
mod csv;
mod cursor;
mod damage;
mod error;
mod fields;
mod grammar;
mod json;
mod keep;
mod names;
mod pair;
mod pattern;
mod reader;
mod rules;
mod selector;
mod source;
mod stencil;
mod text;
mod words;

pub use answers::AnswerFile;
pub use args::FileArgs;
pub use batch::{Batch, Case, Head, Tiles};
pub use blank::Blank;
pub use json::unescaped;
pub use keep::{Form, Keep, KeptValues};
pub use pair::{PairArgs, parse_target};
pub use pattern::Pattern;
pub use reader::Reader;
pub use rules::Rules;
pub use stencil::Stencil;
