//! One board or solution as text.

mod cell;
mod error;
mod grammar;
mod lexer;
mod moves;
mod order;
mod setting;
mod shortcut;
mod span;
mod style;
mod target;
mod word;

pub use error::ParseError;
pub(crate) use error::quoted;
pub use lexer::BoardText;
pub use moves::Notation;
pub(crate) use moves::{Unreadable, WrittenMove, claims_unsolvable};
pub use order::Order;
pub use setting::SettingError;
pub use style::Style;
pub use target::Target;
pub use word::BLANKS;
