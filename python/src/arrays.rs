//! Many boards at once, as NumPy arrays.

use numpy::prelude::*;
use numpy::{PyArray1, PyArrayDyn, PyReadonlyArrayDyn, PyUntypedArray};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyBytes, PyFloat, PyString};
use tilebase::{Board, BoardError, Cells, Shape};

use crate::boards::{self, Optional, Size};
use crate::errors::{located, no_memory, value_error};

/// With more, a tile would not fit in a byte.
const MOST_CELLS: usize = 256;

/// Boards of one shape, in an array of (n, cells) or (n, rows, cols).
pub struct Stack<'py> {
    name: &'static str,
    pub shape: Shape,
    given: Bound<'py, PyUntypedArray>,
    bytes: PyReadonlyArrayDyn<'py, u8>,
}

impl<'py> Stack<'py> {
    /// From anything that NumPy makes an array of: numbers, or a string for each board.
    pub fn new(name: &'static str, boards: &Bound<'py, PyAny>, size: Option<Size>) -> PyResult<Self> {
        Self::of_array(name, as_array(name, boards)?, size, |text| {
            boards::board(text, &boards::numbered(size))
        })
    }

    fn of_array(
        name: &'static str,
        given: Bound<'py, PyUntypedArray>,
        size: Option<Size>,
        parse: impl Fn(&Bound<'py, PyAny>) -> PyResult<Board>,
    ) -> PyResult<Self> {
        let locate = |error| located(given.py(), name, &error);
        let shape = match *given.shape() {
            [count] if count == 0 || holds_objects(&given) => return Self::parsed(name, &given, size, parse),
            [_, cells] => boards::flat_shape(cells, size),
            [_, rows, cols] => boards::marked_shape(rows, cols, size),
            ref other => Err(value_error(format!(
                "expected strings, (n, cells) or (n, rows, cols), not shape {other:?}"
            ))),
        };
        let (shape, bytes) =
            (shape.and_then(within_a_byte).map_err(locate)?, to_bytes(&given).map_err(locate)?);
        let stack = Self { name, shape, given, bytes };
        // Only here is 255 a tile, which a number that does not fit in a byte could pass for.
        if shape.cells() == MOST_CELLS {
            (0..stack.len()).try_for_each(|index| stack.check(index))?;
        }
        Ok(stack)
    }

    fn parsed(
        name: &'static str,
        items: &Bound<'py, PyUntypedArray>,
        size: Option<Size>,
        parse: impl Fn(&Bound<'py, PyAny>) -> PyResult<Board>,
    ) -> PyResult<Self> {
        let (mut shape, mut cells) = (None, Vec::new());
        for (index, item) in items.call_method0("tolist")?.try_iter()?.enumerate() {
            let item = item?;
            let item = if item.is_instance_of::<PyBytes>() {
                item.call_method1("decode", ("utf-8", "replace"))?
            } else {
                item
            };
            let board = if item.is_none() || item.is_instance_of::<PyFloat>() {
                Err(value_error("a value is missing"))
            } else {
                parse(&item)
            };
            let board = board.and_then(|board| match *shape.get_or_insert(board.shape()) {
                first if first == board.shape() => within_a_byte(first).and(Ok(board)),
                first => {
                    Err(value_error(format!("this is {}, but the first board is {first}", board.shape())))
                }
            });
            let board = board.map_err(|error| located(items.py(), &format!("{name}[{index}]"), &error))?;
            cells.try_reserve(board.shape().cells()).map_err(no_memory)?;
            cells.extend(board.cells().map(|tile| tile as u8));
        }
        let shape = shape.unwrap_or(boards::size_or_default(size));
        let count = cells.len() / shape.cells();
        let given = array_of(items.py(), cells, &[count], shape, false)?.into_any().cast_into()?;
        Ok(Self { name, shape, bytes: to_bytes(&given)?, given })
    }

    pub fn len(&self) -> usize {
        self.given.shape()[0]
    }

    /// Whether each board came as rows and columns.
    pub fn is_nested(&self) -> bool {
        self.given.ndim() == 3
    }

    pub fn rows(&self) -> PyResult<Rows<'_>> {
        Ok(Rows { bytes: self.bytes.as_slice()?, shape: self.shape, stride: self.shape.cells() })
    }

    /// Raises the fault of one board, from the numbers as they were given.
    pub fn check(&self, index: usize) -> PyResult<()> {
        boards::plain_board(&self.given.get_item(index)?, self.shape)
            .map(drop)
            .map_err(|error| located(self.given.py(), &format!("{}[{index}]", self.name), &error))
    }

    /// Its rows, once each is known to be a board.
    pub fn sound_rows(&self) -> PyResult<Rows<'_>> {
        let rows = self.rows()?;
        for index in 0..self.len() {
            rows.board(index).map(drop).or_else(|error| self.check(index).and(Err(value_error(error))))?;
        }
        Ok(rows)
    }
}

/// The cells of boards, and the distance from one board to the next.
#[derive(Clone, Copy)]
pub struct Rows<'a> {
    pub bytes: &'a [u8],
    shape: Shape,
    stride: usize,
}

