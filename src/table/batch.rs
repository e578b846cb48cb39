//! Many pairs at once.

use super::{Contents, Table};
use crate::complete::Cells;
use crate::error::{BatchError, Error};
use crate::puzzle::{Board, Move, PACKED_CELLS, Shape, first_zero};

/// The pairs copied at once for the kernel, which is few enough to stay in the nearest cache.
const RUN: usize = 512;

impl Table {
    /// The distance of each (start, target) pair, or `None` where no moves lead there.
    ///
    /// # Errors
    ///
    /// The first pair for which [`Table::distance`] fails.
    pub fn distances(&self, pairs: &[(Board, Board)]) -> Result<Vec<Option<u8>>, BatchError> {
        let mut distances = Vec::with_capacity(pairs.len());
        // The spare pair lets the kernel load past the last one without a copy.
        let mut cells = [[[0; PACKED_CELLS]; 2]; RUN + 1];
        let mut answers = [0; RUN];
        while let Some((start, target)) = pairs.get(distances.len()) {
            let (first, shape) = (distances.len(), start.shape());
            let failed = |error: Error| BatchError { index: first, error };
            if !matches!(self.contents_for(start, target).map_err(failed)?, Contents::Complete(_)) {
                distances.push(self.distance(start, target).map_err(failed)?);
                continue;
            }
            let fits = |board: &Board| board.shape() == shape && !board.is_labelled();
            let alike = pairs[first..].iter().take_while(|(start, target)| fits(start) && fits(target));
            let copies = alike.zip(&mut cells[..RUN]);
            let count =
                copies.map(|((start, target), cells)| *cells = [*start.packed(), *target.packed()]).count();
            let [starts, targets] = side_by_side(&cells);
            self.distances_raw(shape, starts, targets, &mut answers[..count])
                .map_err(|failure| BatchError { index: first + failure.index, ..failure })?;
            distances.extend(answers[..count].iter().map(|&answer| u8::try_from(answer).ok()));
        }
        Ok(distances)
    }

    /// Fills `answers` with the distances of as many pairs, or −1 where no moves lead there,
    /// reading the boards where they lie and checking them on the way. Up to 12 cells, it allocates nothing.
    /// Past that, it serves only 4x4.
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
        match self.raw_contents(shape)? {
            Contents::Complete(table) => table.distances(shape, [starts, targets], answers),
            _ => answers.iter_mut().enumerate().try_for_each(|(index, answer)| {
                let [start, target] = [starts, targets].map(|boards| boards.skip(index).first(shape));
                let distance = start.and_then(|start| self.distance(&start, &target?));
                *answer = distance.map_err(|error| BatchError { index, error })?.map_or(-1, u8::cast_signed);
                Ok(())
            }),
        }
    }

    /// On any other shape, a board may not fit in a vector, nor its distance in an answer.
    fn raw_contents(&self, shape: Shape) -> Result<&Contents, BatchError> {
        let is_served = shape.has_complete_table() || shape == Shape::FIFTEEN_PUZZLE;
        let contents = self
            .contents_of(shape)
            .and_then(|contents| if is_served { Ok(contents) } else { Err(Error::Incomplete { shape }) });
        contents.map_err(|error| BatchError { index: 0, error })
    }

    /// As [`distances_raw`](Self::distances_raw), for the board after each of [`Move::ALL`] from each
    /// start. It is −1 also where the blank cannot go that way.
    ///
    /// # Errors
    ///
    /// As for `distances_raw`, but that the answers before the failing pair may not be filled in.
    pub fn move_distances_raw(
        &self,
        shape: Shape,
        starts: Cells<'_>,
        targets: Cells<'_>,
        answers: &mut [[i8; 4]],
    ) -> Result<(), BatchError> {
        const PAIRS: usize = RUN / 4;
        self.raw_contents(shape)?;
        // For each place of the blank: the moves that it has, with the cells that they lead to.
        let exit = |blank: usize, step: Move| Some((step as usize, shape.neighbour(blank, step)?));
        let exits_of = |blank: usize| Move::ALL.into_iter().filter_map(|step| exit(blank, step)).collect();
        let exits: Vec<Vec<(usize, usize)>> = (0..shape.cells()).map(exits_of).collect();
        let (mut cells, mut owners, mut found) = ([[[0; PACKED_CELLS]; 2]; RUN + 1], [0; RUN], [0; RUN]);
        for (first, answers) in (0..).step_by(PAIRS).zip(answers.chunks_mut(PAIRS)) {
            let fault = |index: usize, otherwise: Error| {
                let fault =
                    [starts, targets].into_iter().find_map(|boards| boards.skip(index).first(shape).err());
                BatchError { index, error: fault.unwrap_or(otherwise) }
            };
            let (mut count, mut unread) = (0, None);
            for pair in 0..answers.len() {
                let [start, target] =
                    [starts, targets].map(|boards| boards.skip(first + pair).unchecked(shape));
                let blank = start.and_then(|start| Some((start, exits.get(first_zero(start))?)));
                let Some(((start, exits), target)) = blank.zip(target) else {
                    unread = Some(first + pair);
                    break;
                };
                for &(step, next) in exits {
                    cells[count] = [start, target];
                    cells[count][0].swap(first_zero(start), next);
                    (owners[count], count) = (4 * pair + step, count + 1);
                }
            }
            let [starts, targets] = side_by_side(&cells);
            self.distances_raw(shape, starts, targets, &mut found[..count])
                .map_err(|failure| fault(first + owners[failure.index] / 4, failure.error))?;
            unread.map_or(Ok(()), |index| Err(fault(index, Error::Misshapen)))?;
            answers.fill([-1; 4]);
            for (&owner, found) in owners[..count].iter().zip(found) {
                answers.as_flattened_mut()[owner] = found;
            }
        }
        Ok(())
    }
}

/// The starts and the targets of `pairs`.
fn side_by_side(pairs: &[[[u8; PACKED_CELLS]; 2]]) -> [Cells<'_>; 2] {
    [0, PACKED_CELLS]
        .map(|offset| Cells::numbers(&pairs.as_flattened().as_flattened()[offset..], 2 * PACKED_CELLS))
}
