//! The arguments that are not boards.

use std::num::NonZeroUsize;
use std::str::FromStr;
use std::time::Duration;

use pyo3::exceptions::{PyOverflowError, PyTypeError};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString};
use tilebase::{AnswerForm, Board, Difficulty, Draw, Metric, Notation, SettingError, Shape, Style};

use crate::errors::value_error;

/// A string that the library reads as a setting.
#[derive(Clone, Copy, Default)]
pub struct Setting<T>(pub T);

impl<T: FromStr<Err = SettingError>> FromPyObject<'_, '_> for Setting<T> {
    type Error = PyErr;

    fn extract(text: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        text.cast::<PyString>()?.to_string_lossy().parse().map(Self).map_err(value_error)
    }
}

/// A `metric` argument.
pub type Counting = Option<Setting<Metric>>;

/// A `notation` to write in.
#[derive(Default)]
pub struct Written(pub Notation);

impl FromPyObject<'_, '_> for Written {
    type Error = PyErr;

    fn extract(text: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        match text.extract()? {
            Setting(AnswerForm::Moves(Notation::Any | Notation::AnyTile) | AnswerForm::Distance) => {
                Err(value_error("that notation is for reading moves: name one to write in"))
            }
            Setting(AnswerForm::Moves(notation)) => Ok(Self(notation)),
        }
    }
}

/// A `style` argument. Without one, a board is written so that it reads back with no size.
#[derive(Clone, Copy, Default)]
pub struct Spelling(Option<Style>);

impl Spelling {
    pub fn of(self, board: &Board) -> String {
        self.0.map_or_else(|| board.to_string(), |style| board.display(style, '.').to_string())
    }
}

impl FromPyObject<'_, '_> for Spelling {
    type Error = PyErr;

    fn extract(style: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        Ok(Self(style.extract::<Option<Setting<Style>>>()?.map(|style| style.0)))
    }
}

/// A count or a seed.
#[derive(Clone, Copy)]
pub struct Natural(pub u64);

impl FromPyObject<'_, '_> for Natural {
    type Error = PyErr;

    fn extract(number: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        number.extract().map(Self).map_err(|error: PyErr| {
            match error.is_instance_of::<PyOverflowError>(number.py()) {
                true => value_error("a count or a seed must be from 0 to 2**64 - 1"),
                false => error,
            }
        })
    }
}

/// A `distance` argument: `20`, `(20, 25)`, `"20..25"` or `"max"`.
pub struct Distance(Difficulty);

impl FromPyObject<'_, '_> for Distance {
    type Error = PyErr;

    fn extract(distance: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        let text = if let Ok(text) = distance.cast::<PyString>() {
            text.to_string_lossy().into_owned()
        } else if let Ok(moves) = distance.extract::<i64>() {
            moves.to_string()
        } else if let Ok((least, most)) = distance.extract::<(i64, i64)>() {
            format!("{least}..{most}")
        } else {
            return Err(PyTypeError::new_err("a distance is an integer, a tuple of two, or a string"));
        };
        text.parse().map(Self).map_err(value_error)
    }
}

/// An `effort` argument.
#[derive(Clone, Copy)]
pub struct Effort(pub u32);

impl FromPyObject<'_, '_> for Effort {
    type Error = PyErr;

    fn extract(effort: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        effort.extract().map(Self).map_err(|error: PyErr| {
            match error.is_instance_of::<PyOverflowError>(effort.py()) {
                true => value_error("an effort must be from 0 to 2**32 - 1"),
                false => error,
            }
        })
    }
}

/// A `threads` argument.
#[derive(Clone, Copy)]
pub struct Threads(pub NonZeroUsize);

impl FromPyObject<'_, '_> for Threads {
    type Error = PyErr;

    fn extract(threads: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        let count = usize::try_from(threads.extract::<i128>()?).ok().and_then(NonZeroUsize::new);
        count.map(Self).ok_or_else(|| value_error("threads must be at least 1"))
    }
}

/// A `time_limit` argument.
#[derive(Clone, Copy)]
pub struct Seconds(pub Duration);

impl FromPyObject<'_, '_> for Seconds {
    type Error = PyErr;

    fn extract(seconds: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        let seconds = Some(seconds.extract::<f64>()?).filter(|&seconds| seconds > 0.0);
        let limit = seconds.map(|seconds| Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX));
        limit.map(Self).ok_or_else(|| value_error("a time_limit is a number of seconds above 0"))
    }
}

/// What a scramble is to draw. With no `target`, each pair has its own.
pub fn draw(
    py: Python<'_>,
    (shape, target): (Shape, Option<Board>),
    (count, per_distance): (Natural, Option<Natural>),
    distance: Option<Distance>,
    unsolvable: bool,
    seed: Option<Natural>,
) -> PyResult<Draw> {
    if unsolvable && (distance.is_some() || per_distance.is_some()) {
        return Err(value_error("an unsolvable board has no distance: ask for one or the other"));
    } else if per_distance.is_some() && count.0 != 1 {
        return Err(value_error("give count or per_distance, not both"));
    }
    let difficulty = if unsolvable {
        Difficulty::Unsolvable
    } else {
        distance.map(|distance| distance.0).unwrap_or_default()
    };
    // The system's randomness, unlike a generator in this process, differs between forked workers.
    let random = || py.import("secrets")?.call_method1("randbits", (u64::BITS,))?.extract();
    let seed = seed.map_or_else(random, |seed| Ok(seed.0))?;
    let (count, is_per_distance) = (per_distance.unwrap_or(count).0, per_distance.is_some());
    Ok(Draw { target, difficulty, is_per_distance, ..Draw::pairs(shape, count, seed) })
}

/// A `claim` argument: one string, or several.
pub struct Claims(pub Vec<String>);

impl FromPyObject<'_, '_> for Claims {
    type Error = PyErr;

    fn extract(claims: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        let several = || claims.try_iter()?.map(|claim| claim?.extract()).collect::<PyResult<_>>();
        let claims = claims.extract().map(|claim| vec![claim]).or_else(|_| several());
        claims.map(Self).map_err(|_| PyTypeError::new_err("a claim is a string, or several"))
    }
}

/// A `moves` argument, as the text that the library grades.
pub struct Answer(pub String);

impl FromPyObject<'_, '_> for Answer {
    type Error = PyErr;

    fn extract(moves: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        let text = |value: &Bound<'_, PyAny>| Ok::<_, PyErr>(value.str()?.to_string_lossy().into_owned());
        if moves.is_none() {
            return Err(value_error("the moves are missing"));
        }
        match moves.try_iter() {
            Ok(items) if !moves.is_instance_of::<PyString>() && !moves.is_instance_of::<PyDict>() => {
                // One more than the library grades, so that an endless generator is refused too.
                let items = items.take(Notation::MAX_MOVES + 1).map(|item| text(&item?));
                Ok(Self(items.collect::<PyResult<Vec<_>>>()?.join(" ")))
            }
            _ => text(&moves).map(Self),
        }
    }
}
