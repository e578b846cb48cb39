//! What a call throws.

use std::any::Any;
use std::error::Error;

use wasm_bindgen::prelude::*;

pub type Result<T> = std::result::Result<T, Failure>;

#[wasm_bindgen(raw_module = "./undecided.js")]
extern "C" {
    type Undecided;

    #[wasm_bindgen(constructor)]
    fn new(message: &str, least: usize, most: usize) -> Undecided;
}

pub struct Failure(JsValue);

impl Failure {
    pub fn new(message: &str) -> Self {
        Self(JsError::new(message).into())
    }

    /// `error`, with its `place` before the message.
    pub fn at(place: &str, error: impl Error + 'static) -> Self {
        match (&error as &dyn Any).downcast_ref() {
            Some(&tilebase::Error::Undecided { least, most, .. }) => Self(
                Undecided::new(&format!("{place}{error}: call estimate(), or raise the effort"), least, most)
                    .into(),
            ),
            Some(&tilebase::Error::OutOfTime { bounds, .. }) => {
                let error =
                    js_sys::Error::new(&format!("{place}{error}: raise the timeLimit, or call estimate()"));
                error.set_name("TimeoutError");
                for (name, figure) in
                    [("least", bounds.map(|it| it.least)), ("most", bounds.map(|it| it.most))]
                {
                    _ = js_sys::Reflect::set(
                        &error,
                        &name.into(),
                        &figure.map_or(JsValue::NULL, JsValue::from),
                    );
                }
                Self(error.into())
            }
            _ => Self::new(&format!("{place}{error}")),
        }
    }
}

impl<E: Error + 'static> From<E> for Failure {
    fn from(error: E) -> Self {
        Self::at("", error)
    }
}

impl From<Failure> for JsValue {
    fn from(failure: Failure) -> Self {
        failure.0
    }
}
