//! The arguments of a call, which all arrive as text for the library to read.

use std::error::Error;
use std::str::FromStr;
use std::sync::LazyLock;

use tilebase::{Board, Metric, Notation, Order, ParseError, Shape, Table, Tables, Target};
use wasm_bindgen::prelude::*;

pub type Result<T> = std::result::Result<T, JsError>;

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

    pub fn setting<T: FromStr<Err: Error>>(&self, name: &str) -> Result<Option<T>> {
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
                Err(JsError::new("that notation is for reading moves: name one to write in"))
            }
            notation => Ok(notation),
        }
    }

    pub fn moves(&self) -> Result<String> {
        self.get("moves").ok_or_else(|| JsError::new("the moves are missing: give { moves }"))
    }

    pub fn table(&self, shape: Shape) -> Result<&'static Table> {
        Ok(if self.metric()? == Metric::Multi { &MULTI } else { &SINGLE }.get(shape)?)
    }

    pub fn start(&self) -> Result<Board> {
        Board::parse(self.get("start").unwrap_or_default(), self.size()?).map_err(unparsable("start: "))
    }

    pub fn pair(&self) -> Result<(Board, Board)> {
        let start = self.start()?;
        Ok((start, self.target("target: ")?.board(start.shape())?))
    }

    /// The target where there is no start to take a shape from.
    pub fn lone_target(&self, place: &str) -> Result<Board> {
        match self.target(place)? {
            Target::Board(board) => Ok(board),
            named => Ok(named.board(self.size()?.unwrap_or_default())?),
        }
    }

    pub fn target(&self, place: &str) -> Result<Target> {
        let Some(text) = self.get("target") else { return Ok(Target::default()) };
        Target::parse(text, self.size()?).map_err(unparsable(place))
    }
}

fn unparsable(place: &str) -> impl Fn(ParseError) -> JsError {
    move |error| {
        let remedy = if error.needs_size() { ", or come with a size" } else { "" };
        JsError::new(&format!("{place}{error}{remedy}"))
    }
}
