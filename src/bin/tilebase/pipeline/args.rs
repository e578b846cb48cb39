//! The options of the record loop.

use crate::headings;
use crate::search::SearchArgs;
use crate::tables::TableArgs;

#[derive(Clone, clap::Args)]
pub struct PipelineArgs {
    /// Print `error` for a bad record and go on; exit 2 at the end
    #[arg(long, help_heading = headings::READING)]
    pub keep_going: bool,
    #[command(flatten)]
    pub table: TableArgs,
    #[command(flatten)]
    pub search: SearchArgs,
}
