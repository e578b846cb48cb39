//! The target of a command that has no start to take a shape from.

use tilebase::{Board, Shape, Target};

use crate::input::parse_target;

#[derive(clap::Args)]
pub struct TargetArgs {
    /// The board to reach, or standard, blank-first or snail [default: standard]
    #[arg(long, allow_hyphen_values = true)]
    target: Option<String>,

    /// Rows by columns, where the target does not mark its own [default: 3x3]
    #[arg(long, value_name = "RxC")]
    size: Option<Shape>,
}

impl TargetArgs {
    pub fn board(&self) -> anyhow::Result<Board> {
        let target = self.target.as_deref().map(|text| parse_target(text, self.size));
        match target.transpose()?.unwrap_or_default() {
            Target::Board(board) => Ok(board),
            named => Ok(named.board(self.size.unwrap_or_default())?),
        }
    }
}
