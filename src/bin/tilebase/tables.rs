//! The options that choose a table.

use std::path::PathBuf;

use anyhow::Result;
use clap::builder::TypedValueParser;
use tilebase::{Metric, Table, Tables};

use crate::headings;
use crate::output::described;

#[derive(Clone, clap::Args)]
pub struct TableArgs {
    /// What counts as one move
    #[arg(long, default_value = "single", value_parser = metric_parser())]
    pub metric: Metric,

    /// Map this table [default: the table folder's, else the built-in one]
    #[arg(long, value_name = "FILE", help_heading = headings::TABLES)]
    table: Option<PathBuf>,
}

impl TableArgs {
    pub fn open(&self) -> Result<Tables> {
        let table = self.table.as_ref().map(|path| Table::open_with(path, self.metric)).transpose()?;
        Ok(table.map_or_else(|| Tables::with_metric(self.metric), Tables::only))
    }
}

pub fn metric_parser() -> impl TypedValueParser<Value = Metric> {
    let metrics =
        [("single", "Each tile that slides"), ("multi", "Each push, which may slide a line of tiles")];
    described(metrics).try_map(|name| name.parse::<Metric>())
}
