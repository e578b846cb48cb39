//! Reflecting, relabelling and ranking, in every lane at once.

use fearless_simd::prelude::*;

use super::planes::{self, Planes};
use crate::complete::index::lehmer::factorial;
use crate::complete::index::{Layout, MAX_TABLE_CELLS};
use crate::puzzle::Shape;

type Cells<S> = [<S as Simd>::u8s; MAX_TABLE_CELLS];

/// The last tiles, whose halved rank fits in 16 bits. So does all that comes before them.
const LOW_TILES: usize = 8;

/// Fills in a vector's slots and marks, and returns how many lanes come before the first bad pair.
#[inline(always)]
pub(super) fn locate<S: Simd>(
    simd: S,
    shape: Shape,
    mut start: Planes<S>,
    mut target: Planes<S>,
    slots: &mut [u32],
    marks: &mut [i8],
) -> usize {
    let layout = Layout::new(shape);
    let (goal_row, goal_col) = reflect(simd, layout, &mut start.cells, &mut target.cells);
    let (tiles, blank) = remove_blank(simd, layout, &start.cells);
    let (labels, all_found) = relabel(simd, layout, &tiles, &target.cells);
    let (mut digits, distinct) = lehmer_digits(simd, layout, &labels);

    let mut parity = if layout.shape.cols() == 2 { goal_row + (blank >> 1) } else { S::u8s::splat(simd, 0) };
    for &digit in &digits[..layout.tiles()] {
        parity += digit;
    }
    // All ones where solvable. The other lanes go to slot 0, which costs no cache miss.
    let solvable = (parity & 1) - 1;
    for digit in &mut digits[..layout.tiles()] {
        *digit &= solvable;
    }
    let goal = goal_row * layout.goal_row_step() as u8 + goal_col;
    store_slots::<S>(layout, (goal * shape.cells() as u8 + blank) & solvable, &digits, slots);
    let unsolvable: S::i8s = (!solvable).bitcast();
    match marks.len() == S::u8s::LEN {
        true => unsolvable.store_slice(marks),
        false => marks.copy_from_slice(&unsolvable.as_slice()[..marks.len()]),
    }

    // If the start's tiles are distinct and all in the target, both boards hold each tile once.
    (start.plausible & target.plausible & all_found & distinct).to_bitmask().trailing_ones() as usize
}

/// Reflects both boards so that the target's blank is a goal's, and returns its row and column.
#[inline(always)]
fn reflect<S: Simd>(
    simd: S,
    layout: Layout,
    start: &mut Cells<S>,
    target: &mut Cells<S>,
) -> (S::u8s, S::u8s) {
    let (rows, cols) = (layout.shape.rows(), layout.shape.cols());
    let splat = |value: usize| S::u8s::splat(simd, value as u8);
    let (mut row, mut col) = (splat(0), splat(0));
    for (cell, plane) in target[..rows * cols].iter().enumerate() {
        let is_blank = plane.simd_eq(planes::blank(layout.shape));
        row |= is_blank.select(splat(cell / cols), splat(0));
        col |= is_blank.select(splat(cell % cols), splat(0));
    }
    let (near_row, near_col) = (row.min(splat(rows - 1) - row), col.min(splat(cols - 1) - col));
    let (keep_rows, keep_cols) = (near_row.simd_eq(row), near_col.simd_eq(col));
    let keep_diagonal = near_row.min(near_col).simd_eq(near_row);
    mirror::<S>(layout, start, keep_rows, keep_cols, keep_diagonal);
    mirror::<S>(layout, target, keep_rows, keep_cols, keep_diagonal);
    if layout.is_square() { (near_row.min(near_col), near_row.max(near_col)) } else { (near_row, near_col) }
}

/// Mirrors the rows, the columns and, on a square, the diagonal, except in the lanes to keep.
#[inline(always)]
fn mirror<S: Simd>(
    layout: Layout,
    cells: &mut Cells<S>,
    keep_rows: S::mask8s,
    keep_cols: S::mask8s,
    keep_diagonal: S::mask8s,
) {
    let (rows, cols) = (layout.shape.rows(), layout.shape.cols());
    for row in 0..rows / 2 {
        for col in 0..cols {
            swap_unless::<S>(keep_rows, cells, row * cols + col, (rows - 1 - row) * cols + col);
        }
    }
    // A tall shape is 2 or 3 wide, so only its outer columns change places.
    for row in 0..rows {
        swap_unless::<S>(keep_cols, cells, row * cols, row * cols + cols - 1);
    }
    if layout.is_square() {
        for row in 1..rows {
            for col in 0..row {
                swap_unless::<S>(keep_diagonal, cells, row * cols + col, col * cols + row);
            }
        }
    }
}

