//! Uniform pairs without repeats, on sizes whose boards are too many to number.
//!
//! Seeded output is a promise to users, so no step here may change.

use std::collections::HashSet;

use smallvec::SmallVec;

use super::deck::{Random, ensure_dealable};
use crate::error::Error;
use crate::memory;
use crate::puzzle::{Board, PACKED_CELLS, Shape};

pub(super) struct Shuffles {
    size: Shape,
    /// `None` where each pair has its own.
    target: Option<Board>,
    are_solvable: bool,
    seen: Seen,
}

impl Shuffles {
    pub fn new(size: Shape, target: Option<Board>, are_solvable: bool, count: u64) -> Result<Self, Error> {
        // Of the starts of one target, as many are solvable as not.
        let available = (3..=size.cells() as u64).fold(1, u64::saturating_mul);
        if target.is_some() && count > available {
            return Err(Error::TooFewBoards { wanted: count, available, greatest: None });
        }
        ensure_dealable(count)?;
        Ok(Self { size, target, are_solvable, seen: Seen::with_room(count)? })
    }

    pub fn draw(&mut self, random: &mut Random) -> (Board, Board) {
        loop {
            let target = self.target.clone().unwrap_or_else(|| shuffled(self.size, random));
            let start = shuffled(self.size, random);
            let start = if start.reaches(&target) == self.are_solvable { start } else { start.twin() };
            if self.seen.is_new(&start, &target) {
                return (start, target);
            }
        }
    }
}

/// The pairs drawn so far, each as two words.
#[derive(Default)]
pub(super) struct Seen(HashSet<[u64; 2]>);

impl Seen {
    pub fn with_room(count: u64) -> Result<Self, Error> {
        let mut seen = Self::default();
        seen.0.try_reserve(count as usize).map_err(memory::refused).map(|()| seen)
    }

    /// Up to 16 cells, a word holds a whole board. Above that it is a hash, so a new pair may very rarely be passed
    /// over, but none is ever repeated.
    pub fn is_new(&mut self, start: &Board, target: &Board) -> bool {
        let word = |grid: &Board| match grid.shape().cells() {
            ..=PACKED_CELLS => grid.cells().fold(0, |word, tile| word << 4 | u64::from(tile)),
            _ => grid.cells().fold(0, |word, tile| Random::new(word ^ u64::from(tile)).word()),
        };
        self.0.insert([start, target].map(word))
    }
}

pub(super) fn shuffled(size: Shape, random: &mut Random) -> Board {
    let mut cells: SmallVec<[u16; PACKED_CELLS]> = (0..size.cells() as u16).collect();
    let cells = &mut cells[..];
    for last in 1..cells.len() {
        cells.swap(last, random.below(last as u64 + 1) as usize);
    }
    Board::from_fn(size, |cell| cells[cell])
}
