//! Building a pattern's table: breadth-first search, with the frontier as a bitmap over states.
//!
//! A page keeps its colour, and every move changes it. So the pages of one colour hold the current
//! level, those of the other hold the level before, and one bitmap is all that the search needs.

use std::ops::ControlFlow;

use super::geometry::Mask;
use super::space::{self, FACTORIALS, MOST_TILES, Pages};
use super::tier::{Pattern, Tier};
use crate::threads::share;

/// The pages that a thread takes at once.
const PAGES_PER_TASK: usize = 256;
/// About the memory for a page and its entrances.
const BYTES_PER_PAGE: usize = 200;

/// A move into a page: the page that it comes from, and the tile's places in reading order, before and after.
struct Entrance {
    from: u32,
    places: [u8; 2],
}

/// One page of the search.
struct Page {
    colour: bool,
    entrances: Vec<Entrance>,
    /// Its states on the last level of its colour, or nothing if there are none.
    level: Vec<u64>,
}

/// The search for one table, between two levels.
pub(crate) struct Build {
    pattern: Pattern,
    shifts: Shifts,
    pages: Vec<Page>,
    /// That of the last level, and the colour of its pages.
    depth: u8,
    colour: bool,
    pub table: Vec<u8>,
}

/// The tables of all the patterns of `tier`, end to end.
pub(crate) fn build_all(tier: &Tier, numbers: &Pages, threads: usize) -> Vec<u8> {
    let table =
        |&pattern: &Pattern| build(pattern, numbers, threads, |_| ControlFlow::Continue(())).continue_value();
    tier.patterns.iter().filter_map(table).collect::<Vec<_>>().concat()
}

/// What building takes: a table and two levels of its size, with room for what the allocator keeps.
pub(crate) const fn memory(pattern: Pattern, numbers: &Pages) -> usize {
    4 * pattern.bytes(numbers) + BYTES_PER_PAGE * numbers.counts[pattern.tiles()]
}

/// The table of `pattern`. `found` hears the size of each level.
pub(crate) fn build(
    pattern: Pattern,
    numbers: &Pages,
    threads: usize,
    mut found: impl FnMut(usize) -> ControlFlow<()>,
) -> ControlFlow<(), Vec<u8>> {
    let (mut build, mut level_size) = (Build::new(pattern, numbers), 1);
    while level_size > 0 {
        found(level_size)?;
        level_size = build.advance(threads);
    }
    ControlFlow::Continue(build.table)
}

impl Build {
    pub fn new(pattern: Pattern, numbers: &Pages) -> Self {
        let (tiles, geometry) = (pattern.tiles(), numbers.geometry);
        let page = |(occupied, blank): (Mask, usize)| {
            let entrance = |(from, to): (usize, usize)| {
                let before = occupied ^ 1 << from ^ 1 << to;
                Entrance {
                    from: numbers.page(before, from) as u32,
                    places: [place(before, to), place(occupied, from)],
                }
            };
            let entrances = geometry.moves(occupied, blank).map(entrance).collect();
            Page { colour: geometry.colour(occupied), entrances, level: Vec::new() }
        };
        let mut pages: Vec<Page> = numbers.list(tiles).map(page).collect();
        let goal = &mut pages[numbers.page(pattern.cells, pattern.blank)].level;
        goal.resize(FACTORIALS[tiles].div_ceil(64), 0);
        goal[0] = 1;
        let (shifts, table) = (Shifts::new(tiles, geometry.shape.cols()), vec![0; pattern.bytes(numbers)]);
        Self { pattern, shifts, pages, depth: 0, colour: geometry.colour(pattern.cells), table }
    }

    /// Finds the next level, and returns its size. At 0 the table is whole.
    pub fn advance(&mut self, threads: usize) -> usize {
        (self.depth, self.colour) = (self.depth + 1, !self.colour);
        let (mut current, mut next) = (Vec::new(), Vec::new());
        for (page, bits) in self.pages.iter_mut().zip(self.table.chunks_mut(self.pattern.page_bytes())) {
            current.push(match page.colour == self.colour {
                true => {
                    next.push((page, bits));
                    &[][..]
                }
                false => &page.level,
            });
        }
        share(next.chunks_mut(PAGES_PER_TASK), threads, |task| {
            let mut scratch = Scratch::new(FACTORIALS[self.pattern.tiles()].div_ceil(64));
            task.iter_mut()
                .map(|(page, bits)| page.advance(bits, &current, self.depth, &self.shifts, &mut scratch))
                .sum()
        })
    }
}

