//! A board as the patterns see it.
//!
//! Each tile is named for its cell in the target. A *view* shares the tiles out into groups that have patterns, its
//! *parts*. The distances of the parts add up to a lower bound.

use super::geometry::{CELLS, Mask, Symmetry, cells_of, image};
use super::hops::Effects;
use super::space::rank_change;
use super::tier::{Pattern, Tier};

/// The most parts in one view.
pub(super) const MOST_PARTS: usize = 4;

/// One pattern, as it serves in one view.
pub(super) struct Part {
    pub pattern: Pattern,
    /// Its place in the tier.
    pub number: usize,
    /// From the board's cells to the pattern's.
    pub symmetry: Symmetry,
    /// By home: the label of each of its tiles.
    pub labels: [Option<u8>; CELLS],
}

/// What the search needs of a tile.
#[derive(Clone, Copy)]
#[repr(align(128))]
pub(super) struct Tile {
    /// By the home of another: what the rank gains when it passes that, going on.
    pub rank_changes: [i16; CELLS],
    pub part: u8,
    /// Those under that part's symmetry.
    pub effects: &'static Effects,
}

pub(super) struct View {
    /// By home.
    pub tiles: [Tile; CELLS],
    pub parts: Vec<Part>,
}

impl View {
    pub fn new(tier: &Tier, effects: &'static [Effects], groups: &[Mask], blank: usize) -> Self {
        let mut view = Self {
            tiles: [Tile { rank_changes: [0; _], part: 0, effects: &effects[0] }; _],
            parts: Vec::new(),
        };
        for &cells in groups {
            let (number, turn) =
                tier.find(Pattern { cells, blank }).expect("a tier has a pattern for each group");
            let (pattern, symmetry) = (tier.patterns[number], tier.symmetries[turn]);
            let label = |home: usize| (pattern.cells & (image(1 << home, &symmetry) - 1)).count_ones() as u8;
            let mut labels = [None; CELLS];
            for home in cells_of(cells) {
                labels[home] = Some(label(home));
                let tile = &mut view.tiles[home];
                (tile.part, tile.effects) = (view.parts.len() as u8, &effects[turn]);
                for other in cells_of(cells ^ 1 << home) {
                    tile.rank_changes[other] = rank_change(label(home), label(other));
                }
            }
            view.parts.push(Part { pattern, number, symmetry, labels });
        }
        view
    }
}
