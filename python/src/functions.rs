//! The functions that need no table. Their doc comments are the Python docstrings.

use numpy::PyArrayDyn;
use pyo3::prelude::*;
use pyo3::types::{PyList, PyString};
use tilebase::{Board, Move, Notation};

use crate::arrays::{Stack, array_of, within_a_byte};
use crate::boards::{self, Optional, Size};
use crate::errors::{located, no_memory, value_error};
use crate::lists;
use crate::options::{Answer, Setting, Spelling};

/// Whether any moves lead from `start` to `target`. It needs no table.
#[pyfunction]
#[pyo3(signature = (start, target=None, *, size=None, labels=false, blank=None))]
#[pyo3(text_signature = "(start, target='standard', *, size=None, labels=False, blank=None)")]
pub fn is_solvable(
    start: &Bound<'_, PyAny>,
    target: Optional<'_, '_>,
    size: Option<Size>,
    labels: bool,
    blank: Optional<'_, '_>,
) -> PyResult<bool> {
    boards::pair(start, target, &boards::reading(size, labels, blank)?)
        .map(|(start, target)| start.reaches(&target))
}

/// The board that `moves`, written in `notation`, lead to from `start`.
///
/// A move that cannot be read or played raises ValueError.
#[pyfunction]
#[pyo3(signature = (start, moves, *, notation=Setting::default(), size=None, labels=false, blank=None))]
#[pyo3(text_signature = "(start, moves, *, notation='blank', size=None, labels=False, blank=None)")]
pub fn apply(
    start: &Bound<'_, PyAny>,
    moves: Answer,
    notation: Setting<Notation>,
    size: Option<Size>,
    labels: bool,
    blank: Optional<'_, '_>,
) -> PyResult<String> {
    let start = boards::board(start, &boards::reading(size, labels, blank)?)
        .map_err(|error| located(start.py(), "start", &error))?;
    Ok(start.after(&notation.0.parse(&start, &moves.0).map_err(value_error)?).to_string())
}

/// The board after each move from each of `boards`, as a uint8 array shaped (n, 4, cells), or (4, cells) for one board.
///
/// The blank goes down, left, right and up, in that order. Where it cannot, the board stays as it is. Boards that come
/// as rows and columns stay so, as do those that `to_array` would not flatten.
#[pyfunction]
#[pyo3(signature = (boards, *, size=None))]
pub fn neighbours<'py>(
    boards: &Bound<'py, PyAny>,
    size: Option<Size>,
) -> PyResult<Bound<'py, PyArrayDyn<u8>>> {
    let many =
        Stack::new("boards", boards, size).and_then(|stack| stack.sound_rows().map(drop).and(Ok(stack)));
    let stack = match many {
        Ok(stack) => stack,
        Err(error) => {
            let one = boards::board(boards, &boards::numbered(size))
                .map_err(|other| if boards.is_instance_of::<PyString>() { other } else { error })?;
            let is_nested = boards.py().import("numpy")?.call_method1("ndim", (boards,))?.eq(2)?;
            let mut cells = Vec::new();
            add_around(&one, &mut cells);
            return array_of(boards.py(), cells, &[Move::ALL.len()], within_a_byte(one.shape())?, is_nested);
        }
    };
    let (rows, count, mut cells) = (stack.rows()?, stack.len(), Vec::new());
    cells.try_reserve_exact(rows.bytes.len().saturating_mul(Move::ALL.len())).map_err(no_memory)?;
    boards.py().detach(|| {
        (0..count).flat_map(|index| rows.board(index)).for_each(|board| add_around(&board, &mut cells))
    });
    array_of(boards.py(), cells, &[count, Move::ALL.len()], stack.shape, stack.is_nested())
}

/// Adds the cells of the board after each move.
fn add_around(board: &Board, cells: &mut Vec<u8>) {
    for step in Move::ALL {
        cells.extend(board.after(&[step]).cells().map(|tile| tile as u8));
    }
}

/// Boards of one size, in any form, as a uint8 array shaped (n, cells), with 0 for the blank.
///
/// Where that would be read back as a square of another shape, as 2x8 would be as 4x4, it is (n, rows, cols).
#[pyfunction]
#[pyo3(signature = (boards, *, size=None))]
pub fn to_array<'py>(boards: &Bound<'py, PyAny>, size: Option<Size>) -> PyResult<Bound<'py, PyArrayDyn<u8>>> {
    let stack = Stack::new("boards", boards, size)?;
    let (rows, mut cells) = (stack.sound_rows()?, Vec::new());
    cells.try_reserve_exact(rows.bytes.len()).map_err(no_memory)?;
    cells.extend_from_slice(rows.bytes);
    array_of(boards.py(), cells, &[stack.len()], stack.shape, false)
}

/// The boards of an array as a list of strings.
///
/// `style` is "compact", "spaced", "slash" or "grid". By default a board is compact on 3x3, and else
/// has slashes, so that it reads back with no size.
#[pyfunction]
#[pyo3(signature = (array, *, style=Spelling::default(), size=None), text_signature = "(array, *, style=None, size=None)")]
pub fn to_strings<'py>(
    array: &Bound<'py, PyAny>,
    style: Spelling,
    size: Option<Size>,
) -> PyResult<Bound<'py, PyList>> {
    let stack = Stack::new("array", array, size)?;
    let rows = stack.sound_rows()?;
    lists::strings(
        array.py(),
        (0..stack.len()).flat_map(|index| rows.board(index)).map(|board| style.of(&board)),
    )
}
