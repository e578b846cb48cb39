//! The fast path of CSV and JSON Lines: records that differ from one that the grammar has read only
//! in their tiles, and in fields that are not boards.
//!
//! A stencil finds the cells and leaves them for the kernel to judge. It stops at the first record
//! that does not fit, and so never reports an error or decides a doubt.

mod plain_json;

use std::ops::Range;

use tilebase::{BLANKS, Board, Cells, Shape};

use super::keep::{Form, Kept};
use super::record::Record;

const SHAPE: Shape = Shape::EIGHT_PUZZLE;
const CELLS: usize = SHAPE.cells();

/// Where the fields of one record lie in its text, which is a line with its end.
pub(super) struct Sample<'a> {
    pub text: &'a [u8],
    pub record: Record,
    /// In order, with any quotes.
    pub fields: Vec<Range<usize>>,
    /// Which of them are the start and the target, where that is not given.
    pub start: usize,
    pub target: Option<usize>,
    /// Which are kept.
    pub kept: Vec<Option<usize>>,
    pub syntax: Syntax,
}

#[derive(Clone, Copy)]
pub(super) enum Syntax {
    Csv { delimiter: u8 },
    Json,
}

pub struct Stencil {
    /// One for each field, and one for the end of the line.
    pieces: Vec<Piece>,
    syntax: Syntax,
    kept: Vec<Option<usize>>,
    shared_target: Option<Board>,
    /// Whether a board is a JSON list, where the blank can only be 0.
    has_list: bool,
}

/// A field and the punctuation before it.
struct Piece {
    /// The fixed bytes, eight at a time, as a mask and what it must leave.
    words: Vec<(u64, u64)>,
    length: usize,
    /// Where the field begins.
    offset: usize,
    content: Content,
}

enum Content {
    /// Within the fixed bytes: which board of the pair it is, and the places of its cells.
    Board(usize, [u8; CELLS]),
    /// After the fixed bytes.
    Free,
    Nothing,
}

/// Records that fit a stencil.
#[derive(Default)]
pub struct Fitted {
    cells: Vec<[[u8; CELLS]; 2]>,
    /// Where each ends.
    pub ends: Vec<usize>,
    /// For each, where its fields lie, if any is kept.
    fields: Vec<Range<usize>>,
}

impl Stencil {
    pub(super) fn new(sample: Sample<'_>) -> Option<Self> {
        let Sample { text, record, fields, start, target, kept, syntax } = sample;
        (record.start.shape() == SHAPE && text.ends_with(b"\n")).then_some(())?;
        let (mut pieces, mut from, mut has_list) = (Vec::new(), 0, false);
        for (index, field) in fields.into_iter().enumerate() {
            let which = [Some(start), target].iter().position(|&board| board == Some(index));
            let (fixed, offset) = (&text[from..which.map_or(field.start, |_| field.end)], field.start - from);
            let content = match which {
                Some(which) => {
                    Content::Board(which, cell_places(fixed, offset, [&record.start, &record.target][which])?)
                }
                // Spaces before a quote are punctuation, but in a later field with no quotes they are text.
                None if matches!(syntax, Syntax::Csv { .. })
                    && fixed.ends_with(b" ")
                    && kept.contains(&Some(index)) =>
                {
                    return None;
                }
                None => Content::Free,
            };
            if which.is_some() && matches!(syntax, Syntax::Json) {
                has_list |= match text[field.start] {
                    b'"' if !fixed.contains(&b'\\') => false,
                    b'[' => true,
                    _ => return None,
                };
            }
            pieces.push(Piece::new(fixed, offset, content));
            from = field.end;
        }
        pieces.push(Piece::new(&text[from..], 0, Content::Nothing));
        (Some(start) != target).then_some(Self {
            pieces,
            syntax,
            kept,
            shared_target: target.is_none().then_some(record.target),
            has_list,
        })
    }

    /// Fills `fitted` with up to `most` records from the start of `text`.
    pub fn fit(&self, text: &[u8], most: usize, fitted: &mut Fitted) {
        fitted.cells.resize(most, Default::default());
        fitted.ends.clear();
        fitted.fields.clear();
        let mut at = 0;
        for cells in &mut fitted.cells {
            let Some(end) = self.fit_one(text, at, cells, &mut fitted.fields) else { break };
            fitted.ends.push(end);
            at = end;
        }
        if self.has_list {
            fitted
                .cells
                .as_flattened_mut()
                .as_flattened_mut()
                .iter_mut()
                .for_each(|cell| *cell = cell.wrapping_sub(b'0'));
        }
    }

