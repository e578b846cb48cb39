//! The one way to read records that are written alike.
//!
//! A stencil is a record that the grammar has read, with places for its cells and holes for its other
//! values. `{"id": 17, "start": "123.46758"}` gives `{"id": *, "start": "#########"}`. Text that fits, with
//! each tile there once, is a sound record. Anything else is left to the grammar, so a stencil never reports
//! an error or decides a doubt.

mod hole;
mod learn;

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x16, u16x8};
use tilebase::internal::text::{Cursor, LIMIT, Place};
use tilebase::{Cells, Shape};

use super::batch::{Batch, Pair};
use super::fields::Syntax;
use super::keep::Form;

/// Enough for 100 fields of JSON.
const MOST_BLOCKS: usize = 128;

pub struct Stencil {
    pub shape: Shape,
    /// The sample.
    text: Vec<u8>,
    syntax: Syntax,
    blocks: Vec<Block>,
    /// The blanks of the start and of the target, each in the slot of its low four bits. `x` and `X` share one.
    blanks: Pair,
    /// The symbols of a target that is always the same, as a name is, and else zeros.
    symbols: Pair,
    /// Where the start and any target begin, if they are written just as the kernel reads text.
    compact: Option<Vec<usize>>,
    kept: Vec<Option<Range<Mark>>>,
    /// Where any moves are, if they are wanted.
    moves: Option<Option<Range<Mark>>>,
    /// The line ends above the record, and in all.
    lines_above: u64,
    pub lines: u64,
}

/// Up to 16 bytes that are always the same but for any cells, and then perhaps a hole.
struct Block {
    /// What must be left of the bytes under `mask`.
    fixed: [u8; 16],
    mask: [u8; 16],
    /// For each cell of the start and of the target: its byte, or more than 15 if it is not here.
    picks: Pair,
    length: usize,
    /// The fields in the hole, or 0 if there is none.
    fields: usize,
}

/// A place in any record that fits: a block, and the bytes from its start.
type Mark = (usize, usize);

impl Stencil {
    /// A record may need so many bytes after it to fit, since a whole vector is loaded at once.
    pub const SLACK: usize = 32;

    /// Moves records from `cursor` to `batch` for as long as they fit, until it has `most`. Says if any did.
    pub(super) fn fit(&self, cursor: &mut Cursor<'_>, batch: &mut Batch, most: usize) -> bool {
        cursor.finish_line_end();
        let (end, line) = dispatch!(Level::new(), simd => self.fit_with(simd, *cursor, batch, most));
        let after_return = cursor.rest[..end].ends_with(b"\r") || end == 0 && cursor.place.after_return;
        (cursor.rest, cursor.place) = (&cursor.rest[end..], Place { line, after_return });
        end > 0
    }

    /// Returns where the records that fit end, and on which line.
    #[inline(always)]
    fn fit_with(&self, simd: impl Simd, top: Cursor<'_>, batch: &mut Batch, most: usize) -> (usize, u64) {
        let (mut end, mut line, mut starts) = (0, top.place.line, [0; MOST_BLOCKS]);
        for index in batch.len()..most {
            // Filled where it is to stay: a copy of both boards at once would wait for their stores.
            batch.pairs.push(Pair::default());
            let Some(length) = self.scan(simd, &top.rest[end..], &mut batch.pairs[index], &mut starts) else {
                break;
            };
            if !self.kept.is_empty() || self.moves.is_some() {
                self.add_fields(&top.rest[end..], &starts, batch);
            }
            batch.seal(Some(self.shape), line + self.lines_above);
            (end, line) = (end + length, line + self.lines);
        }
        batch.pairs.truncate(batch.len());
        (end, line)
    }

    /// The length of the record that `text` begins with, if it fits. `starts` gets where each block begins.
    #[inline(always)]
    fn scan<S: Simd>(&self, simd: S, text: &[u8], pair: &mut Pair, starts: &mut [u32]) -> Option<usize> {
        let (mut end, mut symbols) = (0, [0, 1].map(|role| u8x16::load_array(simd, self.symbols[role])));
        for (block, start) in self.blocks.iter().zip(starts) {
            let bytes = u8x16::from_slice(simd, text.get(end..end + 16)?);
            (bytes & u8x16::load_array(simd, block.mask)).simd_eq(block.fixed).all_true().then_some(())?;
            symbols[0] |= bytes.swizzle_dyn_precise(block.picks[0]);
            symbols[1] |= bytes.swizzle_dyn_precise(block.picks[1]);
            (*start, end) = (end as u32, end + block.length);
            if block.fields > 0 {
                end += self.syntax.hole_length(simd, &text[end..], block.fields)?;
            }
        }
        for role in 0..2 {
            // `0` becomes 255, which is no tile, so it is a blank only if `blanks` says so.
            let numbers = (symbols[role] - b'1').saturating_add(1);
            let blanks = u8x16::load_array(simd, self.blanks[role]).swizzle_dyn(symbols[role] & 15);
            let tiles = symbols[role].simd_eq(blanks).select(u8x16::splat(simd, 0), numbers);
            // Tile t counts 2^t, looked up a byte at a time. Only distinct tiles add up to all ones.
            let low = u8x16::from_fn(simd, |tile| (1u16 << tile) as u8).swizzle_dyn_precise(tiles);
            let high = u8x16::from_fn(simd, |tile| (1u16 << tile >> 8) as u8).swizzle_dyn_precise(tiles);
            let sum = (low.zip_low(high).bitcast::<u16x8<S>>() + low.zip_high(high).bitcast::<u16x8<S>>())
                .reduce_sum();
            pair[role] = (sum == (1 << self.shape.cells()) - 1).then_some(tiles.to_array())?;
        }
        (end <= LIMIT).then_some(end)
    }

    fn add_fields(&self, text: &[u8], starts: &[u32], batch: &mut Batch) {
        let place = |(block, offset): Mark| starts[block] as usize + offset;
        let field = |marks: &Option<Range<Mark>>| {
            marks.clone().map(|marks| &text[place(marks.start)..place(marks.end)])
        };
        let form = if self.syntax == Syntax::Json { Form::Json } else { Form::Text };
        for marks in &self.kept {
            batch.kept.push(form, field(marks).map(|field| self.syntax.value(field)).as_deref());
        }
        batch.moves.extend(self.moves.as_ref().map(|marks| self.syntax.moves(field(marks)?)));
    }

    /// The sample, if it has no holes, so that all that fit are as long.
    pub fn fixed_text(&self) -> Option<&[u8]> {
        self.blocks.iter().all(|block| block.fields == 0).then_some(&self.text)
    }

    /// For such a stencil: how many of the first `records` of `text` may fit, and their cells. Compact boards
    /// are left where they lie, for the kernel to check along with what follows each.
    pub fn cells<'a>(
        &'a self,
        text: &'a [u8],
        records: usize,
        scratch: &'a mut Batch,
    ) -> (usize, [Cells<'a>; 2]) {
        let Some(starts) = &self.compact else {
            scratch.heads.clear();
            scratch.pairs.clear();
            self.fit(&mut Cursor::over(text, 0), scratch, records);
            return (scratch.len(), scratch.cells(0));
        };
        let board = |role: usize| match starts.get(role) {
            None => Cells::text(&self.symbols[role], 0, b""),
            Some(&start) => {
                let end = starts.get(role + 1).copied().unwrap_or(self.text.len());
                Cells::text(&text[start..], self.text.len(), &self.text[start + self.shape.cells()..end])
            }
        };
        (records, [0, 1].map(board))
    }
}
