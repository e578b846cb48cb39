use std::ops::ControlFlow;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use tilebase::{Error, Metric, Shape, Table};

use crate::output::stdout;
use crate::tables::metric_parser;
use crate::terminal::say;
use crate::threads::ThreadArgs;
use crate::{printable, progress};

#[derive(clap::Args)]
#[command(after_help = "\
Checks every checksum, then that only the goal is 0 and that every other entry is one more than
its least neighbour. Past 12 cells, the table is searched again and compared. Exits 1 if the file is
not sound.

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
    /// The table's metric [default: a named file's own, else single]
    #[arg(long, value_parser = metric_parser())]
    metric: Option<Metric>,
    #[command(flatten)]
    threads: ThreadArgs,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let table = match self.proven_table() {
            Err(error @ Error::Unsound { .. }) => {
                say(format!("tilebase: {error}"));
                return Ok(ExitCode::FAILURE);
            }
            other => other?,
        };
        let place = table.path().map_or("built in".into(), printable::path);
        let (shape, entries) = (table.shape(), table.entry_count());
        let kind = if table.metric() == Metric::Multi { " multi-tile" } else { "" };
        let how = if shape.has_complete_table() { "proven" } else { "searched again" };
        stdout::line(format!("{place}: a sound {shape}{kind} table, with all {entries} distances {how}"))?;
        Ok(ExitCode::SUCCESS)
    }

    fn proven_table(self) -> Result<Table, Error> {
        let metric = self.metric.unwrap_or_default();
        let table = match self.file.or(self.table) {
            None => Table::find((self.size, metric))?,
            Some(path) => match Table::open_with(&path, metric) {
                Err(Error::WrongMetric { table, .. }) if self.metric.is_none() => {
                    Table::open_with(path, table)?
                }
                opened => opened?,
            },
        };
        let show = progress::bar(format!("Verifying {}", table.shape()));
        table.verify_reporting(self.threads.count(), |progress| {
            show(progress);
            ControlFlow::Continue(())
        })?;
        Ok(table)
    }
}
