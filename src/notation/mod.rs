//! One board or solution as text, and as a picture.

mod any;
mod breaks;
mod cell;
mod claim;
mod error;
mod form;
mod grammar;
mod lexer;
mod list;
mod markup;
mod moves;
mod order;
mod picture;
mod reading;
mod setting;
mod shortcut;
mod span;
mod steps;
mod style;
mod target;
mod word;
mod written;

pub use error::ParseError;
pub(crate) use error::quoted;
pub use form::AnswerForm;
pub use lexer::BoardText;
pub use moves::Notation;
pub use order::Order;
pub use picture::Picture;
pub use setting::SettingError;
pub use style::Style;
pub use target::Target;
pub use word::BLANKS;
pub use written::MoveError;
pub(crate) use written::{Answer, play};
