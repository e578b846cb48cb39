//! The states of a pattern, and their places in its table.
//!
//! A state is where the pattern's tiles are, and which connected region of the other cells holds
//! the blank. Its *page* is numbered by the occupied cells and that region. Its *rank* within the
//! page is the order of the tiles: with the tiles labelled from 0 in the goal's reading order, each
//! adds label! for every smaller label that comes after it. So a tile that passes another changes
//! one term of the rank, and a sideways move, which passes none, changes nothing.

use std::ops::RangeInclusive;

use super::geometry::{Geometry, Mask, cells_of};

pub(crate) const MOST_TILES: usize = 8;
pub(crate) const FACTORIALS: [usize; MOST_TILES + 1] = [1, 1, 2, 6, 24, 120, 720, 5040, 40_320];

/// The first half of a set is so many cells, and the second is the rest of up to 25.
const HALF: u32 = 13;

/// What the rank gains when the tile `moved` goes from before `passed` to after it.
pub(crate) const fn rank_change(moved: u8, passed: u8) -> i16 {
    if moved > passed { -(FACTORIALS[moved as usize] as i16) } else { FACTORIALS[passed as usize] as i16 }
}

/// The rank of labels in reading order.
pub(crate) fn rank(labels: &[u8]) -> usize {
    let smaller_after = |place: usize| labels[place..].iter().filter(|&&later| later < labels[place]).count();
    (0..labels.len()).map(|place| smaller_after(place) * FACTORIALS[usize::from(labels[place])]).sum()
}

/// The pages of one set of occupied cells: four bits a cell for that cell's region, and the first page in the top 28.
#[repr(align(16))]
pub(crate) struct SetPages([u8; 16]);

impl SetPages {
    pub const NONE: Self = Self([0; 16]);

    #[inline(always)]
    pub fn page(&self, blank: usize) -> usize {
        let first = u32::from_le_bytes([self.0[12], self.0[13], self.0[14], self.0[15]]) >> 4;
        first as usize + usize::from(self.0[blank / 2 % 16] >> (blank % 2 * 4) & 15)
    }
}

/// The pages of each set of occupied cells.
pub(crate) struct Pages {
    pub geometry: Geometry,
    /// By the number of tiles.
    pub counts: [usize; MOST_TILES + 1],
    /// Only the sets of the numbers of tiles that are wanted take room, which keeps them in the cache.
    entries: Vec<SetPages>,
    /// A set's place is the sum of one number for each half.
    places: Box<([u16; 1 << HALF], [u32; 1 << (HALF - 1)])>,
}

impl Pages {
    /// Numbers the pages of patterns of so many `tiles`.
    pub fn new(geometry: Geometry, tiles: RangeInclusive<usize>) -> Self {
        let mut places = Box::new(([0; _], [0; _]));
        // Sorted by their number of cells, the first halves that go with any second half are one run.
        let mut firsts: Vec<Mask> = (0..=geometry.all % (1 << HALF)).collect();
        firsts.sort_by_cached_key(|first| i64::from(first.count_ones()));
        firsts.iter().zip(0..).for_each(|(&first, place)| places.0[first as usize] = place);
        let (mut entries, mut counts) = (Vec::new(), [0; _]);
        for second in 0..=geometry.all >> HALF {
            let below = |tiles: usize| {
                firsts.partition_point(|first| ((first.count_ones() + second.count_ones()) as usize) < tiles)
            };
            let run = below(*tiles.start())..below(tiles.end() + 1);
            places.1[second as usize] = (entries.len() as u32).wrapping_sub(run.start as u32);
            entries.extend(firsts[run].iter().map(|first| {
                let occupied = second << HALF | first;
                let (count, mut entry) = (&mut counts[occupied.count_ones() as usize], [0; 16]);
                entry[12..].copy_from_slice(&((*count as u32) << 4).to_le_bytes());
                for (region, number) in geometry.regions(occupied).zip(0..) {
                    cells_of(if number > 0 { region } else { 0 })
                        .for_each(|cell| entry[cell / 2] |= number << (cell % 2 * 4));
                    *count += 1;
                }
                SetPages(entry)
            }));
        }
        Self { geometry, counts, entries, places }
    }

    /// Any bits above the 25th are passed over.
    #[inline(always)]
    pub fn of(&self, occupied: Mask) -> &SetPages {
        let ((firsts, seconds), occupied) = (&*self.places, occupied as usize);
        let place =
            seconds[(occupied >> HALF) % seconds.len()].wrapping_add(firsts[occupied % firsts.len()].into());
        &self.entries[place as usize]
    }

    #[inline]
    pub fn page(&self, occupied: Mask, blank: usize) -> usize {
        self.of(occupied).page(blank)
    }

    /// The occupied cells and a cell of the blank's region, for each page of so many `tiles` in order.
    pub fn list(&self, tiles: usize) -> impl Iterator<Item = (Mask, usize)> {
        // The next greater number with as many bits: carry the lowest run of them, and move the rest of it to the bottom.
        let next = |&set: &Mask| {
            let carried = set + (set & set.wrapping_neg());
            Some(carried | (set ^ carried) >> 2 >> set.trailing_zeros())
                .filter(|&next| next <= self.geometry.all)
        };
        std::iter::successors(Some((1 << tiles) - 1), next).flat_map(|occupied| {
            self.geometry.regions(occupied).map(move |region| (occupied, region.trailing_zeros() as usize))
        })
    }
}
