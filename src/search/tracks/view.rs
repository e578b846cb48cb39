//! A part as it is seen from one target: turned and mirrored so that its goal is one of the target's two tracks.

use fearless_simd::prelude::*;
use fearless_simd::u8x16;

use super::Tracks;
use super::part::Part;
use super::words::Words;
use crate::search::task::Task;

/// Twice the blank's cell, plus the axis of the next push. With a board, it names a track.
pub(super) type Place = u8;
pub(super) const PLACES: usize = 32;

pub(super) struct View<'a> {
    /// By a tile's home.
    letters: [u8; 16],
    /// By place: the cells of its track's word, and its bit.
    cells: [[u8; 16]; PLACES],
    pub bits: [u8; PLACES],
    table: &'a [u8],
}

impl<'a> View<'a> {
    /// All that lead to the target of `task` by a last push along `axis`.
    pub fn all(tracks: &'a Tracks, task: &Task, axis: usize) -> impl Iterator<Item = Self> {
        let tables = tracks.store.unchecked().chunks(tracks.parts.words.count);
        tracks.parts.parts.iter().zip(tables).flat_map(move |(part, table)| {
            (0..4).filter_map(move |mirrors| Self::new(part, table, task, axis, mirrors))
        })
    }

    /// The `mirrors` have a bit for each axis.
    fn new(part: &Part, table: &'a [u8], task: &Task, last_axis: usize, mirrors: usize) -> Option<Self> {
        let (sides, is_turned) = ([task.shape.rows(), task.shape.cols()], last_axis == 0);
        let image = |cell: usize| {
            let line = |axis: usize| {
                let line = [cell / sides[1], cell % sides[1]][axis];
                if mirrors >> axis & 1 == 1 { sides[axis] - 1 - line } else { line }
            };
            line(1 - last_axis) * sides[last_axis] + line(last_axis)
        };
        if part.shape.cols() != sides[last_axis] || image(task.blank_home()) / sides[last_axis] != part.row {
            return None;
        }
        let mut sources = [0; 16];
        (0..task.shape.cells()).for_each(|cell| sources[image(cell)] = cell as u8);
        let mut view = Self { letters: [0; 16], cells: [[0; 16]; PLACES], bits: [0; PLACES], table };
        for place in 0..2 * task.shape.cells() {
            let (bit, cells) = part.track(image(place / 2), (place % 2) ^ usize::from(is_turned));
            (view.bits[place], view.cells[place]) = (bit, cells.map(|cell| sources[usize::from(cell)]));
        }
        for (&home, &letter) in view.cells[2 * task.blank_home() + last_axis].iter().zip(&part.word) {
            view.letters[usize::from(home)] = letter;
        }
        Some(view)
    }

    /// The one that has the bit of a track. If it lies in a file, that must vouch for it before it is read.
    #[inline(always)]
    pub fn byte<S: Simd>(&self, simd: S, words: &Words, homes: &[u8; 16], place: Place) -> &'a u8 {
        let read =
            u8x16::from_slice(simd, homes).swizzle_dyn_within_blocks(self.cells[usize::from(place) % PLACES]);
        &self.table[words.rank(u8x16::from_slice(simd, &self.letters).swizzle_dyn_within_blocks(read))]
    }
}
