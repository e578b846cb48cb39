//! Many pairs to their slots at once, with one pair in each lane of a vector.
//!
//! This does what [`Lens`](crate::complete::index::Lens) does, without a branch. Apart from one shuffle
//! in [`blocks`], it is written once for every vector width.

mod blocks;
mod cells;
mod lanes;
mod planes;
pub(super) mod single;

use fearless_simd::{Level, Simd, SimdBase, dispatch};

pub use self::cells::Cells;
use crate::puzzle::Shape;

/// Which instructions answer a batch. The answers are the same.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kernel {
    /// The widest vectors that this processor has: AVX-512, AVX2, SSE or NEON.
    #[default]
    Auto,
    /// Only what every processor of the architecture has.
    Portable,
}

/// The lanes of the widest vector.
pub(crate) const MAX_LANES: usize = 64;

impl Kernel {
    pub(crate) fn level(self) -> Level {
        match self {
            Self::Auto => Level::new(),
            Self::Portable => Level::baseline(),
        }
    }
}

/// Locates the first `marks.len()` pairs, and returns how many come before the first bad one.
///
/// A solvable pair gets its slot and the mark 0. An unsolvable one gets the slot 0 and the mark
/// −1, so that `distance | mark` is the answer. `slots` needs room for whole vectors.
pub(crate) fn locate(
    level: Level,
    shape: Shape,
    pairs: [Cells<'_>; 2],
    slots: &mut [u32],
    marks: &mut [i8],
) -> usize {
    // As a constant, the commonest shape unrolls every loop and stays in registers.
    if shape == Shape::EIGHT_PUZZLE {
        dispatch!(level, simd => locate_with(simd, Shape::EIGHT_PUZZLE, pairs, slots, marks))
    } else {
        dispatch!(level, simd => locate_with(simd, shape, pairs, slots, marks))
    }
}

#[inline(always)]
fn locate_with<S: Simd>(
    simd: S,
    shape: Shape,
    [starts, targets]: [Cells<'_>; 2],
    slots: &mut [u32],
    marks: &mut [i8],
) -> usize {
    let lanes = S::u8s::LEN;
    let whole = starts.count_framed(shape, marks.len()).min(targets.count_framed(shape, marks.len()));
    for (vector, (slots, marks)) in
        slots.chunks_exact_mut(lanes).zip(marks[..whole].chunks_mut(lanes)).enumerate()
    {
        let first = vector * lanes;
        let start = planes::read(simd, shape, starts.skip(first));
        let target = planes::read(simd, shape, targets.skip(first));
        let good = lanes::locate(simd, shape, start, target, slots, marks);
        if good < marks.len() {
            return first + good;
        }
    }
    whole
}
