//! The arguments that are not boards.

use std::str::FromStr;

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::PyString;
use tilebase::{Difficulty, Notation, SettingError};

use crate::errors::value_error;

pub fn setting<T: FromStr<Err = SettingError>>(text: &str) -> PyResult<T> {
    text.parse().map_err(value_error)
}

/// A `distance` argument: `20`, `(20, 25)`, `"20..25"` or `"max"`.
pub struct Distance(Difficulty);

impl FromPyObject<'_, '_> for Distance {
    type Error = PyErr;

    fn extract(distance: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        let text = if let Ok(text) = distance.extract::<String>() {
            text
        } else if let Ok(moves) = distance.extract::<i64>() {
            moves.to_string()
        } else if let Ok((least, most)) = distance.extract::<(i64, i64)>() {
            format!("{least}..{most}")
        } else {
            return Err(PyTypeError::new_err("a distance is an integer, a tuple of two, or a string"));
        };
        setting(&text).map(Self)
    }
}

pub fn difficulty(distance: Option<Distance>, unsolvable: bool) -> PyResult<Difficulty> {
    match (distance, unsolvable) {
        (None, false) => Ok(Difficulty::Solvable),
        (None, true) => Ok(Difficulty::Unsolvable),
        (Some(distance), false) => Ok(distance.0),
        (Some(_), true) => Err(value_error("an unsolvable board has no distance: ask for one or the other")),
    }
}

/// The system's randomness, unlike a generator in this process, differs between forked workers.
pub fn seed_or_random(py: Python<'_>, seed: Option<u64>) -> PyResult<u64> {
    seed.map_or_else(|| py.import("secrets")?.call_method1("randbits", (u64::BITS,))?.extract(), Ok)
}

/// A `moves` argument, as the text that the library grades.
pub struct Answer(pub String);

impl FromPyObject<'_, '_> for Answer {
    type Error = PyErr;

    fn extract(moves: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        let text = |value: &Bound<'_, PyAny>| Ok::<_, PyErr>(value.str()?.to_string_lossy().into_owned());
        if moves.is_none() {
            return Ok(Self("unsolvable".into()));
        }
        match moves.try_iter() {
            Ok(items) if !moves.is_instance_of::<PyString>() => {
                // One more than the library grades, so that an endless generator is refused too.
                let items = items.take(Notation::MAX_MOVES + 1).map(|item| text(&item?));
                Ok(Self(items.collect::<PyResult<Vec<_>>>()?.join(" ")))
            }
            _ => text(&moves).map(Self),
        }
    }
}
