//! From the fields of a JSON record to its boards and moves.

use std::borrow::Cow;
use std::cell::OnceCell;
use std::collections::HashMap;

use serde_json::value::RawValue;
use tilebase::internal::text::{Name, Record, Role};

use super::object::{Object, Wanted};
use super::string::unescaped;
use crate::input::error::Cause;
use crate::input::fields::{self, Sample, Syntax, best};
use crate::input::keep::{Form, Keep, Kept};
use crate::input::rules::Rules;

impl<'a> Object<'a> {
    /// A first record with no moves has misnamed the field. A later one has given no answer.
    pub fn record(&self, rules: &Rules, line: u64, is_first: bool) -> Result<Record, Cause> {
        fields::record(rules, line, |role| match self.text(role, rules)? {
            None if role == Role::Moves && is_first && !self.has(role, rules) => Err(rules.absent(role)),
            text => Ok(text),
        })
    }

    pub fn text(&self, role: Role, rules: &Rules) -> Result<Option<Cow<'a, [u8]>>, Cause> {
        if let Some(items) = self.items(role, rules) {
            let ends: [&[u8]; 2] = if rules.reading.has_labels { [b"[", b"]"] } else { [b""; 2] };
            return Ok((!items.is_empty()).then(|| ends.join(&items.join(&b',')[..]).into()));
        }
        match self.value(role, rules)? {
            None => Ok(None),
            Some(value) if role == Role::Target && rules.target.is_some() && *value == *b"null" => Ok(None),
            Some(Cow::Borrowed(value)) => role_text(value, role),
            Some(Cow::Owned(value)) => Ok(role_text(&value, role)?.map(|text| text.into_owned().into())),
        }
    }

    /// The values of `role`, if it is given a range of columns.
    fn items(&self, role: Role, rules: &Rules) -> Option<Vec<&'a [u8]>> {
        let columns = rules.selector(role)?.columns.clone().filter(|columns| columns.len() > 1)?;
        Some(self.0.iter().take(columns.end).skip(columns.start).map(|field| field.value).collect())
    }

    fn value(&self, role: Role, rules: &Rules) -> Result<Option<Cow<'a, [u8]>>, Cause> {
        let named = self.0.iter().filter_map(|field| Some((field.name?, field.value)));
        match rules.selector(role) {
            None => Ok(best(role, named, |value| is_like_board(value, rules))?.map(Cow::Borrowed)),
            Some(selector) => Ok(self.find(&selector.text)),
        }
    }

    pub fn keep(&self, keep: &Keep, kept: &mut Kept) -> Result<(), Cause> {
        let all = || self.0.iter().map(|field| String::from_utf8_lossy(&field.key).into()).collect();
        let names = keep.fix(all, |name| self.find(name).is_some())?;
        self.kept(names, keep.is_all()).for_each(|value| kept.push(Form::Json, value.as_deref()));
        Ok(())
    }

    /// The values of some `names`. Where they `are_all` those of a record, they may be thousands, and two may be alike.
    fn kept(&self, names: &[String], are_all: bool) -> impl Iterator<Item = Option<Cow<'a, [u8]>>> {
        let by_key = OnceCell::<HashMap<&[u8], &'a [u8]>>::new();
        let exact = move |place: usize, name: &[u8]| match self.0.get(place) {
            Some(field) if *field.key == *name => Some(field.value),
            _ => by_key
                .get_or_init(|| self.0.iter().rev().map(|field| (&*field.key, field.value)).collect())
                .get(name)
                .copied(),
        };
        names.iter().enumerate().map(move |(place, name)| {
            let value = if are_all { exact(place, name.as_bytes()) } else { None };
            value.map(Cow::Borrowed).or_else(|| self.find(name))
        })
    }

    /// Whether there is a field for `role`, even a null one.
    fn has(&self, role: Role, rules: &Rules) -> bool {
        match rules.selector(role) {
            Some(selector) => self.find(&selector.text).is_some(),
            None => self.0.iter().any(|field| field.name.is_some_and(|name| name.role == role)),
        }
    }

    /// Why this holds all the records, and not one, if it seems to.
    pub fn whole_table(&self, rules: &Rules) -> Option<Cause> {
        let is_column = |column: &[u8]| match Wanted::All.read(column) {
            Ok((Object(cells), _)) => cells.first().is_some_and(|cell| {
                cell.key[..] == *b"0" || cells.len() > 1 && is_like_board(cell.value, rules)
            }),
            Err(_) => false,
        };
        match self.value(Role::Start, rules).ok()? {
            Some(start) => (start.starts_with(b"{") && is_column(&start)).then_some(Cause::ByColumns),
            None if self.find("columns").and(self.find("data")).is_some() => Some(Cause::ByColumns),
            None => (matches!(self.text(Role::Start, rules), Ok(None)) && self.is_keyed_by_id(rules))
                .then_some(Cause::KeyedById),
        }
    }

    /// Whether each field looks like a record of its own.
    fn is_keyed_by_id(&self, rules: &Rules) -> bool {
        let is_record = |key: &[u8], value: &[u8]| match Wanted::Named.read(value) {
            Ok((inner, _)) if value.starts_with(b"{") => self.0.len() > 1 || !inner.0.is_empty(),
            _ => key.iter().any(u8::is_ascii_digit) && is_like_board(value, rules),
        };
        !self.0.is_empty() && self.0.iter().all(|field| is_record(&field.key, field.value))
    }
}

