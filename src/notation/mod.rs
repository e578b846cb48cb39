//! One board or solution as text, and as a picture.

mod any;
mod breaks;
mod cell;
mod error;
mod grammar;
mod lexer;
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
use error::quoted;
pub use grammar::GridText;
pub use lexer::BoardText;
pub use moves::Notation;
pub use order::Order;
pub use picture::{Picture, Storyboard};
pub use reading::replay;
pub use setting::SettingError;
pub use style::Style;
pub use target::{Goal, Target};
pub use word::BLANKS;
pub use written::MoveError;
pub(crate) use written::{Answer, play};
