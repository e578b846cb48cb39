//! Boards, targets and sizes from Python values.

use std::borrow::Cow;

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyFloat, PySequence, PyString};
use tilebase::internal::MOST_CELLS;
use tilebase::{Board, ParseError, Reading, Shape, Target};

use crate::errors::{located, value_error};

/// An argument that may be left out.
pub type Optional<'a, 'py> = Option<&'a Bound<'py, PyAny>>;

/// A `size` argument: `"3x4"`, `(3, 4)`, or the side of a square.
#[derive(Clone, Copy)]
pub struct Size(pub Shape);

impl FromPyObject<'_, '_> for Size {
    type Error = PyErr;

    fn extract(size: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        if let Ok(text) = size.cast::<PyString>() {
            return text.to_str()?.parse().map(Self).map_err(value_error);
        }
        let [rows, cols] = size
            .extract()
            .or_else(|_| size.extract().map(|side| [side; 2]))
            .map_err(|_| PyTypeError::new_err("a size is rows by columns: \"3x4\" or (3, 4)"))?;
        Shape::new(rows, cols).map(Self).map_err(value_error)
    }
}

/// The `size`, `labels` and `blank` arguments.
#[inline]
pub fn reading(size: Option<Size>, labels: bool, blank: Optional<'_, '_>) -> PyResult<Reading> {
    match blank {
        Some(_) if !labels => Err(value_error("blank= names a label, so give labels=True too")),
        _ => Ok(Reading { has_labels: labels, blank: blank.map(ToString::to_string), ..numbered(size) }),
    }
}

/// That of a function which takes no labels.
#[inline]
pub fn numbered(size: Option<Size>) -> Reading {
    Reading { size: size.map(|size| size.0), ..Reading::default() }
}

/// The `start` and `target` arguments.
#[inline(always)]
pub fn pair(
    start: &Bound<'_, PyAny>,
    target: Optional<'_, '_>,
    reading: &Reading,
) -> PyResult<(Board, Board)> {
    let start = board(start, reading).map_err(|error| located(start.py(), "start", &error))?;
    let target = self::target(target, reading)?.board_for(&start).map_err(value_error)?;
    Ok((start, target))
}

/// The `target` argument where there is no start to take a shape from.
pub fn lone_target(target: Optional<'_, '_>, reading: &Reading) -> PyResult<Board> {
    Ok(self::target(target, reading)?.board_or(reading.size.unwrap_or_default()))
}

pub fn size_or_default(size: Option<Size>) -> Shape {
    size.map(|size| size.0).unwrap_or_default()
}

#[inline(always)]
pub fn target(target: Optional<'_, '_>, reading: &Reading) -> PyResult<Target> {
    let Some(target) = target else { return Ok(Target::default()) };
    unlocated_target(target, reading).map_err(|error| located(target.py(), "target", &error))
}

#[inline(always)]
pub fn unlocated_target(target: &Bound<'_, PyAny>, reading: &Reading) -> PyResult<Target> {
    match target.cast::<PyString>() {
        Ok(text) => reading.target(text.to_str()?).map_err(unparsable),
        Err(_) => board(target, reading).map(Target::Board),
    }
}

#[inline(always)]
pub fn board(board: &Bound<'_, PyAny>, reading: &Reading) -> PyResult<Board> {
    match board.cast::<PyString>() {
        Ok(text) => reading.board(text.to_str()?).map_err(unparsable),
        Err(_) => from_sequence(board, reading),
    }
}

fn unparsable(error: ParseError) -> PyErr {
    value_error(error.with_option(["come with size=", "labels=True", "blank="]))
}

fn from_sequence(board: &Bound<'_, PyAny>, reading: &Reading) -> PyResult<Board> {
    let read = |board: &Bound<'_, PyAny>| match board.cast::<PyString>() {
        Ok(text) => reading.board(text.to_str()?).map_err(unparsable),
        Err(_) => {
            let row = |row: Vec<Bound<'_, PyAny>>| row.iter().map(cell).collect();
            reading.board_of(&rows(board)?.into_iter().map(row).collect::<PyResult<_>>()?).map_err(unparsable)
        }
    };
    let is_board = |index: isize| board.get_item(index).is_ok_and(|item| read(&item).is_ok());
    read(board).map_err(|error| match is_board(0) && is_board(-1) {
        true => value_error("this is an array of boards, where one is expected: give one row, or call distances() or bounds()"),
        false => error,
    })
}

