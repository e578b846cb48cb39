//! What a grader is asked to do.

use crate::notation::AnswerForm;

/// The rules by which [`Solver::grade`](crate::Solver::grade) grades. Make one with `..Rubric::default()`.
#[derive(Clone, Copy, Debug, Default)]
pub struct Rubric<'a> {
    /// What an answer is.
    pub form: AnswerForm,
    /// The only answers that say that there is no solution, in place of the usual ones.
    pub claims: Option<&'a [String]>,
    /// A longer solution does not [pass](crate::Grade::passes), and so need not be proved shortest.
    pub most_moves: Option<usize>,
    /// Whether only a shortest solution passes. One that can be neither proved so nor beaten is then an error.
    pub needs_optimal: bool,
    /// Whether bounds will do for the figures on every shape, and not only where a proof may take long.
    pub is_estimate: bool,
    /// What will be read of the grade. The rest may be left out.
    pub wanted: Wanted,
}

/// How much of a grade is searched for. Each includes those before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Wanted {
    /// The verdict and its reason.
    Reason,
    /// The distance of the start, or its bounds.
    Distance,
    /// Every figure.
    #[default]
    All,
}
