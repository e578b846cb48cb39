//! Records with a space or a comma between their cells, squeezed into compact ones for the kernel.

/// The punctuation of a run's first record, which every other must repeat.
pub struct Spacing {
    /// That record, with 0 for each cell.
    pattern: Vec<u8>,
    /// 0 for each cell, and all ones elsewhere.
    mask: Vec<u8>,
    /// Where the cells are in a record.
    places: Vec<usize>,
}

impl Spacing {
    /// The spacing of `record`, whose boards of `cells` cells begin at `starts`.
    pub fn of(record: &[u8], starts: &[usize], cells: usize) -> Self {
        let places: Vec<_> = starts.iter().flat_map(|&start| (start..).step_by(2).take(cells)).collect();
        let (mut pattern, mut mask) = (record.to_vec(), vec![u8::MAX; record.len()]);
        for &place in &places {
            (pattern[place], mask[place]) = (0, 0);
        }
        Self { pattern, mask, places }
    }

    /// The bytes that a record is squeezed to.
    pub fn stride(&self) -> usize {
        self.places.len()
    }

    /// Fills `cells` with those of `records`, up to the first whose punctuation differs.
    pub fn squeeze(&self, records: &[u8], cells: &mut Vec<u8>) {
        cells.clear();
        for record in records.chunks_exact(self.pattern.len()) {
            let bytes = record.iter().zip(&self.mask).zip(&self.pattern);
            if bytes.fold(0, |stray, ((byte, mask), pattern)| stray | (byte & mask) ^ pattern) != 0 {
                return;
            }
            cells.extend(self.places.iter().map(|&place| record[place]));
        }
    }
}
