//! The patterns that some partitions need, and which of them serves a group of tiles.

use std::ops::RangeInclusive;

use super::geometry::{Geometry, Mask, Symmetry, cells_of, image};
use super::space::{FACTORIALS, Pages};
use crate::puzzle::Shape;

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

    pub const fn page_bytes(self) -> usize {
        FACTORIALS[self.tiles()].div_ceil(8)
    }

    pub const fn bytes(self, pages: &Pages) -> usize {
        pages.counts[self.tiles()] * self.page_bytes()
    }

    pub const fn states(self, pages: &Pages) -> u64 {
        pages.counts[self.tiles()] as u64 * FACTORIALS[self.tiles()] as u64
    }
}

/// A way to part the board.
#[derive(Debug)]
struct Partition {
    groups: Vec<Mask>,
    /// Where it serves the target's blank, which its group then loses.
    blanks: Mask,
}

#[derive(Debug)]
pub(crate) struct Tier {
    pub geometry: Geometry,
    pub symmetries: Vec<Symmetry>,
    partitions: Vec<Partition>,
    /// In the order of a file. Each also serves its mirror images.
    pub patterns: Vec<Pattern>,
}

impl Tier {
    /// From partitions as [`PLANS`](super::plans::PLANS) draws them.
    pub fn new(shape: Shape, drawings: &[&str]) -> Self {
        let partition = |drawing: &&str| {
            let those = |is_wanted: &dyn Fn(char) -> bool| -> Mask {
                drawing
                    .replace('/', "")
                    .chars()
                    .zip(0..)
                    .map(|(letter, cell)| Mask::from(is_wanted(letter)) << cell)
                    .sum()
            };
            let groups = ('A'..='D').rev().map(|group| those(&|letter| letter.eq_ignore_ascii_case(&group)));
            Partition {
                groups: groups.filter(|&group| group != 0).collect(),
                blanks: those(&char::is_lowercase),
            }
        };
        let (geometry, partitions) = (Geometry::new(shape), drawings.iter().map(partition).collect());
        let mut tier = Self { geometry, symmetries: geometry.symmetries(), partitions, patterns: Vec::new() };
        for Partition { groups, blanks } in &tier.partitions {
            for (group, blank) in
                cells_of(*blanks).flat_map(|blank| groups.iter().map(move |group| (group, blank)))
            {
                let pattern = Pattern { cells: group & !(1 << blank), blank };
                if tier.find(pattern).is_none() {
                    tier.patterns.push(pattern);
                }
            }
        }
        tier
    }

    /// The numbers of tiles in its patterns.
    pub fn tiles(&self) -> RangeInclusive<usize> {
        let tiles = || self.patterns.iter().map(|pattern| pattern.tiles());
        tiles().min().unwrap_or(0)..=tiles().max().unwrap_or(0)
    }

    /// The numbers of a pattern, and of a symmetry that turns `wanted` into it.
    pub fn find(&self, wanted: Pattern) -> Option<(usize, usize)> {
        self.symmetries.iter().enumerate().find_map(|(number, symmetry)| {
            let cells = image(wanted.cells, symmetry);
            let region = self.geometry.region(cells, symmetry[wanted.blank].into());
            Some((
                self.patterns.iter().position(|it| it.cells == cells && region >> it.blank & 1 == 1)?,
                number,
            ))
        })
    }

    /// Each different image of a partition that serves a target with this `blank`, as groups that leave the blank out.
    pub fn views(&self, blank: usize) -> Vec<Vec<Mask>> {
        let mut views: Vec<Vec<Mask>> = Vec::new();
        for Partition { groups, blanks } in &self.partitions {
            for symmetry in
                self.symmetries.iter().filter(|symmetry| image(*blanks, symmetry) >> blank & 1 == 1)
            {
                let mut view: Vec<Mask> =
                    groups.iter().map(|&group| image(group, symmetry) & !(1 << blank)).collect();
                view.sort_unstable();
                if !views.contains(&view) {
                    views.push(view);
                }
            }
        }
        views
    }

    /// About the states that must be searched to build the tables of one view.
    pub fn cost(&self) -> u64 {
        let cells = self.geometry.shape.cells() as u64;
        let placements = |&group: &Mask| (cells - u64::from(group.count_ones()) + 1..=cells).product::<u64>();
        self.views(0)[0].iter().map(placements).sum()
    }
}
