//! One pair to its slot, with a board in each of two vectors.

use fearless_simd::prelude::*;
use fearless_simd::{i8x16, u8x16, u64x2};

use crate::complete::index::{Layout, Symmetry};
use crate::puzzle::{Board, Shape};

/// What [`Lens::slot`](crate::complete::Lens::slot) gives, for two boards of `shape`.
#[inline(always)]
pub(crate) fn slot<S: Simd>(simd: S, shape: Shape, start: &Board, target: &Board) -> Option<usize> {
    let (layout, symmetry) = (Layout::new(shape), Symmetry::of(shape, target.blank()));
    let (tiles, places) = (layout.tiles(), u8x16::from_fn(simd, |place| place as u8));
    // One shuffle reflects a board and drops its blank. That leaves the low half of each byte free.
    let starts = u8x16::from_slice(simd, start.packed())
        .swizzle_dyn_within_blocks(symmetry.tile_cells[start.blank()])
        << 4;
    let targets = u8x16::from_slice(simd, target.packed())
        .swizzle_dyn_within_blocks(symmetry.tile_cells[target.blank()])
        << 4;

    // The high half cancels only for the same tile, which leaves its place in the target as the least result.
    let (keys, mut labels) = (targets | places, u8x16::splat(simd, u8::MAX));
    for place in 0..tiles {
        labels = labels.min(starts ^ keys.swizzle_dyn_within_blocks(u8x16::splat(simd, place as u8)));
    }
    let labels: i8x16<S> =
        (labels | u8x16::from_fn(simd, |place| if place < tiles { 0 } else { 0x7F })).bitcast();

    // A true mask is −1, and the lanes past the last tile are never smaller.
    let mut digits = i8x16::splat(simd, 0);
    for ahead in 1..tiles {
        let later = labels.swizzle_dyn_within_blocks((places + ahead as u8).min(u8x16::splat(simd, 15)));
        digits -= labels.simd_gt(later).to_vector();
    }
    let halves: u64x2<S> = digits.bitcast();
    let digits = u128::from(halves[0]) | u128::from(halves[1]) << 64;
    let rank = (0..tiles - 2)
        .fold(0, |rank, place| rank * (tiles - place) + usize::from((digits >> (8 * place)) as u8));
    let is_odd = (digits & (((1 << (8 * tiles)) - 1) / 0xFF)).count_ones() % 2 == 1;

    let [blank, goal_blank] = [start, target].map(|board| usize::from(symmetry.image[board.blank()]));
    // The last two digits only tell the solvable board from its twin.
    (is_odd == layout.solvable_if_odd(goal_blank, blank)).then_some(layout.slot(
        symmetry.goal.into(),
        blank,
        2 * rank,
    ))
}
