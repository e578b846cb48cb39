//! A pair of boards as the patterns see it.
//!
//! Both boards are reflected so that the target's blank is in the top left quarter, and each tile is
//! named for its cell in the target. There are then two *views*: as it stands, and transposed.

use super::space::{CELLS, Mask, SIDE, cells_of, rank_change};
use super::tier::{Pattern, Tier};
use crate::search::task::Task;

/// The most patterns in one view.
pub(super) const MOST_PARTS: usize = 3;

/// A start, reflected and relabelled.
#[derive(Clone, Copy)]
pub(super) struct Start {
    /// Four bits a cell: where its tile, or the blank, belongs.
    pub homes: u64,
    pub blank: u8,
}

impl Start {
    pub const SOLVED: u64 = 0xFEDC_BA98_7654_3210;

    pub fn new(task: &Task) -> Self {
        let flip = Self::flip(task);
        let homes = (0..CELLS).map(|cell| ((task.home(cell) ^ flip) as u64) << (4 * (cell ^ flip)));
        Self { homes: homes.sum(), blank: (task.blank ^ flip) as u8 }
    }

    /// The bits of a cell's number that the reflection turns: both of the row's, or the column's, or all.
    pub fn flip(task: &Task) -> usize {
        (task.blank_home() >> 1 & 0b0101) * 0b11
    }

    #[inline(always)]
    pub const fn home(self, cell: usize) -> usize {
        (self.homes >> (4 * cell)) as usize & 15
    }

    /// Which of the four cells of the quarter holds the target's blank.
    pub const fn goal(self) -> usize {
        let home = self.home(self.blank as usize);
        home / SIDE * 2 + home % SIDE
    }
}

/// Where `cell` lies for a pattern in this view, which may serve as its own mirror image.
pub(super) const fn seen(cell: usize, view: usize, is_mirrored: bool) -> usize {
    (if view == 0 { cell } else { cell % SIDE * SIDE + cell / SIDE }) ^ if is_mirrored { SIDE - 1 } else { 0 }
}

/// One pattern, as it serves in one view.
#[derive(Clone, Copy)]
pub(super) struct Part {
    pub pattern: Pattern,
    /// Of its bytes in the table.
    pub offset: usize,
    pub is_mirrored: bool,
}

impl Part {
    /// The label in this part of the tile that belongs on `home`, if it has that tile.
    pub fn label(&self, view: usize, home: usize) -> Option<u8> {
        cells_of(self.pattern.cells)
            .position(|cell| cell == seen(home, view, self.is_mirrored))
            .map(|label| label as u8)
    }
}

/// What the search needs of a tile in one view.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub(super) struct Tile {
    /// What its part's rank gains when it passes each other tile, going down.
    pub rank_changes: [i16; CELLS],
    pub first_bit: u32,
    pub page_bits: u32,
    /// Its part's place among those of both views.
    pub part: u8,
    pub is_mirrored: bool,
}

/// The patterns that serve one place of the target's blank.
pub(super) struct Views {
    pub parts: [Vec<Part>; 2],
    /// By view, and by home.
    pub tiles: [[Tile; CELLS]; 2],
}

impl Views {
    pub fn new(tier: &Tier, goal: usize) -> Self {
        let parts = [0, 1].map(|view| {
            let blank = seen(goal / 2 * SIDE + goal % 2, view, false);
            tier.groups.iter().map(|group| find_part(tier, group & !(1 << blank))).collect::<Vec<_>>()
        });
        let mut tiles = [[Tile::default(); CELLS]; 2];
        for (view, parts) in parts.iter().enumerate() {
            for (index, part) in parts.iter().enumerate() {
                let labels: [Option<u8>; CELLS] = std::array::from_fn(|home| part.label(view, home));
                for (tile, label) in tiles[view].iter_mut().zip(labels) {
                    let Some(label) = label else { continue };
                    *tile = Tile {
                        rank_changes: labels
                            .map(|passed| passed.map_or(0, |passed| rank_change(label, passed))),
                        first_bit: 8 * part.offset as u32,
                        page_bits: 8 * part.pattern.page_bytes() as u32,
                        part: (view * MOST_PARTS + index) as u8,
                        is_mirrored: part.is_mirrored,
                    };
                }
            }
        }
        Self { parts, tiles }
    }
}

fn find_part(tier: &Tier, cells: Mask) -> Part {
    let mirrored = cells_of(cells).map(|cell| 1 << seen(cell, 0, true)).sum();
    let part = |(cells, is_mirrored): (Mask, bool)| {
        let (pattern, offset) = tier.placed().find(|(pattern, _)| pattern.cells == cells)?;
        Some(Part { pattern, offset, is_mirrored })
    };
    [(cells, false), (mirrored, true)]
        .into_iter()
        .find_map(part)
        .expect("a tier has a pattern for each group")
}
