//! The lines of a text file that matter: all but empty ones, rulers and comments.

use std::borrow::Cow;

use super::blank::Blank;
use super::cursor::{Cursor, LOOKAHEAD, Place};
use super::damage::is_sound;
use super::error::{Cause, Read};
use super::label::Label;
use crate::{BLANKS, Board, BoardText, Shape};

#[derive(Clone, Copy)]
pub struct Lines<'a> {
    pub cursor: Cursor<'a>,
    pub size: Option<Shape>,
    /// In a spreadsheet's file, so that an empty field is no mere space.
    pub tabs_are_commas: bool,
    pub blank: Blank,
    /// Whether the words of a line are fields, which have no labels and stay as they are written.
    pub has_columns: bool,
}

pub struct Line<'a> {
    pub number: u64,
    /// Without its comment.
    pub bytes: Cow<'a, [u8]>,
    pub label: Option<Label>,
    /// What follows any label.
    pub text: Result<BoardText, Cause>,
    /// About how many cells it was meant to have, even if it cannot be read.
    pub width: usize,
}

impl<'a> Lines<'a> {
    /// Takes the next line that matters.
    pub fn next(&mut self) -> Read<Option<Line<'a>>> {
        self.next_within(usize::MAX)
    }

    /// As `next`, for looking ahead: the window must hold all that is skipped, so that has a limit.
    pub fn below(&mut self) -> Read<Option<Line<'a>>> {
        self.next_within(LOOKAHEAD)
    }

    pub fn peek(mut self) -> Read<Option<Line<'a>>> {
        self.below()
    }

    /// As `below`, but it goes no further than an empty line.
    pub fn before_gap(&mut self) -> Read<Option<Line<'a>>> {
        let mut ahead = self.cursor;
        while ahead.since(&self.cursor).len() <= LOOKAHEAD
            && let Some(line) = ahead.next_line()?
        {
            if line.iter().all(|byte| b" \t,;".contains(byte)) {
                break;
            } else if self.content(line).is_some() {
                return self.below();
            }
        }
        Ok(None)
    }

    /// The place of the first line that matters, or that has not arrived.
    pub fn past_fillers(mut self) -> Cursor<'a> {
        let mut ahead = self.cursor;
        while ahead.next_line().is_ok_and(|line| line.is_some_and(|line| self.content(line).is_none())) {
            self.cursor = ahead;
        }
        self.cursor
    }

    fn next_within(&mut self, most_skipped: usize) -> Read<Option<Line<'a>>> {
        let top = self.cursor;
        while self.cursor.since(&top).len() <= most_skipped {
            self.cursor.finish_line_end();
            let (number, rest) = (self.cursor.place.line, self.cursor.rest);
            let Some(whole) = self.cursor.next_line()? else { break };
            let Some(mut content) = self.content(whole) else { continue };
            if !self.has_columns {
                content = telling_part(content);
            }
            let label = Label::read(content).filter(|_| !self.has_columns);
            // A second label begins a line of its own.
            if let Some(next) = label.and_then(|label| label.next_on(content)) {
                (self.cursor.rest, self.cursor.place) =
                    (&rest[next..], Place { line: number, after_return: false });
                content = &content[..next];
            }
            let bytes = match self.tabs_are_commas && content.contains(&b'\t') {
                true => content.iter().map(|&byte| if byte == b'\t' { b',' } else { byte }).collect(),
                false => Cow::Borrowed(content),
            };
            let bytes = if self.has_columns { bytes } else { self.blank.respell(bytes) };
            return Ok(Some(Line::new(number, bytes, label)));
        }
        Ok(None)
    }

    /// A line without its comment, unless that leaves nothing.
    fn content(&self, line: &'a [u8]) -> Option<&'a [u8]> {
        match memchr::memchr(b'#', line).filter(|_| !self.blank.is('#')) {
            Some(hash) if is_false_comment(line, hash, self.size) => Some(line),
            hash => Some(&line[..hash.unwrap_or(line.len())]).filter(|content| !is_filler(content)),
        }
    }
}

impl<'a> Line<'a> {
    pub fn new(number: u64, bytes: Cow<'a, [u8]>, label: Option<Label>) -> Self {
        let cells = &bytes[label.map_or(0, |label| label.length)..];
        let text = BoardText::new(cells).map_err(|error| match cells.contains(&b'#') {
            true => Cause::FalseComment,
            false => Cause::Board(error),
        });
        let width = text.as_ref().map_or_else(|_| rough_width(cells), BoardText::cells);
        Self { number, bytes, label, text, width }
    }

