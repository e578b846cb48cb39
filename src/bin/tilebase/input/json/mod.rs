//! Records from a run of JSON values, or one array of them.
//!
//! The array's own punctuation is read here, so that it streams like the run, a record at a time.

mod object;
mod record;
mod string;

use tilebase::internal::text::{Cursor, Halt, LIMIT, Placed, Read, Record, Role, TextCause};

use self::object::Wanted;
pub use self::record::{moves_text, sample};
pub use self::string::unescaped;
pub use self::string::with_whole_characters;
use super::error::Cause;
use super::keep::Kept;
use super::rules::Rules;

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
    pub last_line: Option<u64>,
    /// The line that a failed record was parsed up to. Records above it are parsed only up to the
    /// next line that opens one, or a run of unfinished lines would take quadratic time.
    doubtful_until: u64,
    /// Whether the input is an excerpt, whose last byte opens the next record.
    is_excerpt: bool,
}

impl JsonReader {
    /// Whether a record on `line` is read as any other would be.
    pub fn is_settled(&self, line: u64) -> bool {
        matches!(self.place, Place::Run | Place::AfterElement)
            && self.last_line.is_some()
            && line >= self.doubtful_until
    }

    /// The length of some whole records at `cursor`, and a reader for them and the byte after them.
    ///
    /// Within a value, no line that closes a bracket is followed by one that opens another. So a record
    /// ends there, or else has failed by that byte.
    pub fn whole_records(&self, cursor: Cursor<'_>) -> Option<(usize, Self)> {
        (self.place == Place::Run && self.is_settled(cursor.place.line)).then_some(())?;
        let is_joint = |&end: &usize| match cursor.rest.split_at(end) {
            (above, [_, b'{', ..]) => above.trim_ascii_end().ends_with(b"}"),
            (above, [_, b'[', ..]) => above.trim_ascii_end().ends_with(b"]"),
            _ => false,
        };
        let end = memchr::memchr2_iter(b'\n', b'\r', cursor.rest).rev().take(JOINTS_TRIED).find(is_joint)?;
        Some((end + 1, Self { is_excerpt: true, ..self.clone() }))
    }

