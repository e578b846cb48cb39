//! Which table answers for a shape.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use pyo3::prelude::*;
use tilebase::{Shape, Table};

use crate::errors::exception;

/// The sides of a board are shorter than this.
const SIDES: usize = 7;

pub enum Tables {
    /// One file, for every call.
    Named { table: Table, path: PathBuf },
    /// By rows and columns, each found when it is first needed. Later calls take no lock.
    Found(Box<[[OnceLock<Table>; SIDES]; SIDES]>),
}

impl Tables {
    pub fn new(path: Option<&Path>) -> PyResult<Self> {
        let Some(path) = path else { return Ok(Self::Found(Box::default())) };
        // Absolute, so that a worker in another folder opens the same file.
        let path = std::path::absolute(path)?;
        Ok(Self::Named { table: Table::open(&path).map_err(exception)?, path })
    }

    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::Named { path, .. } => Some(path),
            Self::Found(_) => None,
        }
    }

    #[inline]
    pub fn get(&self, shape: Shape) -> PyResult<&Table> {
        let place = match self {
            Self::Named { table, .. } => return Ok(table),
            Self::Found(found) => &found[shape.rows()][shape.cols()],
        };
        if let Some(table) = place.get() {
            return Ok(table);
        }
        let table = Table::find(shape).map_err(exception)?;
        Ok(place.get_or_init(|| table))
    }
}
