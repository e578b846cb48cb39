//! The states of a pattern, and their places in its table.
//!
//! A state is where the pattern's tiles are, and which connected region of the other cells holds
//! the blank. Its *page* is numbered by the occupied cells and that region. Its *rank* within the
//! page is the order of the tiles: with the tiles labelled from 0 in the goal's reading order, each
//! adds label! for every smaller label that comes after it. So a tile that passes another changes
//! one term of the rank, and a sideways move, which passes none, changes nothing.

/// A bit for each cell of the 4x4 board, in reading order.
pub(crate) type Mask = u16;

pub(crate) const SIDE: usize = 4;
pub(crate) const CELLS: usize = SIDE * SIDE;
pub(crate) const MOST_TILES: usize = 8;

/// The pages of a pattern of so many tiles.
pub(crate) const PAGE_COUNTS: [usize; MOST_TILES + 1] = [1, 16, 124, 632, 2442, 7284, 16_412, 27_748, 35_347];
pub(crate) const FACTORIALS: [usize; MOST_TILES + 1] = [1, 1, 2, 6, 24, 120, 720, 5040, 40_320];

/// What the rank gains when the tile `moved` goes from before `passed` to after it.
pub(crate) const fn rank_change(moved: u8, passed: u8) -> i16 {
    if moved > passed { -(FACTORIALS[moved as usize] as i16) } else { FACTORIALS[passed as usize] as i16 }
}

/// The rank of labels in reading order.
pub(crate) fn rank(labels: &[u8]) -> usize {
    let smaller_after = |place: usize| labels[place..].iter().filter(|&&later| later < labels[place]).count();
    (0..labels.len()).map(|place| smaller_after(place) * FACTORIALS[usize::from(labels[place])]).sum()
}

/// The cells whose bits are set, in order.
pub(crate) fn cells_of(mut mask: Mask) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let cell = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        cell
    })
}

/// The cells next to any of `cells`.
const fn around(cells: Mask) -> Mask {
    cells << SIDE | cells >> SIDE | (cells & 0x7777) << 1 | (cells & 0xEEEE) >> 1
}

/// The free cells that the blank can reach without moving a tile of the pattern.
pub(crate) const fn region(occupied: Mask, blank: usize) -> Mask {
    let (mut region, mut grown) = (0, 1 << blank);
    while grown != region {
        (region, grown) = (grown, grown | around(grown) & !occupied);
    }
    region
}

/// Each move of a pattern's tile, as the cell that it leaves and the cell that it enters.
pub(crate) fn moves(occupied: Mask, blank: usize) -> impl Iterator<Item = (usize, usize)> {
    let region = region(occupied, blank);
    cells_of(around(region) & occupied)
        .flat_map(move |from| cells_of(around(1 << from) & region).map(move |to| (from, to)))
}

/// Whether an odd number of `cells` are black on a chessboard. Every move of a tile turns it.
pub(crate) const fn colour(cells: Mask) -> bool {
    (cells & 0x5A5A).count_ones() % 2 == 1
}

/// The pages of each set of occupied cells.
pub(crate) struct Pages {
    /// For each set: its first page, then three bits a cell for that cell's region. Sets of the numbers of tiles that are
    /// not wanted take no room, which keeps the others in the cache.
    entries: Vec<u64>,
    /// A set's place is the sum of one number for its top half, and one for its bottom half.
    places: [[u16; 256]; 2],
}

impl Pages {
    /// Numbers the pages of patterns whose number of tiles `is_wanted`.
    pub fn new(is_wanted: impl Fn(usize) -> bool) -> Self {
        let wanted: Vec<u32> =
            (0..=CELLS).filter(|&tiles| is_wanted(tiles)).map(|tiles| tiles as u32).collect();
        let (fewest, most) = (wanted[0], wanted[wanted.len() - 1]);
        // Sorted by their number of cells, the top halves that go with any bottom half are one run.
        let mut tops: [u8; 256] = std::array::from_fn(|top| top as u8);
        tops.sort_by_key(|top| top.count_ones());
        let (mut places, mut length) = ([[0; 256]; 2], 0);
        for half in 0..256 {
            let below =
                |tiles: u32| tops.partition_point(|top| top.count_ones() + (half as u8).count_ones() < tiles);
            places[0][usize::from(tops[half])] = half as u16;
            places[1][half] = (length as u16).wrapping_sub(below(fewest) as u16);
            length += below(most + 1) - below(fewest);
        }
        let (mut pages, mut counts) = (Self { entries: vec![0; length], places }, [0; CELLS + 1]);
        for occupied in (0..=Mask::MAX).filter(|occupied| (fewest..=most).contains(&occupied.count_ones())) {
            let count = &mut counts[occupied.count_ones() as usize];
            let (mut entry, mut free, mut number) = (*count, !occupied, 0);
            while free != 0 {
                let region = region(occupied, free.trailing_zeros() as usize);
                if number > 0 {
                    cells_of(region).for_each(|cell| entry |= number << (16 + 3 * cell));
                }
                (free, number) = (free ^ region, number + 1);
            }
            let place = pages.place(occupied);
            pages.entries[place] = entry;
            *count += number;
        }
        pages
    }

    #[inline(always)]
    pub fn page(&self, occupied: Mask, blank: usize) -> usize {
        let entry = self.entries[self.place(occupied)];
        ((entry & 0xFFFF) + (entry >> (16 + 3 * blank) & 7)) as usize
    }

    #[inline(always)]
    fn place(&self, occupied: Mask) -> usize {
        let [top, bottom] = occupied.to_le_bytes().map(usize::from);
        self.places[0][top].wrapping_add(self.places[1][bottom]).into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_page_counts_are_those_of_the_numbering() {
        let (pages, mut counts) = (Pages::new(|tiles| tiles <= MOST_TILES), [0; MOST_TILES + 1]);
        for occupied in (0..=Mask::MAX).filter(|occupied| occupied.count_ones() as usize <= MOST_TILES) {
            let count = &mut counts[occupied.count_ones() as usize];
            cells_of(!occupied).for_each(|blank| *count = (pages.page(occupied, blank) + 1).max(*count));
        }
        assert_eq!(counts, PAGE_COUNTS);
    }
}
