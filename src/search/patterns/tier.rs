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

    /// Each way to part the tiles of a target with this `blank` into groups that have patterns. The images of the drawn
    /// partitions come first. Groups of different ones fit together in many more ways, at no cost in tables.
    pub fn views(&self, blank: usize) -> Vec<Vec<Mask>> {
        let mut views: Vec<Vec<Mask>> = Vec::new();
        for mut view in self.drawn_views(blank).chain(self.mixed_views(blank)) {
            view.sort_unstable();
            if !views.contains(&view) {
                views.push(view);
            }
        }
        views
    }

    fn drawn_views(&self, blank: usize) -> impl Iterator<Item = Vec<Mask>> {
        self.partitions.iter().flat_map(move |Partition { groups, blanks }| {
            let serving =
                self.symmetries.iter().filter(move |symmetry| image(*blanks, symmetry) >> blank & 1 == 1);
            serving.map(move |symmetry| {
                groups.iter().map(|&group| image(group, symmetry) & !(1 << blank)).collect()
            })
        })
    }

    /// All that have as many groups as the first partition.
    fn mixed_views(&self, blank: usize) -> Vec<Vec<Mask>> {
        let mut groups: Vec<Mask> = Vec::new();
        for (pattern, symmetry) in
            self.patterns.iter().flat_map(|it| self.symmetries.iter().map(move |by| (it, by)))
        {
            let cells = image(pattern.cells, symmetry);
            if cells >> blank & 1 == 0
                && !groups.contains(&cells)
                && self.find(Pattern { cells, blank }).is_some()
            {
                groups.push(cells);
            }
        }
        // Each view grows by a group that has its first free cell, so none is made twice.
        let free =
            |view: &[Mask]| view.iter().fold(self.geometry.all ^ 1 << blank, |free, group| free ^ group);
        let mut views: Vec<Vec<Mask>> = vec![Vec::new()];
        for _ in &self.partitions[0].groups {
            for view in std::mem::take(&mut views) {
                let free = free(&view);
                let fits =
                    |group: &&Mask| *group & !free == 0 && group.trailing_zeros() == free.trailing_zeros();
                views.extend(groups.iter().filter(fits).map(|&group| [&view[..], &[group]].concat()));
            }
        }
        views.retain(|view| free(view) == 0);
        views
    }

    /// About the states that must be searched to build the tables of one view.
    pub fn cost(&self) -> u64 {
        let cells = self.geometry.shape.cells() as u64;
        let placements = |group: Mask| (cells - u64::from(group.count_ones()) + 1..=cells).product::<u64>();
        self.drawn_views(0).take(1).flatten().map(placements).sum()
    }
}
