use std::process::ExitCode;

use anyhow::Result;
use tilebase::Board;

use crate::headings;
use crate::input::Kept;
use crate::jobs::Answers;
use crate::output::{ExtraArgs, Format, stdout};
use crate::pipeline::{self, Job};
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
        let table = self.table.open()?.get(target.shape())?;
        let (boards, job) = (table.boards(&target, ..)?, Answers::new(self.format, self.extras, false));
        let parts = std::iter::successors(Some(boards), |boards| {
            let mut rest = boards.clone();
            rest.nth(PART - 1).map(|_| rest)
        });
        stdout::header(job.sheet())?;
        let row = move |(start, distance): (Board, u8), out: &mut Vec<u8>| {
            job.row(table, (&start, &target), Some(distance), &Kept::default(), out)
        };
        pipeline::list(
            parts,
            move |boards, out| Ok(boards.take(PART).try_for_each(|board| row(board, out))?),
            self.threads.count().get(),
        )?;
        Ok(ExitCode::SUCCESS)
    }
}
