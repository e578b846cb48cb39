//! Records from a run of JSON objects, or one array of them.
//!
//! The array's own punctuation is read here, so that it streams like the run, an object at a time.

mod object;

use object::{Object, syntax_error};

use super::error::{Cause, Result};
use super::record::{Record, Rules};
use super::source::{LIMIT, Source};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Place {
    Top,
    Run,
    ArrayStart,
    AfterElement,
    AfterComma,
    AfterArray,
}

pub struct JsonReader {
    place: Place,
    /// The lines on which the last object starts and ends.
    last_lines: Option<(u64, u64)>,
}

impl JsonReader {
    pub fn new() -> Self {
        Self { place: Place::Top, last_lines: None }
    }

    pub fn read(&mut self, source: &mut Source, rules: &Rules) -> Result<Option<Record>> {
        use Place::*;
        loop {
            let next = skip_whitespace(source)?;
            let expected = |what| Err(Cause::JsonLayout(what).at(source.line()));
            self.place = match (self.place, next) {
                (Top | Run | AfterArray, None) => return Ok(None),
                (Top, Some(b'[')) => ArrayStart,
                (ArrayStart | AfterElement, Some(b']')) => AfterArray,
                (AfterElement, Some(b',')) => AfterComma,
                (Top | Run, Some(b'{')) => return self.object(Run, source, rules).map(Some),
                (ArrayStart | AfterComma, Some(b'{')) => {
                    return self.object(AfterElement, source, rules).map(Some);
                }
                (Run, Some(_)) => return self.give_up(Cause::JsonLayout("an object"), source),
                (Top | ArrayStart | AfterComma, _) => return expected("an object"),
                (AfterElement, _) => return expected("a comma or the array's end"),
                (AfterArray, Some(_)) => return expected("nothing after the array"),
            };
            source.consume(1);
        }
    }

    /// Reads the object that `source` stands at, which leads to `place`.
    fn object(&mut self, place: Place, source: &mut Source, rules: &Rules) -> Result<Record> {
        self.place = place;
        let line = source.line();
        loop {
            let unread = source.unread();
            let mut objects =
                serde_json::Deserializer::from_slice(without_cut_number(unread)).into_iter::<Object>();
            let error = match objects.next() {
                Some(Ok(_)) if objects.byte_offset() > LIMIT => return Err(Cause::TooLong.at(line)),
                Some(Ok(object)) => {
                    let record = object.record(rules, line, self.last_lines.is_none());
                    source.consume(objects.byte_offset());
                    self.last_lines = Some((line, source.line()));
                    return record.map_err(|cause| cause.in_record(line));
                }
                Some(Err(error)) => error,
                None => return Err(Cause::JsonLayout("an object").at(line)),
            };
            if error.is_eof() && unread.len() > LIMIT {
                return Err(Cause::TooLong.at(line));
            }
            if !error.is_eof() || !source.read_more()? {
                return self.give_up(syntax_error(&error), source);
            }
        }
    }

    /// Fails at something that is no object. In JSON Lines that costs its line, and no more.
    fn give_up<T>(&self, cause: Cause, source: &mut Source) -> Result<T> {
        let problem = cause.at(source.line());
        if self.place != Place::Run || self.last_lines.is_some_and(|(_, end)| end == problem.line) {
            return Err(problem);
        }
        let line = source.next_line()?.unwrap_or_default();
        let line = source.bytes(line).trim_ascii();
        let starts_object = |text: &[u8]| text.trim_ascii_start().starts_with(b"{");
        if line.starts_with(b",") || line.split(|&byte| byte == b'}').skip(1).any(starts_object) {
            return Err(problem);
        }
        let is_whole_line = self.last_lines.is_some_and(|(start, end)| start == end) && line.ends_with(b"}");
        Err(problem
            .costing_one_record(is_whole_line || matches!(skip_whitespace(source)?, None | Some(b'{'))))
    }
}

/// Consumes whitespace, and returns the byte after it.
fn skip_whitespace(source: &mut Source) -> Result<Option<u8>> {
    loop {
        source.consume(source.unread().len() - source.unread().trim_ascii_start().len());
        let next = source.unread().first().copied();
        if next.is_some() || !source.read_more()? {
            return Ok(next);
        }
    }
}

/// A read may end within a number, at `1.` say, which serde_json calls invalid and not unfinished.
fn without_cut_number(mut bytes: &[u8]) -> &[u8] {
    while let [rest @ .., b'-' | b'+' | b'.' | b'e' | b'E'] = bytes {
        bytes = rest;
    }
    bytes
}
