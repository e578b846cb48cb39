//! The `Table` class. Its doc comments are the Python docstrings.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use numpy::{PyArray1, PyArray2, PyArrayDyn};
use pyo3::prelude::*;
use pyo3::types::{PyList, PyType};
use tilebase::{AnswerForm, Error, Metric, Order, Picture, Rubric, Solver, Tables};

use crate::arrays::array_of;
use crate::batches::Pairs;
use crate::boards::{Optional, Size, lone_target, numbered, pair, reading, size_or_default};
use crate::errors::{exception, value_error};
use crate::found::Found;
use crate::grade::Grading;
use crate::lists;
use crate::options::{
    self, Answer, Claims, Counting, Distance, Effort, Natural, Seconds, Setting, Spelling, Threads, Written,
};
use crate::search::{Search, solver_of};

type Census<'py> = (Bound<'py, PyArrayDyn<u8>>, Bound<'py, PyArray1<i16>>);

/// The table in the file at `path`, whose methods are the functions of this package.
///
/// With no path it finds a table for each size, as those functions do: in the table folder, or else built
/// in. A table pickles as its path, so worker processes map one file and share its memory.
///
/// `metric` is "single", or "multi" to count a push of several tiles as one move. A file must be of that
/// metric. It is also the default of each method's `metric`.
#[pyclass(frozen, module = "tilebase")]
pub struct Table {
    source: Source,
    metric: Metric,
}

enum Source {
    File(PathBuf, Arc<Solver>),
    BySize(Found),
}

impl Table {
    #[inline]
    fn search(
        &self,
        metric: Counting,
        effort: Effort,
        threads: Option<Threads>,
        limit: Option<Seconds>,
    ) -> PyResult<Search> {
        let metric = metric.map_or(self.metric, |metric| metric.0);
        let solver = match &self.source {
            Source::BySize(found) => found.solver(metric),
            Source::File(_, solver) if metric == self.metric => Arc::clone(solver),
            Source::File(..) => {
                return Err(value_error(format!("this table is for the {} metric", self.metric)));
            }
        };
        Ok(Search::new(solver, effort.0, threads.map(|threads| threads.0), limit.map(|limit| limit.0)))
    }
}

#[pymethods]
#[expect(clippy::too_many_arguments, reason = "they are keywords in Python")]
impl Table {
    #[new]
    #[pyo3(signature = (path=None, metric=None))]
    fn new(path: Option<PathBuf>, metric: Counting) -> PyResult<Self> {
        let metric = metric.unwrap_or_default().0;
        let Some(path) = path else { return Ok(Self { source: Source::BySize(Found::new()), metric }) };
        // Absolute, so that a worker in another folder opens the same file.
        let path = std::path::absolute(path)?;
        let table = tilebase::Table::open_with(&path, metric).map_err(exception)?;
        Ok(Self { source: Source::File(path, solver_of(Tables::only(table))), metric })
    }

    /// The file's absolute path, or None if tables are found by size.
    #[getter]
    fn path(&self) -> Option<&Path> {
        if let Source::File(path, _) = &self.source { Some(path) } else { None }
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (Option<&Path>, String)) {
        (py.get_type::<Self>(), (self.path(), self.metric.to_string()))
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        let path =
            self.path().map(|path| path.as_os_str().into_pyobject(py)?.repr().map(|path| path.to_string()));
        let metric = (self.metric != Metric::Single).then(|| format!("metric='{}'", self.metric));
        Ok(format!("Table({})", path.transpose()?.into_iter().chain(metric).collect::<Vec<_>>().join(", ")))
    }

