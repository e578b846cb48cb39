//! The distance of every board from a goal, where few boards can be told apart.
//!
//! A state is the cells of the blank and of each kind of tile but the commonest, which fills the rest. The cells of a
//! kind ascend, and their rank among the cells that earlier kinds leave is one digit of the state's own.

use crate::error::Error;
use crate::memory;
use crate::puzzle::{BLANK, Board, Goal, Metric, Move, Order};
use crate::search::Watch;
use crate::search::crew::End;
use crate::search::gradual::Work;
use crate::search::pass::{Aim, Ending, Size};

const UNREACHED: u16 = u16::MAX;
/// The states in one step of the search.
const STINT: usize = 1 << 13;

pub(crate) struct Census {
    goal: Goal,
    states: States,
    /// By rank.
    distances: Vec<u16>,
}

#[derive(Clone)]
pub(super) struct States {
    /// For each place of a state: the kind whose cell it holds, where its run begins, and what one of that kind's digit is worth.
    places: Vec<(usize, usize, usize)>,
    /// By k less 1, and by n: n choose k.
    choices: Vec<Vec<usize>>,
    commonest: usize,
    pub count: usize,
}

impl States {
    /// `None` if there are too many.
    pub fn new(goal: &Goal) -> Option<Self> {
        let (counts, cells) = (goal.counts(), goal.shape.cells());
        let commonest = (BLANK + 1..counts.len()).max_by_key(|&kind| counts[kind][0]);
        let commonest = commonest.filter(|_| goal.board_count() <= Census::MOST_BOARDS as u64)?;
        let mut states =
            Self { places: Vec::new(), choices: vec![(0..=cells).collect()], commonest, count: 1 };
        for (kind, &[tiles, _]) in counts.iter().enumerate().filter(|&(kind, _)| kind != commonest) {
            let first = states.places.len();
            while states.choices.len() < tiles {
                let sum = |total: &mut usize, &more: &usize| {
                    Some(std::mem::replace(total, total.saturating_add(more)))
                };
                states.choices.push(states.choices[states.choices.len() - 1].iter().scan(0, sum).collect());
            }
            states.places.extend(std::iter::repeat_n((kind, first, states.count), tiles));
            states.count *= states.choices[tiles - 1][cells - first];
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
    /// So many take some seconds, and 40 MB.
    pub const MOST_BOARDS: usize = 20_000_000;

    /// A breadth-first search from all the matches at once.
    pub(super) fn begin(goal: &Goal, states: &States, metric: Metric) -> Result<Work<Self>, Error> {
        let width = states.places.len();
        memory::ensure_available(states.count * (size_of::<u16>() + width / 2))?;
        let (mut distances, mut next, mut moved) =
            (vec![UNREACHED; states.count], Vec::new(), vec![0; width]);
        goal.place(&states.places.iter().map(|place| place.0).collect::<Vec<_>>(), true, &mut |cells| {
            distances[states.rank(cells)] = 0;
            next.extend(cells);
        });
        let (goal, states, mut level, mut distance) = (goal.clone(), states.clone(), Vec::new(), 0);
        Ok(Box::new(move |watch| {
            if level.is_empty() {
                (level, distance) = (std::mem::take(&mut next), distance + 1);
            }
            let stint: Vec<u16> = level.split_off(level.len().saturating_sub(STINT * width));
            for (cells, step) in stint.chunks(width).flat_map(|cells| Move::ALL.map(|step| (cells, step))) {
                moved.copy_from_slice(cells);
                for _ in 0..metric.reach() {
                    let Some(cell) = goal.shape.neighbour(moved[0].into(), step) else { break };
                    states.slide(&mut moved, cell as u16);
                    let known = &mut distances[states.rank(&moved)];
                    if *known == UNREACHED {
                        *known = distance;
                        next.extend(&moved);
                    }
                }
            }
            watch.count((stint.len() / width) as u64);
            let census = || Self {
                goal: goal.clone(),
                states: states.clone(),
                distances: std::mem::take(&mut distances),
            };
            Ok(stint.is_empty().then(census))
        }))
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

    /// The distance of each board, by its rank.
    pub fn distances(&self) -> impl Iterator<Item = Option<usize>> + Clone {
        self.distances.iter().map(|&distance| (distance != UNREACHED).then_some(distance.into()))
    }

    /// By cell: the kind of tile that the board of this `rank` has there.
    pub(super) fn kinds(&self, rank: usize) -> Vec<usize> {
        let States { places, choices, commonest, .. } = &self.states;
        let mut kinds = vec![*commonest; self.goal.shape.cells()];
        let mut free: Vec<usize> = (0..kinds.len()).collect();
        for run in places.chunk_by(|place, next| place.0 == next.0) {
            let (kind, _, worth) = run[0];
            let mut digit = rank / worth % choices[run.len() - 1][free.len()];
            for row in choices[..run.len()].iter().rev() {
                let place = row.partition_point(|&ways| ways <= digit) - 1;
                (digit, kinds[free.remove(place)]) = (digit - row[place], kind);
            }
        }
        kinds
    }
}

/// The paths from a start, under a bound that is exact.
pub(super) struct Descent<'a> {
    pub census: &'a Census,
    pub start: &'a Board,
    pub order: Order,
    pub metric: Metric,
}

impl End for Descent<'_> {
    fn estimate(&self) -> usize {
        self.census.distance(self.start).expect("it is solvable")
    }

    fn pass(&self, bound: usize, _: Aim, _: Size, _: &Watch<'_>) -> Result<Ending, Error> {
        let mut board = self.start.clone();
        let push = |left: usize| {
            let mut pushes = self.metric.pushes(board.shape(), board.blank(), self.order.moves());
            let best = pushes.find(|push| self.census.distance(&board.pushed(push.clone())) == Some(left))?;
            board = board.pushed(best.clone());
            Some(best)
        };
        let pushes: Option<Vec<_>> = (0..bound).rev().map(push).collect();
        Ok(pushes.map_or(Ending::Failed(0), |pushes| Ending::Found(pushes.into_iter().flatten().collect())))
    }
}
