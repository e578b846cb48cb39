//! Pairs from the plain reader, gathered so that the kernel can answer many at once.

use tilebase::{Board, Shape};

use crate::output::AnswerWriter;
use crate::tables::Tables;

const CAPACITY: usize = 512;

/// Pairs of one shape that await their distances.
#[derive(Default)]
pub struct Queue(Vec<(Board, Board)>);

impl Queue {
    pub fn has_room_for(&self, shape: Shape) -> bool {
        self.0.len() < CAPACITY && self.0.first().is_none_or(|(start, _)| start.shape() == shape)
    }

    pub fn push(&mut self, start: Board, target: Board) {
        self.0.push((start, target));
    }

    /// Appends the answers to `out`. A pair that fails stays at the head, and so fails again.
    pub fn answer(
        &mut self,
        tables: &Tables,
        writer: &AnswerWriter,
        out: &mut Vec<u8>,
    ) -> anyhow::Result<()> {
        let Some((start, _)) = self.0.first() else { return Ok(()) };
        let table = tables.get(start.shape())?;
        let (distances, outcome) = match table.distances(&self.0) {
            Ok(distances) => (distances, Ok(())),
            Err(failure) => (table.distances(&self.0[..failure.index])?, Err(failure.error.into())),
        };
        for ((start, target), distance) in self.0.drain(..distances.len()).zip(distances) {
            writer.answer(out, &start, &target, distance, &[]);
        }
        outcome
    }
}
