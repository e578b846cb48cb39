use tilebase::{Board, Shape, Target};

/// One case from a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub start: Board,
    pub target: Board,
    /// Someone's solution, if it was asked for.
    pub moves: Option<String>,
    /// The line that the record starts on.
    pub line: u64,
}

/// What makes a record, in any format.
#[derive(Clone, Copy)]
pub(super) struct Rules {
    pub size: Option<Shape>,
    /// The target of every record.
    pub target: Option<Target>,
    /// The target of a record that has none.
    pub default_target: Option<Target>,
    pub needs_moves: bool,
}
