//! The options of the record loop.

use crate::headings;
use crate::output::Shown;
use crate::search::SearchArgs;
use crate::tables::TableArgs;

#[derive(Clone, clap::Args)]
pub struct PipelineArgs {
    /// Read boards that follow each other as a start and then its target
    #[arg(long, help_heading = headings::READING)]
    pub pairs: bool,
    /// Go on after a bad record, with `error` as its answer or as a last field; exit 2 at the end
    #[arg(long, help_heading = headings::READING)]
    pub keep_going: bool,
    #[command(flatten)]
    pub table: TableArgs,
    #[command(flatten)]
    pub search: SearchArgs,
}

impl PipelineArgs {
    pub const fn shown(&self) -> Shown {
        Shown { target: true, bounds: self.search.estimate, error: self.keep_going, timing: false }
    }
}