    /// The fewest moves from `start` to `target`, or None if the pair is unsolvable.
    ///
    /// Past 16 cells or in the multi-tile metric, with no generated table, a board is searched for some seconds, times `effort`, or for `time_limit`.
    /// If that does not prove the distance, this raises Undecided, as do the other functions that need it.
    ///
    /// A search has one thread, unless `threads` allows a hard board more. After `time_limit` seconds on one board it
    /// raises TimeoutError.
    ///
    /// With `labels`, tiles are any words, which may repeat, and "?" in the target is any tile. `blank` names the blank.
    #[pyo3(signature = (start, target=None, *, size=None, metric=None, effort=Effort(1), threads=None, time_limit=None, labels=false, blank=None))]
    #[pyo3(
        text_signature = "($self, start, target='standard', *, size=None, metric=None, effort=1, threads=None, time_limit=None, labels=False, blank=None)"
    )]
    fn distance(
        &self,
        py: Python<'_>,
        start: &Bound<'_, PyAny>,
        target: Optional<'_, '_>,
        size: Option<Size>,
        metric: Counting,
        effort: Effort,
        threads: Option<Threads>,
        time_limit: Option<Seconds>,
        labels: bool,
        blank: Optional<'_, '_>,
    ) -> PyResult<Option<usize>> {
        let (start, target) = pair(start, target, &reading(size, labels, blank)?)?;
        self.search(metric, effort, threads, time_limit)?
            .ask(py, &start, |solver| solver.distance(&start, &target))
    }

    /// The fewest moves for each of many pairs, as an int16 array with -1 for unsolvable.
    ///
    /// `starts` is an array or a frame of integers, shaped (n, cells) or (n, rows, cols), or strings.
    /// `targets` is the same, or one target for all. A bad row raises ValueError with its index. The GIL is released, and
    /// C-contiguous uint8 arrays are read where they lie. `threads` share the rows.
    #[pyo3(signature = (starts, targets=None, *, size=None, metric=None, effort=Effort(1), threads=None, time_limit=None, labels=false, blank=None))]
    #[pyo3(
        text_signature = "($self, starts, targets='standard', *, size=None, metric=None, effort=1, threads=None, time_limit=None, labels=False, blank=None)"
    )]
    fn distances<'py>(
        &self,
        starts: &Bound<'py, PyAny>,
        targets: Optional<'_, 'py>,
        size: Option<Size>,
        metric: Counting,
        effort: Effort,
        threads: Option<Threads>,
        time_limit: Option<Seconds>,
        labels: bool,
        blank: Optional<'_, '_>,
    ) -> PyResult<Bound<'py, PyArray1<i16>>> {
        Pairs::new(starts, targets, reading(size, labels, blank)?)?
            .distances(&self.search(metric, effort, threads, time_limit)?)
    }

    /// The distance after each move from each start, as an int16 array shaped (n, 4).
    ///
    /// The blank goes down, left, right and up, in that order. It is -1 where the blank cannot, or where the
    /// pair is unsolvable. See `distances` for the arguments.
    #[pyo3(signature = (starts, targets=None, *, size=None, metric=None, effort=Effort(1), threads=None, time_limit=None))]
    #[pyo3(
        text_signature = "($self, starts, targets='standard', *, size=None, metric=None, effort=1, threads=None, time_limit=None)"
    )]
    fn move_distances<'py>(
        &self,
        starts: &Bound<'py, PyAny>,
        targets: Optional<'_, 'py>,
        size: Option<Size>,
        metric: Counting,
        effort: Effort,
        threads: Option<Threads>,
        time_limit: Option<Seconds>,
    ) -> PyResult<Bound<'py, PyArray2<i16>>> {
        Pairs::new(starts, targets, numbered(size))?
            .move_distances(&self.search(metric, effort, threads, time_limit)?)
    }

    /// What `estimate` proves of each of many pairs, as an int32 array shaped (n, 2): the least and the most moves.
    ///
    /// Both are -1 for an unsolvable pair. It never raises Undecided. See `distances` for the arguments.
    #[pyo3(signature = (starts, targets=None, *, size=None, metric=None, effort=Effort(1), threads=None, time_limit=None, labels=false, blank=None))]
    #[pyo3(
        text_signature = "($self, starts, targets='standard', *, size=None, metric=None, effort=1, threads=None, time_limit=None, labels=False, blank=None)"
    )]
    fn bounds<'py>(
        &self,
        starts: &Bound<'py, PyAny>,
        targets: Optional<'_, 'py>,
        size: Option<Size>,
        metric: Counting,
        effort: Effort,
        threads: Option<Threads>,
        time_limit: Option<Seconds>,
        labels: bool,
        blank: Optional<'_, '_>,
    ) -> PyResult<Bound<'py, PyArray2<i32>>> {
        Pairs::new(starts, targets, reading(size, labels, blank)?)?
            .bounds(&self.search(metric, effort, threads, time_limit)?)
    }

    /// Every board that reaches `target`, as uint8 shaped (n, cells), and their distances, as int16.
    #[pyo3(signature = (target=None, *, size=None, metric=None))]
    #[pyo3(text_signature = "($self, target='standard', *, size=None, metric=None)")]
    fn boards<'py>(
        &self,
        py: Python<'py>,
        target: Optional<'_, '_>,
        size: Option<Size>,
        metric: Counting,
    ) -> PyResult<Census<'py>> {
        let target = lone_target(target, &numbered(size))?;
        let (cells, distances) =
            self.search(metric, Effort(1), None, None)?.ask_at_length(py, target.shape(), |solver| {
                let boards = solver.tables().complete(target.shape())?.boards(&target, ..)?;
                let (mut cells, mut distances, count) =
                    (Vec::new(), Vec::new(), (3..=target.cells().len()).product());
                let room = distances
                    .try_reserve_exact(count)
                    .and_then(|()| cells.try_reserve_exact(count * target.cells().len()));
                room.map_err(|_| Error::NoMemory)?;
                for (board, distance) in boards {
                    cells.extend(board.cells().map(|tile| tile as u8));
                    distances.push(distance.into());
                }
                Ok((cells, distances))
            })?;
        Ok((
            array_of(py, cells, &[distances.len()], target.shape(), false)?,
            PyArray1::from_vec(py, distances),
        ))
    }

    /// A shortest solution as SVG text, which a notebook shows as a picture. See `solve` for the options.
    ///
    /// An unsolvable pair raises ValueError.
    #[pyo3(signature = (start, target=None, *, notation=Written::default(), order=Setting::default(),
                        size=None, metric=None, effort=Effort(1), threads=None, time_limit=None, labels=false, blank=None))]
    #[pyo3(text_signature = "($self, start, target='standard', *, notation='blank', order='dlru', \
                          size=None, metric=None, effort=1, threads=None, time_limit=None, labels=False, blank=None)")]
    fn draw<'py>(
        &self,
        py: Python<'py>,
        start: &Bound<'_, PyAny>,
        target: Optional<'_, '_>,
        notation: Written,
        order: Setting<Order>,
        size: Option<Size>,
        metric: Counting,
        effort: Effort,
        threads: Option<Threads>,
        time_limit: Option<Seconds>,
        labels: bool,
        blank: Optional<'_, '_>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let (start, target) = pair(start, target, &reading(size, labels, blank)?)?;
        let search = self.search(metric, effort, threads, time_limit)?;
        let solution = search.ask(py, &start, |solver| solver.solve(&start, &target, order.0))?;
        let solution =
            solution.ok_or_else(|| value_error("the pair is unsolvable, so there is no solution to draw"))?;
        let picture = Picture::new(&start, &solution, notation.0, search.solver.tables().metric())
            .map_err(exception)?;
        py.import("tilebase._picture")?.call_method1("Picture", (picture.to_string(),))
    }

    /// A shortest solution, which is "" for equal boards, or None if the pair is unsolvable.
    ///
    /// `notation` is "blank" (lul), "words" (Left Up Left), "tile" (RDR), "tile-words" (Right Down Right) or
    /// "numbers" (8 5 4). `order` ranks the blank's directions, and so breaks ties. "any" takes whichever shortest
    /// solution comes to hand, which is faster on a hard board.
    #[pyo3(signature = (start, target=None, *, notation=Written::default(), order=Setting::default(),
                        size=None, metric=None, effort=Effort(1), threads=None, time_limit=None, labels=false, blank=None))]
    #[pyo3(text_signature = "($self, start, target='standard', *, notation='blank', order='dlru', \
                          size=None, metric=None, effort=1, threads=None, time_limit=None, labels=False, blank=None)")]
    fn solve(
        &self,
        py: Python<'_>,
        start: &Bound<'_, PyAny>,
        target: Optional<'_, '_>,
        notation: Written,
        order: Setting<Order>,
        size: Option<Size>,
        metric: Counting,
        effort: Effort,
        threads: Option<Threads>,
        time_limit: Option<Seconds>,
        labels: bool,
        blank: Optional<'_, '_>,
    ) -> PyResult<Option<String>> {
        let ((start, target), notation, order) =
            (pair(start, target, &reading(size, labels, blank)?)?, notation.0, order.0);
        let moves = self
            .search(metric, effort, threads, time_limit)?
            .ask(py, &start, |solver| solver.solve(&start, &target, order))?;
        Ok(moves.map(|solution| notation.spell(&start, &solution)))
    }

    /// An Estimate: a short solution and a proved lower bound, or None if the pair is unsolvable.
    ///
    /// It is quick at any size, needs no table, and never raises Undecided. `effort` multiplies its work, and at 0
    /// nothing is searched. After `time_limit` seconds it is the best so far. See `solve` for `notation`.
    #[pyo3(signature = (start, target=None, *, notation=Written::default(), size=None, metric=None, effort=Effort(1), threads=None, time_limit=None, labels=false, blank=None))]
    #[pyo3(text_signature = "($self, start, target='standard', *, notation='blank', \
                          size=None, metric=None, effort=1, threads=None, time_limit=None, labels=False, blank=None)")]
    fn estimate<'py>(
        &self,
        start: &Bound<'py, PyAny>,
        target: Optional<'_, '_>,
        notation: Written,
        size: Option<Size>,
        metric: Counting,
        effort: Effort,
        threads: Option<Threads>,
        time_limit: Option<Seconds>,
        labels: bool,
        blank: Optional<'_, '_>,
    ) -> PyResult<Option<Bound<'py, PyAny>>> {
        let (py, (start, target)) = (start.py(), pair(start, target, &reading(size, labels, blank)?)?);
        let search = self.search(metric, effort, threads, time_limit)?;
        let Some(found) = search.ask(py, &start, |solver| solver.estimate(&start, &target))? else {
            return Ok(None);
        };
        let fields = (found.least(), found.most(), notation.0.spell(&start, found.moves()));
        py.import("tilebase._results")?.call_method1("Estimate", fields).map(Some)
    }

    /// Every shortest solution, in `order`: none if the pair is unsolvable. See `solve` for the options.
    #[pyo3(signature = (start, target=None, *, notation=Written::default(), order=Setting::default(),
                        size=None, metric=None, effort=Effort(1), threads=None, time_limit=None, labels=false, blank=None))]
    #[pyo3(text_signature = "($self, start, target='standard', *, notation='blank', order='dlru', \
                          size=None, metric=None, effort=1, threads=None, time_limit=None, labels=False, blank=None)")]
    fn solutions(
        &self,
        py: Python<'_>,
        start: &Bound<'_, PyAny>,
        target: Optional<'_, '_>,
        notation: Written,
        order: Setting<Order>,
        size: Option<Size>,
        metric: Counting,
        effort: Effort,
        threads: Option<Threads>,
        time_limit: Option<Seconds>,
        labels: bool,
        blank: Optional<'_, '_>,
    ) -> PyResult<Vec<String>> {
        let ((start, target), notation, order) =
            (pair(start, target, &reading(size, labels, blank)?)?, notation.0, order.0);
        self.search(metric, effort, threads, time_limit)?.ask(py, &start, |solver| {
            solver
                .solutions(&start, &target, order)?
                .map(|moves| Ok(notation.spell(&start, &moves?)))
                .collect()
        })
    }

    /// The number of shortest solutions: 0 if the pair is unsolvable, and 1 for equal boards.
    #[pyo3(signature = (start, target=None, *, size=None, metric=None, effort=Effort(1), threads=None, time_limit=None, labels=false, blank=None))]
    #[pyo3(
        text_signature = "($self, start, target='standard', *, size=None, metric=None, effort=1, threads=None, time_limit=None, labels=False, blank=None)"
    )]
    fn count_solutions(
        &self,
        py: Python<'_>,
        start: &Bound<'_, PyAny>,
        target: Optional<'_, '_>,
        size: Option<Size>,
        metric: Counting,
        effort: Effort,
        threads: Option<Threads>,
        time_limit: Option<Seconds>,
        labels: bool,
        blank: Optional<'_, '_>,
    ) -> PyResult<u64> {
        let (start, target) = pair(start, target, &reading(size, labels, blank)?)?;
        self.search(metric, effort, threads, time_limit)?
            .ask(py, &start, |solver| solver.count_solutions(&start, &target))
    }

    /// Each best first move, in `order`, or None if the pair is unsolvable. See `solve` for the options.
    #[pyo3(signature = (start, target=None, *, notation=Written::default(), order=Setting::default(),
                        size=None, metric=None, effort=Effort(1), threads=None, time_limit=None, labels=false, blank=None))]
    #[pyo3(text_signature = "($self, start, target='standard', *, notation='blank', order='dlru', \
                          size=None, metric=None, effort=1, threads=None, time_limit=None, labels=False, blank=None)")]
    fn next_moves(
        &self,
        py: Python<'_>,
        start: &Bound<'_, PyAny>,
        target: Optional<'_, '_>,
        notation: Written,
        order: Setting<Order>,
        size: Option<Size>,
        metric: Counting,
        effort: Effort,
        threads: Option<Threads>,
        time_limit: Option<Seconds>,
        labels: bool,
        blank: Optional<'_, '_>,
    ) -> PyResult<Option<Vec<String>>> {
        let ((start, target), notation, order) =
            (pair(start, target, &reading(size, labels, blank)?)?, notation.0, order.0);
        Ok(self
            .search(metric, effort, threads, time_limit)?
            .ask(py, &start, |solver| solver.next_slides(&start, &target, order))?
            .map(|best| best.iter().map(|slide| notation.spell(&start, slide)).collect()))
    }

    /// Replay someone's `moves`, written in `notation`, and return a Grade.
    ///
    /// `moves` is a string or a sequence of moves. -1 and "unsolvable" claim that there is no
    /// solution. None, for no answer, and moves that cannot be read are "illegal", and raise nothing.
    ///
    /// The notation "any" takes each answer in whichever form it has, and "any-tile" does so with the tile's
    /// directions. With "distance", the answer is the number of moves alone, and one that is neither proved nor
    /// refuted raises Undecided.
    ///
    /// `claim` names the only answers that claim that there is no solution. With `extract`, a regular expression, `moves`
    /// is a whole reply, and the answer is the groups of its last match.
    ///
    /// With `optimal`, only a shortest solution passes, and one that is neither proved so nor beaten raises Undecided.
    /// With `max_moves`, a longer one fails. Otherwise, past 16 cells it searches as `estimate` does,
    /// and says "optimal" only where that is proved.
    /// A figure that the verdict and its reason do not need is searched for when it is first read.
    #[pyo3(signature = (start, target=None, *, moves, notation=Setting::default(), claim=None, extract=None, optimal=false, max_moves=None,
                        size=None, metric=None, effort=Effort(1), threads=None, time_limit=None, labels=false, blank=None))]
    #[pyo3(
        text_signature = "($self, start, target='standard', *, moves, notation='any', claim=None, extract=None, optimal=False, max_moves=None, \
                          size=None, metric=None, effort=1, threads=None, time_limit=None, labels=False, blank=None)"
    )]
    fn check<'py>(
        &self,
        start: &Bound<'py, PyAny>,
        target: Optional<'_, '_>,
        moves: Option<Answer>,
        notation: Setting<AnswerForm>,
        claim: Option<Claims>,
        extract: Option<&str>,
        optimal: bool,
        max_moves: Option<Natural>,
        size: Option<Size>,
        metric: Counting,
        effort: Effort,
        threads: Option<Threads>,
        time_limit: Option<Seconds>,
        labels: bool,
        blank: Optional<'_, '_>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let (py, (start, target)) = (start.py(), pair(start, target, &reading(size, labels, blank)?)?);
        let most_moves = max_moves.map(|most| most.0.try_into().unwrap_or(usize::MAX));
        let rubric = Rubric { form: notation.0, most_moves, needs_optimal: optimal, ..Rubric::default() };
        let grading = Grading::new([start, target], moves, extract, claim, rubric)?;
        grading.grade(py, self.search(metric, effort, threads, time_limit)?)
    }

    /// A list of `count` different random boards that reach `target`, drawn uniformly.
    ///
    /// `distance` is a number of moves, a range with both ends included, as (20, 25) or "20..25", or "max".
    /// With `unsolvable` the boards do not reach the target. One `seed` gives the same boards everywhere, and
    /// the same as the tilebase program. Asking for more boards than exist raises ValueError.
    ///
    /// In place of `count`, `per_distance` draws up to so many at each distance, nearest first. See `to_strings`
    /// for `style`. With `labels`, the boards have the tiles of the target.
    #[pyo3(signature = (count=Natural(1), *, target=None, distance=None, unsolvable=false, seed=None, size=None, metric=None,
                        style=Spelling::default(), per_distance=None, threads=None, time_limit=None, labels=false, blank=None))]
    #[pyo3(text_signature = "($self, count=1, *, target='standard', distance=None, unsolvable=False, \
                             seed=None, size=None, metric=None, style=None, per_distance=None, threads=None, time_limit=None, labels=False, blank=None)")]
    fn scramble<'py>(
        &self,
        py: Python<'py>,
        count: Natural,
        target: Optional<'_, '_>,
        distance: Option<Distance>,
        unsolvable: bool,
        seed: Option<Natural>,
        size: Option<Size>,
        metric: Counting,
        style: Spelling,
        per_distance: Option<Natural>,
        threads: Option<Threads>,
        time_limit: Option<Seconds>,
        labels: bool,
        blank: Optional<'_, '_>,
    ) -> PyResult<Bound<'py, PyList>> {
        let target = lone_target(target, &reading(size, labels, blank)?)?;
        let draw = options::draw(
            py,
            (target.shape(), Some(target)),
            (count, per_distance),
            distance,
            unsolvable,
            seed,
        )?;
        let search = self.search(metric, Effort(1), threads, time_limit)?;
        search.draw(py, &draw, |pairs| lists::strings(py, pairs.map(|(start, _)| style.of(&start))))
    }

    /// A list of `count` different (start, target) pairs, each with a random target. See `scramble`.
    #[pyo3(signature = (count=Natural(1), *, distance=None, unsolvable=false, seed=None, size=None, metric=None,
                        style=Spelling::default(), per_distance=None, threads=None, time_limit=None))]
    #[pyo3(
        text_signature = "($self, count=1, *, distance=None, unsolvable=False, seed=None, size=None, metric=None, \
                             style=None, per_distance=None, threads=None, time_limit=None)"
    )]
    fn scramble_pairs<'py>(
        &self,
        py: Python<'py>,
        count: Natural,
        distance: Option<Distance>,
        unsolvable: bool,
        seed: Option<Natural>,
        size: Option<Size>,
        metric: Counting,
        style: Spelling,
        per_distance: Option<Natural>,
        threads: Option<Threads>,
        time_limit: Option<Seconds>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let draw = options::draw(
            py,
            (size_or_default(size), None),
            (count, per_distance),
            distance,
            unsolvable,
            seed,
        )?;
        let search = self.search(metric, Effort(1), threads, time_limit)?;
        search.draw(py, &draw, |pairs| {
            lists::pairs(py, pairs.map(|(start, target)| [style.of(&start), style.of(&target)]))
        })
    }

    /// How many boards are at each distance from `target`, from 0 up to the greatest.
    #[pyo3(signature = (target=None, *, size=None, metric=None))]
    #[pyo3(text_signature = "($self, target='standard', *, size=None, metric=None)")]
    fn depth_counts(
        &self,
        py: Python<'_>,
        target: Optional<'_, '_>,
        size: Option<Size>,
        metric: Counting,
    ) -> PyResult<Vec<u64>> {
        let target = lone_target(target, &numbered(size))?;
        self.search(metric, Effort(1), None, None)?.ask_at_length(py, target.shape(), |solver| {
            solver.tables().complete(target.shape())?.depth_counts(&target)
        })
    }
}
