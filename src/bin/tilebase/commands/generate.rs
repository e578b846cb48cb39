use std::io::{self, Write};
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use anyhow::{Result, bail};
use indicatif::DecimalBytes;
use signal_hook::consts::{SIGINT, SIGTERM};
use tilebase::{Error, Generator, Metric, Shape, Table};

use crate::progress::{Bar, ThreadArgs};
use crate::tables::metric_parser;

#[derive(clap::Args)]
#[command(after_help = "\
The table folder is $TILEBASE_DIR, or else `tilebase` in your cache folder. Other commands find
a table there by themselves.

Examples:
  tilebase generate --size 3x4
  tilebase generate --output data/3x3.tbl")]
pub struct Args {
    /// Rows by columns, up to 12 cells or 4x4. The table also serves the transpose
    #[arg(long, value_name = "RxC", default_value_t)]
    size: Shape,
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
        let began = Instant::now();
        let path = self.output.map_or_else(|| Table::default_path_with(self.size, self.metric), Ok)?;
        // Stopping by return, and not by the signal, removes the partial file.
        let interrupted = Arc::new(AtomicBool::new(false));
        for signal in [SIGINT, SIGTERM] {
            signal_hook::flag::register(signal, Arc::clone(&interrupted))?;
        }
        let bar = Bar::new(format!("Generating {}", self.size));
        let generator =
            Generator::new(self.size).metric(self.metric).threads(self.threads.count()).force(self.force);
        let outcome = generator.write_reporting(&path, |progress| {
            bar.show(progress);
            if interrupted.load(Ordering::Relaxed) {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        });
        drop(bar);
        match outcome {
            Err(error @ Error::Occupied { .. }) => bail!("{error}: choose another --output, or give --force"),
            Err(Error::Cancelled) => bail!("interrupted: {} is as it was", path.display()),
            other => other?,
        }
        let (bytes, seconds) = (DecimalBytes(path.metadata()?.len()), began.elapsed().as_secs_f64());
        writeln!(
            io::stderr(),
            "Wrote the {} table to {}: {bytes} in {seconds:.2} s",
            self.size,
            path.display()
        )?;
        Ok(ExitCode::SUCCESS)
    }
}
