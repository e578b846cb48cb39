//! Boards, targets and sizes from Python values.

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PySequence, PyString};
use tilebase::{BLANKS, Board, ParseError, Reading, Shape, Target};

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

/// A string as it is, or a list at some `depth` as the library reads one.
fn labelled_text(value: &Bound<'_, PyAny>, depth: usize) -> PyResult<String> {
    match items(value)?.filter(|_| depth < 2) {
        Some(items) => {
            let texts = items.iter().map(|item| labelled_text(item, depth + 1));
            Ok(format!("[{}]", texts.collect::<PyResult<Vec<_>>>()?.join(",")))
        }
        None if value.is_none() => Ok(".".into()),
        None if depth == 0 => Ok(value.str()?.to_string_lossy().into()),
        // In quotes, an item is one label or an error, and never several.
        None => Ok(format!("\"{}\"", value.str()?.to_string_lossy().replace('"', "\\\""))),
    }
}

/// The `target` argument where there is no start to take a shape from.
pub fn lone_target(target: Optional<'_, '_>, size: Option<Size>) -> PyResult<Board> {
    Ok(self::target(target, &numbered(size))?.board_or(size_or_default(size)))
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
        Err(_) if reading.has_labels => reading.board(labelled_text(board, 0)?).map_err(unparsable),
        Err(_) => from_sequence(board, reading.size.map(Size)),
    }
}

fn unparsable(error: ParseError) -> PyErr {
    match error {
        _ if error.needs_size() => value_error(format!("{error}, or come with size=")),
        _ if error.needs_labels() => {
            value_error(format!("{error}; for letters or repeated tiles, give labels=True"))
        }
        _ => value_error(error),
    }
}

fn from_sequence(board: &Bound<'_, PyAny>, size: Option<Size>) -> PyResult<Board> {
    let read = |board: &Bound<'_, PyAny>| match board.cast::<PyString>() {
        Ok(text) => Board::parse(text.to_str()?, size.map(|size| size.0)).map_err(unparsable),
        Err(_) => {
            let (shape, cells) = cells(board, size)?;
            from_tiles(shape, &cells).or_else(|error| with_other_blank(shape, &cells).ok_or(error))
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
    from_tiles(shape, &cells(board, Some(Size(shape)))?.1)
}

fn from_tiles(shape: Shape, cells: &[Bound<'_, PyAny>]) -> PyResult<Board> {
    Board::new(shape, &cells.iter().map(tile).collect::<PyResult<Vec<u16>>>()?).map_err(value_error)
}

/// The library knows what else may stand for the blank, such as `None`.
fn with_other_blank(shape: Shape, cells: &[Bound<'_, PyAny>]) -> Option<Board> {
    let words: Vec<String> =
        cells.iter().map(|cell| Some(cell.str().ok()?.to_str().ok()?.into())).collect::<Option<_>>()?;
    Board::parse(format!("|{}|", words.join("|")), Some(shape)).ok()
}

fn cells<'py>(board: &Bound<'py, PyAny>, size: Option<Size>) -> PyResult<(Shape, Vec<Bound<'py, PyAny>>)> {
    let Some(outer) = items(board)? else {
        let found = board.get_type().name()?;
        return Err(PyTypeError::new_err(format!(
            "a board is a string, a sequence or an array, not {found}"
        )));
    };
    let rows: Option<Vec<_>> = outer.iter().map(items).collect::<PyResult<_>>()?;
    Ok(match rows {
        Some(rows) if !rows.is_empty() => {
            if rows.iter().any(|row| row.len() != rows[0].len()) {
                return Err(value_error("the rows differ in length"));
            }
            (marked_shape(rows.len(), rows[0].len(), size)?, rows.concat())
        }
        _ => (flat_shape(outer.len(), size)?, outer),
    })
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
fn items<'py>(value: &Bound<'py, PyAny>) -> PyResult<Option<Vec<Bound<'py, PyAny>>>> {
    let plain = if value.hasattr("tolist")? { &value.call_method0("tolist")? } else { value };
    if plain.is_instance_of::<PyString>() || plain.cast::<PySequence>().is_err() {
        return Ok(None);
    }
    // More than any board holds, so that a side of 129 is named, yet `range(10**12)` is refused at once.
    if plain.len()? > 2 * Shape::MAX_SIDE * Shape::MAX_SIDE {
        return Err(value_error("there are far too many cells for one board"));
    }
    plain.try_iter()?.collect::<PyResult<_>>().map(Some)
}

fn tile(cell: &Bound<'_, PyAny>) -> PyResult<u16> {
    let tile = match cell.cast::<PyString>() {
        Ok(text) if text.to_str()?.parse().is_ok_and(|blank| BLANKS.contains(&blank)) => Some(0),
        Ok(text) => text.to_str()?.parse().ok(),
        Err(_) if cell.hasattr("__index__")? => {
            if cell.eq(-1)? {
                Some(0)
            } else {
                cell.extract().ok()
            }
        }
        Err(_) => {
            return Err(PyTypeError::new_err(format!(
                "a cell is an integer, not {}",
                cell.get_type().name()?
            )));
        }
    };
    match tile {
        Some(tile) => Ok(tile),
        None => Err(value_error(format!("there is no tile {:.40}; the blank is 0", cell.repr()?.to_str()?))),
    }
}
