//! Random boards of a chosen difficulty, from either engine.

use std::fmt;
use std::iter::{Fuse, FusedIterator};

use super::dealt::Dealer;
use super::deck::Random;
use super::layers::Layers;
use super::searched::{Sampler, Shuffles};
use super::{Difficulty, Engine};
use crate::error::Error;
use crate::puzzle::{Board, Shape};

impl Engine {
    /// With no `target`, each pair has its own.
    pub fn scramble(
        &self,
        shape: Shape,
        target: Option<Board>,
        difficulty: &Difficulty,
        count: u64,
        seed: u64,
    ) -> Result<Scrambles<'_>, Error> {
        let mut random = Random::new(seed);
        let source = match (self, difficulty) {
            (Self::Patterns(_), Difficulty::Solvable | Difficulty::Unsolvable) => {
                Source::Shuffled(Shuffles::new(target, *difficulty == Difficulty::Solvable, count)?)
            }
            (Self::Patterns(patterns), Difficulty::Within(distances)) => {
                let mut sampler = Sampler::new(patterns, target, distances)?;
                sampler.draw(distances.clone(), count, &mut random)?;
                Source::Listed(sampler.finish().into_iter())
            }
            _ => {
                let mut dealer = Dealer::new(self.complete()?, shape, target, difficulty)?;
                dealer.ensure(count)?;
                dealer.reserve(count)?;
                Source::Dealt(dealer)
            }
        };
        Ok(Scrambles { source, random, left: count })
    }

    pub fn scramble_per_distance(
        &self,
        shape: Shape,
        target: Option<Board>,
        difficulty: &Difficulty,
        most: u64,
        seed: u64,
    ) -> Result<Scrambles<'_>, Error> {
        let source = match (self, difficulty.distances()) {
            (Self::Patterns(patterns), Some(distances)) => {
                let mut sampler = Sampler::new(patterns, target, &distances)?;
                sampler.draw_each(distances, most, seed)?;
                Source::Listed(sampler.finish().into_iter())
            }
            _ => {
                Source::Layered(Layers::new(self.complete()?, shape, target, difficulty, most, seed)?.fuse())
            }
        };
        Ok(Scrambles { source, random: Random::new(seed), left: u64::MAX })
    }
}

/// The iterator of [`Table::scramble`](crate::Table::scramble) and its kin: each item is a start and its target.
pub struct Scrambles<'t> {
    source: Source<'t>,
    random: Random,
    left: u64,
}

enum Source<'t> {
    Dealt(Dealer<'t>),
    Layered(Fuse<Layers<'t>>),
    Shuffled(Shuffles),
    /// Drawn beforehand, since a search can fail.
    Listed(std::vec::IntoIter<(Board, Board)>),
}

impl Iterator for Scrambles<'_> {
    type Item = (Board, Board);

    fn next(&mut self) -> Option<Self::Item> {
        self.left = self.left.checked_sub(1)?;
        match &mut self.source {
            Source::Dealt(dealer) => Some(dealer.draw(&mut self.random)),
            Source::Shuffled(shuffles) => Some(shuffles.draw(&mut self.random)),
            Source::Layered(pairs) => pairs.next(),
            Source::Listed(pairs) => pairs.next(),
        }
    }
}

impl FusedIterator for Scrambles<'_> {}

impl fmt::Debug for Scrambles<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Scrambles").finish_non_exhaustive()
    }
}
