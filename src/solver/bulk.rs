//! Many pairs from raw bytes: by the kernel where a table holds every distance, and else by a search of each.

use super::Solver;
use crate::complete::Cells;
use crate::error::{BatchError, Error};
use crate::puzzle::{Board, Move, Shape};
use crate::table::Table;

/// The pairs answered before their answers are widened, which keeps those in the cache.
const RUN: usize = 1 << 12;

impl Solver {
    /// The table in which `shape` is looked up, unless it is searched.
    #[doc(hidden)]
    pub fn lookup(&self, shape: Shape) -> Option<&Table> {
        if self.searches(shape) { None } else { self.tables.get(shape).ok() }
    }

    /// As [`distance`](Self::distance), for an array, where -1 is unsolvable.
    #[doc(hidden)]
    pub fn short_distance(&self, start: &Board, target: &Board) -> Result<i16, Error> {
        let too_far =
            |_| Error::Limit { most: i16::MAX as u64, what: "moves in an array: ask about this board alone" };
        self.distance(start, target)?.map_or(Ok(-1), |distance| distance.try_into().map_err(too_far))
    }

    /// As [`Table::distances_raw`] at any size, or if it is `AFTER_MOVES`, as [`Table::move_distances_raw`].
    #[doc(hidden)]
    pub fn distances_raw<const AFTER_MOVES: bool>(
        &self,
        shape: Shape,
        [starts, targets]: [Cells<'_>; 2],
        answers: &mut [i16],
    ) -> Result<(), BatchError> {
        let each = if AFTER_MOVES { Move::ALL.len() } else { 1 };
        let Some(table) = self.lookup(shape) else {
            let distance = |place: usize| -> Result<_, Error> {
                let start = starts.skip(place / each).first(shape)?;
                let target = targets.skip(place / each).first(shape)?;
                let start = if AFTER_MOVES { start.moved(Move::ALL[place % each]) } else { Some(start) };
                start.map_or(Ok(-1), |start| self.short_distance(&start, &target))
            };
            return answers.iter_mut().enumerate().try_for_each(|(place, answer)| {
                distance(place)
                    .map(|found| *answer = found)
                    .map_err(|error| BatchError { index: place / each, error })
            });
        };
        let mut narrow = [0; RUN];
        for (first, answers) in (0..).step_by(RUN / each).zip(answers.chunks_mut(RUN)) {
            let (starts, targets, narrow) =
                (starts.skip(first), targets.skip(first), &mut narrow[..answers.len()]);
            match AFTER_MOVES {
                true => table.move_distances_raw(shape, starts, targets, narrow.as_chunks_mut().0),
                false => table.distances_raw(shape, starts, targets, narrow),
            }
            .map_err(|failure| BatchError { index: first + failure.index, ..failure })?;
            answers.iter_mut().zip(narrow).for_each(|(wide, narrow)| *wide = (*narrow).into());
        }
        Ok(())
    }
}
