//! One move from one cell.

use super::effects::NEAR_TILE;
use super::placing::{CONFLICT, Ground};
use super::sight::{ACROSS, DIRECTIONS, IS_ACROSS, Sight, seen_at, sights};
use super::ways::{Steps, Way};
use crate::search::beam::MOST_CELLS;

/// What is known of it beforehand.
pub struct Slide {
    /// The cells that are [`NEAR_TILE`]. The blank's stands in where there is none.
    pub near: [u8; NEAR_TILE.len()],
    pub sight: &'static Sight,
    /// The line that the tile leaves, and the one that it enters.
    lines: [Line; 2],
}

/// A row or a column, in the order of the steps aside.
struct Line {
    cells: Box<[u8]>,
    /// The tile's place in it.
    place: i32,
    /// That of a conflict there.
    slot: usize,
}

impl Slide {
    pub fn new(ground: &Ground, from: Steps, direction: Steps) -> Self {
        let cell = |steps: Steps| ground.cell(from, seen_at(direction, steps));
        let line = |ahead: i32| {
            let cells = |asides: std::ops::Range<i32>| {
                asides.filter_map(move |aside| Some(cell([ahead, aside])? as u8))
            };
            let (most, axis) = (ground.sides[0], usize::from(direction[0] == 0));
            let margin = ground.margin([0, 1].map(|axis| from[axis] + ahead * direction[axis]), axis);
            Line {
                cells: cells(-most..most).collect(),
                place: cells(-most..0).count() as i32,
                slot: CONFLICT.slot([margin]),
            }
        };
        Self {
            near: NEAR_TILE.map(|steps| cell(steps).or(cell([1, 0])).unwrap_or(0) as u8),
            sight: &sights()[DIRECTIONS.iter().take_while(|&&other| other != direction).count()],
            lines: [0, 1].map(line),
        }
    }

    /// How many conflicts a tile gains, or loses, whose way is one `before` and another `after`, and their slot. It has them
    /// only in its own line, which it may leave or enter.
    #[inline(always)]
    pub fn conflicts(&self, by_cell: &[Way; MOST_CELLS], before: Way, after: Way) -> Option<(i32, usize)> {
        let is_across = |way: Way| i32::from(self.sight[usize::from(way)][IS_ACROSS]);
        let aside = |way: Way| i32::from(self.sight[usize::from(way)][ACROSS].cast_signed());
        let sign = Some(is_across(after) - is_across(before)).filter(|&sign| sign != 0)?;
        let line = &self.lines[usize::from(sign > 0)];
        let (home, mut conflicts) = (line.place + aside(before), 0);
        for (place, way) in (0..).zip(line.cells.iter().map(|&cell| by_cell[usize::from(cell)])) {
            let is_crossed = (place - line.place) * (place + aside(way) - home) < 0;
            conflicts += is_across(way) & i32::from(is_crossed);
        }
        Some((sign * conflicts, line.slot))
    }
}
