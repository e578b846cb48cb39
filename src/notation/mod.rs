//! One board or solution as text.

mod error;
mod grammar;
mod lexer;
mod style;
mod target;

pub use error::ParseError;
pub(crate) use error::quoted;
pub use lexer::{BLANKS, BoardText};
pub use style::Style;
pub use target::Target;
