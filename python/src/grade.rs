//! A grade as a Python value, whose costly figures wait until they are read.

use pyo3::prelude::*;
use pyo3::types::{PyCFunction, PyDict, PyTuple};
use tilebase::{AnswerForm, Board, Pattern, Rubric, Wanted};

use crate::errors::value_error;
use crate::options::{Answer, Claims};
use crate::search::Search;

pub struct Grading {
    start: Board,
    target: Board,
    answer: Option<String>,
    /// Without its claims.
    rubric: Rubric<'static>,
    claims: Option<Vec<String>>,
}

impl Grading {
    /// The answer is the `reply`, or what the pattern `extract` finds in it.
    pub fn new(
        [start, target]: [Board; 2],
        reply: Option<Answer>,
        extract: Option<&str>,
        claims: Option<Claims>,
        rubric: Rubric<'static>,
    ) -> PyResult<Self> {
        if rubric.most_moves.is_some() && rubric.form == AnswerForm::Distance {
            return Err(value_error(
                "max_moves limits a solution, but with notation='distance' an answer has none",
            ));
        }
        let answer = match extract.map(str::parse::<Pattern>) {
            None => reply.map(|reply| reply.0),
            Some(Ok(pattern)) => reply.and_then(|reply| pattern.last(&reply.0)),
            Some(Err(error)) => return Err(value_error(format!("extract: {error}"))),
        };
        Ok(Self { start, target, answer, rubric, claims: claims.map(|claims| claims.0) })
    }

    pub fn grade<'py>(self, py: Python<'py>, search: Search) -> PyResult<Bound<'py, PyAny>> {
        let class = py.import("tilebase._results")?.getattr("Grade")?;
        if !search.solver.searches_from(&self.start) {
            return class.call((), Some(&self.fields(py, &search, Wanted::All)?));
        }
        let known = self.fields(py, &search, Wanted::Reason)?;
        let all = move |arguments: &Bound<'_, PyTuple>, _: Option<&Bound<'_, PyDict>>| {
            self.fields(arguments.py(), &search, Wanted::All).map(Bound::unbind)
        };
        class.call_method1("_deferring", (known, PyCFunction::new_closure(py, None, None, all)?))
    }

    fn fields<'py>(&self, py: Python<'py>, search: &Search, wanted: Wanted) -> PyResult<Bound<'py, PyDict>> {
        let Self { start, target, answer, claims, .. } = self;
        let rubric = Rubric { claims: claims.as_deref(), wanted, ..self.rubric };
        let grade = search.ask(py, start, |solver| solver.grade(start, target, answer.as_deref(), rubric))?;
        let fields = PyDict::new(py);
        fields.set_item("verdict", grade.verdict().to_string())?;
        fields.set_item("passed", grade.passes())?;
        fields.set_item("reason", grade.reason())?;
        fields.set_item("distance", grade.distance())?;
        fields.set_item("least", grade.least())?;
        fields.set_item("most", grade.most())?;
        fields.set_item("wasted", grade.wasted())?;
        fields.set_item("remaining", grade.remaining())?;
        fields.set_item("mistake", grade.mistake())?;
        fields.set_item("solves_if_swapped", grade.solves_if_swapped())?;
        fields.set_item("played", grade.played())?;
        fields.set_item("fault", grade.fault().map(|fault| fault.to_string()))?;
        Ok(fields)
    }
}