#[inline(always)]
fn swap_unless<S: Simd>(keep: S::mask8s, cells: &mut Cells<S>, a: usize, b: usize) {
    (cells[a], cells[b]) = (keep.select(cells[a], cells[b]), keep.select(cells[b], cells[a]));
}

/// The tiles in reading order, and the cell that the blank was in.
#[inline(always)]
fn remove_blank<S: Simd>(simd: S, layout: Layout, cells: &Cells<S>) -> (Cells<S>, S::u8s) {
    let mut tiles = *cells;
    let mut past_blank = S::mask8s::splat(simd, false);
    let mut blank = S::i8s::splat(simd, layout.tiles() as i8);
    for place in 0..layout.tiles() {
        past_blank |= cells[place].simd_eq(planes::blank(layout.shape));
        tiles[place] = past_blank.select(cells[place + 1], cells[place]);
        blank += past_blank.to_vector();
    }
    (tiles, blank.bitcast())
}

/// Each tile's cell in the target, which orders them as the goal's labels do, and the lanes in
/// which each is a tile and is there.
#[inline(always)]
fn relabel<S: Simd>(simd: S, layout: Layout, tiles: &Cells<S>, target: &Cells<S>) -> (Cells<S>, S::mask8s) {
    let mut labels = [S::u8s::splat(simd, u8::MAX); MAX_TABLE_CELLS];
    for (cell, &wanted) in target[..layout.shape.cells()].iter().enumerate() {
        // The high half cancels only for the same tile, which leaves the cell as the least result.
        let key = wanted | cell as u8;
        for place in 0..layout.tiles() {
            labels[place] = labels[place].min(tiles[place] ^ key);
        }
    }
    let (mut any_label, mut highest_tile) = (labels[0], tiles[0]);
    for place in 1..layout.tiles() {
        any_label |= labels[place];
        highest_tile = highest_tile.max(tiles[place]);
    }
    (labels, (any_label & 0xF0).simd_eq(0) & !highest_tile.simd_eq(planes::blank(layout.shape)))
}

/// For each label, how many later ones are smaller; and the lanes in which no two are equal.
#[inline(always)]
fn lehmer_digits<S: Simd>(simd: S, layout: Layout, labels: &Cells<S>) -> (Cells<S>, S::mask8s) {
    let mut digits = [S::u8s::splat(simd, 0); MAX_TABLE_CELLS];
    let mut least_difference = S::u8s::splat(simd, 1);
    for place in 0..layout.tiles() {
        // Signed, since older vectors have no unsigned comparison. A true mask is −1.
        let label: S::i8s = labels[place].bitcast();
        let mut smaller = S::i8s::splat(simd, 0);
        for later in 0..layout.tiles() {
            if later > place {
                smaller -= label.simd_gt(labels[later].bitcast::<S::i8s>()).to_vector();
                least_difference = least_difference.min(labels[place] ^ labels[later]);
            }
        }
        digits[place] = smaller.bitcast();
    }
    (digits, least_difference.simd_eq(1))
}

/// Reads `leading` and the digits as one mixed-radix number. Halving drops the last two digits.
#[inline(always)]
fn store_slots<S: Simd>(layout: Layout, leading: S::u8s, digits: &Cells<S>, slots: &mut [u32]) {
    let tiles = layout.tiles();
    let split = tiles.saturating_sub(LOW_TILES);
    let high = append_digits::<S>(leading, &digits[..split], tiles);
    let low = append_digits::<S>(digits[split], &digits[split + 1..tiles - 2], tiles - split - 1);
    let weight = factorial(tiles - split) as u32 / 2;
    for (half, slots) in slots.chunks_exact_mut(S::u16s::LEN).enumerate().take(2) {
        let (high, low) = (high[half].widen(), low[half].widen());
        let (first, second) = slots.split_at_mut(S::u32s::LEN);
        (high.0 * weight + low.0).store_slice(first);
        (high.1 * weight + low.1).store_slice(second);
    }
}

/// Horner's rule, in radices that fall by one from `radix`, for each half of the lanes.
#[inline(always)]
fn append_digits<S: Simd>(leading: S::u8s, digits: &[S::u8s], radix: usize) -> [S::u16s; 2] {
    let (mut first, mut second) = leading.widen();
    for (place, digit) in digits.iter().enumerate() {
        let (radix, digit) = ((radix - place) as u16, digit.widen());
        (first, second) = (first * radix + digit.0, second * radix + digit.1);
    }
    [first, second]
}
