use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use tilebase::{Kernel, Shape};

use crate::headings;
use crate::input::{FileArgs, ensure_not_output};
use crate::jobs::Answers;
use crate::output::{ExtraArgs, Format, KeepArgs, Shown, ensure_fields};
use crate::pipeline::{Pipeline, PipelineArgs};
use crate::terminal::say;

#[derive(clap::Args)]
#[command(after_help = "\
A pair is two boards on one line. Boards that follow each other need --pairs, or --target if they
are single boards, unless they have labels or a count above them, or there are just two.

Examples:
  tilebase batch pairs.txt
  tilebase batch --pairs two-lines-each.txt
  tilebase batch --target standard --solve boards.txt
  tilebase batch --format csv --keep id --details cases.jsonl
  tilebase batch --target standard --estimate large.txt")]
#[command(mut_arg("details", |arg| arg.conflicts_with("estimate")))]
pub struct Args {
    /// The files to read, where - is standard input
    #[arg(value_name = "FILE", default_value = "-")]
    files: Vec<PathBuf>,
    /// Read single boards, each to reach this board, or standard, blank-first or snail
    #[arg(long, visible_alias = "goal", allow_hyphen_values = true)]
    target: Option<String>,
    /// Rows by columns, for boards that do not mark their own [default: a square]
    #[arg(long, value_name = "RxC")]
    size: Option<Shape>,
    /// How to write the answers
    #[arg(long, default_value = "text", help_heading = headings::OUTPUT)]
    format: Format,
    #[command(flatten)]
    extras: ExtraArgs,
    /// Add the fields nodes and seconds, which alone may differ between runs
    #[arg(long, help_heading = headings::OUTPUT)]
    timing: bool,
    #[command(flatten)]
    keep: KeepArgs,
    #[command(flatten)]
    file: FileArgs,
    #[command(flatten)]
    pipeline: PipelineArgs,
    /// Which instructions to use; only the speed changes
    #[arg(long, default_value = "auto", help_heading = headings::TABLES)]
    kernel: KernelName,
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
        let kernel = match self.kernel {
            KernelName::Auto => Kernel::Auto,
            KernelName::Portable => Kernel::Portable,
        };
        ensure_fields(self.format, "--details", self.extras.details)?;
        ensure_fields(self.format, "--timing", self.timing)?;
        let mut rules = self.file.rules(self.size, self.target.as_deref())?;
        rules.keep = self.keep.for_format(self.format)?;
        let search = &self.pipeline.search;
        let mut job =
            Answers::new(self.format, self.extras, Shown { timing: self.timing, ..self.pipeline.shown() });
        job.sheet.keep(rules.keep.clone(), rules.quiet);
        let solver = search.solver(self.pipeline.table.open()?.with_kernel(kernel));
        let pipeline = Pipeline::new(job, self.pipeline, solver, &rules);
        self.files.iter().try_for_each(|path| ensure_not_output(path))?;
        for path in &self.files {
            pipeline.answer_file(path, &rules, &mut None)?;
        }
        pipeline.suspicion.note().inspect(|note| say(format!("tilebase: {note}")));
        pipeline.tally().ensure_none_bad()?;
        Ok(ExitCode::SUCCESS)
    }
}
