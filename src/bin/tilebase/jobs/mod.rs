//! What the record loop can do with a record.

mod answers;
mod grades;

pub use answers::{Answers, solve};
pub use grades::{Grades, Judge, VERDICTS};
