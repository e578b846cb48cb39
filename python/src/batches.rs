//! Answers for many pairs at once.

use numpy::prelude::*;
use numpy::{Element, PyArray1, PyArray2};
use pyo3::prelude::*;
use pyo3::types::PyString;
use tilebase::{BatchError, Board, Cells, Error, Move, Shape, Solver, Table};

use crate::arrays::{Stack, Targets};
use crate::boards::{Labelling, Optional, Size, lone_target};
use crate::errors::{exception, exception_at, located, value_error};
use crate::search::{Failure, Search};

/// The pairs answered before their answers are widened, which keeps those in the cache.
const RUN: usize = 1 << 12;
/// The pairs that a thread looks up at a time.
const TASK: usize = 16 * RUN;

pub struct Pairs<'py> {
    starts: Stack<'py>,
    targets: Targets<'py>,
    py: Python<'py>,
}

impl<'py> Pairs<'py> {
    pub fn new(starts: &Bound<'py, PyAny>, targets: Optional<'_, 'py>, size: Option<Size>) -> PyResult<Self> {
        // With no boards, only the target can tell the size.
        let is_empty = size.is_none() && starts.len().is_ok_and(|length| length == 0);
        let size = if is_empty {
            lone_target(targets, None)
                .ok()
                .map(|target| target.shape())
                .filter(|&size| size != Default::default())
                .map(Size)
        } else {
            size
        };
        let stack = Stack::new("starts", starts, size)?;
        Ok(Self { targets: Targets::new(targets, &stack, size)?, starts: stack, py: starts.py() })
    }

