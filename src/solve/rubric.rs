//! What a grader is asked to do.

use crate::notation::{AnswerForm, Notation};

/// The rules by which answers are graded.
#[derive(Clone, Default)]
pub struct Rubric {
    /// What an answer is.
    pub form: AnswerForm,
    /// The only answers that say that there is no solution, in place of the usual ones.
    pub claims: Option<Vec<String>>,
    /// A longer solution fails, and so need not be proved shortest.
    pub most_moves: Option<usize>,
    /// What will be read of the grade. The rest may be left out.
    pub wanted: Wanted,
}

/// How much of a grade is searched for. Each includes those before it.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Wanted {
    /// The verdict and its reason.
    Reason,
    /// The distance of the start, or its bounds.
    Distance,
    /// Every figure.
    #[default]
    All,
}

impl From<Notation> for Rubric {
    fn from(notation: Notation) -> Self {
        Self { form: AnswerForm::Moves(notation), ..Self::default() }
    }
}
