//! Random 4x4 boards. They depend on true distances alone, so both tiers draw the same.
//!
//! Seeded output is a promise to users, so no step here may change.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use super::deck::{Deck, Random, ensure_dealable};
use crate::error::Error;
use crate::memory;
use crate::patterns::Patterns;
use crate::progress::SearchProgress;
use crate::puzzle::{Board, Move, Shape};

const SHAPE: Shape = Shape::FIFTEEN_PUZZLE;

/// The limits of a draw by distance.
const MOST_MOVES: u8 = 64;
const MOST_BOARDS: u64 = 100_000;

/// Up to here, the boards at a distance are listed. Any later distance has over four times `MOST_BOARDS`.
const LAST_LISTED: u8 = 17;
/// Up to here, boards come from random walks. Any later distance is common among shuffled boards.
const LAST_WALKED: u8 = 44;

/// Uniform pairs without repeats, which need no search.
pub(super) struct Shuffles {
    /// `None` where each pair has its own.
    target: Option<Board>,
    are_solvable: bool,
    /// Each start and target, at four bits a cell.
    seen: HashSet<[u64; 2]>,
}

impl Shuffles {
    /// Of the starts of one target, as many are solvable as not.
    const PER_TARGET: u64 = 10_461_394_944_000;

    pub fn new(target: Option<Board>, are_solvable: bool, count: u64) -> Result<Self, Error> {
        if target.is_some() && count > Self::PER_TARGET {
            return Err(Error::TooFewBoards { wanted: count, available: Self::PER_TARGET, greatest: None });
        }
        ensure_dealable(count)?;
        let mut seen = HashSet::new();
        seen.try_reserve(count as usize).map_err(memory::refused)?;
        Ok(Self { target, are_solvable, seen })
    }

    pub fn draw(&mut self, random: &mut Random) -> (Board, Board) {
        loop {
            let target = self.target.unwrap_or_else(|| shuffled(random));
            let start = shuffled(random);
            let start = if start.reaches(&target) == self.are_solvable { start } else { start.twin() };
            let packed =
                |board: Board| board.cells().iter().fold(0, |word, &tile| word << 4 | u64::from(tile));
            if self.seen.insert([start, target].map(packed)) {
                return (start, target);
            }
        }
    }
}

/// Draws pairs at exact distances.
pub(super) struct Sampler<'t> {
    patterns: &'t Patterns,
    target: Option<Board>,
    /// Where the target is fixed: the boards at each near distance, and those not yet drawn.
    layers: Vec<(Deck, Vec<Board>)>,
    drawn: Vec<(Board, Board)>,
    seen: HashSet<(Board, Board)>,
}

impl<'t> Sampler<'t> {
    pub fn new(
        patterns: &'t Patterns,
        target: Option<Board>,
        distances: &RangeInclusive<u8>,
    ) -> Result<Self, Error> {
        if *distances.end() > MOST_MOVES {
            return Err(Error::Limit {
                most: MOST_MOVES.into(),
                what: "moves for a 4x4 scramble, whose greatest distance is 80",
            });
        }
        let listed = target.filter(|_| *distances.start() <= LAST_LISTED);
        let layers = listed.map_or(Vec::new(), |target| layers(target, LAST_LISTED.min(*distances.end())));
        let layers = layers.into_iter().map(|boards| (Deck::new(boards.len() as u64), boards));
        Ok(Self { patterns, target, layers: layers.collect(), drawn: Vec::new(), seen: HashSet::new() })
    }

    /// How many more pairs there are at `distance`, as far as any draw can tell.
    fn left_at(&self, distance: u8) -> u64 {
        self.layers.get(usize::from(distance)).map_or(u32::MAX.into(), |(deck, _)| deck.left())
    }

