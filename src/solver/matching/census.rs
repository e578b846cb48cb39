//! The distance of every board from a goal, where few boards can be told apart.
//!
//! A state is the cells of the blank and of each kind of tile but the commonest, which fills the rest. The cells of a
//! kind ascend, and their rank among the cells that earlier kinds leave is one digit of the state's own.

use std::sync::Arc;

use crate::error::Error;
use crate::memory;
use crate::puzzle::{BLANK, Board, Goal, Metric, Move};
use crate::search::Watch;

/// So many take some seconds, and 40 MB.
const MOST_STATES: usize = 20_000_000;
const UNREACHED: u16 = u16::MAX;
/// The states between two reports.
const STINT: usize = 1 << 14;

pub(in crate::solver) struct Census {
    pub goal: Arc<Goal>,
    states: States,
    distances: Vec<u16>,
}

pub(super) struct States {
    /// For each place of a state: the kind whose cell it holds, where its run begins, and what one of that kind's digit is worth.
    places: Vec<(usize, usize, usize)>,
    /// By k less 1, and by n: n choose k.
    choices: Vec<Vec<usize>>,
    count: usize,
}

impl States {
    /// `None` if there are too many.
    pub fn new(goal: &Goal) -> Option<Self> {
        let (counts, cells) = (goal.counts(), goal.shape.cells());
        let commonest = (BLANK + 1..counts.len()).max_by_key(|&kind| counts[kind][0])?;
        let mut states = Self { places: Vec::new(), choices: vec![(0..=cells).collect()], count: 1 };
        for (kind, &[tiles, _]) in counts.iter().enumerate().filter(|&(kind, _)| kind != commonest) {
            let first = states.places.len();
            while states.choices.len() < tiles {
                let sum = |total: &mut usize, &more: &usize| {
                    Some(std::mem::replace(total, total.saturating_add(more)))
                };
                states.choices.push(states.choices[states.choices.len() - 1].iter().scan(0, sum).collect());
                // The commonest kind leaves room for as many again, so the later rows would be larger still.
                states.choices.last().filter(|row| row[cells - first] <= MOST_STATES)?;
            }
            states.places.extend(std::iter::repeat_n((kind, first, states.count), tiles));
            states.count = states
                .count
                .checked_mul(states.choices[tiles - 1][cells - first])
                .filter(|&count| count <= MOST_STATES)?;
        }
        Some(states)
    }

    fn rank(&self, cells: &[u16]) -> usize {
        let term = |(place, (&cell, &(_, first, worth))): (usize, (&u16, &(usize, usize, usize)))| {
            let taken = cells[..first].iter().filter(|&&other| other < cell).count();
            worth * self.choices[place - first][usize::from(cell) - taken]
        };
        cells.iter().zip(&self.places).enumerate().map(term).sum()
    }

    /// Moves the blank to `cell`, and any tile that is there to where the blank was.
    fn slide(&self, cells: &mut [u16], cell: u16) {
        let gap = std::mem::replace(&mut cells[0], cell);
        if let Some(place) = (1..cells.len()).find(|&place| cells[place] == cell) {
            let (kind, first, _) = self.places[place];
            cells[place] = gap;
            cells[first..self.places.partition_point(|other| other.0 <= kind)].sort_unstable();
        }
    }
}

impl Census {
    /// A breadth-first search from all the matches at once.
    pub(super) fn take(
        goal: &Arc<Goal>,
        states: States,
        metric: Metric,
        watch: &Watch<'_>,
    ) -> Result<Self, Error> {
        let width = states.places.len();
        memory::ensure_available(states.count * (size_of::<u16>() + width / 2))?;
        let (mut distances, mut level, mut moved) =
            (vec![UNREACHED; states.count], Vec::new(), vec![0; width]);
        goal.place(&states.places.iter().map(|place| place.0).collect::<Vec<_>>(), true, &mut |cells| {
            distances[states.rank(cells)] = 0;
            level.extend(cells);
        });
        for distance in 1..UNREACHED {
            let last: Vec<u16> = std::mem::take(&mut level);
            for stint in last.chunks(STINT * width) {
                watch
                    .report((stint.len() / width) as u64)
                    .then_some(())
                    .ok_or_else(|| watch.gave_up(None))?;
                for (cells, step) in stint.chunks(width).flat_map(|cells| Move::ALL.map(|step| (cells, step)))
                {
                    moved.copy_from_slice(cells);
                    for _ in 0..metric.reach() {
                        let Some(cell) = goal.shape.neighbour(moved[0].into(), step) else { break };
                        states.slide(&mut moved, cell as u16);
                        let known = &mut distances[states.rank(&moved)];
                        if *known == UNREACHED {
                            *known = distance;
                            level.extend(&moved);
                        }
                    }
                }
            }
            if level.is_empty() {
                break;
            }
        }
        Ok(Self { goal: Arc::clone(goal), states, distances })
    }

    pub fn distance(&self, board: &Board) -> Option<usize> {
        let runs = self.states.places.chunk_by(|place, next| place.0 == next.0).map(|run| run[0].0);
        let cells_of = |kind: usize| {
            (0..board.shape().cells()).filter(move |&cell| self.goal.kind_at(board, cell) == kind)
        };
        let cells: Vec<u16> = runs.flat_map(cells_of).map(|cell| cell as u16).collect();
        Some(self.distances[self.states.rank(&cells)])
            .filter(|&distance| distance != UNREACHED)
            .map(usize::from)
    }
}
