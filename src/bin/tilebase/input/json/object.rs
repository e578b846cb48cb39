//! The fields of one JSON record, borrowed from the input.

use std::borrow::Cow;
use std::fmt;

use serde::de::{Deserialize, DeserializeSeed, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;
use tilebase::internal::text::Name;

use super::string::{Bytes, unescaped};
use crate::input::selector::find_name;

/// An object, or an array, whose fields are then named `1`, `2` and so on.
pub struct Object<'a>(pub Vec<Field<'a>>);

pub struct Field<'a> {
    pub key: Cow<'a, [u8]>,
    pub name: Option<Name>,
    /// As it is written.
    pub value: &'a [u8],
}

/// Reads an [`Object`]. It need not be UTF-8.
#[derive(Clone, Copy)]
pub enum Wanted {
    /// Those whose names are known.
    Named,
    All,
}

impl Wanted {
    /// The object that `text` begins with, and its length.
    pub fn read(self, text: &[u8]) -> serde_json::Result<(Object<'_>, usize)> {
        match self.parse(text) {
            Ok((object, length)) if !text[..length].iter().fold(false, |any, byte| any | (*byte < b' ')) => {
                Ok((object, length))
            }
            // Keys are read as bytes, and so are not checked for a raw line end or the like.
            Ok(parsed) => checked_length(text).map(|_| parsed),
            Err(error) if error.is_syntax() => match checked_length(text) {
                Ok(length) => self.parse_any_bytes(&text[..length]),
                Err(other) => Err(if other.is_eof() { other } else { error }),
            },
            Err(error) => Err(error),
        }
    }

    fn parse(self, text: &[u8]) -> serde_json::Result<(Object<'_>, usize)> {
        let mut parser = serde_json::Deserializer::from_slice(text);
        let object = self.deserialize(&mut parser)?;
        Ok((object, parser.into_iter::<IgnoredAny>().byte_offset()))
    }

    /// The parser gives only values that are UTF-8. So it gets a copy in ASCII, which shows where they lie.
    fn parse_any_bytes(self, text: &[u8]) -> serde_json::Result<(Object<'_>, usize)> {
        let copy: Vec<u8> = text.iter().map(|&byte| if byte.is_ascii() { byte } else { b'?' }).collect();
        let original = |part: &[u8]| &text[part.as_ptr().addr() - copy.as_ptr().addr()..][..part.len()];
        let fields = self.parse(&copy)?.0.0.into_iter().map(|Field { key, name, value }| {
            let key =
                if let Cow::Borrowed(key) = key { original(key).into() } else { key.into_owned().into() };
            Field { key, name, value: original(value) }
        });
        Ok((Object(fields.collect()), text.len()))
    }
}

/// The length of the value that `text` begins with.
fn checked_length(text: &[u8]) -> serde_json::Result<usize> {
    let mut parser = serde_json::Deserializer::from_slice(text);
    IgnoredAny::deserialize(&mut parser)?;
    Ok(parser.into_iter::<IgnoredAny>().byte_offset())
}

impl<'a> Object<'a> {
    /// The value of the field that `path` names, where a dot may lead into a field, or into a string that holds JSON.
    pub fn find(&self, path: &str) -> Option<Cow<'a, [u8]>> {
        let field = |name: &str| Some(self.0[find_name(self.0.iter().map(|field| &field.key), name)?].value);
        let nested = |(dot, _): (usize, &str)| {
            let (value, rest) = (field(&path[..dot])?, &path[dot + 1..]);
            match unescaped(value) {
                Ok(text) => Some(Wanted::All.read(&text).ok()?.0.find(rest)?.into_owned().into()),
                Err(_) => Wanted::All.read(value).ok()?.0.find(rest),
            }
        };
        field(path).map(Cow::Borrowed).or_else(|| path.match_indices('.').find_map(nested))
    }
}

impl<'a> Field<'a> {
    /// Its value, or else the values within it, if one of the `paths` leads there.
    pub fn leaves(&self, paths: &[&str]) -> Vec<&'a [u8]> {
        let parts = paths
            .iter()
            .flat_map(|path| path.match_indices('.').map(|(dot, _)| (&path[..dot], &path[dot + 1..])));
        let leads_here = |(name, _): &(&str, &str)| find_name([&self.key].into_iter(), name).is_some();
        let inner: Vec<&str> = parts.filter(leads_here).map(|(_, rest)| rest).collect();
        if inner.is_empty() {
            return vec![self.value];
        }
        let fields = Wanted::All.read(self.value).into_iter().flat_map(|(object, _)| object.0);
        fields.flat_map(|field| field.leaves(&inner)).collect()
    }
}

impl<'a> DeserializeSeed<'a> for Wanted {
    type Value = Object<'a>;

    fn deserialize<D: Deserializer<'a>>(self, deserializer: D) -> Result<Object<'a>, D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'a> Visitor<'a> for Wanted {
    type Value = Object<'a>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'a>>(self, mut map: A) -> Result<Object<'a>, A::Error> {
        let mut fields = Vec::with_capacity(4);
        while let Some(Bytes(key)) = map.next_key()? {
            match (Name::read(&key), self) {
                (None, Self::Named) => _ = map.next_value::<IgnoredAny>()?,
                (name, _) => {
                    fields.push(Field { key, name, value: map.next_value::<&RawValue>()?.get().as_bytes() })
                }
            }
        }
        Ok(Object(fields))
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut items: A) -> Result<Object<'a>, A::Error> {
        let mut fields = Vec::new();
        while let Some(value) = items.next_element::<&RawValue>()?.map(|value| value.get().as_bytes()) {
            fields.push(Field { key: (fields.len() + 1).to_string().into_bytes().into(), name: None, value });
        }
        Ok(Object(fields))
    }
}
