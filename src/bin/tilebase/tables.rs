//! The option that names a table.

use std::path::PathBuf;

use anyhow::Result;
use tilebase::{Table, Tables};

#[derive(clap::Args)]
pub struct TableArgs {
    /// Map this table [default: the table folder's, else the built-in one]
    #[arg(long, value_name = "FILE")]
    table: Option<PathBuf>,
}

impl TableArgs {
    pub fn open(&self) -> Result<Tables> {
        Ok(self.table.as_ref().map(Table::open).transpose()?.map_or_else(Tables::new, Tables::only))
    }
}