    #[inline(always)]
    fn fit_one(
        &self,
        text: &[u8],
        mut at: usize,
        cells: &mut [[u8; CELLS]; 2],
        fields: &mut Vec<Range<usize>>,
    ) -> Option<usize> {
        for piece in &self.pieces {
            // The last few records of a text are left to the grammar, so that no load needs a check.
            let ahead: &[u8; 256] = text.get(at..)?.first_chunk()?;
            let words = piece.words.iter().zip(ahead.as_chunks().0);
            if words
                .fold(0, |stray, ((mask, fixed), word)| stray | (u64::from_le_bytes(*word) & mask) ^ fixed)
                != 0
            {
                return None;
            }
            let start = at + piece.offset;
            at += piece.length;
            match &piece.content {
                Content::Board(which, places) => {
                    cells[which % 2]
                        .iter_mut()
                        .zip(places)
                        .for_each(|(cell, &place)| *cell = ahead[usize::from(place)]);
                }
                Content::Free => at = text.len() - self.syntax.past_field(&text[at..])?.len(),
                Content::Nothing => {}
            }
            if !self.kept.is_empty() {
                fields.push(start..at);
            }
        }
        Some(at)
    }

    /// The starts and the targets, for the kernel.
    pub fn boards<'a>(&'a self, fitted: &'a Fitted) -> (Shape, Cells<'a>, Cells<'a>) {
        let [starts, targets] = [0, CELLS].map(|offset| {
            let bytes = &fitted.cells.as_flattened().as_flattened()[offset..];
            if self.has_list { Cells::numbers(bytes, 2 * CELLS) } else { Cells::text(bytes, 2 * CELLS, b"") }
        });
        (
            SHAPE,
            starts,
            self.shared_target.as_ref().map_or(targets, |target| Cells::numbers(target.cells(), 0)),
        )
    }

    /// The boards of a record that the kernel has found sound, and its kept fields.
    #[inline]
    pub fn record(&self, text: &[u8], fitted: &Fitted, index: usize, kept: &mut Kept) -> (Board, Board) {
        kept.clear();
        for field in &self.kept {
            let value = field.map(|field| &text[fitted.fields[index * self.pieces.len() + field].clone()]);
            match (self.syntax, value) {
                (Syntax::Json, _) => kept.push(Form::Json, value),
                (_, Some([b'"', quoted @ .., b'"'])) => kept.push(Form::Text, Some(quoted)),
                _ => kept.push(Form::Text, value),
            }
        }
        let board = |cells: [u8; CELLS]| {
            let digits = if self.has_list { cells.map(|cell| cell + b'0') } else { cells };
            Board::parse(digits, None).expect("the kernel has accepted these cells")
        };
        (board(fitted.cells[index][0]), self.shared_target.unwrap_or_else(|| board(fitted.cells[index][1])))
    }
}

impl Piece {
    fn new(fixed: &[u8], offset: usize, content: Content) -> Self {
        let is_cell = |place: usize| matches!(&content, Content::Board(_, places) if places.iter().any(|&cell| usize::from(cell) == place));
        let word = |first: usize| {
            let mask = std::array::from_fn(|byte| {
                if first + byte < fixed.len() && !is_cell(first + byte) { u8::MAX } else { 0 }
            });
            let bytes = std::array::from_fn(|byte| fixed.get(first + byte).copied().unwrap_or(0));
            (u64::from_le_bytes(mask), u64::from_le_bytes(mask) & u64::from_le_bytes(bytes))
        };
        // A piece that is too long to be checked gets a word that nothing fits.
        let words =
            if fixed.len() <= 256 { (0..fixed.len()).step_by(8).map(word).collect() } else { vec![(0, 1)] };
        Self { words, length: fixed.len(), offset, content }
    }
}

/// The places in `text`, from `offset`, of the cells of `board`, if each is one plain symbol.
fn cell_places(text: &[u8], offset: usize, board: &Board) -> Option<[u8; CELLS]> {
    let is_symbol = |byte: u8| byte.is_ascii_alphanumeric() || BLANKS.contains(&byte.into());
    let places =
        (offset..text.len()).filter(|&place| is_symbol(text[place])).map(|place| u8::try_from(place).ok());
    let places: [u8; CELLS] = places.collect::<Option<Vec<u8>>>()?.try_into().ok()?;
    let is_quoted_within = text[offset..].trim_ascii().iter().skip(1).rev().skip(1).any(|&byte| byte == b'"');
    (Board::parse(places.map(|place| text[usize::from(place)]), None) == Ok(*board) && !is_quoted_within)
        .then_some(places)
}

impl Syntax {
    /// What follows a field that is on one line and has no escape.
    #[inline]
    fn past_field(self, text: &[u8]) -> Option<&[u8]> {
        match (self, text) {
            (Self::Json, _) => plain_json::past_plain_value(text),
            (_, [b'"', quoted @ ..]) => {
                quoted[memchr::memchr3(b'"', b'\n', b'\r', quoted)?..].strip_prefix(b"\"")
            }
            (Self::Csv { delimiter }, _) => {
                let (field, rest) = text.split_at(memchr::memchr3(delimiter, b'\n', b'\r', text)?);
                (!field.trim_ascii_start().starts_with(b"\"")).then_some(rest)
            }
        }
    }
}
