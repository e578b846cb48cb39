//! A place in the input that has arrived. Readers look ahead on a copy, and never wait for more.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x64};

use super::error::{Cause, Halt, Placed, Read};

/// The most bytes in a line or a record: enough for two boards and the most moves in any notation.
pub const LIMIT: usize = 64 << 20;
/// The most bytes of titles, comments and empty lines that a reader looks past before it decides.
pub const LOOKAHEAD: usize = 1 << 20;

#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    pub rest: &'a [u8],
    pub place: Place,
    /// Whether the input ends with `rest`.
    pub is_last: bool,
}

#[derive(Clone, Copy)]
pub struct Place {
    /// The line that the next byte is on.
    pub line: u64,
    /// Whether a line feed here would belong to the line end before it.
    pub after_return: bool,
}

impl<'a> Cursor<'a> {
    /// At the start of all of `text`, which is on `line`.
    pub const fn over(text: &'a [u8], line: u64) -> Self {
        Self { rest: text, place: Place { line, after_return: false }, is_last: true }
    }

    /// Takes a line, and returns it without its end: LF, CRLF or CR.
    #[inline]
    pub fn next_line(&mut self) -> Read<Option<&'a [u8]>> {
        self.finish_line_end();
        let length = memchr::memchr2(b'\n', b'\r', self.rest).unwrap_or(self.rest.len());
        let (line, end) = self.rest.split_at(length);
        // A lone CR ends its line at once: waiting to see whether LF follows would stall a conversation.
        let (rest, after_return) = match end {
            _ if length > LIMIT => return Err(Cause::TooLong.stop(self.place.line)),
            [] if !self.is_last => return Err(Halt::Starved),
            [] if length == 0 => return Ok(None),
            [] => (end, false),
            [b'\r', b'\n', rest @ ..] => (rest, false),
            [byte, rest @ ..] => (rest, *byte == b'\r'),
        };
        (self.rest, self.place) = (rest, Place { line: self.place.line + 1, after_return });
        Ok(Some(line))
    }

    /// Takes the LF of a CRLF that came in two reads.
    #[inline]
    pub fn finish_line_end(&mut self) {
        if self.place.after_return && !self.rest.is_empty() {
            self.advance(usize::from(self.rest[0] == b'\n'));
            self.place.after_return = false;
        }
    }

    /// Takes `count` bytes.
    pub fn advance(&mut self, count: usize) {
        let (bytes, rest) = self.rest.split_at(count);
        let (mut ends, mut after_return) = (0, u64::from(self.place.after_return));
        let (whole, tail) = bytes.as_chunks();
        let mut last = [0; 64];
        last[..tail.len()].copy_from_slice(tail);
        dispatch!(Level::new(), simd => for chunk in whole.iter().chain([&last]) {
            let chunk = u8x64::load_array_ref(simd, chunk);
            let (feeds, returns) = (chunk.simd_eq(b'\n').to_bitmask(), chunk.simd_eq(b'\r').to_bitmask());
            ends += u64::from((returns | feeds & !(returns << 1 | after_return)).count_ones());
            after_return = returns >> 63;
        });
        let after_return = bytes.last().map_or(self.place.after_return, |&last| last == b'\r');
        (self.rest, self.place) = (rest, Place { line: self.place.line + ends, after_return });
    }

    /// Takes whitespace, and returns the byte after it.
    #[inline]
    pub fn skip_whitespace(&mut self) -> Read<Option<u8>> {
        self.advance(self.rest.len() - self.rest.trim_ascii_start().len());
        match self.rest.first() {
            None if !self.is_last => Err(Halt::Starved),
            next => Ok(next.copied()),
        }
    }

    /// The bytes taken since `earlier`.
    #[inline]
    pub fn since(&self, earlier: &Self) -> &'a [u8] {
        &earlier.rest[..earlier.rest.len() - self.rest.len()]
    }
}
