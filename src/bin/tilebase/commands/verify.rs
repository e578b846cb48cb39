use std::io::{self, Write};
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use tilebase::{Error, Shape, Table};

use crate::progress::{Bar, ThreadArgs};

#[derive(clap::Args)]
#[command(after_help = "\
Checks every checksum, then that only the goal is 0 and that every other entry is one more than
its least neighbour. A 4x4 table is searched again and compared. Exits 1 if the file is not sound.

Examples:
  tilebase verify data/3x3.tbl
  tilebase verify --size 3x4")]
pub struct Args {
    /// The table file [default: the table that `query` would use]
    file: Option<PathBuf>,
    /// The same as FILE
    #[arg(long, value_name = "FILE", conflicts_with = "file")]
    table: Option<PathBuf>,
    /// The size whose table to find, when no file is named
    #[arg(long, value_name = "RxC", default_value_t, conflicts_with_all = ["file", "table"])]
    size: Shape,
    #[command(flatten)]
    threads: ThreadArgs,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let table = match self.proven_table() {
            Err(error @ Error::Unsound { .. }) => {
                let _ = writeln!(io::stderr(), "tilebase: {error}");
                return Ok(ExitCode::FAILURE);
            }
            other => other?,
        };
        let place = table.path().map_or("built in".into(), |path| path.display().to_string());
        let (shape, entries) = (table.shape(), table.entry_count());
        writeln!(io::stdout(), "{place}: a sound {shape} table, with all {entries} distances proven")
            .context("cannot write the verdict")?;
        Ok(ExitCode::SUCCESS)
    }

    fn proven_table(self) -> Result<Table, Error> {
        let table = self.file.or(self.table).map_or_else(|| Table::find(self.size), Table::open)?;
        let bar = Bar::new(format!("Verifying {}", table.shape()));
        table.verify_reporting(self.threads.count(), |progress| {
            bar.show(progress);
            ControlFlow::Continue(())
        })?;
        Ok(table)
    }
}
