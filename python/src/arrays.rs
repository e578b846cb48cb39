//! Many pairs at once, from NumPy arrays.

use numpy::prelude::*;
use numpy::{PyArray1, PyArrayDyn, PyReadonlyArrayDyn, PyUntypedArray};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyString};
use tilebase::{Board, Cells, Error, Shape, Table, Tables};

use crate::boards::{self, Optional, Size};
use crate::errors::{exception, located, value_error};

/// The pairs answered before their answers are widened, which keeps those in the cache.
const RUN: usize = 1 << 14;

pub fn distances<'py>(
    tables: &Tables,
    starts: &Bound<'py, PyAny>,
    targets: Optional<'_, 'py>,
    size: Option<Size>,
) -> PyResult<Bound<'py, PyArray1<i16>>> {
    let py = starts.py();
    let starts = Stack::new("starts", as_array(starts)?, size)?;
    let targets = Targets::new(targets, &starts, size)?;
    let (shape, table) = (starts.shape, tables.get(starts.shape).map_err(exception)?);

    let answers = PyArray1::zeros(py, starts.len(), false);
    let mut writable = answers.readwrite();
    let (out, rows) = (writable.as_slice_mut()?, [starts.rows()?, targets.rows()?]);
    match crate::search::long(py, table, |table| fill(table, shape, rows, out))? {
        Ok(()) => Ok(answers),
        Err((index, error)) => {
            starts.check(index)?;
            if let Targets::Each(targets) = &targets {
                targets.check(index)?;
            }
            Err(exception(error))
        }
    }
}

/// The cells of boards, and the distance from one board to the next.
type Rows<'a> = (&'a [u8], usize);

fn fill(table: &Table, shape: Shape, rows: [Rows<'_>; 2], out: &mut [i16]) -> Result<(), (usize, Error)> {
    let mut narrow = [0; RUN];
    for (first, out) in (0..).step_by(RUN).zip(out.chunks_mut(RUN)) {
        let [starts, targets] = rows.map(|(bytes, stride)| Cells::numbers(&bytes[first * stride..], stride));
        table
            .distances_raw(shape, starts, targets, &mut narrow[..out.len()])
            .map_err(|failure| (first + failure.index, failure.error))?;
        out.iter_mut().zip(&narrow).for_each(|(wide, &narrow)| *wide = narrow.into());
    }
    Ok(())
}

/// Boards of one shape, in an array of (n, cells) or (n, rows, cols).
struct Stack<'py> {
    name: &'static str,
    shape: Shape,
    given: Bound<'py, PyUntypedArray>,
    bytes: PyReadonlyArrayDyn<'py, u8>,
}

impl<'py> Stack<'py> {
    fn new(name: &'static str, given: Bound<'py, PyUntypedArray>, size: Option<Size>) -> PyResult<Self> {
        let locate = |error| located(given.py(), name, &error);
        let shape = match *given.shape() {
            [_, cells] => boards::flat_shape(cells, size),
            [_, rows, cols] => boards::marked_shape(rows, cols, size),
            ref other => {
                Err(value_error(format!("expected (n, cells) or (n, rows, cols), not shape {other:?}")))
            }
        };
        let (shape, bytes) = (shape.map_err(locate)?, to_bytes(&given).map_err(locate)?);
        Ok(Self { name, shape, given, bytes })
    }

    fn len(&self) -> usize {
        self.given.shape()[0]
    }

    fn rows(&self) -> PyResult<Rows<'_>> {
        Ok((self.bytes.as_slice()?, self.shape.cells()))
    }

    /// Raises the fault of one board, from the numbers as they were given.
    fn check(&self, index: usize) -> PyResult<()> {
        boards::plain_board(&self.given.get_item(index)?, self.shape)
            .map(drop)
            .map_err(|error| located(self.given.py(), &format!("{}[{index}]", self.name), &error))
    }
}

enum Targets<'py> {
    One(Board),
    Each(Stack<'py>),
}

impl<'py> Targets<'py> {
    fn new(targets: Optional<'_, 'py>, starts: &Stack<'py>, size: Option<Size>) -> PyResult<Self> {
        let array =
            targets.filter(|targets| !targets.is_instance_of::<PyString>()).map(as_array).transpose()?;
        // No row of a board is as long as the whole, so (rows, cols) is never mistaken for (n, cells).
        let is_stack = |array: &Bound<'_, PyUntypedArray>| match *array.shape() {
            [] | [_] => false,
            [count, width] => width == starts.shape.cells() || count * width != starts.shape.cells(),
            _ => true,
        };
        let Some(array) = array.filter(is_stack) else {
            return boards::target(targets, size)?.board(starts.shape).map(Self::One).map_err(value_error);
        };
        let targets = Stack::new("targets", array, size)?;
        if (targets.len(), targets.shape) != (starts.len(), starts.shape) {
            let [starts, targets] =
                [starts, &targets].map(|s| format!("{} {} of {}", s.len(), s.name, s.shape));
            return Err(value_error(format!(
                "there are {starts} but {targets}: give one target, or one each"
            )));
        }
        Ok(Self::Each(targets))
    }

    fn rows(&self) -> PyResult<Rows<'_>> {
        match self {
            Self::One(board) => Ok((board.cells(), 0)),
            Self::Each(stack) => stack.rows(),
        }
    }
}

fn as_array<'py>(value: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyUntypedArray>> {
    Ok(value.py().import("numpy")?.call_method1("asarray", (value,))?.cast_into()?)
}

/// The array as bytes in row order, copied only if it is not that already.
fn to_bytes<'py>(array: &Bound<'py, PyUntypedArray>) -> PyResult<PyReadonlyArrayDyn<'py, u8>> {
    let py = array.py();
    if !matches!(array.dtype().kind(), b'i' | b'u') {
        return Err(PyTypeError::new_err(format!("expected an array of integers, not {}", array.dtype())));
    }
    if let Some(bytes) = array.cast::<PyArrayDyn<u8>>().ok().filter(|bytes| bytes.is_c_contiguous()) {
        return Ok(bytes.try_readonly()?);
    }
    // Wrapping would turn 256 into the blank. Seen as unsigned and capped, every number that does not fit
    // becomes 255, which is no tile.
    let numpy = py.import("numpy")?;
    let bytes = numpy.call_method1("empty", (array.shape(), "uint8"))?;
    let options = [("dtype", "uint64"), ("casting", "unsafe")].into_py_dict(py)?;
    options.set_item("out", &bytes)?;
    numpy.call_method("minimum", (array, u8::MAX), Some(&options))?;
    Ok(bytes.cast_into::<PyArrayDyn<u8>>()?.try_readonly()?)
}
