//! The option that names a table.

use std::path::PathBuf;

use anyhow::Result;
use tilebase::{Kernel, Table, Tables};

#[derive(clap::Args)]
pub struct TableArgs {
    /// Map this table [default: the table folder's, else the built-in one]
    #[arg(long, value_name = "FILE")]
    table: Option<PathBuf>,
}

impl TableArgs {
    /// They last as long as the program, so that its threads need not be waited for.
    pub fn open(&self) -> Result<&'static Tables> {
        self.open_with(Kernel::Auto)
    }

    pub fn open_with(&self, kernel: Kernel) -> Result<&'static Tables> {
        let tables = self.table.as_ref().map(Table::open).transpose()?.map_or_else(Tables::new, Tables::only);
        Ok(Box::leak(Box::new(tables.with_kernel(kernel))))
    }
}
