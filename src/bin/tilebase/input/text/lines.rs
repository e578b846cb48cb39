//! The lines of a text file that matter: all but empty ones, rulers and comments.

use std::ops::Range;

use tilebase::{BLANKS, BoardText, Shape};

use crate::input::error::{Cause, Result};
use crate::input::source::Source;

pub struct Lines<'s, 'a> {
    pub source: &'s mut Source<'a>,
    pub size: Option<Shape>,
    pub tabs_are_commas: bool,
}

/// A line without its comment. It is valid until the next is read.
pub struct Line {
    pub number: u64,
    /// Whether lines were skipped just above it.
    pub follows_gap: bool,
    content: Range<usize>,
    /// Whether its `#` is no comment, and so has been left in.
    has_false_comment: bool,
}

impl Lines<'_, '_> {
    #[inline]
    pub fn next(&mut self) -> Result<Option<Line>> {
        let mut follows_gap = false;
        loop {
            let number = self.source.line();
            let Some(mut content) = self.source.next_line()? else { return Ok(None) };
            if self.tabs_are_commas {
                let tabs = self.source.bytes_mut(content.clone()).iter_mut().filter(|byte| **byte == b'\t');
                tabs.for_each(|tab| *tab = b',');
            }
            let bytes = self.source.bytes(content.clone());
            let hash = memchr::memchr(b'#', bytes);
            let has_false_comment = hash.is_some_and(|hash| is_false_comment(bytes, hash, self.size));
            if let Some(hash) = hash.filter(|_| !has_false_comment) {
                content.end = content.start + hash;
            }
            if has_false_comment || !is_filler(&bytes[..content.len()]) {
                return Ok(Some(Line { number, follows_gap, content, has_false_comment }));
            }
            follows_gap = true;
        }
    }

    /// Makes the line just read the next one again.
    pub fn put_back(&mut self) {
        self.source.put_back_line();
    }

    pub fn bytes(&self, line: &Line) -> &[u8] {
        self.source.bytes(line.content.clone())
    }

    #[inline]
    pub fn text(&self, line: &Line) -> std::result::Result<BoardText, Cause> {
        BoardText::new(self.board_bytes(line)?).map_err(Cause::Board)
    }

    /// Adds `line` below `text`.
    pub fn append(&self, text: &mut BoardText, line: &Line) -> std::result::Result<(), Cause> {
        text.push_line(self.board_bytes(line)?).map_err(Cause::Board)
    }

    #[inline]
    fn board_bytes(&self, line: &Line) -> std::result::Result<&[u8], Cause> {
        if line.has_false_comment { Err(Cause::FalseComment) } else { Ok(self.bytes(line)) }
    }
}

/// About how many cells a line was meant to have, even if it cannot be read: one for each
/// character that is not punctuation.
pub fn rough_cells(line: &[u8]) -> usize {
    let is_continuation = |byte: u8| byte & 0xC0 == 0x80;
    let is_gap = |byte| matches!(byte, b' ' | b'\t' | b',' | b';' | b'/' | b'[' | b']' | b'(' | b')' | b'"');
    line.iter().filter(|&&byte| !is_gap(byte) && !is_continuation(byte)).count()
}

/// Whether a line is empty, a spreadsheet's empty row, or a ruler of three or more marks.
#[inline]
fn is_filler(line: &[u8]) -> bool {
    // Quotes alone are how a program writes a row whose one value is missing.
    if line.iter().any(u8::is_ascii_alphanumeric) || line.trim_ascii() == b"\"\"" {
        return false;
    }
    let line = String::from_utf8_lossy(line);
    let marks = || line.chars().filter(|&c| !c.is_whitespace() && !",;\"\u{FEFF}".contains(c));
    // Question marks stand in for something, and brackets belong to a board.
    let is_mark = |c: char| !c.is_alphanumeric() && !c.is_control() && !"?[]{}()\u{FFFD}".contains(c);
    marks().all(is_mark) && !matches!(marks().count(), 1 | 2)
}

/// Whether skipping from the `#` at `hash` could drop a board, or what is left of one.
#[cold]
fn is_false_comment(line: &[u8], hash: usize, size: Option<Shape>) -> bool {
    let comment = &line[hash + 1..];
    let cells = comment.iter().take_while(|&&byte| byte.is_ascii_digit() || BLANKS.contains(&byte.into()));
    let leads_cells = cells.clone().count() >= 5 && cells.filter(|byte| byte.is_ascii_digit()).count() >= 3;

    let as_blank: Vec<u8> = line.iter().map(|&byte| if byte == b'#' { b'0' } else { byte }).collect();
    // Cut short at the `#`, a board could pass for a count.
    let (head, whole) = (line[..hash].trim_ascii(), size.unwrap_or_default().cells());
    let leaves_number = (1..whole).contains(&head.len()) && head.iter().all(u8::is_ascii_digit);
    let is_blank = BoardText::new(&as_blank).is_ok_and(|text| {
        leaves_number && text.cells() >= whole || text.board(size).is_ok() || text.pair(size).is_ok()
    });

    // #N/A, #REF!, #NAME? and their translations.
    let word = comment.split(|byte| b" \t,;\"".contains(byte)).next().unwrap_or_default();
    let word: Vec<char> = String::from_utf8_lossy(word).chars().take(16).collect();
    let is_spreadsheet_error = matches!(word[..], ['N' | 'Н', '/', ..] | ['N', 'V'] | [_, _, .., '!' | '?'])
        && !word.iter().any(|c| c.is_lowercase());

    leads_cells || is_blank || is_spreadsheet_error
}
