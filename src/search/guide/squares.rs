//! The indices of all the squares that a move touches, from one word.
//!
//! The cells that touch a move are four rows of three. Each half of the word lists two of those columns, row by row, with a
//! hexadecimal digit for each cell's coarse class. Any two bytes in a half are then the index of a square.

use super::ways::Steps;

/// The unit of the digits of a cell, of which the middle column has two.
pub const fn digit([ahead, aside]: Steps) -> u64 {
    match (ahead, aside) {
        (-1..=2, -1..=1) => [0x10 << 32, 1 << 32 | 0x10, 1][(aside + 1) as usize] << (8 * (2 - ahead)),
        _ => 0,
    }
}

/// Gives `each` the indices of the first so many squares in each half of some `digits`.
#[inline(always)]
pub fn squares<const COUNT: usize>(digits: u64, mut each: impl FnMut(usize)) {
    for row in 0..COUNT {
        each(usize::from((digits >> (16 - 8 * row)) as u16));
        each(usize::from((digits >> (48 - 8 * row)) as u16));
    }
}
