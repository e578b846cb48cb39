//! JSON's strings, read as bytes: they need not be UTF-8.

use std::borrow::Cow;
use std::fmt;

use serde::de::{Deserialize, Deserializer, Visitor};

/// What a string says, which is nearly always what stands between its quotes.
#[inline]
pub fn unescaped(value: &[u8]) -> serde_json::Result<Cow<'_, [u8]>> {
    match value {
        [b'"', text @ .., b'"'] if !text.contains(&b'\\') => Ok(text.into()),
        _ => serde_json::from_slice(value).map(|Bytes(text)| text),
    }
}

/// Some `json`, with U+FFFD for each escape that is half of a surrogate pair. Most readers refuse a file that has one.
#[inline]
pub fn with_whole_characters(json: &[u8]) -> Cow<'_, [u8]> {
    let half = |place: usize| match json.get(place..place + 4)? {
        [b'\\', b'u', b'd' | b'D', b'8' | b'9' | b'a' | b'b' | b'A' | b'B'] => Some(Half::First),
        [b'\\', b'u', b'd' | b'D', b'c'..=b'f' | b'C'..=b'F'] => Some(Half::Second),
        _ => None,
    };
    let (mut whole, mut next) = (Cow::Borrowed(json), 0);
    for place in memchr::memchr_iter(b'\\', json) {
        next = match (half(place), half(place + 6)) {
            // It is a part of the last escape.
            _ if place < next => next,
            (Some(Half::First), Some(Half::Second)) => place + 12,
            (Some(_), _) if place + 6 <= json.len() => {
                whole.to_mut()[place..place + 6].copy_from_slice(br"\ufffd");
                place + 6
            }
            _ => place + 2,
        };
    }
    whole
}

enum Half {
    First,
    Second,
}

pub struct Bytes<'a>(pub Cow<'a, [u8]>);

impl<'a> Deserialize<'a> for Bytes<'a> {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_bytes(Self(Cow::Borrowed(b"")))
    }
}

impl<'a> Visitor<'a> for Bytes<'a> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a string")
    }

    fn visit_borrowed_bytes<E>(self, text: &'a [u8]) -> Result<Self, E> {
        Ok(Self(text.into()))
    }

    /// An escape may be half of a surrogate pair, as where a reply is cut within an emoji. That is no character.
    fn visit_bytes<E>(self, text: &[u8]) -> Result<Self, E> {
        let mut whole = text.to_vec();
        for place in memchr::memchr_iter(0xED, text) {
            if let [_, 0xA0..=0xBF, 0x80..=0xBF, ..] = text[place..] {
                char::REPLACEMENT_CHARACTER.encode_utf8(&mut whole[place..]);
            }
        }
        Ok(Self(whole.into()))
    }
}
