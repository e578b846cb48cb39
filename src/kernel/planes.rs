//! From boards in memory to *planes*: one vector for each cell, with a board in each lane.

use fearless_simd::prelude::*;

use super::cells::VECTOR_ENDING;
use super::{Cells, MAX_LANES};
use crate::notation::BLANKS;
use crate::puzzle::{MAX_CELLS, Shape};

/// The bytes loaded for each board: enough for its cells and its ending.
const LOAD: usize = 16;

/// A vector of boards, turned to the table's tall shape.
pub(super) struct Planes<S: Simd> {
    /// Tile t is (t − 1) × 16, which leaves the low half of the byte for a position. Whatever is
    /// no tile is [`blank`].
    pub cells: [S::u8s; MAX_CELLS],
    /// The lanes that end rightly and, provided that they hold each tile once, have a true blank.
    pub plausible: S::mask8s,
}

/// The blank in a plane: higher than every tile.
#[inline(always)]
pub(super) fn blank(shape: Shape) -> u8 {
    (shape.cells() as u8 - 1) << 4
}

/// Reads the first vector of boards. Lanes past the end of the bytes hold nonsense.
#[inline(always)]
pub(super) fn read<S: Simd>(simd: S, shape: Shape, boards: Cells<'_>) -> Planes<S> {
    let span = boards.stride.saturating_mul(S::u8s::LEN - 1).saturating_add(LOAD);
    let padded;
    let bytes = transpose(
        simd,
        match boards.bytes.get(..span) {
            Some(bytes) => (bytes, boards.stride),
            None => {
                padded = pad(boards);
                (padded.as_flattened(), LOAD)
            }
        },
    );

    let (tiles, first_tile) = (shape.cells() as u8 - 1, if boards.is_text { b'1' } else { 1 });
    let mut cells = [S::u8s::splat(simd, 0); MAX_CELLS];
    // Every tile cancels itself out of this, which leaves the one byte that is no tile.
    let mut leftover = S::u8s::splat(simd, (0..tiles).fold(0, |all, tile| all ^ (first_tile + tile)));
    for (cell, &byte) in bytes[..shape.cells()].iter().enumerate() {
        let (row, col) = (cell / shape.cols(), cell % shape.cols());
        let turned = if shape.rows() < shape.cols() { col * shape.rows() + row } else { cell };
        cells[turned] = (byte - first_tile).min(S::u8s::splat(simd, tiles)) << 4;
        leftover ^= byte;
    }

    let mut plausible = leftover.simd_eq(first_tile - 1);
    if boards.is_text {
        for symbol in BLANKS {
            plausible |= leftover.simd_eq(symbol as u8);
        }
    }
    for place in 0..VECTOR_ENDING {
        if let Some(&expected) = boards.ending.get(place) {
            plausible &= bytes[shape.cells() + place].simd_eq(expected);
        }
    }
    Planes { cells, plausible }
}

/// A copy of the last boards, from which whole loads can be taken.
#[cold]
fn pad(boards: Cells<'_>) -> [[u8; LOAD]; MAX_LANES] {
    let mut padded = [[0; LOAD]; MAX_LANES];
    for (index, board) in padded.iter_mut().enumerate() {
        let bytes = boards.skip(index).bytes;
        let length = bytes.len().min(LOAD);
        board[..length].copy_from_slice(&bytes[..length]);
    }
    padded
}

/// Vector k of the result holds byte k of every board.
///
/// A byte's place among the sixteen vectors is (board, byte) in binary. A round of interleaving
/// rotates that place by one bit, so a round for each bit of `board` makes it (byte, board).
#[inline(always)]
fn transpose<S: Simd>(simd: S, (bytes, stride): (&[u8], usize)) -> [S::u8s; LOAD] {
    let boards_per_vector = S::u8s::LEN / LOAD;
    let mut vectors = [S::u8s::splat(simd, 0); LOAD];
    for (index, vector) in vectors.iter_mut().enumerate() {
        for (part, board) in vector.as_mut_slice().chunks_exact_mut(LOAD).enumerate() {
            board.copy_from_slice(&bytes[(index * boards_per_vector + part) * stride..][..LOAD]);
        }
    }
    vectors = interleave::<S>(interleave::<S>(interleave::<S>(interleave::<S>(vectors))));
    if boards_per_vector >= 2 {
        vectors = interleave::<S>(vectors);
    }
    if boards_per_vector >= 4 {
        vectors = interleave::<S>(vectors);
    }
    vectors
}

#[inline(always)]
fn interleave<S: Simd>(vectors: [S::u8s; LOAD]) -> [S::u8s; LOAD] {
    let mut mixed = vectors;
    for index in 0..LOAD / 2 {
        (mixed[2 * index], mixed[2 * index + 1]) = vectors[index].interleave(vectors[index + LOAD / 2]);
    }
    mixed
}
