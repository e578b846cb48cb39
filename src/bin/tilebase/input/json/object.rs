//! The fields of one JSON object, borrowed from the input.

use std::borrow::Cow;
use std::fmt;

use serde::de::{Deserialize, Deserializer, IgnoredAny, MapAccess, Visitor};
use serde_json::Value;
use serde_json::value::RawValue;

use crate::input::error::Cause;
use crate::input::fields::{Candidates, Role};
use crate::input::record::{Record, Rules};

pub struct Object<'a>(Candidates<&'a RawValue>);

impl Object<'_> {
    /// A first object with no moves has misnamed the field. A later one has given no answer.
    pub fn record(mut self, rules: &Rules, line: u64, is_first: bool) -> Result<Record, Cause> {
        if !is_first {
            self.0.default_moves(RawValue::NULL);
        }
        let fields = self.0.choose(rules)?;
        let (start, target) = fields.boards(rules.size, board_text)?;
        Ok(Record { start, target, moves: fields.moves.map(moves_text), line })
    }
}

/// A list is already a spelling of its board, and a string nearly always holds one as it stands.
#[inline]
fn board_text<'a>(value: &'a RawValue, role: &'static str) -> Result<Cow<'a, [u8]>, Cause> {
    match value.get().as_bytes() {
        [b'"', text @ .., b'"'] if memchr::memchr(b'\\', text).is_none() => Ok(text.into()),
        [b'"', ..] => match serde_json::from_str::<String>(value.get()) {
            Ok(text) => Ok(text.into_bytes().into()),
            Err(error) => Err(syntax_error(&error)),
        },
        text @ [b'[' | b'-' | b'0'..=b'9', ..] => Ok(text.into()),
        _ => Err(Cause::JsonType(role)),
    }
}

/// Any value is some answer. Whether it is a solution is for the grader to say.
fn moves_text(value: &RawValue) -> String {
    let text = |value: Value| if let Value::String(text) = value { text } else { value.to_string() };
    match serde_json::from_str(value.get()) {
        Ok(Value::Array(moves)) => moves.into_iter().map(text).collect::<Vec<_>>().join(" "),
        Ok(value) => text(value),
        Err(_) => value.get().into(),
    }
}

/// The message without its place, which counts from the record's start and not the file's.
pub fn syntax_error(error: &serde_json::Error) -> Cause {
    Cause::Json(error.to_string().split(" at line ").next().unwrap_or_default().into())
}

impl<'a> Deserialize<'a> for Object<'a> {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self(Candidates::NONE))
    }
}

impl<'a> Visitor<'a> for Object<'a> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'a>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(Key(role)) = map.next_key()? {
            match role {
                Some(role) => self.0.add(role, map.next_value()?),
                None => _ = map.next_value::<IgnoredAny>()?,
            }
        }
        Ok(self)
    }
}

/// A field's name, read as bytes: one that is ignored need not be UTF-8.
struct Key(Option<Role>);

impl<'a> Deserialize<'a> for Key {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_bytes(Self(None))
    }
}

impl Visitor<'_> for Key {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a field's name")
    }

    fn visit_bytes<E>(self, name: &[u8]) -> Result<Self, E> {
        Ok(Self(Role::of(name)))
    }
}
