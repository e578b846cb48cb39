//! The one cache of tables.

use std::sync::OnceLock;

use super::Table;
use crate::complete::Kernel;
use crate::error::Error;
use crate::puzzle::{Metric, Shape};

/// No side of a board is as long.
const SIDES: usize = 7;

/// A table for each shape, found when a board first needs it. Later calls take no lock.
///
/// ```
/// use tilebase::{Board, Tables};
///
/// let tables = Tables::new();
/// for board in ["123.46758", "1 2/. 3"] {
///     let start: Board = board.parse()?;
///     let distance = tables.get(start.shape())?.distance(&start, &Board::standard(start.shape()))?;
///     assert!(distance.is_some());
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Default)]
pub struct Tables {
    only: Option<Table>,
    /// By the shorter side, and the longer.
    found: Box<[[OnceLock<Table>; SIDES]; SIDES]>,
    pub(super) metric: Metric,
    kernel: Kernel,
}

impl Tables {
    /// Tables that are each got by [`Table::find`].
    pub fn new() -> Self {
        Self::default()
    }

    /// Tables of this metric, each got by [`Table::find_with`].
    pub fn with_metric(metric: Metric) -> Self {
        Self { metric, ..Self::default() }
    }

    /// This table, and no other.
    pub fn only(table: Table) -> Self {
        Self { metric: table.metric(), only: Some(table), ..Self::default() }
    }

    /// The same, with another kernel for each table.
    #[must_use]
    pub fn with_kernel(self, kernel: Kernel) -> Self {
        Self {
            only: self.only.map(|table| table.with_kernel(kernel)),
            found: Box::default(),
            metric: self.metric,
            kernel,
        }
    }

    /// The table that serves `shape`.
    ///
    /// # Errors
    ///
    /// Those of [`Table::find`], or [`Error::WrongTable`] if the only table is for another shape.
    #[inline]
    pub fn get(&self, shape: Shape) -> Result<&Table, Error> {
        if !shape.has_table() {
            return Err(Error::TooLarge { shape });
        } else if let Some(table) = &self.only {
            return table.engine_of(shape).map(|_| table);
        }
        let place = &self.found[shape.wide().rows()][shape.wide().cols()];
        match place.get() {
            Some(table) => Ok(table),
            None => Table::find_with(shape, self.metric)
                .map(|table| place.get_or_init(|| table.with_kernel(self.kernel))),
        }
    }
}