    /// Its tiles, with 0 for anything else, if it could be a row of a grid, however damaged.
    pub fn row(&self) -> Option<Vec<u16>> {
        let line = String::from_utf8_lossy(self.cells());
        let tile = |word: &str| u16::from_str_radix(word, if word.len() == 1 { 16 } else { 10 }).unwrap_or(0);
        let rough = || {
            let row: Vec<u16> = words(&line).map(tile).collect();
            let is_numbers = 2 * row.iter().filter(|&&tile| tile > 0).count() > row.len();
            (is_numbers && !line.contains(['/', '['])).then_some(row)
        };
        let row = self.text.as_ref().ok().and_then(BoardText::row).or_else(rough);
        // `123 456 780` is a board, and not three tiles.
        row.filter(|row| row.len() > 1 && (row.len() == self.width || !self.is_sound(None)))
    }

    /// Whether it is a board or a pair, on its own.
    pub fn is_sound(&self, size: Option<Shape>) -> bool {
        self.text.as_ref().is_ok_and(|text| is_sound(text, size))
    }

    /// Whether it ends in a delimiter, and the empty field after that is not the board's blank.
    pub fn has_empty_field_after_board(&self, size: Option<Shape>) -> bool {
        let text = String::from_utf8_lossy(&self.bytes);
        let text = text.trim_end_matches(' ');
        let board = text.trim_end_matches([',', ';', '\t', ' ']);
        (board.len() < text.len() || text.ends_with(",\"\"")) && Board::parse(board, size).is_ok()
    }

    /// The bytes after any label.
    pub fn cells(&self) -> &[u8] {
        &self.bytes[self.label.map_or(0, |label| label.length)..]
    }
}

/// All of a line, unless its beginning already has too many cells. Looking for causes in the rest would take seconds.
fn telling_part(line: &[u8]) -> &[u8] {
    const ENOUGH: usize = 1 << 20;
    let is_too_long = |head: &&[u8]| BoardText::new(head).is_err_and(|error| error.has_too_many_cells());
    line.get(..ENOUGH).filter(is_too_long).unwrap_or(line)
}

/// The number of cells that a line was meant to have: its words if any is one character, and else its characters.
fn rough_width(line: &[u8]) -> usize {
    let line = String::from_utf8_lossy(line);
    let count = words(&line).count();
    let is_spaced = count > 3 || words(&line).any(|word| word.chars().count() == 1);
    // Only a long line has tiles of three digits or more.
    let digits = if count > 64 { 2..=5 } else { 2..=2 };
    words(&line)
        .map(|word| if is_spaced && digits.contains(&word.len()) { 1 } else { word.chars().count() })
        .sum()
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c: char| c.is_whitespace() || ",;/|[]()\"".contains(c)).filter(|word| !word.is_empty())
}

/// Whether a line is empty, a spreadsheet's empty row, or a ruler.
fn is_filler(line: &[u8]) -> bool {
    if line.iter().any(u8::is_ascii_digit) {
        return false;
    }
    // Quotes alone are how a program writes a row whose one value is missing.
    !matches!(line.trim_ascii(), b"\"\"" | b"''")
        && BoardText::new(line).is_ok_and(|text| text.cells() == 0 && !text.is_open())
}

/// Whether skipping from the `#` at `hash` could drop a board, or what is left of one.
fn is_false_comment(line: &[u8], hash: usize, size: Option<Shape>) -> bool {
    let comment = &line[hash + 1..];
    let cells = comment.iter().take_while(|&&byte| byte.is_ascii_digit() || BLANKS.contains(&byte.into()));
    let leads_cells = cells.clone().count() >= 5 && cells.filter(|byte| byte.is_ascii_digit()).count() >= 3;

    let as_blank: Vec<u8> = line.iter().map(|&byte| if byte == b'#' { b'0' } else { byte }).collect();
    // Cut short at the `#`, a board could pass for a count.
    let (head, whole) = (line[..hash].trim_ascii(), size.unwrap_or_default().cells());
    let leaves_number = (1..whole).contains(&head.len()) && head.iter().all(u8::is_ascii_digit);
    let is_blank = BoardText::new(&as_blank)
        .is_ok_and(|text| leaves_number && text.cells() >= whole || is_sound(&text, size));

    // #N/A, #REF!, #NAME? and their translations.
    let word = comment.split(|byte| b" \t,;\"".contains(byte)).next().unwrap_or_default();
    let word: Vec<char> = String::from_utf8_lossy(word).chars().take(16).collect();
    let is_spreadsheet_error = matches!(word[..], ['N' | 'Н', '/', ..] | ['N', 'V'] | [_, _, .., '!' | '?'])
        && !word.iter().any(|c| c.is_lowercase());

    leads_cells || is_blank || is_spreadsheet_error
}
