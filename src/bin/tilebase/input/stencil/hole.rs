//! The fields of a record that may hold anything: where they end, and what they say.

use fearless_simd::prelude::*;
use fearless_simd::u8x32;
use serde::Deserialize;
use serde_json::value::RawValue;

use crate::input::fields::Syntax;
use crate::input::keep::{Form, Kept};
use crate::input::{csv, json};

impl Syntax {
    /// The length of so many `fields` at the start of `text`, if they are on one line and leave no doubt.
    /// Only CSV has several in one hole.
    #[inline(always)]
    pub(super) fn hole_length(self, simd: impl Simd, text: &[u8], fields: usize) -> Option<usize> {
        match self {
            Self::Csv(delimiter) => csv_length(simd, text, delimiter, fields),
            Self::Json => json_length(simd, text),
            Self::Words => {
                let mut stops = Stops::new(simd, text, b' ', [b'#'; 2]);
                let length = stops.next().filter(|&length| length > 0)?;
                // Some spaces are not ASCII.
                let is_word = |word: &str| !word.contains(char::is_whitespace);
                (stops.is_ascii || str::from_utf8(&text[..length]).is_ok_and(is_word)).then_some(length)
            }
        }
    }

    pub(super) fn keep(self, field: Option<&[u8]>, kept: &mut Kept) {
        match self {
            Self::Words => kept.push(Form::Text, field),
            Self::Csv(_) => kept.push(Form::Text, field.map(csv::unquoted).as_deref()),
            Self::Json => kept.push(Form::Json, field),
        }
    }

    pub(super) fn moves(self, field: &[u8]) -> Option<String> {
        let moves = match self {
            Self::Words => field.into(),
            Self::Csv(_) => csv::unquoted(field),
            Self::Json => json::moves_text(field)?,
        };
        Some(String::from_utf8_lossy(&moves).into())
    }
}

#[inline(always)]
fn csv_length(simd: impl Simd, text: &[u8], delimiter: u8, mut fields: usize) -> Option<usize> {
    let (mut stops, mut start, mut is_quoted) = (Stops::new(simd, text, b'\r', [b'"', delimiter]), 0, false);
    loop {
        let place = stops.next()?;
        match text[place] {
            byte if byte == delimiter && !is_quoted && fields > 1 => {
                (fields, start) = (fields - 1, place + 1)
            }
            byte if byte == delimiter && !is_quoted => return Some(place),
            b'\n' | b'\r' => return (fields == 1 && !is_quoted).then_some(place),
            // A doubled quote is as good as one that closes a field and one that opens it again.
            b'"' if is_quoted => {
                text.get(place + 1).filter(|&&next| next == delimiter || b"\"\n\r".contains(&next))?;
                (is_quoted, start) = (false, place + 1);
            }
            b'"' => is_quoted = text[start..place].iter().all(|&byte| byte == b' '),
            _ => {}
        }
    }
}

/// The commonest values are short, and the parser would take longer to start than this does to finish.
#[inline(always)]
fn json_length(simd: impl Simd, text: &[u8]) -> Option<usize> {
    let head: &[u8; 32] = text.first_chunk()?;
    let digits = (u8x32::from_slice(simd, head) - b'0').simd_le(9).to_bitmask();
    let past_digits = |place: usize| place + (digits >> place).trailing_ones() as usize;
    let sign = usize::from(head[0] == b'-');
    let point = past_digits(sign);
    let end = if head.get(point) == Some(&b'.') { past_digits(point + 1) } else { point };
    let has_whole_part = point == sign + 1 || point > sign && head[sign] != b'0';
    match head {
        _ if has_whole_part && end != point + 1 && head.get(end).is_some_and(|next| next | 0x20 != b'e') => {
            Some(end)
        }
        [b'"', ..] => string_length(simd, text),
        _ if head.starts_with(b"true") | head.starts_with(b"null") | head.starts_with(b"false") => {
            Some(4 + usize::from(head[0] == b'f'))
        }
        _ => {
            let value = <&RawValue>::deserialize(&mut serde_json::Deserializer::from_slice(text)).ok()?.get();
            let is_one_line = memchr::memchr2(b'\n', b'\r', value.as_bytes()).is_none();
            (is_one_line && !head[0].is_ascii_whitespace()).then_some(value.len())
        }
    }
}

#[inline(always)]
fn string_length(simd: impl Simd, text: &[u8]) -> Option<usize> {
    let (mut stops, mut passed) = (Stops::new(simd, text, b' ' - 1, *b"\"\\"), 1);
    loop {
        let place = stops.next()?;
        passed = match &text[place..] {
            _ if place < passed => passed,
            [b'"', ..] => {
                return (stops.is_ascii || str::from_utf8(&text[..place]).is_ok()).then_some(place + 1);
            }
            [b'\\', b'u', code @ ..] if code.first_chunk::<4>()?.iter().all(u8::is_ascii_hexdigit) => {
                place + 6
            }
            [b'\\', b'"' | b'\\' | b'/' | b'b' | b'f' | b'n' | b'r' | b't', ..] => place + 2,
            _ => return None,
        };
    }
}

/// The places in a text of two marks and of the bytes up to `lowest`, found 32 at a time.
struct Stops<'a, S> {
    simd: S,
    text: &'a [u8],
    lowest: u8,
    marks: [u8; 2],
    /// A bit for each that is left in the 32 bytes before `end`.
    found: u64,
    end: usize,
    /// Whether all the bytes before that are.
    is_ascii: bool,
}

impl<'a, S: Simd> Stops<'a, S> {
    #[inline(always)]
    fn new(simd: S, text: &'a [u8], lowest: u8, marks: [u8; 2]) -> Self {
        Self { simd, text, lowest, marks, found: 0, end: 0, is_ascii: true }
    }

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        while self.found == 0 {
            let bytes = u8x32::from_slice(self.simd, self.text.get(self.end..self.end + 32)?);
            let found =
                bytes.simd_le(self.lowest) | bytes.simd_eq(self.marks[0]) | bytes.simd_eq(self.marks[1]);
            (self.found, self.end) = (found.to_bitmask(), self.end + 32);
            self.is_ascii &= bytes.simd_le(0x7F).all_true();
        }
        let place = self.end - 32 + self.found.trailing_zeros() as usize;
        self.found &= self.found - 1;
        Some(place)
    }
}
