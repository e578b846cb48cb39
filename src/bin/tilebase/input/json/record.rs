//! From the fields of a JSON record to its boards and moves.

use std::borrow::Cow;

use serde_json::value::RawValue;

use super::object::{Object, Wanted};
use crate::input::error::Cause;
use crate::input::fields::{self, best};
use crate::input::keep::{Form, Keep, Kept};
use crate::input::names::Role;
use crate::input::record::Record;
use crate::input::rules::Rules;

impl<'a> Object<'a> {
    /// A first record with no moves has misnamed the field. A later one has given no answer.
    #[inline]
    pub fn record(&self, rules: &Rules, line: u64, is_first: bool) -> Result<Record, Cause> {
        fields::record(rules, line, |role| match self.text(role, rules)? {
            None if role == Role::Moves && is_first && !self.has(role, rules) => Err(rules.absent(role)),
            text => Ok(text),
        })
    }

    #[inline]
    pub fn text(&self, role: Role, rules: &Rules) -> Result<Option<Cow<'a, [u8]>>, Cause> {
        let value = match rules.selector(role) {
            None => {
                let named = self.0.iter().filter_map(|field| Some((field.name?, field.value)));
                best(role, named, |value| is_like_board(value, rules))?
            }
            Some(selector) => match selector.columns.clone().filter(|columns| columns.len() > 1) {
                None => self.find(&selector.text),
                Some(columns) => {
                    let items = self.0.iter().take(columns.end).skip(columns.start);
                    let items: Vec<&[u8]> = items.map(|field| field.value).collect();
                    return Ok((!items.is_empty()).then(|| items.join(&b',').into()));
                }
            },
        };
        value
            .filter(|value| role != Role::Moves || *value != b"null")
            .map(|value| if role == Role::Moves { Ok(moves_text(value)) } else { board_text(value, role) })
            .transpose()
    }

    #[inline]
    pub fn keep(&self, keep: &Keep, kept: &mut Kept) -> Result<(), Cause> {
        let all = || self.0.iter().map(|field| String::from_utf8_lossy(&field.key).into()).collect();
        for name in keep.fix(all, |name| self.find(name).is_some())? {
            kept.push(Form::Json, self.find(name));
        }
        Ok(())
    }

    /// Whether there is a field for `role`, even a null one.
    fn has(&self, role: Role, rules: &Rules) -> bool {
        match rules.selector(role) {
            Some(selector) => self.find(&selector.text).is_some(),
            None => self.0.iter().any(|field| field.name.is_some_and(|name| name.role == role)),
        }
    }

    /// Whether each field looks like a record of its own.
    pub fn is_keyed_by_id(&self, rules: &Rules) -> bool {
        let is_record = |key: &[u8], value: &[u8]| match Wanted::Named.read(value) {
            Ok((inner, _)) if value.starts_with(b"{") => self.0.len() > 1 || !inner.0.is_empty(),
            _ => key.iter().any(u8::is_ascii_digit) && is_like_board(value, rules),
        };
        !self.0.is_empty() && self.0.iter().all(|field| is_record(&field.key, field.value))
    }
}

fn is_like_board(value: &[u8], rules: &Rules) -> bool {
    board_text(value, Role::Start).is_ok_and(|text| rules.is_like_board(&text))
}

/// A list is already a spelling of its board, and a string nearly always holds one as it stands.
#[inline]
fn board_text(value: &[u8], role: Role) -> Result<Cow<'_, [u8]>, Cause> {
    match value {
        [b'"', text @ .., b'"'] if !text.iter().fold(false, |any, &byte| any | (byte == b'\\')) => {
            Ok(text.into())
        }
        [b'"', ..] => match serde_json::from_slice::<String>(value) {
            Ok(text) => Ok(text.into_bytes().into()),
            Err(error) => Err(Cause::json(&error)),
        },
        text @ [b'[' | b'-' | b'0'..=b'9', ..] => Ok(text.into()),
        _ => Err(Cause::JsonType(role)),
    }
}

/// Any value is some answer. Whether it is a solution is for the grader to say.
fn moves_text(value: &[u8]) -> Cow<'_, [u8]> {
    /// A string without its quotes, and anything else as it is written.
    fn text(value: &[u8]) -> Cow<'_, [u8]> {
        match value {
            [b'"', text @ .., b'"'] if !text.contains(&b'\\') => text.into(),
            _ => {
                serde_json::from_slice::<String>(value).map_or(value.into(), |text| text.into_bytes().into())
            }
        }
    }
    let items =
        value.starts_with(b"[").then(|| serde_json::from_slice::<Vec<&RawValue>>(value).ok()).flatten();
    let Some(items) = items else { return text(value) };
    let mut moves = Vec::new();
    for item in items {
        moves.extend_from_slice(&text(item.get().as_bytes()));
        moves.push(b' ');
    }
    moves.into()
}
