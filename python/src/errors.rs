//! The library's errors as Python exceptions.

use std::fmt::Display;
use std::io;

use pyo3::exceptions::{PyFileExistsError, PyFileNotFoundError, PyOSError, PyValueError};
use pyo3::prelude::*;
use tilebase::Error;

pyo3::create_exception!(tilebase, TableError, PyOSError, "A file is not a sound table.");

pub fn value_error(cause: impl Display) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

/// `error`, of the same type, with the name of the argument that caused it.
pub fn located(py: Python<'_>, place: &str, error: &PyErr) -> PyErr {
    PyErr::from_type(error.get_type(py), format!("{place}: {}", error.value(py)))
}

pub fn exception(error: Error) -> PyErr {
    match &error {
        Error::Missing { shape, .. } => {
            PyFileNotFoundError::new_err(format!("{error}; from Python, call tilebase.generate(\"{shape}\")"))
        }
        Error::NoFolder => PyFileNotFoundError::new_err(error.to_string()),
        Error::Unsound { .. } => {
            TableError::new_err(format!("{error}, and open it again with a new Table()"))
        }
        Error::Occupied { .. } => {
            PyFileExistsError::new_err(format!("{error}; pass force=True to replace it"))
        }
        Error::Read { source, .. } | Error::Write { source, .. } => {
            io::Error::new(source.kind(), format!("{error}: {source}")).into()
        }
        _ => value_error(error),
    }
}
