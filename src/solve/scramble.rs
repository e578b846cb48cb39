//! Random boards of a chosen difficulty, from any engine.

use std::fmt;
use std::iter::{Fuse, FusedIterator};
use std::ops::RangeInclusive;

use super::dealt::Dealer;
use super::deck::Random;
use super::layers::Layers;
use super::sampled::{Prover, sample};
use super::shuffled::Shuffles;
use super::{Difficulty, Engine};
use crate::bounded::Searcher;
use crate::error::Error;
use crate::puzzle::{Board, Shape};

/// What a scramble is to draw.
pub struct Draw {
    /// That of every board.
    pub size: Shape,
    /// With none, each pair has its own.
    pub target: Option<Board>,
    /// Which starts will do.
    pub difficulty: Difficulty,
    /// How many pairs.
    pub count: u64,
    /// Whether it is up to `count` at each distance.
    pub is_per_distance: bool,
    /// It fixes the pairs.
    pub seed: u64,
}

impl Draw {
    /// Whether it needs no distances, and so neither a table nor a search.
    pub fn is_uniform(&self) -> bool {
        matches!(self.difficulty, Difficulty::Solvable | Difficulty::Unsolvable) && !self.is_per_distance
    }

    /// The pairs of a [uniform](Self::is_uniform) draw.
    pub(crate) fn uniform(&self) -> Result<Pairs<'static>, Error> {
        let unsolvable = self.difficulty == Difficulty::Unsolvable;
        let source = match self.size.has_complete_table() {
            true => Source::Dealt(Dealer::uniform(self.size, self.target.as_ref(), unsolvable)?),
            false => {
                Source::Shuffled(Shuffles::new(self.size, self.target.clone(), !unsolvable, self.count)?)
            }
        };
        self.from(source)
    }

    /// The pairs of any other draw, on a size that has no table.
    pub(crate) fn searched(&self, searcher: &Searcher<'_>) -> Result<Pairs<'static>, Error> {
        self.sampled(Prover::Searcher(searcher), self.difficulty.distances().unwrap_or(0..=u8::MAX))
    }

    /// The pairs of any other draw on 4x4.
    pub(crate) fn searched_by(&self, engine: &Engine) -> Result<Pairs<'static>, Error> {
        match (engine, self.difficulty.distances()) {
            (Engine::Patterns(patterns), Some(distances)) => {
                self.sampled(Prover::Patterns(patterns), distances)
            }
            _ => Err(Error::Incomplete { shape: Shape::FIFTEEN_PUZZLE }),
        }
    }

    /// The pairs of any draw, on a size that `engine` serves.
    pub(crate) fn by<'t>(&self, engine: &'t Engine, shape: Shape) -> Result<Pairs<'t>, Error> {
        let (Self { difficulty, count, seed, .. }, target) = (self, self.target.as_ref());
        match engine {
            _ if self.is_uniform() => self.uniform(),
            Engine::Patterns(_) => self.searched_by(engine),
            Engine::Complete(table) if self.is_per_distance => self
                .from(Source::Layered(Layers::new(table, shape, target, difficulty, *count, *seed)?.fuse())),
            Engine::Complete(table) => {
                self.from(Source::Dealt(Dealer::new(table, shape, target, difficulty)?))
            }
        }
    }

    fn sampled(&self, prover: Prover<'_>, distances: RangeInclusive<u8>) -> Result<Pairs<'static>, Error> {
        self.from(Source::Listed(sample(prover, self, distances)?.into_iter()))
    }

    fn from<'t>(&self, mut source: Source<'t>) -> Result<Pairs<'t>, Error> {
        if let Source::Dealt(dealer) = &mut source {
            dealer.reserve(self.count)?;
        }
        let left = if self.is_per_distance { u64::MAX } else { self.count };
        Ok(Pairs { source, random: Random::new(self.seed), left })
    }
}

/// The starts and the targets of a [`Draw`].
pub struct Pairs<'t> {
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

impl Iterator for Pairs<'_> {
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

/// The iterator of [`Table::scramble`](crate::Table::scramble) and its kin: each item is a start and its target.
pub struct Scrambles<'t>(pub(crate) Pairs<'t>);

impl Iterator for Scrambles<'_> {
    type Item = (Board, Board);

    fn next(&mut self) -> Option<Self::Item> {
        self.0.next()
    }
}

impl FusedIterator for Scrambles<'_> {}

impl fmt::Debug for Scrambles<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Scrambles").finish_non_exhaustive()
    }
}
