//! Records from a run of JSON objects, or one array of them.
//!
//! The array's own punctuation is read here, so that it streams like the run, an object at a time.

mod object;

use object::{Object, syntax_error};

use super::cursor::{Cursor, LIMIT};
use super::error::{Cause, Halt, Read};
use super::record::{Record, Rules};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Place {
    #[default]
    Top,
    Run,
    ArrayStart,
    AfterElement,
    AfterComma,
    AfterArray,
}

#[derive(Clone, Default)]
pub struct JsonReader {
    place: Place,
    /// The line on which the last record ends.
    last_line: Option<u64>,
}

impl JsonReader {
    #[inline]
    pub fn read(&mut self, cursor: &mut Cursor<'_>, rules: &Rules) -> Read<Option<Record>> {
        use Place::*;
        loop {
            let next = cursor.skip_whitespace()?;
            let expected = |what| Err(Cause::JsonLayout(what).stop(cursor.place.line));
            self.place = match (self.place, next) {
                (Top | Run | AfterArray, None) => return Ok(None),
                (Top, Some(b'[')) => ArrayStart,
                (ArrayStart | AfterElement, Some(b']')) => AfterArray,
                (AfterElement, Some(b',')) => AfterComma,
                (Top | Run, Some(b'{')) => return self.record(Run, cursor, rules).map(Some),
                (ArrayStart | AfterComma, Some(b'{')) => {
                    return self.record(AfterElement, cursor, rules).map(Some);
                }
                (Run, Some(_)) => return Err(self.give_up(Cause::JsonLayout("an object"), cursor)?),
                (Top | ArrayStart | AfterComma, _) => return expected("an object"),
                (AfterElement, _) => return expected("a comma or the array's end"),
                (AfterArray, Some(_)) => return expected("nothing after the array"),
            };
            cursor.advance(1);
        }
    }

    /// Reads the record that `cursor` stands at, which leads to `place`.
    #[inline]
    fn record(&mut self, place: Place, cursor: &mut Cursor<'_>, rules: &Rules) -> Read<Record> {
        let line = cursor.place.line;
        let text = without_cut_number(&cursor.rest[..cursor.rest.len().min(LIMIT)]);
        let mut objects = serde_json::Deserializer::from_slice(text).into_iter::<Object>();
        match objects.next().expect("the text starts with a brace") {
            Ok(object) => {
                let record = object.record(rules, line, self.last_line.is_none());
                cursor.advance(objects.byte_offset());
                (self.place, self.last_line) = (place, Some(cursor.place.line));
                record.map_err(|cause| cause.spoil(line))
            }
            Err(error) if error.is_eof() && cursor.rest.len() > LIMIT => Err(Cause::TooLong.stop(line)),
            Err(error) if error.is_eof() && !cursor.is_last => Err(Halt::Starved),
            Err(error) if place != Place::Run => Err(syntax_error(&error).stop(line)),
            Err(error) => Err(self.give_up(syntax_error(&error), cursor)?),
        }
    }

    /// Fails at something that is no record. In JSON Lines that costs its line, and no more.
    #[cold]
    fn give_up(&mut self, cause: Cause, cursor: &mut Cursor<'_>) -> Read<Halt> {
        let (number, mut below) = (cursor.place.line, *cursor);
        let line = below.next_line()?.unwrap_or_default().trim_ascii();
        let starts_object = |text: &[u8]| text.trim_ascii_start().starts_with(b"{");
        let is_shared = self.last_line == Some(number)
            || line.starts_with(b",")
            || line.split(|&byte| byte == b'}').skip(1).any(starts_object);
        if is_shared || !(line.ends_with(b"}") || matches!(below.skip_whitespace()?, None | Some(b'{'))) {
            return Ok(cause.stop(number));
        }
        (self.place, *cursor) = (Place::Run, below);
        Ok(cause.spoil(number))
    }
}

/// A read may end within a number, at `1.` say, which serde_json calls invalid and not unfinished.
fn without_cut_number(mut bytes: &[u8]) -> &[u8] {
    while let [rest @ .., b'-' | b'+' | b'.' | b'e' | b'E'] = bytes {
        bytes = rest;
    }
    bytes
}
