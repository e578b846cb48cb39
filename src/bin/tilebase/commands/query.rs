use std::process::ExitCode;

use anyhow::Result;

use crate::hint::explain_unsolvable;
use crate::input::PairArgs;
use crate::output::stdout;
use crate::tables::TableArgs;
use crate::watch::SearchArgs;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  tilebase query 12345678. 123.46758
  tilebase query 283104765 snail
  tilebase query '[[4,1,2],[5,0,3]]'")]
pub struct Args {
    #[command(flatten)]
    boards: PairArgs,
    #[command(flatten)]
    table: TableArgs,
    #[command(flatten)]
    search: SearchArgs,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let (start, target) = self.boards.pair()?;
        let table = self.table.open()?.get(start.shape())?;
        let distance = self.search.watch(table, |table| Ok(table.distance(&start, &target)?))?;
        stdout::line(distance.map_or(-1, i16::from))?;
        if distance.is_none() {
            explain_unsolvable(&start);
        }
        Ok(ExitCode::SUCCESS)
    }
}
