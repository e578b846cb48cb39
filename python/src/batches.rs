//! Answers for many pairs at once.

use numpy::prelude::*;
use numpy::{PyArray1, PyArray2};
use pyo3::prelude::*;
use tilebase::internal::Oracle;
use tilebase::{BatchError, Cells, Error, Grid, Move, Shape, Table};

use crate::arrays::{Stack, Targets};
use crate::boards::{Optional, Size};
use crate::errors::{exception, exception_at};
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

    pub fn distances(&self, oracle: &Oracle<'_>) -> PyResult<Bound<'py, PyArray1<i16>>> {
        let look_up =
            |table: &Table, shape: Shape, starts: Cells<'_>, targets: Cells<'_>, answers: &mut [[i8; 1]]| {
                table.distances_raw(shape, starts, targets, answers.as_flattened_mut())
            };
        self.answer(oracle, look_up, |start| [Some(start)])
    }

    pub fn move_distances(&self, oracle: &Oracle<'_>) -> PyResult<Bound<'py, PyArray2<i16>>> {
        let neighbours = |start: Grid| {
            Move::ALL.map(|step| {
                let mut next = start.clone();
                next.play(step).and(Some(next))
            })
        };
        self.answer(oracle, Table::move_distances_raw, neighbours)?.reshape([self.starts.len(), 4])
    }

    /// The `N` answers to each pair, end to end. A table can `look_up` many at once. Without one, each of the `boards`
    /// of each start is searched.
    fn answer<const N: usize>(
        &self,
        oracle: &Oracle<'_>,
        look_up: impl Fn(&Table, Shape, Cells<'_>, Cells<'_>, &mut [[i8; N]]) -> Result<(), BatchError> + Sync,
        boards: impl Fn(Grid) -> [Option<Grid>; N] + Sync,
    ) -> PyResult<Bound<'py, PyArray1<i16>>> {
        let (size, starts, targets) = (self.starts.shape, self.starts.rows()?, self.targets.rows()?);
        let answers = PyArray1::zeros(self.py, N * self.starts.len(), false);
        let mut writable = answers.readwrite();
        let out: &mut [i16] = writable.as_slice_mut()?;
        let filled = match oracle.table(size).map_err(exception)?.zip(size.shape()) {
            Some((table, shape)) => {
                let fill = |table: &Table| {
                    let mut narrow = [[0; N]; RUN];
                    for (first, out) in (0..).step_by(RUN).zip(out.chunks_mut(N * RUN)) {
                        look_up(
                            table,
                            shape,
                            starts.from(first),
                            targets.from(first),
                            &mut narrow[..out.len() / N],
                        )
                        .map_err(|failure| (first + failure.index, failure.error))?;
                        out.iter_mut()
                            .zip(narrow.as_flattened())
                            .for_each(|(wide, &narrow)| *wide = narrow.into());
                    }
                    Ok(())
                };
                search::long(self.py, oracle, |oracle| oracle.watching(table, fill))?
            }
            None => search::long(self.py, oracle, |oracle| {
                out.chunks_mut(N).enumerate().try_for_each(|(index, out)| {
                    let pair = starts.grid(index).and_then(|start| Ok((start, targets.grid(index)?)));
                    let pair = pair.map_err(|_| Error::Misshapen);
                    pair.and_then(|(start, target)| searched(oracle, &boards(start), &target, out))
                        .map_err(|error| (index, error))
                })
            })?,
        };
        let Err((index, error)) = filled else { return Ok(answers) };
        self.starts.check(index)?;
        if let Targets::Each(targets) = &self.targets {
            targets.check(index)?;
        }
        Err(exception_at(&format!("starts[{index}]: "), error))
    }
}

/// Fills `out` with the distances of `starts`, and -1 where there is no board or no solution.
fn searched(
    oracle: &Oracle<'_>,
    starts: &[Option<Grid>],
    target: &Grid,
    out: &mut [i16],
) -> Result<(), Error> {
    for (start, out) in starts.iter().zip(out) {
        let bounds = start.as_ref().map(|start| oracle.bounds(start, target)).transpose()?;
        *out = bounds.flatten().map_or(-1, |bounds| bounds.most as i16);
    }
    Ok(())
}
