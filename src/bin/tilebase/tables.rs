//! The options that choose a table.

use std::path::PathBuf;

use anyhow::Result;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use tilebase::{Kernel, Metric, Table, Tables};

use crate::headings;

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
    /// They last as long as the program, so that its threads need not be waited for.
    pub fn open(&self) -> Result<&'static Tables> {
        self.open_with(Kernel::Auto)
    }

    pub fn open_with(&self, kernel: Kernel) -> Result<&'static Tables> {
        let table = self.table.as_ref().map(|path| Table::open_with(path, self.metric)).transpose()?;
        let tables = table.map_or_else(|| Tables::with_metric(self.metric), Tables::only);
        Ok(Box::leak(Box::new(tables.with_kernel(kernel))))
    }
}

pub fn metric_parser() -> impl TypedValueParser<Value = Metric> {
    let metrics =
        [("single", "Each tile that slides"), ("multi", "Each push, which may slide a line of tiles")];
    PossibleValuesParser::new(metrics.map(|(name, help)| PossibleValue::new(name).help(help)))
        .try_map(|name| name.parse::<Metric>())
}
