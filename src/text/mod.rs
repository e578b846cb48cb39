//! Records from text, as people and programs write it: lines make blocks, and blocks make records.
//!
//! One rule stands over all the others: no record is dropped, shifted or swapped in silence. The program reads its files
//! with this, and the page what is pasted. The program's other formats share its cursor, errors and names.

#![allow(missing_docs, reason = "it is exported only to the front ends")]

mod bare;
mod blank;
mod block;
mod count;
mod cursor;
mod damage;
mod error;
mod hint;
mod label;
mod labelled;
mod line;
mod names;
mod number;
mod options;
mod pairing;
mod pasted;
mod reader;
mod slip;
mod title;
mod words;

pub use blank::{Blank, is_separator};
pub use cursor::{Cursor, LIMIT, LOOKAHEAD, Place};
pub use damage::InForce;
pub use error::{Cause as TextCause, Halt, Placed, Problem, ROW_NAMES, Read, with_flag};
pub use labelled::LabelledReader;
pub use names::{Name, Role, names_roles};
pub use options::{Lone, Notes, Options};
pub use pairing::Record;
pub use pasted::read_pasted;
pub use reader::{ColumnReader, TextReader};
pub use words::{is_missing, prose};
