//! The `Table` class. Its doc comments are the Python docstrings.

use std::path::{Path, PathBuf};

use numpy::PyArray1;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyType};
use tilebase::{Error, Notation, Order, Shape, Tables};

use crate::boards::{Optional, Size, lone_target, pair, shape_or_default};
use crate::search;
use crate::errors::exception;
use crate::options::{Answer, Distance, difficulty, seed_or_random, setting};

/// The table in the file at `path`, whose methods are the functions of this package.
///
/// With no path it finds a table for each size, as those functions do: in the table folder, or else built
/// in. A table pickles as its path, so worker processes map one file and share its memory.
#[pyclass(frozen, module = "tilebase")]
pub struct Table {
    tables: Tables,
    path: Option<PathBuf>,
}

impl Table {
    #[inline]
    fn ask<T: Send>(&self, py: Python<'_>, shape: Shape, job: impl FnOnce(&tilebase::Table) -> Result<T, Error> + Send) -> PyResult<T> {
        search::short(py, self.tables.get(shape).map_err(exception)?, job)?.map_err(exception)
    }

    fn ask_at_length<T: Send>(&self, py: Python<'_>, shape: Shape, job: impl FnOnce(&tilebase::Table) -> Result<T, Error> + Send) -> PyResult<T> {
        search::long(py, self.tables.get(shape).map_err(exception)?, job)?.map_err(exception)
    }
}

#[pymethods]
impl Table {
    #[new]
    #[pyo3(signature = (path=None))]
    fn new(path: Option<PathBuf>) -> PyResult<Self> {
        // Absolute, so that a worker in another folder opens the same file.
        let path = path.map(std::path::absolute).transpose()?;
        let table = path.as_ref().map(tilebase::Table::open).transpose().map_err(exception)?;
        Ok(Self { tables: table.map_or_else(Tables::new, Tables::only), path })
    }

