use std::ops::ControlFlow;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Instant;

use anyhow::{Result, bail};
use indicatif::DecimalBytes;
use tilebase::{Error, Generator, Metric, Shape, Table};

use crate::tables::metric_parser;
use crate::terminal::say;
use crate::threads::ThreadArgs;
use crate::{printable, progress, signals};

#[derive(clap::Args)]
#[command(after_help = "\
The table folder is $TILEBASE_DIR, or else `tilebase` in your cache folder. Other commands find
a table there by themselves.

Examples:
  tilebase generate 3x4
  tilebase generate --output data/3x3.tbl")]
pub struct Args {
    /// Rows by columns, up to 25 cells. The table also serves the transpose
    #[arg(value_name = "RxC", default_value_t)]
    shape: Shape,
    /// The same, as an option
    #[arg(long, value_name = "RxC", conflicts_with = "shape")]
    size: Option<Shape>,
    /// What counts as one move
    #[arg(long, default_value = "single", value_parser = metric_parser())]
    metric: Metric,
    /// Write the table here [default: in the table folder]
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Replace the output even if it is not a table
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    threads: ThreadArgs,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let (began, shape) = (Instant::now(), self.size.unwrap_or(self.shape));
        let path = self.output.map_or_else(|| Table::default_path((shape, self.metric)), Ok)?;
        // Returning from the search removes the partial file.
        let signal = signals::Deferred::begin()?;
        let show = progress::bar(format!("Generating {shape}"));
        let generator =
            Generator::new(shape).metric(self.metric).threads(self.threads.count()).force(self.force);
        let outcome = generator.write_reporting(&path, |progress| {
            show(progress);
            if signal.has_come() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        drop(show);
        let name = printable::path(&path);
        if matches!(outcome, Err(Error::Cancelled)) {
            say(format!("tilebase: interrupted: {name} is as it was"));
        }
        signal.deliver()?;
        match outcome {
            Err(error @ Error::Occupied { .. }) => bail!("{error}: choose another --output, or give --force"),
            other => other?,
        }
        let (bytes, seconds) = (DecimalBytes(path.metadata()?.len()), began.elapsed().as_secs_f64());
        say(format!("Wrote the {shape} table to {name}: {bytes} in {seconds:.2} s"));
        Ok(ExitCode::SUCCESS)
    }
}
