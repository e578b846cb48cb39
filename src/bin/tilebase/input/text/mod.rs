//! Records from text: lines make blocks, and blocks make records.

mod block;
mod count;
mod line;
mod number;
mod reader;
mod title;

pub use reader::{Layout, TextReader};