    pub fn read(&mut self, cursor: &mut Cursor<'_>, rules: &Rules, kept: &mut Kept) -> Read<Option<Record>> {
        use Place::*;
        // Where fields go by number, a record may be an array.
        let is_numbered =
            rules.selector(Role::Start).is_some_and(|start| start.text.starts_with(char::is_numeric));
        let opens = |byte: u8| byte == b'{' || is_numbered && byte == b'[';
        loop {
            let next = cursor.skip_whitespace()?;
            let line = cursor.place.line;
            let expected = |what| Err(Cause::JsonLayout(what).stop(line));
            self.place = match (self.place, next) {
                (Top | Run | AfterArray, None) => return Ok(None),
                _ if self.is_excerpt && cursor.rest.len() == 1 => return Ok(None),
                (Top | Run | AfterArray, Some(b'`')) if takes_code_fence(cursor)? => continue,
                (Top, Some(b'[')) if !is_numbered || holds_records(*cursor, rules)? => ArrayStart,
                (ArrayStart | AfterElement, Some(b']')) => AfterArray,
                (AfterElement, Some(b',')) => AfterComma,
                (Top | Run, Some(byte)) if opens(byte) => {
                    return self.record(Run, cursor, rules, kept).map(Some);
                }
                (ArrayStart | AfterComma, Some(byte)) if opens(byte) => {
                    return self.record(AfterElement, cursor, rules, kept).map(Some);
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
    fn record(
        &mut self,
        place: Place,
        cursor: &mut Cursor<'_>,
        rules: &Rules,
        kept: &mut Kept,
    ) -> Read<Record> {
        let (line, rest) = (cursor.place.line, cursor.rest);
        // Where the next line that opens a record does so.
        let next_record = || {
            let opener = |end: usize| {
                end + 1 + rest[end + 1..].iter().take_while(|byte| b" \t".contains(byte)).count()
            };
            let ends = memchr::memchr2_iter(b'\n', b'\r', &rest[..rest.len().min(LIMIT)]);
            ends.map(opener).find(|&place| rest.get(place) == rest.first())
        };
        let fence = if line < self.doubtful_until { next_record() } else { None };
        let text = without_cut_number(&rest[..fence.map_or(rest.len().min(LIMIT), |opener| opener + 1)]);
        let wanted = if rules.keep.is_some() || rules.selectors.iter().any(Option::is_some) {
            Wanted::All
        } else {
            Wanted::Named
        };
        let error = match wanted.read(text) {
            Ok((object, length)) => {
                let record = object.record(rules, line, self.last_line.is_none());
                if record.is_err()
                    && self.last_line.is_none()
                    && text.starts_with(b"{")
                    && let Some(cause) =
                        Wanted::All.read(text).ok().and_then(|(all, _)| all.whole_table(rules))
                {
                    return Err(cause.stop(line));
                }
                if let Some(keep) = &rules.keep {
                    object.keep(keep, kept).map_err(|cause| cause.stop(line))?;
                }
                cursor.advance(length);
                (self.place, self.last_line) = (place, Some(cursor.place.line));
                return record.map_err(|cause| cause.spoil(line));
            }
            Err(error) => error,
        };
        if error.is_eof() && fence.is_none() {
            if rest.len() <= LIMIT && !cursor.is_last {
                return Err(Halt::Starved);
            } else if rest.len() > LIMIT && next_record().is_none() {
                return Err(TextCause::TooLong
                    .stop(line)
                    .with_hint(self.last_line.is_none().then_some(KEYED_HINT)));
            }
        }
        let mut failure = *cursor;
        failure.advance(offset_of(&error, text));
        let cause = match text[failure.since(cursor).len()..] {
            [b'N' | b'I', ..] if !error.is_eof() => Cause::NotANumber,
            _ => Cause::json(&error),
        };
        let halt = if place == Place::Run { self.give_up(cause, cursor)? } else { cause.stop(line) };
        self.doubtful_until = self.doubtful_until.max(failure.place.line);
        Err(halt)
    }

    /// Fails at something that is no record. In JSON Lines that costs its line, and no more.
    fn give_up(&mut self, cause: Cause, cursor: &mut Cursor<'_>) -> Read<Halt> {
        let (number, mut below) = (cursor.place.line, *cursor);
        let line = below.next_line()?.unwrap_or_default().trim_ascii();
        let starts_object = |text: &[u8]| text.trim_ascii_start().starts_with(b"{");
        let is_shared = self.last_line == Some(number)
            || line.starts_with(b",")
            || line.split(|&byte| byte == b'}').skip(1).any(starts_object);
        let opener = if line.starts_with(b"[") { b'[' } else { b'{' };
        if is_shared
            || !(line.ends_with(b"}")
                || below.skip_whitespace()?.is_none_or(|next| next == opener || next == b'`'))
        {
            return Ok(cause.stop(number));
        }
        (self.place, *cursor) = (Place::Run, below);
        Ok(cause.spoil(number))
    }
}

/// A file with no joint in its last few lines probably has none.
const JOINTS_TRIED: usize = 64;

const KEYED_HINT: &str =
    "if it is a whole table, give each record a line, as `jq -c '.[]'` or pandas' orient=\"records\" does";

fn takes_code_fence(cursor: &mut Cursor<'_>) -> Read<bool> {
    let mut below = *cursor;
    let language = below.next_line()?.and_then(|line| line.strip_prefix(b"```"));
    let is_fence =
        language.is_some_and(|language| language.trim_ascii().iter().all(u8::is_ascii_alphanumeric));
    if is_fence {
        *cursor = below;
    }
    Ok(is_fence)
}

/// Whether the array at `cursor` holds records, where it could also be the first record itself.
fn holds_records(mut cursor: Cursor<'_>, rules: &Rules) -> Read<bool> {
    cursor.advance(1);
    match cursor.skip_whitespace()? {
        Some(b']') => return Ok(true),
        Some(b'[' | b'{') => {}
        _ => return Ok(false),
    }
    match Wanted::All.read(without_cut_number(&cursor.rest[..cursor.rest.len().min(LIMIT)])) {
        Ok((first, _)) => {
            Ok(matches!(first.text(Role::Start, rules), Ok(Some(start)) if rules.is_like_board(&start)))
        }
        Err(error) if error.is_eof() && !cursor.is_last && cursor.rest.len() <= LIMIT => Err(Halt::Starved),
        Err(_) => Ok(true),
    }
}

/// The place in `text` of the byte at fault.
fn offset_of(error: &serde_json::Error, text: &[u8]) -> usize {
    let lines = text.split_inclusive(|&byte| byte == b'\n').take(error.line().saturating_sub(1));
    (lines.map(<[u8]>::len).sum::<usize>() + error.column()).saturating_sub(1).min(text.len())
}

/// A read may end within a number, at `1.` say, which serde_json calls invalid and not unfinished.
fn without_cut_number(mut bytes: &[u8]) -> &[u8] {
    while let [rest @ .., b'-' | b'+' | b'.' | b'e' | b'E'] = bytes {
        bytes = rest;
    }
    bytes
}
