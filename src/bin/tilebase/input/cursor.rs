//! A place in the input that has arrived. Readers look ahead on a copy, and never wait for more.

use super::error::{Cause, Halt, Read};

/// The most bytes in a line or a record.
pub const LIMIT: usize = 1 << 20;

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
        let follows_return =
            |at: usize| if at == 0 { self.place.after_return } else { bytes[at - 1] == b'\r' };
        let ends = match memchr::memchr2(b'\n', b'\r', bytes) {
            None => 0,
            Some(_) => {
                let feeds = memchr::memchr_iter(b'\n', bytes).count()
                    - usize::from(bytes[0] == b'\n' && follows_return(0));
                feeds
                    + memchr::memchr_iter(b'\r', bytes)
                        .filter(|&at| bytes.get(at + 1) != Some(&b'\n'))
                        .count()
            }
        };
        (self.rest, self.place) =
            (rest, Place { line: self.place.line + ends as u64, after_return: follows_return(count) });
    }

    /// Takes whitespace, and returns the byte after it.
    #[inline]
    pub fn skip_whitespace(&mut self) -> Read<Option<u8>> {
        while let [byte, rest @ ..] = self.rest
            && byte.is_ascii_whitespace()
        {
            let is_end = *byte == b'\r' || *byte == b'\n' && !self.place.after_return;
            (self.rest, self.place) =
                (rest, Place { line: self.place.line + u64::from(is_end), after_return: *byte == b'\r' });
        }
        match self.rest.first() {
            None if !self.is_last => Err(Halt::Starved),
            next => Ok(next.copied()),
        }
    }

    /// The bytes taken since `earlier`.
    pub fn since(&self, earlier: &Self) -> &'a [u8] {
        &earlier.rest[..earlier.rest.len() - self.rest.len()]
    }
}
