//! The *motifs*: two or four cells that lie together, with a *slot* for each choice of their ways home. They are laid over
//! the board, and also over the target, where they hold the tiles that belong together.
//!
//! Turning or mirroring a board changes no distance, so up to eight slots share a weight.

use super::ways::{Grain, MARKS, Steps};

/// Motifs that are one another's images. Each has a table, and the tables lie together in the slots.
#[derive(Clone, Copy)]
pub struct Family {
    /// Each in reading order, from its first cell.
    pub motifs: &'static [&'static [Steps]],
    pub grain: Grain,
    /// Whether it looks only at the second way less the first: their *drift*, which is 0 if the tiles can travel together.
    pub is_relative: bool,
    pub first_slot: usize,
}

const SQUARE: &[&[Steps]] = &[&[[0, 0], [0, 1], [1, 0], [1, 1]]];
const TOUCHING: &[&[Steps]] = &[&[[0, 0], [1, 0]], &[[0, 0], [0, 1]], &[[0, 0], [1, 1]], &[[0, 0], [1, -1]]];
const NEAR: &[&[Steps]] =
    &[TOUCHING[0], TOUCHING[1], TOUCHING[2], TOUCHING[3], &[[0, 0], [2, 0]], &[[0, 0], [0, 2]]];

pub const BOARD_SQUARES: Family =
    Family { motifs: SQUARE, grain: Grain::Coarse, is_relative: false, first_slot: 0 };
pub const BOARD_PAIRS: Family = BOARD_SQUARES.then(NEAR, Grain::FINE, false);
pub const BOARD_DRIFTS: Family = BOARD_PAIRS.then(TOUCHING, Grain::WIDE, true);
pub const TARGET_SQUARES: Family = BOARD_DRIFTS.then(SQUARE, Grain::Coarse, false);
pub const TARGET_PAIRS: Family = TARGET_SQUARES.then(TOUCHING, Grain::FINE, false);
pub const TARGET_DRIFTS: Family = TARGET_PAIRS.then(TOUCHING, Grain::WIDE, true);
/// Those over the board, and those over the target.
pub const FAMILIES: [[Family; 3]; 2] =
    [[BOARD_SQUARES, BOARD_PAIRS, BOARD_DRIFTS], [TARGET_SQUARES, TARGET_PAIRS, TARGET_DRIFTS]];
pub const SLOTS: usize = TARGET_DRIFTS.table(TARGET_DRIFTS.motifs.len());

/// A motif that has been found at some cells.
pub struct Laid {
    pub first_slot: usize,
    /// For each of those cells: its place in the motif.
    pub places: Vec<usize>,
}

impl Family {
    const fn then(&self, motifs: &'static [&'static [Steps]], grain: Grain, is_relative: bool) -> Self {
        Self { motifs, grain, is_relative, first_slot: self.table(self.motifs.len()) }
    }

    /// The classes that make up an index into a table.
    const fn digits(&self) -> usize {
        if self.is_relative { 1 } else { self.motifs[0].len() }
    }

    /// The base of an index. That of a square is 16, so that it is made by shifts.
    const fn base(&self) -> usize {
        if self.digits() == 4 { 16 } else { self.grain.classes() }
    }

    /// What the class in this `place` of a motif is worth in an index.
    pub const fn unit(&self, place: usize) -> usize {
        self.base().pow((self.digits() - 1 - place) as u32)
    }

    /// The first slot of the motif with this `number`.
    pub const fn table(&self, number: usize) -> usize {
        self.first_slot + number * self.unit(0) * self.base()
    }

    /// The motif that covers just these `cells`, if there is one.
    pub fn laid_on(&self, cells: &[Steps]) -> Option<Laid> {
        let first = *cells.iter().min()?;
        self.motifs.iter().enumerate().find_map(|(number, motif)| {
            let place =
                |cell: &Steps| motif.iter().position(|&own| own == [cell[0] - first[0], cell[1] - first[1]]);
            Some(Laid {
                first_slot: self.table(number),
                places: cells.iter().map(place).collect::<Option<_>>()?,
            })
        })
    }

    /// What one of the eight symmetries makes of a `motif`: its first slot, and what each class adds in each place.
    fn image(&self, motif: &[Steps], symmetry: usize) -> Option<(usize, Vec<Vec<usize>>)> {
        let turned = |steps: Steps| {
            let [long, short] =
                [0, 1].map(|axis| if symmetry >> axis & 1 == 0 { steps[axis] } else { -steps[axis] });
            if symmetry < 4 { [long, short] } else { [short, long] }
        };
        let laid = self.laid_on(&Vec::from_iter(motif.iter().copied().map(turned)))?;
        // A half turn swaps two cells and reverses their ways, which leaves the difference as it was.
        let Laid { first_slot, places } =
            Some(laid).filter(|laid| !self.is_relative || laid.places[0] == 0)?;
        let parts = |&place: &usize| {
            let classes =
                (0..MARKS).chain(self.grain.ways().map(|(_, steps)| self.grain.class(turned(steps))));
            classes.map(|class| class * self.unit(place)).collect()
        };
        Some((first_slot, places[..self.digits()].iter().map(parts).collect()))
    }
}

/// For each slot: the number of its weight. They are numbered from 1 as they first come, and a slot that is never read has 0.
pub fn ties() -> Vec<u16> {
    let (mut ties, mut count) = (vec![0; SLOTS], 1);
    for family in FAMILIES.as_flattened() {
        for (number, motif) in family.motifs.iter().enumerate() {
            let images: Vec<_> = (0..8).filter_map(|symmetry| family.image(motif, symmetry)).collect();
            for (index, slot) in (family.table(number)..family.table(number + 1)).enumerate() {
                if ties[slot] > 0 {
                    continue;
                }
                let (mut classes, mut rest) = ([0; 4], index);
                for class in classes[..family.digits()].iter_mut().rev() {
                    (*class, rest) = (rest % family.base(), rest / family.base());
                }
                if classes.contains(&family.grain.classes()) {
                    continue;
                }
                for (first_slot, parts) in &images {
                    ties[first_slot
                        + parts.iter().zip(classes).map(|(parts, class)| parts[class]).sum::<usize>()] =
                        count;
                }
                count += 1;
            }
        }
    }
    ties
}