    /// Draws `count` pairs, each at a distance chosen evenly among those that have any left.
    pub fn draw(
        &mut self,
        distances: RangeInclusive<u8>,
        count: u64,
        random: &mut Random,
    ) -> Result<(), Error> {
        let available = distances.clone().map(|distance| self.left_at(distance)).sum();
        if count > available {
            return Err(Error::TooFewBoards { wanted: count, available, greatest: None });
        }
        ensure_within_limit(count)?;
        for _ in 0..count {
            let open: Vec<u8> = distances.clone().filter(|&distance| self.left_at(distance) > 0).collect();
            let distance = open[random.below(open.len() as u64) as usize];
            let pair = loop {
                let target = self.target.unwrap_or_else(|| shuffled(random));
                let start = match self.layers.get_mut(usize::from(distance)) {
                    Some((deck, boards)) => boards[deck.deal(random) as usize],
                    None if distance <= LAST_WALKED => self.walk(&target, distance, random)?,
                    None => self.pick(&target, distance, random)?,
                };
                if self.seen.insert((start, target)) {
                    break (start, target);
                }
            };
            self.drawn.push(pair);
            self.patterns.report(SearchProgress { drawn: 1, ..SearchProgress::new(distance, 0) })?;
        }
        Ok(())
    }

    /// Draws up to `most` pairs at each distance.
    pub fn draw_each(&mut self, distances: RangeInclusive<u8>, most: u64, seed: u64) -> Result<(), Error> {
        let counts: Vec<(u8, u64)> =
            distances.map(|distance| (distance, most.min(self.left_at(distance)))).collect();
        ensure_within_limit(counts.iter().map(|(_, count)| count).sum())?;
        let draw = |(distance, count): (u8, u64)| {
            self.draw(distance..=distance, count, &mut Random::for_distance(seed, distance))
        };
        counts.into_iter().try_for_each(draw)
    }

    pub fn finish(self) -> Vec<(Board, Board)> {
        self.drawn
    }

    /// Walks as many steps as are missing, until none is. That cannot overshoot.
    fn walk(&self, target: &Board, distance: u8, random: &mut Random) -> Result<Board, Error> {
        let (mut board, mut back, mut reached) = (*target, None, 0);
        while reached < distance {
            for _ in reached..distance {
                let ways = Move::ALL.into_iter().filter(|&step| Some(step) != back);
                let ways: Vec<(Move, Board)> =
                    ways.filter_map(|step| Some((step, board.moved(step)?))).collect();
                let (step, next) = ways[random.below(ways.len() as u64) as usize];
                (board, back) = (next, Some(step.opposite()));
            }
            reached = self.patterns.distance_within(&board, target, distance - 1)?.unwrap_or(distance);
        }
        Ok(board)
    }

    /// Tries shuffled boards whose Manhattan distance is 10 to 18 less, as is typical.
    fn pick(&self, target: &Board, distance: u8, random: &mut Random) -> Result<Board, Error> {
        let mut homes = [0; SHAPE.cells()];
        target.cells().iter().enumerate().for_each(|(cell, &tile)| homes[usize::from(tile)] = cell);
        let manhattan = |board: &Board| -> usize {
            let tiles = board.cells().iter().enumerate().filter(|&(_, &tile)| tile != 0);
            tiles.map(|(cell, &tile)| SHAPE.apart(cell, homes[usize::from(tile)])).sum()
        };
        loop {
            let wanted = usize::from(distance) - 10 - 2 * random.below(5) as usize;
            let mut board = shuffled(random);
            while manhattan(&board) != wanted || !board.reaches(target) {
                board = shuffled(random);
            }
            if self.patterns.distance_within(&board, target, distance)? == Some(distance) {
                return Ok(board);
            }
        }
    }
}

const fn ensure_within_limit(count: u64) -> Result<(), Error> {
    if count > MOST_BOARDS {
        Err(Error::Limit { most: MOST_BOARDS, what: "boards for a 4x4 scramble by distance" })
    } else {
        Ok(())
    }
}

fn shuffled(random: &mut Random) -> Board {
    let mut cells: [u8; SHAPE.cells()] = std::array::from_fn(|cell| cell as u8);
    for last in 1..cells.len() {
        cells.swap(last, random.below(last as u64 + 1) as usize);
    }
    Board::from_fn(SHAPE, |cell| cells[cell])
}

/// The boards at each distance up to `last`, sorted.
fn layers(target: Board, last: u8) -> Vec<Vec<Board>> {
    let mut layers = vec![vec![target]];
    for distance in 0..usize::from(last) {
        let neighbours = layers[distance]
            .iter()
            .flat_map(|board| Move::ALL.into_iter().filter_map(|step| board.moved(step)));
        let is_new = |board: &Board| layers[distance.saturating_sub(1)].binary_search(board).is_err();
        let mut layer: Vec<Board> = neighbours.filter(is_new).collect();
        layer.sort_unstable();
        layer.dedup();
        layers.push(layer);
    }
    layers
}