impl<'a> Rows<'a> {
    pub fn from(self, first: usize) -> Cells<'a> {
        Cells::numbers(&self.bytes[first * self.stride..], self.stride)
    }

    pub fn board(self, index: usize) -> Result<Board, BoardError> {
        Board::new(self.shape, &self.bytes[index * self.stride..][..self.shape.cells()])
    }
}

pub enum Targets<'py> {
    One(Shape, Vec<u8>),
    Each(Stack<'py>),
}

impl<'py> Targets<'py> {
    pub fn new(targets: Optional<'_, 'py>, starts: &Stack<'py>, size: Option<Size>) -> PyResult<Self> {
        let one = |target: Optional<'_, 'py>| {
            let board =
                boards::target(target, &boards::numbered(size))?.board(starts.shape).map_err(value_error)?;
            PyResult::Ok(Self::One(board.shape(), board.cells().map(|tile| tile as u8).collect()))
        };
        let Some(many) = targets.filter(|targets| !targets.is_instance_of::<PyString>()) else {
            return one(targets);
        };
        // One board as a list may have None for its blank, or strings for its cells.
        if many.len().is_ok_and(|length| length <= starts.shape.cells())
            && let Ok(target) = one(targets)
        {
            return Ok(target);
        }
        let array = as_array("targets", many)?;
        // No row of a board is as long as the whole, so (rows, cols) is never mistaken for (n, cells).
        let is_stack = match *array.shape() {
            [] => false,
            [count] => count == 0 || holds_objects(&array),
            [count, width] => width == starts.shape.cells() || count * width != starts.shape.cells(),
            _ => true,
        };
        if !is_stack {
            return one(targets);
        }
        let parse = |text: &Bound<'py, PyAny>| {
            boards::unlocated_target(text, &boards::numbered(size))?.board(starts.shape).map_err(value_error)
        };
        let targets = Stack::of_array("targets", array, size, parse)?;
        if (targets.len(), targets.shape) != (starts.len(), starts.shape) {
            let [starts, targets] =
                [starts, &targets].map(|s| format!("{} {} of {}", s.len(), s.name, s.shape));
            return Err(value_error(format!(
                "there are {starts} but {targets}: give one target, or one each"
            )));
        }
        Ok(Self::Each(targets))
    }

    pub fn rows(&self) -> PyResult<Rows<'_>> {
        match self {
            &Self::One(shape, ref bytes) => Ok(Rows { bytes, shape, stride: 0 }),
            Self::Each(stack) => stack.rows(),
        }
    }
}

/// The `cells` of boards as an array, whose first axes have these `counts`. The boards are flat, unless they `are_nested`
/// or would then be read as squares of another shape.
pub fn array_of<'py>(
    py: Python<'py>,
    cells: Vec<u8>,
    counts: &[usize],
    shape: Shape,
    are_nested: bool,
) -> PyResult<Bound<'py, PyArrayDyn<u8>>> {
    let is_mistaken = boards::flat_shape(shape.cells(), None).is_ok_and(|square| square != shape);
    let board: &[usize] =
        if are_nested || is_mistaken { &[shape.rows(), shape.cols()] } else { &[shape.cells()] };
    PyArray1::from_vec(py, cells).reshape([counts, board].concat())
}

pub fn within_a_byte(size: Shape) -> PyResult<Shape> {
    if size.cells() > MOST_CELLS {
        return Err(value_error(format!(
            "arrays hold boards of up to {MOST_CELLS} cells, but these are {size}: ask about one board at a time"
        )));
    }
    Ok(size)
}

fn holds_objects(array: &Bound<'_, PyUntypedArray>) -> bool {
    matches!(array.dtype().kind(), b'O' | b'S' | b'U' | b'T')
}

fn as_array<'py>(name: &str, value: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyUntypedArray>> {
    Ok(value.py().import("tilebase._arrays")?.call_method1("as_array", (name, value))?.cast_into()?)
}

/// The array as bytes in row order, copied only if it is not that already.
fn to_bytes<'py>(array: &Bound<'py, PyUntypedArray>) -> PyResult<PyReadonlyArrayDyn<'py, u8>> {
    let py = array.py();
    // NumPy makes floats of nothing.
    if !matches!(array.dtype().kind(), b'i' | b'u') && !array.is_empty() {
        return Err(PyTypeError::new_err(format!("expected an array of integers, not {}", array.dtype())));
    }
    if let Some(bytes) = array.cast::<PyArrayDyn<u8>>().ok().filter(|bytes| bytes.is_c_contiguous()) {
        return Ok(bytes.try_readonly()?);
    }
    // Wrapping would turn 256 into the blank. Seen as unsigned and capped, every number that does not fit
    // becomes 255, which is no tile. But -1 is the blank.
    let numpy = py.import("numpy")?;
    let bytes = numpy.call_method1("empty", (array.shape(), "uint8"))?;
    let options = [("dtype", "uint64"), ("casting", "unsafe")].into_py_dict(py)?;
    options.set_item("out", &bytes)?;
    numpy.call_method("minimum", (array, u8::MAX), Some(&options))?;
    if array.dtype().kind() == b'i' {
        numpy.call_method1("putmask", (&bytes, numpy.call_method1("equal", (array, -1))?, 0))?;
    }
    Ok(bytes.cast_into::<PyArrayDyn<u8>>()?.try_readonly()?)
}
