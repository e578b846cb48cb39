use std::process::ExitCode;

use anyhow::Result;
use tilebase::{Board, Solver};

use crate::headings;
use crate::input::Case;
use crate::jobs::Answers;
use crate::output::{ExtraArgs, Format, Shown, stdout};
use crate::pipeline::{self, Job, Output};
use crate::tables::TableArgs;
use crate::target::TargetArgs;
use crate::threads::ThreadArgs;

/// The boards that a thread takes at once.
const PART: usize = 4096;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  tilebase export > distances.csv
  tilebase export --size 2x3 --target blank-first --solve --details --format jsonl")]
pub struct Args {
    #[command(flatten)]
    target: TargetArgs,

    /// How to write the records
    #[arg(long, default_value = "csv", help_heading = headings::OUTPUT)]
    format: Format,

    #[command(flatten)]
    extras: ExtraArgs,

    #[command(flatten)]
    table: TableArgs,

    #[command(flatten)]
    threads: ThreadArgs,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let target = self.target.board()?;
        // It lasts as long as the program, so that its threads need not be waited for.
        let solver: &Solver = Box::leak(Box::new(self.table.open()?.into()));
        let boards = solver.tables().complete(target.shape())?.boards(&target, ..)?;
        let job = Answers::new(self.format, self.extras, Shown::default());
        let parts = std::iter::successors(Some(boards), |boards| {
            let mut rest = boards.clone();
            rest.nth(PART - 1).map(|_| rest)
        });
        stdout::header(job.sheet())?;
        let row = move |(start, distance): (Board, u8), output: &mut Output| {
            job.row(solver, &Case { known: Some(Some(distance)), ..Case::new(&start, &target) }, output)
        };
        pipeline::list(parts, PART, self.threads.count().get(), move |boards, output| {
            Ok(boards.take(PART).try_for_each(|board| row(board, output))?)
        })?;
        Ok(ExitCode::SUCCESS)
    }
}
