//! Answers for many pairs at once.

use numpy::prelude::*;
use numpy::{Element, PyArray1, PyArray2};
use pyo3::prelude::*;
use pyo3::types::PyString;
use tilebase::{Board, Error, Move, Reading, Shape, Solver};

use crate::arrays::{Stack, Targets};
use crate::boards::{self, Optional, Size, lone_target};
use crate::errors::{exception_at, located, value_error};
use crate::search::{Failure, Search};

/// The pairs that a thread looks up at a time.
const TASK: usize = 1 << 16;

pub struct Pairs<'py> {
    source: Source<'py>,
    py: Python<'py>,
}

enum Source<'py> {
    Arrays(Stack<'py>, Targets<'py>),
    /// Those that an array of tiles' numbers cannot hold.
    Boards(Vec<(Board, Board)>),
}

impl<'py> Pairs<'py> {
    pub fn new(starts: &Bound<'py, PyAny>, targets: Optional<'_, 'py>, reading: Reading) -> PyResult<Self> {
        let py = starts.py();
        if reading.has_labels {
            return Ok(Self { source: Source::Boards(one_by_one(starts, targets, &reading)?), py });
        }
        // With no boards, only the target can tell the size.
        let is_empty = starts.len().is_ok_and(|length| length == 0);
        let of_target =
            || Some(lone_target(targets, &reading).ok()?.shape()).filter(|&size| size != Shape::default());
        let size = reading.size.or_else(|| is_empty.then(of_target)?).map(Size);
        let starts = Stack::new("starts", starts, size)?;
        let targets = Targets::new(targets, &starts, size)?;
        Ok(Self { source: Source::Arrays(starts, targets), py })
    }

    pub fn distances(&self, search: &Search) -> PyResult<Bound<'py, PyArray1<i16>>> {
        self.answer::<false>(search)
    }

    pub fn move_distances(&self, search: &Search) -> PyResult<Bound<'py, PyArray2<i16>>> {
        self.answer::<true>(search)?.reshape([self.len(), Move::ALL.len()])
    }

    pub fn bounds(&self, search: &Search) -> PyResult<Bound<'py, PyArray2<i32>>> {
        let ask = |solver: &Solver, start: &Board, target: &Board| {
            let bounds = solver.bounds(start, target)?;
            Ok(bounds.map_or([-1; 2], |found| [found.least, found.most].map(|moves| moves as i32)))
        };
        self.ask_each(search, ask)?.reshape([self.len(), 2])
    }

    fn len(&self) -> usize {
        match &self.source {
            Source::Arrays(starts, _) => starts.len(),
            Source::Boards(pairs) => pairs.len(),
        }
    }

    /// An array with so many numbers for each pair.
    fn zeros<T: Element>(&self, each: usize) -> PyResult<Bound<'py, PyArray1<T>>> {
        let arguments = (each * self.len(), T::get_dtype(self.py));
        Ok(self.py.import("numpy")?.call_method1("zeros", arguments)?.cast_into()?)
    }

    /// The `N` answers to each pair, end to end, a pair at a time.
    fn ask_each<T: Element, const N: usize>(
        &self,
        search: &Search,
        ask: impl Fn(&Solver, &Board, &Board) -> Result<[T; N], Error> + Sync,
    ) -> PyResult<Bound<'py, PyArray1<T>>> {
        type Pair<'a> = Box<dyn Fn(usize) -> Result<(Board, Board), Error> + Sync + 'a>;
        let (shape, pair): (_, Pair<'_>) = match &self.source {
            Source::Arrays(stack, targets) => {
                let (starts, targets) = (stack.rows()?, targets.rows()?);
                (stack.shape, Box::new(move |index| Ok((starts.board(index)?, targets.board(index)?))))
            }
            Source::Boards(pairs) => {
                let shape = pairs.first().map(|(start, _)| start.shape()).unwrap_or_default();
                (shape, Box::new(|index| Ok(pairs[index].clone())))
            }
        };
        let answers = self.zeros(N)?;
        let mut writable = answers.readwrite();
        let tasks = writable.as_slice_mut()?.as_chunks_mut().0.iter_mut().enumerate();
        let failure = search.for_each(self.py, shape, tasks, |solver, (index, out)| {
            let answer = pair(index).and_then(|(start, target)| ask(solver, &start, &target));
            answer.map(|answer| *out = answer).map_err(|error| (index, error))
        });
        self.raise(failure?).map(|()| answers)
    }

    /// A bad board is described from the numbers as they were given.
    fn raise(&self, failure: Option<Failure>) -> PyResult<()> {
        let Some((index, error)) = failure else { return Ok(()) };
        if let Source::Arrays(starts, targets) = &self.source {
            starts.check(index)?;
            if let Targets::Each(targets) = targets {
                targets.check(index)?;
            }
        }
        Err(exception_at(&format!("starts[{index}]: "), error))
    }

    /// The distance of each pair, or those `AFTER_MOVES` from each, end to end.
    fn answer<const AFTER_MOVES: bool>(&self, search: &Search) -> PyResult<Bound<'py, PyArray1<i16>>> {
        let Source::Arrays(stack, targets) = &self.source else {
            return self
                .ask_each(search, |solver, start, target| Ok([solver.short_distance(start, target)?]));
        };
        let (shape, starts, targets) = (stack.shape, stack.rows()?, targets.rows()?);
        let each = if AFTER_MOVES { Move::ALL.len() } else { 1 };
        let (answers, pairs) = (self.zeros(each)?, if search.solver.searches(shape) { 1 } else { TASK });
        let mut writable = answers.readwrite();
        let tasks = writable.as_slice_mut()?.chunks_mut(each * pairs).enumerate();
        let failure = search.for_each(self.py, shape, tasks, |solver, (task, out)| {
            let first = task * pairs;
            let found =
                solver.distances_raw::<AFTER_MOVES>(shape, [starts.from(first), targets.from(first)], out);
            found.map_err(|failure| (first + failure.index, failure.error))
        });
        self.raise(failure?).map(|()| answers)
    }
}

/// `targets` is one for all, or a sequence of one each.
fn one_by_one(
    starts: &Bound<'_, PyAny>,
    targets: Optional<'_, '_>,
    reading: &Reading,
) -> PyResult<Vec<(Board, Board)>> {
    // A frame would yield the names of its columns.
    let items = |boards: &Bound<'_, PyAny>| {
        let rows = if boards.hasattr("columns")? { &boards.call_method0("to_numpy")? } else { boards };
        rows.try_iter()?.map(|item| item.map(Bound::unbind)).collect::<PyResult<Vec<_>>>()
    };
    let (py, is_text, starts) = (starts.py(), starts.is_instance_of::<PyString>(), items(starts)?);
    let is_for_all = |targets: &Bound<'_, PyAny>| {
        targets.is_instance_of::<PyString>()
            || starts.first().is_none_or(|first| boards::pair(first.bind(py), Some(targets), reading).is_ok())
    };
    let each = targets.filter(|targets| !is_for_all(targets)).map(items).transpose()?;
    if is_text || each.as_ref().is_some_and(|each| each.len() != starts.len()) {
        return Err(value_error("give a sequence of starts, and one target that fits them, or one for each"));
    }
    let pair = |index: usize| {
        py.check_signals()?;
        let target = each.as_ref().map(|each| each[index].bind(py)).or(targets);
        boards::pair(starts[index].bind(py), target, reading)
            .map_err(|error| located(py, &format!("starts[{index}]"), &error))
    };
    (0..starts.len()).map(pair).collect()
}
