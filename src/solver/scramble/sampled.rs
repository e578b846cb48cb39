//! Random boards at exact distances, on sizes that need a search. They depend on true distances alone, and so on
//! neither the table nor the tuning of a search.
//!
//! Seeded output is a promise to users, so no step here may change.

use std::ops::RangeInclusive;

use super::deck::{Deck, Random};
use super::shuffled::{Seen, shuffled};
use super::{Draw, near};
use crate::error::Error;
use crate::memory;
use crate::puzzle::{Board, Metric, Move, Push, Shape};
use crate::solver::engine::Engine;

const MOST_BOARDS: u64 = 100_000;

/// Where tiles are alike, a farther board takes too long to prove past 16 cells, and some distances have none at all.
const MOST_LABELLED_MOVES: u8 = 40;
const MOST_TRIES: u32 = 2000;

/// With no table, the search for a distance in pushes tries a fair part of all the paths. There may be so many, or with
/// labels, whose bound is weaker, so many.
const MOST_PATHS: [u64; 2] = [3u64.pow(22), 3u64.pow(16)];
/// With one, a farther board is too rare.
const FARTHEST_WITH_TRACKS: u8 = 36;

/// In single moves on 4x4, the boards at a distance are listed up to here. Any later distance has over four times `MOST_BOARDS`.
const LAST_LISTED: u8 = 17;
/// On 4x4, boards come from random walks up to here. Any later distance is common among shuffled boards.
const LAST_WALKED: u8 = 44;

/// The pairs of `draw`. The `engine` has a budget that does not run out.
pub(super) fn sample(engine: &Engine<'_>, draw: &Draw) -> Result<Vec<(Board, Board)>, Error> {
    let distances = draw.difficulty.distances().ok_or(Error::Incomplete { shape: draw.shape })?;
    let mut sampler = Sampler::new(engine, draw, &distances)?;
    if draw.is_per_distance {
        let counts: Vec<(u8, u64)> =
            distances.map(|distance| (distance, draw.count.min(sampler.left_at(distance)))).collect();
        sampler.ensure_room(counts.iter().map(|(_, count)| count).sum())?;
        for (distance, count) in counts {
            sampler.draw(distance..=distance, count, &mut Random::for_distance(draw.seed, distance))?;
        }
    } else {
        let available = distances.clone().map(|distance| sampler.left_at(distance)).sum();
        if draw.count > available {
            return Err(Error::TooFewBoards { wanted: draw.count, available, greatest: None });
        }
        sampler.ensure_room(draw.count)?;
        sampler.draw(distances, draw.count, &mut Random::new(draw.seed))?;
    }
    Ok(sampler.drawn)
}

/// Fails if a board that is so far is too rare, or takes too long to prove.
fn ensure_reach(engine: &Engine<'_>, shape: Shape, distance: u8) -> Result<(), Error> {
    let is_labelled = matches!(engine, Engine::Labelled(_));
    let has_table = !is_labelled && engine.searcher().is_some_and(|searcher| searcher.aid.has_table());
    let mut what = match is_labelled {
        true => "moves for a scramble by distance with these labels",
        false => "moves for a scramble by distance on this size",
    };
    let most = match (engine.metric(), shape.wide().rows(), shape.cells()) {
        (Metric::Multi, ..) if has_table => FARTHEST_WITH_TRACKS,
        (Metric::Multi, ..) => {
            if shape == Shape::FIFTEEN_PUZZLE && !is_labelled {
                what = "moves for a scramble by distance with no multi-tile table: generate that for more";
            }
            let branches = [shape.wide().cols() - 1, shape.wide().rows() - 1].into_iter().cycle();
            let paths = branches
                .scan(1, |paths, branches| Some(*paths * branches as u64).inspect(|&more| *paths = more));
            paths.take_while(|&paths| paths <= MOST_PATHS[usize::from(is_labelled)]).count() as u8
        }
        _ if is_labelled && !shape.is_soon_proved() => MOST_LABELLED_MOVES,
        (_, 3, 12) => 44,
        (_, 2, 12) => 60,
        (_, 2, 14) => 80,
        (_, 2, 16) => 100,
        (_, _, ..=25) => 64,
        _ => 50,
    };
    if distance > most { Err(Error::Limit { most: most.into(), what }) } else { Ok(()) }
}

fn is_plain_fifteen(target: &Board, metric: Metric) -> bool {
    target.shape() == Shape::FIFTEEN_PUZZLE && !target.is_labelled() && metric == Metric::Single
}

struct Sampler<'t> {
    engine: &'t Engine<'t>,
    draw: &'t Draw,
    /// Where the target is fixed: how many boards are left at each distance that could run out.
    left: Vec<u64>,
    /// On 4x4: those boards themselves, and the numbers of the ones not yet drawn.
    listed: Vec<(Deck, Vec<Board>)>,
    drawn: Vec<(Board, Board)>,
    seen: Seen,
    /// The stretches that have been walked since the last new board.
    tries: u32,
}