impl Page {
    /// Finds the page's share of the level at `depth`, marks it in its `bits`, and returns its size.
    fn advance(
        &mut self,
        bits: &mut [u8],
        current: &[&[u64]],
        depth: u8,
        shifts: &Shifts,
        scratch: &mut Scratch,
    ) -> usize {
        if self.entrances.iter().all(|entrance| current[entrance.from as usize].is_empty()) {
            self.level = Vec::new();
            return 0;
        }
        for entrance in &self.entrances {
            scratch.add(current[entrance.from as usize], shifts.get(entrance.places));
        }
        let size = scratch.drain_new_into(&mut self.level);
        if depth & 2 != 0 {
            for (bytes, word) in bits.chunks_mut(8).zip(&self.level) {
                bytes.iter_mut().zip(word.to_le_bytes()).for_each(|(byte, new)| *byte |= new);
            }
        }
        if size == 0 {
            self.level = Vec::new();
        }
        size
    }
}

/// The states of one page that have been reached so far.
struct Scratch {
    words: Vec<u64>,
    /// A byte for every `u16`, so that marking a state needs neither a read nor a bounds check.
    marks: Box<[u8; 1 << 16]>,
}

impl Scratch {
    fn new(words: usize) -> Self {
        Self { words: vec![0; words], marks: Box::new([0; 1 << 16]) }
    }

    fn add(&mut self, states: &[u64], images: Option<&[u16]>) {
        let Some(images) = images else {
            return self.words.iter_mut().zip(states).for_each(|(word, more)| *word |= more);
        };
        for (&(mut word), images) in states.iter().zip(images.as_chunks::<64>().0) {
            while word != 0 {
                self.marks[usize::from(images[word.trailing_zeros() as usize])] = 1;
                word &= word - 1;
            }
        }
    }

    /// Replaces `old` by the states that it lacks, starts afresh, and returns their number.
    fn drain_new_into(&mut self, old: &mut Vec<u64>) -> usize {
        old.resize(self.words.len(), 0);
        let mut size = 0;
        for ((old, word), marks) in
            old.iter_mut().zip(&mut self.words).zip(self.marks.as_chunks_mut::<64>().0)
        {
            // The product gathers the low bit of each byte into the top byte.
            let gather =
                |eight: [u8; 8]| (u64::from_le_bytes(eight).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8;
            let marked = u64::from_le_bytes(std::array::from_fn(|byte| gather(marks.as_chunks().0[byte])));
            *marks = [0; 64];
            *old = (std::mem::take(word) | marked) & !*old;
            size += old.count_ones() as usize;
        }
        size
    }
}

/// The place in reading order of the tile on `cell`.
const fn place(occupied: Mask, cell: usize) -> u8 {
    (occupied & ((1 << cell) - 1)).count_ones() as u8
}

/// For a tile that goes from one place in reading order to another: each rank's image.
struct Shifts([[Vec<u16>; MOST_TILES]; MOST_TILES]);

impl Shifts {
    fn new(tiles: usize, cols: usize) -> Self {
        // Each label goes in as far from the end as its term of the rank says.
        let unrank = |rank: usize| {
            let mut labels = Vec::with_capacity(tiles);
            (0..tiles)
                .for_each(|label| labels.insert(label - rank / FACTORIALS[label] % (label + 1), label as u8));
            labels
        };
        let orders: Vec<Vec<u8>> = (0..FACTORIALS[tiles]).map(unrank).collect();
        let images = |from: usize, to: usize| {
            let image = |(rank, labels): (usize, &Vec<u8>)| {
                let passed = if from < to { &labels[from + 1..=to] } else { &labels[to..from] };
                let change: i16 = passed.iter().map(|&passed| space::rank_change(labels[from], passed)).sum();
                (rank as u16).wrapping_add_signed(if from < to { change } else { -change })
            };
            let mut images: Vec<u16> = orders.iter().enumerate().map(image).collect();
            images.resize(images.len().next_multiple_of(64), 0);
            images
        };
        let is_move = |from: usize, to: usize| from.max(to) < tiles && (1..cols).contains(&from.abs_diff(to));
        Self(std::array::from_fn(|from| {
            std::array::from_fn(|to| if is_move(from, to) { images(from, to) } else { Vec::new() })
        }))
    }

    fn get(&self, [from, to]: [u8; 2]) -> Option<&[u16]> {
        (from != to).then(|| &self.0[usize::from(from)][usize::from(to)][..])
    }
}
