//! The tables that a command uses, each opened when a board first needs it.

use std::cell::OnceCell;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use tilebase::{Kernel, Shape, Table};

#[derive(clap::Args)]
pub struct TableArgs {
    /// Map this table [default: the table folder's, else the built-in one]
    #[arg(long, value_name = "FILE")]
    table: Option<PathBuf>,
}

impl TableArgs {
    pub fn open(&self) -> Result<Tables> {
        self.open_with(Kernel::Auto)
    }

    pub fn open_with(&self, kernel: Kernel) -> Result<Tables> {
        let named = self.table.as_ref().map(Table::open).transpose()?;
        Ok(Tables { named: named.map(|table| table.with_kernel(kernel)), found: Default::default(), kernel })
    }
}

pub struct Tables {
    named: Option<Table>,
    /// Filled from the front. There are seven shapes, not counting transposes.
    found: [OnceCell<Table>; 7],
    kernel: Kernel,
}

impl Tables {
    pub fn get(&self, shape: Shape) -> Result<&Table> {
        if let Some(table) = &self.named {
            ensure!(
                table.serves(shape),
                "the table is for {} but the board is {shape}: give the board's size with --size, or another --table",
                table.shape()
            );
            return Ok(table);
        }
        let mut places = self.found.iter();
        let place = places.find(|place| place.get().is_none_or(|table| table.serves(shape)));
        let place = place.expect("there is a place for every shape");
        match place.get() {
            Some(table) => Ok(table),
            None => Ok(Table::find(shape).map(|table| place.get_or_init(|| table.with_kernel(self.kernel)))?),
        }
    }
}