/// The fields of the record that `text` ends with.
pub fn sample<'a>(text: &'a [u8], rules: &Rules) -> Option<Sample<'a>> {
    let (object, _) = Wanted::All.read(&text[memchr::memchr2(b'{', b'[', text)?..]).ok()?;
    object.items(Role::Moves, rules).is_none().then_some(())?;
    let as_written = |value: Cow<'a, [u8]>| if let Cow::Borrowed(value) = value { Some(value) } else { None };
    let single =
        |role: Role| object.value(role, rules).into_iter().flatten().filter_map(as_written).collect();
    let values =
        |role: Role| rules.reads(role).then(|| object.items(role, rules).unwrap_or_else(|| single(role)));
    let kept = rules.keep.as_ref().and_then(Keep::names).unwrap_or_default();
    let paths = kept.iter().chain(rules.selectors.iter().flatten().map(|selector| &selector.text));
    let paths: Vec<&str> = paths.map(String::as_str).filter(|path| path.contains('.')).collect();
    // What lies within a string has no place in the record's own text.
    paths.iter().filter_map(|path| object.find(path)).try_for_each(|value| as_written(value).map(drop))?;
    // What a field with a vague name holds decides whether it counts, unless an exact name is there.
    let exact = object.0.iter().filter_map(|field| field.name).filter(|name| !name.is_vague);
    let is_open = |role: Role| rules.selector(role).is_none() && exact.clone().all(|name| name.role != role);
    let decides = |name: Name| rules.reads(name.role) && is_open(name.role);
    let free = object.0.iter().filter(|field| !field.name.is_some_and(decides));
    let are_all = rules.keep.as_ref().is_some_and(Keep::is_all);
    Some(Sample {
        syntax: Syntax::Json,
        fields: free.flat_map(|field| field.leaves(&paths)).collect(),
        roles: Role::ALL.map(values).map(Option::unwrap_or_default),
        kept: object.kept(kept, are_all).map(|value| as_written(value?)).collect(),
    })
}

fn is_like_board(value: &[u8], rules: &Rules) -> bool {
    board_text(value, Role::Start).is_ok_and(|text| rules.is_like_board(&text))
}

fn role_text(value: &[u8], role: Role) -> Result<Option<Cow<'_, [u8]>>, Cause> {
    if role == Role::Moves { Ok(moves_text(value)) } else { board_text(value, role).map(Some) }
}

/// A list is already a spelling of its board.
fn board_text(value: &[u8], role: Role) -> Result<Cow<'_, [u8]>, Cause> {
    match value {
        [b'"', ..] => unescaped(value).map_err(|error| Cause::json(&error)),
        // Its blank may be written as an escape.
        [b'[', ..] if value.len() < 1 << 20 && value.contains(&b'\\') => {
            let list =
                serde_json::from_slice::<serde_json::Value>(value).map_err(|error| Cause::json(&error))?;
            Ok(list.to_string().into_bytes().into())
        }
        text @ [b'[' | b'-' | b'0'..=b'9', ..] => Ok(text.into()),
        _ => Err(Cause::JsonType(role)),
    }
}

/// Any value but `null` is some answer. Whether it is a solution is for the grader to say.
pub fn moves_text(value: &[u8]) -> Option<Cow<'_, [u8]>> {
    let items =
        value.starts_with(b"[").then(|| serde_json::from_slice::<Vec<&RawValue>>(value).ok()).flatten();
    // Anything but a string stands as it is written.
    let text = |value| unescaped(value).unwrap_or(value.into());
    let Some(items) = items else { return (value != b"null").then(|| text(value)) };
    let words = items.iter().flat_map(|item| [text(item.get().as_bytes()), b" ".into()]);
    Some(words.collect::<Vec<_>>().concat().into())
}