impl<'t> Sampler<'t> {
    fn new(engine: &'t Engine<'t>, draw: &'t Draw, distances: &RangeInclusive<u8>) -> Result<Self, Error> {
        ensure_reach(engine, draw.shape, *distances.end())?;
        let (enough, mut left, mut listed) = (draw.count.min(MOST_BOARDS) + 1, Vec::new(), Vec::new());
        match &draw.target {
            Some(target) if !is_plain_fifteen(target, engine.metric()) => {
                let cells = if target.is_labelled() { draw.shape.cells() } else { 0 };
                memory::ensure_available(enough as usize * 4 * size_of::<u16>() * cells)?;
                // Up to the limit, each distance has more boards than the one before.
                left = near::counts(target, engine.metric(), *distances.end(), enough);
            }
            Some(target) if *distances.start() <= LAST_LISTED => {
                for boards in near::boards(target, LAST_LISTED.min(*distances.end())) {
                    left.push(boards.len() as u64);
                    listed.push((Deck::new(boards.len() as u64), boards));
                }
            }
            _ => {}
        }
        Ok(Self { engine, tries: 0, draw, left, listed, drawn: Vec::new(), seen: Seen::default() })
    }

    /// The distance, or `None` if it is more than `most`.
    fn distance_within(&self, start: &Board, target: &Board, most: u8) -> Result<Option<u8>, Error> {
        let distance = self.engine.distance_within(start, target, most.into())?;
        Ok(distance.ok_or_else(|| self.engine.gave_up(None))?.map(|distance| distance as u8))
    }

    /// How many more pairs there are at `distance`, as far as any draw can tell.
    fn left_at(&self, distance: u8) -> u64 {
        self.left.get(usize::from(distance)).copied().unwrap_or(u32::MAX.into())
    }

    fn ensure_room(&self, count: u64) -> Result<(), Error> {
        if count > MOST_BOARDS {
            return Err(Error::Limit {
                most: MOST_BOARDS,
                what: "boards for a scramble by distance that needs a search",
            });
        }
        memory::ensure_available(count as usize * 2 * size_of::<u16>() * self.draw.shape.cells())
    }

    /// Draws `count` pairs, each at a distance chosen evenly among those that have any left.
    fn draw(&mut self, distances: RangeInclusive<u8>, count: u64, random: &mut Random) -> Result<(), Error> {
        for _ in 0..count {
            let open: Vec<u8> = distances.clone().filter(|&distance| self.left_at(distance) > 0).collect();
            let distance = open[random.below(open.len() as u64) as usize];
            let pair = loop {
                let target = self.draw.target.clone().unwrap_or_else(|| shuffled(self.draw.shape, random));
                let start = match self.listed.get_mut(usize::from(distance)) {
                    Some((deck, boards)) => boards[deck.deal(random) as usize].clone(),
                    None if is_plain_fifteen(&target, self.engine.metric()) && distance > LAST_WALKED => {
                        self.pick(&target, distance, random)?
                    }
                    None => self.walk(&target, distance, random)?,
                };
                let is_new = self.seen.is_new(&start, &target);
                if self.engine.searcher().is_some_and(|searcher| !searcher.watch.report_drawn(is_new.into()))
                {
                    return Err(self.engine.gave_up(None));
                }
                if is_new {
                    break (start, target);
                }
            };
            self.tries = 0;
            self.drawn.push(pair);
            if let Some(left) = self.left.get_mut(usize::from(distance)) {
                *left -= 1;
            }
        }
        Ok(())
    }

    /// Walks as many moves as are missing, until none is. That cannot overshoot.
    fn walk(&mut self, target: &Board, distance: u8, random: &mut Random) -> Result<Board, Error> {
        let (metric, mut board, mut last, mut reached) = (self.engine.metric(), target.clone(), None, 0);
        while reached < distance {
            self.tries += u32::from(target.is_labelled());
            if self.tries > MOST_TRIES {
                let what =
                    "tries for one board, and those at this distance are too rare: ask for nearer ones";
                return Err(Error::Limit { most: MOST_TRIES.into(), what });
            }
            for _ in reached..distance {
                let onward = Move::ALL.into_iter().filter(|&step| metric.may_follow(last, step));
                let mut ways: Vec<Push> = metric.pushes(board.shape(), board.blank(), onward).collect();
                for step in ways.swap_remove(random.below(ways.len() as u64) as usize) {
                    board.play(step);
                    last = Some(step);
                }
            }
            reached = self.distance_within(&board, target, distance - 1)?.unwrap_or(distance);
        }
        Ok(board)
    }

    /// Tries shuffled boards whose Manhattan distance is 10 to 18 less, as is typical on 4x4.
    fn pick(&self, target: &Board, distance: u8, random: &mut Random) -> Result<Board, Error> {
        let shape = target.shape();
        loop {
            let wanted = usize::from(distance) - 10 - 2 * random.below(5) as usize;
            let mut board = shuffled(shape, random);
            while board.manhattan(target) != wanted || !board.reaches(target) {
                board = shuffled(shape, random);
            }
            if self.distance_within(&board, target, distance)? == Some(distance) {
                return Ok(board);
            }
        }
    }
}
