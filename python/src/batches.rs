//! Answers for many pairs at once.

use numpy::prelude::*;
use numpy::{PyArray1, PyArray2};
use pyo3::prelude::*;
use tilebase::{BatchError, Cells, Shape, Table, Tables};

use crate::arrays::{Stack, Targets};
use crate::boards::{Optional, Size};
use crate::errors::exception;
use crate::search;

/// The pairs answered before their answers are widened, which keeps those in the cache.
const RUN: usize = 1 << 12;

pub struct Pairs<'py> {
    starts: Stack<'py>,
    targets: Targets<'py>,
    py: Python<'py>,
}

impl<'py> Pairs<'py> {
    pub fn new(starts: &Bound<'py, PyAny>, targets: Optional<'_, 'py>, size: Option<Size>) -> PyResult<Self> {
        let stack = Stack::new("starts", starts, size)?;
        Ok(Self { targets: Targets::new(targets, &stack, size)?, starts: stack, py: starts.py() })
    }

    pub fn distances(&self, tables: &Tables) -> PyResult<Bound<'py, PyArray1<i16>>> {
        self.answer(tables, |table, shape, starts, targets, answers: &mut [[i8; 1]]| {
            table.distances_raw(shape, starts, targets, answers.as_flattened_mut())
        })
    }

    pub fn move_distances(&self, tables: &Tables) -> PyResult<Bound<'py, PyArray2<i16>>> {
        self.answer(tables, Table::move_distances_raw)?.reshape([self.starts.len(), 4])
    }

    /// The `N` answers to each pair, end to end.
    fn answer<const N: usize>(
        &self,
        tables: &Tables,
        ask: impl Fn(&Table, Shape, Cells<'_>, Cells<'_>, &mut [[i8; N]]) -> Result<(), BatchError> + Sync,
    ) -> PyResult<Bound<'py, PyArray1<i16>>> {
        let (shape, starts, targets) = (self.starts.shape, self.starts.rows()?, self.targets.rows()?);
        let answers = PyArray1::zeros(self.py, N * self.starts.len(), false);
        let mut writable = answers.readwrite();
        let out: &mut [i16] = writable.as_slice_mut()?;
        let fill = |table: &Table| {
            let mut narrow = [[0; N]; RUN];
            for (first, out) in (0..).step_by(RUN).zip(out.chunks_mut(N * RUN)) {
                ask(table, shape, starts.from(first), targets.from(first), &mut narrow[..out.len() / N])
                    .map_err(|failure| (first + failure.index, failure.error))?;
                out.iter_mut().zip(narrow.as_flattened()).for_each(|(wide, &narrow)| *wide = narrow.into());
            }
            Ok(())
        };
        let Err((index, error)) = search::long(self.py, tables.get(shape).map_err(exception)?, fill)? else {
            return Ok(answers);
        };
        self.starts.check(index)?;
        if let Targets::Each(targets) = &self.targets {
            targets.check(index)?;
        }
        Err(exception(error))
    }
}
