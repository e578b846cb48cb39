//! Many lookups at once: the kernel finds a run of slots, and then their cache misses overlap.

use fearless_simd::Level;

use super::{Store, Table};
use crate::error::{BatchError, Error};
use crate::kernel::{self, Cells, MAX_LANES};
use crate::puzzle::{Board, MAX_CELLS, Shape};

/// The pairs located before their distances are fetched.
const RUN: usize = 8 * MAX_LANES;

impl Table {
    /// The distance of each (start, target) pair, or `None` where no moves lead there.
    ///
    /// # Errors
    ///
    /// The first pair for which [`Table::distance`] fails.
    pub fn distances(&self, pairs: &[(Board, Board)]) -> Result<Vec<Option<u8>>, BatchError> {
        let mut distances = Vec::with_capacity(pairs.len());
        // The spare pair lets the kernel load past the last one without a copy.
        let mut cells = [[[0; MAX_CELLS]; 2]; RUN + 1];
        let mut answers = [0; RUN];
        while let Some((start, target)) = pairs.get(distances.len()) {
            let (first, shape) = (distances.len(), start.shape());
            self.check_shapes(shape, target.shape()).map_err(|error| BatchError { index: first, error })?;
            let alike = pairs[first..]
                .iter()
                .take_while(|(start, target)| start.shape() == shape && target.shape() == shape);
            let copies = alike.zip(&mut cells[..RUN]);
            let count = copies
                .map(|((start, target), cells)| *cells = [*start.padded_cells(), *target.padded_cells()])
                .count();
            let bytes = cells.as_flattened().as_flattened();
            let [starts, targets] =
                [0, MAX_CELLS].map(|offset| Cells::numbers(&bytes[offset..], 2 * MAX_CELLS));
            self.distances_raw(shape, starts, targets, &mut answers[..count])
                .map_err(|failure| BatchError { index: first + failure.index, ..failure })?;
            distances.extend(answers[..count].iter().map(|&answer| u8::try_from(answer).ok()));
        }
        Ok(distances)
    }

    /// Fills `answers` with the distances of as many pairs, or −1 where no moves lead there,
    /// reading the boards where they lie and checking them on the way. It allocates nothing.
    ///
    /// ```
    /// use tilebase::{Cells, Shape, Table};
    ///
    /// let table = Table::embedded(Shape::EIGHT_PUZZLE).unwrap();
    /// let lines = b"12345678. 123.46758\n12345678. 21345678.\n";
    /// let (starts, targets) = (Cells::text(lines, 20, b" "), Cells::text(&lines[10..], 20, b"\n"));
    /// let mut answers = [0; 2];
    /// table.distances_raw(Shape::EIGHT_PUZZLE, starts, targets, &mut answers)?;
    /// assert_eq!(answers, [3, -1]);
    /// # Ok::<(), tilebase::BatchError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The first pair that has a bad or missing board, or whose answer lies in a damaged block.
    /// The answers before it are filled in, and the rest mean nothing.
    pub fn distances_raw(
        &self,
        shape: Shape,
        starts: Cells<'_>,
        targets: Cells<'_>,
        answers: &mut [i8],
    ) -> Result<(), BatchError> {
        self.distances_at(self.level, shape, [starts, targets], answers)
    }

    fn distances_at(
        &self,
        level: Level,
        shape: Shape,
        pairs: [Cells<'_>; 2],
        answers: &mut [i8],
    ) -> Result<(), BatchError> {
        self.check_shapes(shape, shape).map_err(|error| BatchError { index: 0, error })?;
        let mut slots = [0; RUN];
        for (first, answers) in (0..).step_by(RUN).zip(answers.chunks_mut(RUN)) {
            let pairs = pairs.map(|boards| boards.skip(first));
            let good = kernel::locate(level, shape, pairs, &mut slots, answers);
            self.fetch(&slots[..good], answers)
                .map_err(|failure| BatchError { index: first + failure.index, ..failure })?;
            if good < answers.len() {
                let fault = pairs.iter().find_map(|boards| boards.skip(good).first(shape).err());
                return Err(BatchError { index: first + good, error: fault.unwrap_or(Error::Misshapen) });
            }
        }
        Ok(())
    }

    /// Turns the kernel's marks into answers.
    fn fetch(&self, slots: &[u32], marks: &mut [i8]) -> Result<(), BatchError> {
        let trusted = match &self.store {
            Store::Memory(distances) => Some(&**distances),
            Store::File(file) => file.all_checked(),
        };
        let pairs = marks.iter_mut().zip(slots);
        if let Some(distances) = trusted {
            pairs.for_each(|(mark, &slot)| *mark |= distances[slot as usize] as i8);
            return Ok(());
        }
        for (index, (mark, &slot)) in pairs.enumerate() {
            match self.entry(slot as usize) {
                Ok(distance) => *mark |= distance as i8,
                // An unsolvable pair needs no entry, so damage does not touch it.
                Err(_) if *mark < 0 => {}
                Err(error) => return Err(BatchError { index, error }),
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests;
