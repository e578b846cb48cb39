//! A case, from a file in any format.

use tilebase::Board;

/// One case from a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub start: Board,
    pub target: Board,
    /// Someone's solution, if it was asked for and is there.
    pub moves: Option<String>,
    /// The line that the record starts on.
    pub line: u64,
}