    pub fn distances(&self, search: &Search<'_>) -> PyResult<Bound<'py, PyArray1<i16>>> {
        let look_up =
            |table: &Table, shape: Shape, starts: Cells<'_>, targets: Cells<'_>, answers: &mut [[i8; 1]]| {
                table.distances_raw(shape, starts, targets, answers.as_flattened_mut())
            };
        self.answer(search, look_up, |start| [Some(start)])
    }

    pub fn move_distances(&self, search: &Search<'_>) -> PyResult<Bound<'py, PyArray2<i16>>> {
        let neighbours = |start: Board| Move::ALL.map(|step| start.moved(step));
        self.answer(search, Table::move_distances_raw, neighbours)?.reshape([self.starts.len(), 4])
    }

    pub fn bounds(&self, search: &Search<'_>) -> PyResult<Bound<'py, PyArray2<i32>>> {
        let answers = self.zeros(2)?;
        let ask = |solver: &Solver, start: Board, target: &Board, out: &mut [i32; 2]| {
            *out = solver
                .bounds(&start, target)?
                .map_or([-1; 2], |found| [found.least, found.most].map(|moves| moves as i32));
            Ok(())
        };
        let failure = self.ask_each(search, answers.readwrite().as_slice_mut()?, ask)?;
        self.raise(failure)?;
        answers.reshape([self.starts.len(), 2])
    }

    /// An array with so many numbers for each pair.
    fn zeros<T: Element>(&self, each: usize) -> PyResult<Bound<'py, PyArray1<T>>> {
        let arguments = (each * self.starts.len(), T::get_dtype(self.py));
        Ok(self.py.import("numpy")?.call_method1("zeros", arguments)?.cast_into()?)
    }

    /// Fills `out` a pair at a time.
    fn ask_each<T: Send, const N: usize>(
        &self,
        search: &Search<'_>,
        out: &mut [T],
        ask: impl Fn(&Solver, Board, &Board, &mut [T; N]) -> Result<(), Error> + Sync,
    ) -> PyResult<Option<Failure>> {
        let (starts, targets) = (self.starts.rows()?, self.targets.rows()?);
        search.for_each(
            self.py,
            self.starts.shape,
            out.as_chunks_mut().0.iter_mut().enumerate(),
            |solver, (index, out)| {
                let pair = starts.board(index).and_then(|start| Ok((start, targets.board(index)?)));
                let pair = pair.map_err(|_| Error::Misshapen);
                pair.and_then(|(start, target)| ask(solver, start, &target, out))
                    .map_err(|error| (index, error))
            },
        )
    }

    /// A bad board is described from the numbers as they were given.
    fn raise(&self, failure: Option<Failure>) -> PyResult<()> {
        let Some((index, error)) = failure else { return Ok(()) };
        self.starts.check(index)?;
        if let Targets::Each(targets) = &self.targets {
            targets.check(index)?;
        }
        Err(exception_at(&format!("starts[{index}]: "), error))
    }

    /// The `N` answers to each pair, end to end. A table can `look_up` many at once. Otherwise each of the `boards`
    /// of each start is searched.
    fn answer<const N: usize>(
        &self,
        search: &Search<'_>,
        look_up: impl Fn(&Table, Shape, Cells<'_>, Cells<'_>, &mut [[i8; N]]) -> Result<(), BatchError> + Sync,
        boards: impl Fn(Board) -> [Option<Board>; N] + Sync,
    ) -> PyResult<Bound<'py, PyArray1<i16>>> {
        let (shape, starts, targets) = (self.starts.shape, self.starts.rows()?, self.targets.rows()?);
        let answers = self.zeros(N)?;
        let mut writable = answers.readwrite();
        let out: &mut [i16] = writable.as_slice_mut()?;
        let table = (!search.solver.searches(shape))
            .then(|| search.solver.tables().get(shape))
            .transpose()
            .map_err(exception)?;
        let failure = match table {
            Some(table) => {
                search.for_each(self.py, shape, out.chunks_mut(N * TASK).enumerate(), |_, (task, out)| {
                    let mut narrow = [[0; N]; RUN];
                    for (first, out) in (task * TASK..).step_by(RUN).zip(out.chunks_mut(N * RUN)) {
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
                })
            }
            None => self.ask_each(search, out, |solver, start, target, out: &mut [i16; N]| {
                searched(solver, &boards(start), target, out)
            }),
        };
        self.raise(failure?).map(|()| answers)
    }
}

/// One pair after another, since each has labels of its own. `targets` is one string for all, or a sequence of one each.
pub fn labelled_distances<'py>(
    starts: &Bound<'py, PyAny>,
    targets: Optional<'_, 'py>,
    size: Option<Size>,
    labelling: &Labelling,
    search: &Search<'_>,
) -> PyResult<Bound<'py, PyArray1<i16>>> {
    let (py, each) = (starts.py(), targets.filter(|targets| !targets.is_instance_of::<PyString>()));
    if starts.is_instance_of::<PyString>() || each.is_some_and(|each| each.len().ok() != starts.len().ok()) {
        return Err(value_error(
            "with labels, give a sequence of starts, and one target as a string or one for each",
        ));
    }
    let mut each = each.map(PyAnyMethods::try_iter).transpose()?;
    let distance = |(index, start): (usize, PyResult<Bound<'py, PyAny>>)| {
        let own = each.as_mut().and_then(Iterator::next).transpose()?;
        let pair = labelling.pair(&start?, own.as_ref().or(targets), size);
        let (start, target, labels) =
            pair.map_err(|error| located(py, &format!("starts[{index}]"), &error))?;
        let distance = search
            .clone()
            .with_labels(&labels)
            .ask(py, start.shape(), |solver| solver.distance(&start, &target))?;
        py.check_signals()?;
        let too_far =
            || value_error(format!("starts[{index}]: the distance is too large for int16: call distance()"));
        distance.map_or(Ok(-1), |distance| i16::try_from(distance).map_err(|_| too_far()))
    };
    Ok(PyArray1::from_vec(py, starts.try_iter()?.enumerate().map(distance).collect::<PyResult<_>>()?))
}

/// Fills `out` with the distances of `starts`, and -1 where there is no board or no solution.
fn searched(solver: &Solver, starts: &[Option<Board>], target: &Board, out: &mut [i16]) -> Result<(), Error> {
    for (start, out) in starts.iter().zip(out) {
        let distance = start.as_ref().map(|start| solver.distance(start, target)).transpose()?;
        *out = distance.flatten().map_or(-1, |distance| distance as i16);
    }
    Ok(())
}