/// A board with no other blank than 0 or -1, as in an array of many.
pub fn plain_board(board: &Bound<'_, PyAny>, shape: Shape) -> PyResult<Board> {
    let tile = |cell: &Bound<'_, PyAny>| match cell.extract::<i64>() {
        Ok(tile) => Ok(if tile == -1 { 0 } else { tile }),
        Err(_) => {
            Err(value_error(format!("there is no tile {:.40}; the blank is 0", cell.repr()?.to_str()?)))
        }
    };
    Board::new(shape, &rows(board)?.iter().flatten().map(tile).collect::<PyResult<Vec<_>>>()?)
        .map_err(value_error)
}

/// `None` is the blank, as is the NaN that a frame makes of it.
fn cell(cell: &Bound<'_, PyAny>) -> PyResult<Option<Cow<'static, str>>> {
    match cell.cast::<PyString>() {
        Ok(text) => Ok(Some(text.to_string_lossy().into_owned().into())),
        Err(_) if cell.is_none() || cell.cast::<PyFloat>().is_ok_and(|number| number.value().is_nan()) => {
            Ok(None)
        }
        Err(_) if cell.hasattr("__index__")? => Ok(Some(cell.call_method0("__index__")?.to_string().into())),
        Err(_) => Err(PyTypeError::new_err(format!(
            "a cell is an integer or a string, not {}",
            cell.get_type().name()?
        ))),
    }
}

/// A flat sequence is one row.
fn rows<'py>(board: &Bound<'py, PyAny>) -> PyResult<Vec<Vec<Bound<'py, PyAny>>>> {
    let Some(outer) = items(board, MOST_CELLS)? else {
        let found = board.get_type().name()?;
        return Err(PyTypeError::new_err(format!(
            "a board is a string, a sequence or an array, not {found}"
        )));
    };
    let rows: Option<Vec<_>> =
        outer.iter().map(|row| items(row, MOST_CELLS / outer.len())).collect::<PyResult<_>>()?;
    Ok(rows.filter(|rows| rows.len() > 1).unwrap_or(vec![outer]))
}

/// The shape of boards that come as rows.
pub fn marked_shape(rows: usize, cols: usize, size: Option<Size>) -> PyResult<Shape> {
    let shape = Shape::new(rows, cols).map_err(value_error)?;
    match size {
        Some(Size(given)) if given != shape => {
            Err(value_error(format!("the rows make a {shape} board, but the size given is {given}")))
        }
        _ => Ok(shape),
    }
}

/// The shape of boards that come as one run of cells.
pub fn flat_shape(cells: usize, size: Option<Size>) -> PyResult<Shape> {
    let square =
        Shape::new(cells.isqrt(), cells.isqrt()).ok().filter(|square| square.cells() == cells && cells > 4);
    let shape = size.map(|size| size.0).or(square).unwrap_or_default();
    if cells == shape.cells() {
        return Ok(shape);
    }
    let remedy = if size.is_none() { "; for another size, nest the rows or pass size=" } else { "" };
    Err(value_error(format!("a {shape} board has {} cells, but this has {cells}{remedy}", shape.cells())))
}

/// The items of a sequence or an array, or `None` for anything else, such as a string or a set.
fn items<'py>(value: &Bound<'py, PyAny>, most: usize) -> PyResult<Option<Vec<Bound<'py, PyAny>>>> {
    let plain = if value.hasattr("tolist")? { &value.call_method0("tolist")? } else { value };
    if plain.is_instance_of::<PyString>() || plain.cast::<PySequence>().is_err() {
        return Ok(None);
    }
    if plain.len()? > most {
        return Err(value_error("there are far too many cells for one board"));
    }
    plain.try_iter()?.collect::<PyResult<_>>().map(Some)
}
