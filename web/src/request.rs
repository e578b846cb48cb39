//! The arguments of a call, which all arrive as text for the library to read.

use std::error::Error;
use std::ops::ControlFlow;
use std::str::FromStr;
use std::sync::{LazyLock, Mutex};

use js_sys::Date;
use tilebase::internal::Oracle;
use tilebase::{Board, Metric, Notation, Order, ParseError, Shape, Tables, Target};
use wasm_bindgen::prelude::*;

use crate::failure::{Failure, Result};

#[wasm_bindgen(typescript_custom_section)]
const REQUEST: &str = "export type Request = Partial<Record<string, string>>;";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Request")]
    pub type Request;

    #[wasm_bindgen(method, indexing_getter)]
    fn text(this: &Request, name: &JsValue) -> Option<String>;
}

static SINGLE: LazyLock<Tables> = LazyLock::new(Tables::new);
static MULTI: LazyLock<Tables> = LazyLock::new(|| Tables::with_metric(Metric::Multi));

impl Request {
    pub fn get(&self, name: &str) -> Option<String> {
        self.text(&name.into())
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

    /// It is for one board, or one scramble, since a time limit starts anew with each.
    pub fn oracle(&self) -> Result<Oracle<'static>> {
        let mut oracle = Oracle::new(if self.metric()? == Metric::Multi { &MULTI } else { &SINGLE });
        let effort = self
            .setting("effort")
            .map_err(|_| Failure::new("the effort must be a whole number from 0 to 2**32 - 1"));
        oracle.effort = effort?.unwrap_or(1);
        let Some(limit) = self.get("timeLimit") else { return Ok(oracle) };
        let limit = limit.parse().ok().filter(|&seconds: &f64| seconds > 0.0);
        let limit = limit.ok_or_else(|| Failure::new("the timeLimit must be a number of seconds above 0"))?;
        // The clock starts at the first report, once any table has been built.
        let began = Mutex::new(None);
        Ok(oracle.observed(move |progress| {
            let (mut began, now) = (began.lock().unwrap_throw(), Date::now());
            began.take_if(|_| progress.drawn > 0);
            if now - *began.get_or_insert(now) > 1000.0 * limit {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        }))
    }

    pub fn start(&self) -> Result<Board> {
        Board::parse(self.get("start").unwrap_or_default(), self.size()?).map_err(unparsable("start: "))
    }

    pub fn pair(&self) -> Result<(Board, Board)> {
        let start = self.start()?;
        let target = self.target("target: ")?.board(start.shape())?;
        Ok((start, target))
    }

    /// The target where there is no start to take a size from.
    pub fn lone_target(&self, place: &str) -> Result<Board> {
        Ok(self.target(place)?.board_or(self.size()?.unwrap_or_default()))
    }

    pub fn target(&self, place: &str) -> Result<Target> {
        let Some(text) = self.get("target") else { return Ok(Target::default()) };
        Target::parse(text, self.size()?).map_err(unparsable(place))
    }
}

fn unparsable(place: &str) -> impl Fn(ParseError) -> Failure {
    move |error| {
        let remedy = if error.needs_size() { ", or come with a size" } else { "" };
        Failure::new(&format!("{place}{error}{remedy}"))
    }
}
