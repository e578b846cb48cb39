//! Long lists of strings, made so that Ctrl-C can stop them, and a lack of memory is a MemoryError.

use pyo3::prelude::*;
use pyo3::types::{PyList, PyString};

use crate::errors::no_memory;

/// About the bytes that are made at once, without the GIL.
const PART: usize = 1 << 16;
/// No board has this.
const END: &str = "\0";

pub fn strings<'py>(
    py: Python<'py>,
    mut texts: impl Iterator<Item = String> + Send,
) -> PyResult<Bound<'py, PyList>> {
    let list = PyList::empty(py);
    loop {
        // An allocation that failed in the middle of a part would abort the process.
        std::hint::black_box(&mut Vec::<u8>::new()).try_reserve_exact(16 * PART).map_err(no_memory)?;
        let part = py.detach(|| {
            let mut part = texts.next()?;
            while part.len() < PART
                && let Some(text) = texts.next()
            {
                part.extend([END, &text]);
            }
            Some(part)
        });
        let Some(part) = part else { return Ok(list) };
        // Where memory runs out, PyO3's own conversions would panic.
        let part = PyString::from_bytes(py, part.as_bytes())?;
        list.call_method1(
            pyo3::intern!(py, "extend"),
            (part.call_method1(pyo3::intern!(py, "split"), (END,))?,),
        )?;
        py.check_signals()?;
    }
}

/// The same, as a list of tuples.
pub fn pairs<'py>(
    py: Python<'py>,
    pairs: impl Iterator<Item = [String; 2]> + Send,
) -> PyResult<Bound<'py, PyAny>> {
    let (texts, builtins) = (strings(py, pairs.flatten())?.try_iter()?, py.import("builtins")?);
    builtins.call_method1("list", (builtins.call_method1("zip", (&texts, &texts))?,))
}
