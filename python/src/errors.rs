//! The library's errors as Python exceptions.

use std::fmt::Display;
use std::path::Path;

use pyo3::exceptions::{
    PyFileNotFoundError, PyMemoryError, PyOSError, PyTimeoutError, PyTypeError, PyValueError,
};
use pyo3::prelude::*;
use tilebase::{Error, Metric, Shape};

pyo3::create_exception!(tilebase, TableError, PyOSError, "A file is not a sound table.");

pyo3::import_exception!(tilebase._results, Undecided);

/// These have the same numbers on every platform.
const ENOENT: i32 = 2;
const EEXIST: i32 = 17;
const EINVAL: i32 = 22;

pub fn value_error(cause: impl Display) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

/// `error`, of the same kind, with the name of the argument that caused it, if one did.
pub fn located(py: Python<'_>, place: &str, error: &PyErr) -> PyErr {
    let message = format!("{place}: {}", error.value(py));
    if error.is_instance_of::<PyValueError>(py) {
        value_error(message)
    } else if error.is_instance_of::<PyTypeError>(py) {
        PyTypeError::new_err(message)
    } else {
        error.clone_ref(py)
    }
}

pub fn generate_call(shape: Shape, metric: Metric) -> String {
    let metric = if metric == Metric::Single { String::new() } else { format!(", metric=\"{metric}\"") };
    format!("tilebase.generate(\"{shape}\"{metric})")
}

pub fn no_memory<E>(_: E) -> PyErr {
    exception(Error::NoMemory)
}

pub fn exception(error: Error) -> PyErr {
    exception_at("", error)
}

/// Only a search that is undecided or out of time is the fault of one pair among many, whose `place` then begins the message.
pub fn exception_at(place: &str, error: Error) -> PyErr {
    // Python picks the subclass by the number.
    let os_error = |number: i32, message: String, path: &Path| {
        PyOSError::new_err((number, message, path.as_os_str().to_owned()))
    };
    match &error {
        Error::Missing { shape, metric, path, .. } => {
            os_error(ENOENT, format!("{error}; from Python, call {}", generate_call(*shape, *metric)), path)
        }
        &Error::Undecided { least, most, .. } => Undecided::new_err((
            format!(
                "{place}{error}: call estimate(), raise effort=, or call generate() if this size and metric have a table"
            ),
            least,
            most,
        )),
        &Error::OutOfTime { bounds, .. } => Python::attach(|py| {
            let timeout =
                PyTimeoutError::new_err(format!("{place}{error}: raise time_limit=, or call estimate()"));
            let figures =
                [("least", bounds.map(|bounds| bounds.least)), ("most", bounds.map(|bounds| bounds.most))];
            let set =
                figures.into_iter().try_for_each(|(name, figure)| timeout.value(py).setattr(name, figure));
            set.err().unwrap_or(timeout)
        }),
        Error::NoFolder => PyFileNotFoundError::new_err((ENOENT, error.to_string())),
        Error::NoMemory => PyMemoryError::new_err(error.to_string()),
        Error::Unsound { path, .. } => TableError::new_err((
            EINVAL,
            format!("{error}, and open it again with a new Table()"),
            path.as_os_str().to_owned(),
        )),
        Error::Occupied { path, .. } => {
            os_error(EEXIST, format!("{error}; pass force=True to replace it"), path)
        }
        Error::Read { source, path, .. } | Error::Write { source, path, .. } => {
            let (message, number) = (format!("{error}: {source}"), source.raw_os_error());
            if cfg!(windows) && number.is_some() {
                PyOSError::new_err((EINVAL, message, path.as_os_str().to_owned(), number))
            } else {
                os_error(number.unwrap_or(EINVAL), message, path)
            }
        }
        _ => value_error(error),
    }
}
