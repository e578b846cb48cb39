//! The arguments of a call, which arrive as text, or as rows of cells, for the library to read.

use std::error::Error;
use std::str::FromStr;
use std::sync::LazyLock;
use std::time::Duration;

use js_sys::Array;
use tilebase::{
    Board, Limits, Metric, Notation, Order, ParseError, Reading, Rows, Shape, Solver, Tables, Target,
};
use wasm_bindgen::prelude::*;

use crate::failure::{Failure, Result};

#[wasm_bindgen(typescript_custom_section)]
const REQUEST: &str = "export type Request = Partial<Record<string, string | (string | null)[][]>>;";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Request")]
    pub type Request;

    #[wasm_bindgen(method, indexing_getter)]
    fn value(this: &Request, name: &JsValue) -> JsValue;
}

static SINGLE: LazyLock<Solver> = LazyLock::new(Solver::new);
static MULTI: LazyLock<Solver> = LazyLock::new(|| Tables::with_metric(Metric::Multi).into());

impl Request {
    pub fn get(&self, name: &str) -> Option<String> {
        self.value(&name.into()).as_string()
    }

    pub fn setting<T: FromStr<Err: Error + 'static>>(&self, name: &str) -> Result<Option<T>> {
        Ok(self.get(name).map(|text| text.parse()).transpose()?)
    }

    pub fn size(&self) -> Result<Option<Shape>> {
        self.setting("size")
    }

    pub fn metric(&self) -> Result<Metric> {
        Ok(self.setting("metric")?.unwrap_or_default())
    }

    pub fn order(&self) -> Result<Order> {
        Ok(self.setting("order")?.unwrap_or_default())
    }

    pub fn notation(&self) -> Result<Notation> {
        Ok(self.setting("notation")?.unwrap_or_default())
    }

    pub fn written_notation(&self) -> Result<Notation> {
        match self.notation()? {
            Notation::Any | Notation::AnyTile => {
                Err(Failure::new("that notation is for reading moves: name one to write in"))
            }
            notation => Ok(notation),
        }
    }

    pub fn moves(&self) -> Result<String> {
        self.get("moves").ok_or_else(|| Failure::new("the moves are missing: give { moves }"))
    }

    fn time_limit(&self) -> Result<Option<Duration>> {
        let Some(limit) = self.get("timeLimit") else { return Ok(None) };
        let seconds = limit.parse().ok().filter(|&seconds: &f64| seconds > 0.0);
        let seconds =
            seconds.ok_or_else(|| Failure::new("the timeLimit must be a number of seconds above 0"))?;
        Ok(Some(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX)))
    }

    pub fn solver(&self) -> Result<Solver> {
        let solver = if self.metric()? == Metric::Multi { &MULTI } else { &SINGLE };
        let effort = self
            .setting("effort")
            .map_err(|_| Failure::new("the effort must be a whole number from 0 to 2**32 - 1"));
        Ok(solver.with_limits(Limits::new().effort(effort?.unwrap_or(1)).time(self.time_limit()?)))
    }

    pub fn reading(&self) -> Result<Reading> {
        let (has_labels, blank) =
            (self.get("labels").is_some_and(|labels| labels == "true"), self.get("blank"));
        if blank.is_some() && !has_labels {
            return Err(Failure::new("blank names a label, so give labels: true too"));
        }
        Ok(Reading { size: self.size()?, has_labels, blank })
    }

    pub fn start(&self) -> Result<Board> {
        let reading = self.reading()?;
        let text = || reading.board(self.get("start").unwrap_or_default());
        self.rows("start").map_or_else(text, |rows| reading.board_of(&rows)).map_err(unparsable("start: "))
    }

    fn rows(&self, name: &str) -> Option<Rows<'static>> {
        let cells = |row: JsValue| {
            row.unchecked_into::<Array>().iter().map(|cell| Some(cell.as_string()?.into())).collect()
        };
        Some(self.value(&name.into()).dyn_into::<Array>().ok()?.iter().map(cells).collect())
    }

    pub fn pair(&self) -> Result<(Board, Board)> {
        let start = self.start()?;
        let target = self.target("target: ")?.board_for(&start)?;
        Ok((start, target))
    }

    /// The target where there is no start to take a size from.
    pub fn lone_target(&self, place: &str) -> Result<Board> {
        Ok(self.target(place)?.board_or(self.size()?.unwrap_or_default()))
    }

    pub fn target(&self, place: &str) -> Result<Target> {
        match (self.rows("target"), self.get("target")) {
            (Some(rows), _) => self.reading()?.board_of(&rows).map(Target::Board),
            (None, Some(text)) => self.reading()?.target(text),
            (None, None) => Ok(Target::default()),
        }
        .map_err(unparsable(place))
    }
}

pub fn unparsable(place: &str) -> impl Fn(ParseError) -> Failure {
    move |error| {
        Failure::new(&format!(
            "{place}{}",
            error.with_option(["come with a size", "labels: true", "the option blank"])
        ))
    }
}
