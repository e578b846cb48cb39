use std::path::PathBuf;
use std::process::ExitCode;

use std::sync::Arc;

use anyhow::{Context, Result};
use tilebase::{Kernel, Shape};

use crate::input::{FileArgs, parse_target};
use crate::jobs::Answers;
use crate::output::{Format, MoveArgs};
use crate::pipeline::Pipeline;
use crate::progress::ThreadArgs;
use crate::tables::TableArgs;
use crate::watch::SearchArgs;

#[derive(clap::Args)]
#[command(after_help = "\
A pair is two boards on one line, or one after the other. So a file of single boards needs
--target: without it, an even number of them reads as pairs.

Examples:
  tilebase batch pairs.txt
  tilebase batch --target standard --solve boards.txt
  tilebase batch --format csv cases.jsonl")]
#[command(mut_arg("notation", |arg| arg.requires("solve")), mut_arg("order", |arg| arg.requires("solve")))]
pub struct Args {
    /// The files to read, where - is standard input
    #[arg(value_name = "FILE", default_value = "-")]
    files: Vec<PathBuf>,
    /// Read single boards, each to reach this board, or standard, blank-first or snail
    #[arg(long, allow_hyphen_values = true)]
    target: Option<String>,
    /// Rows by columns, for boards that do not mark their own [default: 3x3 or 4x4]
    #[arg(long, value_name = "RxC")]
    size: Option<Shape>,
    /// How to write the answers
    #[arg(long, default_value = "text")]
    format: Format,
    /// Print a shortest solution after each distance
    #[arg(long)]
    solve: bool,
    #[command(flatten)]
    moves: MoveArgs,
    /// Print `error` for a bad record and go on; exit 2 at the end
    #[arg(long)]
    keep_going: bool,
    #[command(flatten)]
    search: SearchArgs,
    #[command(flatten)]
    table: TableArgs,
    #[command(flatten)]
    threads: ThreadArgs,
    /// Which instructions to use; only the speed changes
    #[arg(long, default_value = "auto")]
    kernel: KernelName,
    #[command(flatten)]
    file: FileArgs,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum KernelName {
    /// The widest vectors that this processor has
    Auto,
    /// Only what every processor of the architecture has
    Portable,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let target =
            self.target.map(|text| parse_target(&text, self.size)).transpose().context("--target")?;
        let kernel = match self.kernel {
            KernelName::Auto => Kernel::Auto,
            KernelName::Portable => Kernel::Portable,
        };
        let pipeline = Pipeline {
            job: Arc::new(Answers { format: self.format, moves: self.solve.then_some(self.moves) }),
            tables: self.table.open_with(kernel)?,
            search: self.search,
            keep_going: self.keep_going,
            threads: self.threads.count().get(),
        };
        pipeline.answer_files(&self.files, &self.file.options(self.size, target))?.ensure_none_bad()?;
        Ok(ExitCode::SUCCESS)
    }
}
