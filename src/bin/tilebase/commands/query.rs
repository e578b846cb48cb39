use std::process::ExitCode;

use anyhow::Result;
use tilebase::{Bounds, Solver};

use crate::hint::explain_unsolvable;
use crate::input::{PairArgs, Tiles};
use crate::output::stdout;
use crate::search::SearchArgs;
use crate::tables::TableArgs;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  tilebase query 12345678. 123.46758
  tilebase query 283104765 snail
  tilebase query '[[4,1,2],[5,0,3]]'
  tilebase query --estimate --input large.txt")]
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
        let solver = self.search.solver(self.table.open()?);
        let ask = |solver: &Solver| match self.search.estimate {
            true => Ok(solver.bounds(&start, &target)?),
            false => Ok(solver.distance(&start, &target)?.map(Bounds::exactly)),
        };
        match self.search.watch(self.boards.file.quiet).search(
            &solver,
            [&start, &target].map(Tiles::Board),
            ask,
        )? {
            Some(bounds) => stdout::line(bounds)?,
            None => {
                stdout::line(-1)?;
                explain_unsolvable(&self.boards, [&start, &target]);
            }
        }
        Ok(ExitCode::SUCCESS)
    }
}
