//! The options of the record loop.

use std::sync::Arc;

use anyhow::Result;
use tilebase::Kernel;

use super::{Job, Pipeline};
use crate::headings;
use crate::tables::TableArgs;
use crate::threads::ThreadArgs;
use crate::watch::SearchArgs;

#[derive(clap::Args)]
pub struct PipelineArgs {
    /// Print `error` for a bad record and go on; exit 2 at the end
    #[arg(long, help_heading = headings::READING)]
    keep_going: bool,
    #[command(flatten)]
    pub table: TableArgs,
    #[command(flatten)]
    pub search: SearchArgs,
    #[command(flatten)]
    threads: ThreadArgs,
}

impl PipelineArgs {
    pub fn build(&self, job: impl Job + 'static, kernel: Kernel) -> Result<Pipeline> {
        Ok(Pipeline {
            job: Arc::new(job),
            tables: self.table.open_with(kernel)?,
            search: self.search,
            keep_going: self.keep_going,
            threads: self.threads.count().get(),
        })
    }
}
