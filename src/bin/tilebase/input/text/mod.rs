//! Records from text: lines make blocks, and blocks make records.

mod block;
mod count;
mod lines;
mod number;
mod reader;
mod title;

pub use reader::{Layout, Opening, TextReader};
pub use title::holds_board;
