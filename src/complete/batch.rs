//! Many lookups at once: the kernel finds a run of slots, and then their cache misses overlap.

use super::Complete;
use super::kernel::{self, Cells, MAX_LANES};
use crate::error::{BatchError, Error};
use crate::puzzle::Shape;

/// The pairs located before their distances are fetched.
const RUN: usize = 8 * MAX_LANES;

impl Complete {
    pub fn distances(
        &self,
        shape: Shape,
        pairs: [Cells<'_>; 2],
        answers: &mut [i8],
    ) -> Result<(), BatchError> {
        let mut slots = [0; RUN];
        for (first, answers) in (0..).step_by(RUN).zip(answers.chunks_mut(RUN)) {
            let pairs = pairs.map(|boards| boards.skip(first));
            let good = kernel::locate(self.level, shape, pairs, &mut slots, answers);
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
        let pairs = marks.iter_mut().zip(slots);
        if let Some(distances) = self.store.trusted() {
            pairs.for_each(|(mark, &slot)| *mark |= distances[slot as usize] as i8);
            return Ok(());
        }
        for (index, (mark, &slot)) in pairs.enumerate() {
            match self.store.byte(slot as usize) {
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