    /// The file's absolute path, or None if tables are found by size.
    #[getter]
    fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (Option<&Path>,)) {
        (py.get_type::<Self>(), (self.path(),))
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        let Some(path) = self.path() else { return Ok("Table()".into()) };
        Ok(format!("Table({})", path.as_os_str().into_pyobject(py)?.repr()?))
    }

    /// The fewest moves from `start` to `target`, or None if the pair is unsolvable.
    #[pyo3(signature = (start, target=None, *, size=None))]
    #[pyo3(text_signature = "($self, start, target='standard', *, size=None)")]
    fn distance(
        &self,
        py: Python<'_>,
        start: &Bound<'_, PyAny>,
        target: Optional<'_, '_>,
        size: Option<Size>,
    ) -> PyResult<Option<u8>> {
        let (start, target) = pair(start, target, size)?;
        self.ask(py, start.shape(), |table| table.distance(&start, &target))
    }

    /// The fewest moves for each of many pairs, as an int16 array with -1 for unsolvable.
    ///
    /// `starts` is an array of any integer type, shaped (n, cells) or (n, rows, cols). `targets` is another,
    /// or one target for all. A bad row raises ValueError with its index. The GIL is released, and
    /// C-contiguous uint8 arrays are read where they lie.
    #[pyo3(signature = (starts, targets=None, *, size=None))]
    #[pyo3(text_signature = "($self, starts, targets='standard', *, size=None)")]
    fn distances<'py>(
        &self,
        starts: &Bound<'py, PyAny>,
        targets: Optional<'_, 'py>,
        size: Option<Size>,
    ) -> PyResult<Bound<'py, PyArray1<i16>>> {
        crate::arrays::distances(&self.tables, starts, targets, size)
    }

    /// A shortest solution, which is "" for equal boards, or None if the pair is unsolvable.
    ///
    /// `notation` is "blank" (lul), "words" (Left Up Left), "tile" (RDR) or "numbers" (8 5 4). `order` ranks
    /// the blank's directions, and so breaks ties.
    #[pyo3(signature = (start, target=None, *, notation="blank", order="dlru", size=None))]
    #[pyo3(
        text_signature = "($self, start, target='standard', *, notation='blank', order='dlru', size=None)"
    )]
    fn solve(
        &self,
        py: Python<'_>,
        start: &Bound<'_, PyAny>,
        target: Optional<'_, '_>,
        notation: &str,
        order: &str,
        size: Option<Size>,
    ) -> PyResult<Option<String>> {
        let ((start, target), notation) = (pair(start, target, size)?, setting::<Notation>(notation)?);
        let order = setting::<Order>(order)?;
        let moves = self.ask(py, start.shape(), |table| table.solve(&start, &target, order))?;
        Ok(moves.map(|moves| notation.spell(&start, &moves)))
    }

    /// Every shortest solution, in `order`: none if the pair is unsolvable. See `solve` for the options.
    #[pyo3(signature = (start, target=None, *, notation="blank", order="dlru", size=None))]
    #[pyo3(
        text_signature = "($self, start, target='standard', *, notation='blank', order='dlru', size=None)"
    )]
    fn solutions(
        &self,
        py: Python<'_>,
        start: &Bound<'_, PyAny>,
        target: Optional<'_, '_>,
        notation: &str,
        order: &str,
        size: Option<Size>,
    ) -> PyResult<Vec<String>> {
        let ((start, target), notation) = (pair(start, target, size)?, setting::<Notation>(notation)?);
        let order = setting::<Order>(order)?;
        self.ask(py, start.shape(), |table| {
            table.solutions(&start, &target, order)?.map(|moves| Ok(notation.spell(&start, &moves?))).collect()
        })
    }

    /// The number of shortest solutions: 0 if the pair is unsolvable, and 1 for equal boards.
    #[pyo3(signature = (start, target=None, *, size=None))]
    #[pyo3(text_signature = "($self, start, target='standard', *, size=None)")]
    fn count_solutions(
        &self,
        py: Python<'_>,
        start: &Bound<'_, PyAny>,
        target: Optional<'_, '_>,
        size: Option<Size>,
    ) -> PyResult<u64> {
        let (start, target) = pair(start, target, size)?;
        self.ask(py, start.shape(), |table| table.count_solutions(&start, &target))
    }

    /// Each best first move, in `order`, or None if the pair is unsolvable. See `solve` for the options.
    #[pyo3(signature = (start, target=None, *, notation="blank", order="dlru", size=None))]
    #[pyo3(
        text_signature = "($self, start, target='standard', *, notation='blank', order='dlru', size=None)"
    )]
    fn next_moves(
        &self,
        py: Python<'_>,
        start: &Bound<'_, PyAny>,
        target: Optional<'_, '_>,
        notation: &str,
        order: &str,
        size: Option<Size>,
    ) -> PyResult<Option<Vec<String>>> {
        let ((start, target), notation) = (pair(start, target, size)?, setting::<Notation>(notation)?);
        let order = setting::<Order>(order)?;
        Ok(self.ask(py, start.shape(), |table| table.next_moves(&start, &target, order))?
            .map(|best| best.iter().map(|&step| notation.spell(&start, &[step])).collect()))
    }

    /// Replay someone's `moves`, written in `notation`, and return a Grade.
    ///
    /// `moves` is a string or a sequence of moves. None, -1 and "unsolvable" claim that there is no
    /// solution. Moves that cannot be read are "illegal", and raise nothing.
    #[pyo3(signature = (start, target=None, *, moves, notation="blank", size=None))]
    #[pyo3(text_signature = "($self, start, target='standard', *, moves, notation='blank', size=None)")]
    fn check<'py>(
        &self,
        start: &Bound<'py, PyAny>,
        target: Optional<'_, '_>,
        moves: Answer,
        notation: &str,
        size: Option<Size>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let class = start.py().import("tilebase._grade")?.getattr("Grade")?;
        let (start, target) = pair(start, target, size)?;
        let notation = setting(notation)?;
        let grade = self.ask(class.py(), start.shape(), |table| table.check(&start, &target, &moves.0, notation))?;
        let fields = PyDict::new(class.py());
        fields.set_item("verdict", grade.verdict().to_string())?;
        fields.set_item("reason", grade.reason())?;
        fields.set_item("distance", grade.distance())?;
        fields.set_item("wasted", grade.wasted())?;
        fields.set_item("remaining", grade.remaining())?;
        fields.set_item("mistake", grade.mistake())?;
        fields.set_item("solves_if_swapped", grade.solves_if_swapped())?;
        class.call((), Some(&fields))
    }

    /// A list of `count` different random boards that reach `target`, drawn uniformly.
    ///
    /// `distance` is a number of moves, a range with both ends included, as (20, 25) or "20..25", or "max".
    /// With `unsolvable` the boards do not reach the target. One `seed` gives the same boards everywhere, and
    /// the same as the tilebase program. Asking for more boards than exist raises ValueError.
    #[pyo3(signature = (count=1, *, target=None, distance=None, unsolvable=false, seed=None, size=None))]
    #[pyo3(text_signature = "($self, count=1, *, target='standard', distance=None, unsolvable=False, \
                             seed=None, size=None)")]
    #[expect(clippy::too_many_arguments, reason = "they are keywords in Python")]
    fn scramble(
        &self,
        py: Python<'_>,
        count: u64,
        target: Optional<'_, '_>,
        distance: Option<Distance>,
        unsolvable: bool,
        seed: Option<u64>,
        size: Option<Size>,
    ) -> PyResult<Vec<String>> {
        let (target, difficulty) = (lone_target(target, size)?, difficulty(distance, unsolvable)?);
        let seed = seed_or_random(py, seed)?;
        self.ask_at_length(py, target.shape(), |table| {
            Ok(table.scramble(&target, &difficulty, count, seed)?.map(|(start, _)| start.to_string()).collect())
        })
    }

    /// A list of `count` different (start, target) pairs, each with a random target. See `scramble`.
    #[pyo3(signature = (count=1, *, distance=None, unsolvable=false, seed=None, size=None))]
    fn scramble_pairs(
        &self,
        py: Python<'_>,
        count: u64,
        distance: Option<Distance>,
        unsolvable: bool,
        seed: Option<u64>,
        size: Option<Size>,
    ) -> PyResult<Vec<(String, String)>> {
        let (shape, difficulty) = (shape_or_default(size), difficulty(distance, unsolvable)?);
        let seed = seed_or_random(py, seed)?;
        self.ask_at_length(py, shape, |table| {
            let pairs = table.scramble_pairs(shape, &difficulty, count, seed)?;
            Ok(pairs.map(|(start, target)| (start.to_string(), target.to_string())).collect())
        })
    }

    /// How many boards are at each distance from `target`, from 0 up to the greatest.
    #[pyo3(signature = (target=None, *, size=None))]
    #[pyo3(text_signature = "($self, target='standard', *, size=None)")]
    fn depth_counts(
        &self,
        py: Python<'_>,
        target: Optional<'_, '_>,
        size: Option<Size>,
    ) -> PyResult<Vec<u64>> {
        let target = lone_target(target, size)?;
        self.ask_at_length(py, target.shape(), |table| table.depth_counts(&target))
    }
}
