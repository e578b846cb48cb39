use std::process::ExitCode;

use anyhow::Result;

use crate::output::{self, Format, Value};
use crate::tables::TableArgs;
use crate::target::TargetArgs;

const FIELDS: [&str; 2] = ["start", "distance"];

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  tilebase export > distances.csv
  tilebase export --size 2x3 --target blank-first --format jsonl")]
pub struct Args {
    #[command(flatten)]
    target: TargetArgs,

    /// How to write the records
    #[arg(long, default_value = "csv")]
    format: Format,

    #[command(flatten)]
    table: TableArgs,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let target = self.target.board()?;
        let tables = self.table.open()?;
        let boards = tables.get(target.shape())?.boards(&target, ..)?;
        output::print(|out| {
            self.format.header(out, &FIELDS)?;
            for (board, distance) in boards {
                self.format.record(out, &FIELDS, &[Value::Board(&board), Value::Distance(Some(distance))])?;
            }
            Ok(ExitCode::SUCCESS)
        })
    }
}
