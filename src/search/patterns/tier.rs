//! The two sets of patterns, and where each pattern lies in its table.

use super::space::{FACTORIALS, Mask, PAGE_COUNTS};

/// Some tiles of a goal, by their cells. Its table holds bit 1 of each state's distance, where only
/// moves of these tiles count.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pattern {
    pub cells: Mask,
    /// A cell in the region of the goal's blank.
    pub blank: usize,
}

impl Pattern {
    pub const fn tiles(self) -> usize {
        self.cells.count_ones() as usize
    }

    pub const fn pages(self) -> usize {
        PAGE_COUNTS[self.tiles()]
    }

    pub const fn page_bytes(self) -> usize {
        FACTORIALS[self.tiles()].div_ceil(8)
    }

    pub const fn bytes(self) -> usize {
        self.pages() * self.page_bytes()
    }

    pub const fn states(self) -> u64 {
        self.pages() as u64 * FACTORIALS[self.tiles()] as u64
    }
}

/// A way to part the board, and the patterns that it needs when the target's blank is in the top
/// left quarter. A pattern also serves its mirror image.
#[derive(Debug)]
pub(crate) struct Tier {
    pub groups: &'static [Mask],
    pub patterns: &'static [Pattern],
}

const fn without(group: Mask, blank: usize) -> Pattern {
    Pattern { cells: group & !(1 << blank), blank }
}

impl Tier {
    /// The top row, and two blocks of 3x2.
    pub const SMALL: Self = Self {
        groups: &[0x000F, 0x3330, 0xCCC0],
        patterns: &[
            without(0x000F, 0),
            without(0x000F, 1),
            without(0x000F, 4),
            without(0x3330, 0),
            without(0x3330, 4),
            without(0x3330, 5),
        ],
    };

    /// The top half and the bottom half.
    pub const LARGE: Self = Self {
        groups: &[0x00FF, 0xFF00],
        patterns: &[
            without(0xFF00, 0),
            without(0x00FF, 0),
            without(0x00FF, 1),
            without(0x00FF, 4),
            without(0x00FF, 5),
        ],
    };

    /// Each pattern, with the offset of its bytes.
    pub fn placed(&self) -> impl Iterator<Item = (Pattern, usize)> {
        let place = |offset: &mut usize, &pattern: &Pattern| {
            Some((pattern, std::mem::replace(offset, *offset + pattern.bytes())))
        };
        self.patterns.iter().scan(0, place)
    }

    pub fn bytes(&self) -> usize {
        self.patterns.iter().map(|pattern| pattern.bytes()).sum()
    }

    pub fn states(&self) -> u64 {
        self.patterns.iter().map(|pattern| pattern.states()).sum()
    }

    pub fn has_tiles(&self, tiles: usize) -> bool {
        self.patterns.iter().any(|pattern| pattern.tiles() == tiles)
    }
}
