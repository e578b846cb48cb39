//! The target of a command that has no start to take a shape from.

use tilebase::{Board, Reading, Shape};

use crate::input::{Rules, parse_target};

#[derive(clap::Args)]
pub struct TargetArgs {
    /// Rows by columns, where the target does not mark its own [default: 3x3]
    #[arg(value_name = "RxC")]
    shape: Option<Shape>,

    /// The board to reach, or standard, blank-first or snail [default: standard]
    #[arg(long, visible_alias = "goal", allow_hyphen_values = true)]
    target: Option<String>,

    /// The size, as an option
    #[arg(long, value_name = "RxC", conflicts_with = "shape")]
    size: Option<Shape>,
}

impl TargetArgs {
    /// For a command that takes no labels, and so must not advise them.
    pub fn board(&self) -> anyhow::Result<Board> {
        self.read(Reading::default()).map_err(|error| match self.read(Reading::LABELS).is_ok() {
            true => anyhow::anyhow!(
                "in the target: this command takes only numbered tiles, each once, and a blank"
            ),
            false => error,
        })
    }

    pub fn read(&self, reading: Reading) -> anyhow::Result<Board> {
        let size = self.size.or(self.shape);
        let rules = Rules { reading: Reading { size, ..reading }, ..Rules::default() };
        let target = self.target.as_deref().map(|text| parse_target(text, &rules));
        Ok(target.transpose()?.unwrap_or_default().board_or(size.unwrap_or_default()))
    }
}
