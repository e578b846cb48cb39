//! The fields of a record that may hold anything: where they end, and what they say.

use std::borrow::Cow;

use fearless_simd::prelude::*;
use fearless_simd::u8x32;

use crate::input::fields::Syntax;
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

    /// What a field says, in the form that is kept.
    pub(super) fn value(self, field: &[u8]) -> Cow<'_, [u8]> {
        if let Self::Csv(_) = self { csv::unquoted(field) } else { field.into() }
    }

    pub(super) fn moves(self, field: &[u8]) -> Option<String> {
        let moves = match self {
            Self::Json => json::moves_text(field)?,
            Self::Csv(_) => csv::without_apostrophe(self.value(field)),
            Self::Words => field.into(),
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
            byte if byte == delimiter && !is_quoted && fields == 1 => return Some(place),
            byte if byte == delimiter && !is_quoted => (fields, start) = (fields - 1, place + 1),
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

/// A value with no space but one after a comma or a colon, which is how programs write them.
#[inline(always)]
fn json_length(simd: impl Simd, text: &[u8]) -> Option<usize> {
    let past = |mark: u8, end: usize| {
        (*text.get(end)? == mark).then(|| end + 1 + usize::from(text.get(end + 1) == Some(&b' ')))
    };
    // Below its leading 1, this has a bit for each open bracket: 1 for an object, and 0 for a list.
    let (mut end, mut open) = (0, 1usize);
    loop {
        if open > 1 && open % 2 == 1 {
            end = past(b':', end + string_length(simd, &text[end..])?)?;
        }
        end += match text[end..].first_chunk::<32>()? {
            [b'"', ..] => string_length(simd, &text[end..])?,
            [b'[', b']', ..] | [b'{', b'}', ..] => 2,
            [bracket @ (b'[' | b'{'), ..] => {
                (end, open) = (end + 1, open.checked_mul(2)? + usize::from(*bracket == b'{'));
                continue;
            }
            head @ [b'-' | b'0'..=b'9', ..] => number_length(simd, head)?,
            head => [&b"true"[..], b"false", b"null"].into_iter().find(|word| head.starts_with(word))?.len(),
        };
        while open > 1 && text.get(end) == Some(&b"]}"[open % 2]) {
            (end, open) = (end + 1, open / 2);
        }
        if open == 1 {
            return Some(end);
        }
        end = past(b',', end)?;
    }
}

/// A longer number is cut short, and then what follows does not fit.
#[inline(always)]
fn number_length(simd: impl Simd, text: &[u8; 32]) -> Option<usize> {
    let digits = (u8x32::from_slice(simd, text) - b'0').simd_le(9).to_bitmask();
    let past_digits =
        |place: usize| Some(place + (digits >> place).trailing_ones() as usize).filter(|&end| end > place);
    let first = usize::from(text[0] == b'-');
    let mut end = past_digits(first).filter(|&end| end == first + 1 || text[first] != b'0')?;
    if text.get(end) == Some(&b'.') {
        end = past_digits(end + 1)?;
    }
    match text[end..] {
        [b'e' | b'E', next, ..] => past_digits(end + 1 + usize::from(matches!(next, b'+' | b'-'))),
        _ => Some(end),
    }
}

#[inline(always)]
fn string_length(simd: impl Simd, text: &[u8]) -> Option<usize> {
    let (mut stops, mut passed) = (Stops::new(simd, text, b' ' - 1, *b"\"\\"), 1);
    text.starts_with(b"\"").then_some(())?;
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
    /// Whether all the bytes before `end` are ASCII.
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
