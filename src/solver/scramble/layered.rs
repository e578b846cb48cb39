//! Boards from a complete table, a distance at a time.

use std::ops::RangeInclusive;

use super::Difficulty;
use super::dealt::Dealer;
use super::deck::Random;
use crate::complete::Complete;
use crate::error::Error;
use crate::puzzle::{Board, Shape};

/// Later distances are dealt while iterating, where a lack of memory could not be reported.
const MOST_PER_DISTANCE: u64 = 1_000_000;

/// Up to `most` pairs at each of some distances, nearest first. Only one distance is indexed at a time.
pub(super) struct Layers<'t> {
    table: &'t Complete,
    shape: Shape,
    target: Option<Board>,
    /// Those after the current one.
    distances: RangeInclusive<u8>,
    most: u64,
    seed: u64,
    current: Layer<'t>,
}

struct Layer<'t> {
    dealer: Dealer<'t>,
    random: Random,
    left: u64,
}

impl<'t> Layers<'t> {
    pub fn new(
        table: &'t Complete,
        shape: Shape,
        target: Option<&Board>,
        difficulty: &Difficulty,
        most: u64,
        seed: u64,
    ) -> Result<Self, Error> {
        if most.min(Dealer::new(table, shape, target, &Difficulty::Solvable)?.left()) > MOST_PER_DISTANCE {
            return Err(Error::Limit { most: MOST_PER_DISTANCE, what: "boards at each distance" });
        }
        let mut distances = difficulty.distances();
        let first = distances.as_mut().and_then(Iterator::next);
        let dealer = Dealer::new(
            table,
            shape,
            target,
            &first.map_or(difficulty.clone(), |first| Difficulty::Within(first..=first)),
        )?;
        dealer.ensure(most.min(1))?;
        let current = Layer::new(dealer, most, Random::for_distance(seed, first.unwrap_or(u8::MAX)));
        Ok(Self {
            table,
            shape,
            target: target.cloned(),
            distances: distances.unwrap_or(RangeInclusive::new(1, 0)),
            most,
            seed,
            current,
        })
    }
}

impl<'t> Layer<'t> {
    fn new(dealer: Dealer<'t>, most: u64, random: Random) -> Self {
        Self { left: most.min(dealer.left()), dealer, random }
    }
}

impl Iterator for Layers<'_> {
    type Item = (Board, Board);

    fn next(&mut self) -> Option<Self::Item> {
        if self.current.left == 0 {
            let distance = self.distances.next()?;
            let dealer = Dealer::new(
                self.table,
                self.shape,
                self.target.as_ref(),
                &Difficulty::Within(distance..=distance),
            );
            let dealer = dealer.expect("the first distance has checked the same blocks");
            self.current = Layer::new(dealer, self.most, Random::for_distance(self.seed, distance));
        }
        // No distance is empty but those past the greatest.
        self.current.left = self.current.left.checked_sub(1)?;
        Some(self.current.dealer.draw(&mut self.current.random))
    }
}
