//! Records from text: lines make blocks, and blocks make records.

mod bare;
mod block;
mod columns;
mod count;
mod hint;
mod label;
mod line;
mod number;
mod pairing;
mod reader;
mod title;

pub use reader::TextReader;
