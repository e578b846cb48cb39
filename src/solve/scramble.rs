//! Random boards of a chosen difficulty, uniform and without repeats.
//!
//! The candidates are numbered, a [`Deck`] deals the numbers, and each number is turned into its pair.

use std::collections::btree_map::{BTreeMap, Entry};
use std::fmt;
use std::iter::FusedIterator;

use super::deck::{Deck, Random};
use super::{Difficulty, Engine};
use crate::complete::{Complete, Lens, Pool};
use crate::error::Error;
use crate::puzzle::{Board, Shape};

impl Engine {
    pub fn scramble(
        &self,
        target: &Board,
        difficulty: &Difficulty,
        count: u64,
        seed: u64,
    ) -> Result<Scrambles<'_>, Error> {
        Scrambles::new(self.complete()?, [*target], 1, difficulty, count, seed)
    }

    pub fn scramble_pairs(
        &self,
        shape: Shape,
        difficulty: &Difficulty,
        count: u64,
        seed: u64,
    ) -> Result<Scrambles<'_>, Error> {
        let models = (0..shape.cells()).map(|blank| Board::in_order(shape, blank));
        let arrangements = (1..shape.cells() as u64).product();
        Scrambles::new(self.complete()?, models, arrangements, difficulty, count, seed)
    }
}

/// The iterator of [`Table::scramble`](crate::Table::scramble) and its kin: each item is a start and its target.
pub struct Scrambles<'t> {
    /// By the first slot of their goal, which several families may share.
    pools: BTreeMap<usize, Pool<'t>>,
    /// Those that have pairs left to deal.
    families: Vec<Family>,
    unsolvable: bool,
    random: Random,
    left: u64,
}

/// The pairs whose target has its blank in one cell.
struct Family {
    /// The first target. The others rearrange its tiles.
    model: Board,
    first_slot: usize,
    /// A card is the number of a target times the size of the pool, plus the number of a start.
    deck: Deck,
}

impl<'t> Scrambles<'t> {
    /// The pairs whose targets are the first `arrangements` of each of `models`.
    fn new(
        table: &'t Complete,
        models: impl IntoIterator<Item = Board>,
        arrangements: u64,
        difficulty: &Difficulty,
        count: u64,
        seed: u64,
    ) -> Result<Self, Error> {
        let mut pools = BTreeMap::new();
        let mut families = Vec::new();
        for model in models {
            let slots = Lens::new(&model).slots();
            let first_slot = slots.start;
            let pool = match pools.entry(first_slot) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(new) => new.insert(match difficulty {
                    Difficulty::Solvable | Difficulty::Unsolvable => Pool::all(slots),
                    Difficulty::Within(wanted) => Pool::within(table, slots, wanted.clone())?,
                    Difficulty::Hardest => Pool::hardest(table, slots)?,
                }),
            };
            families.push(Family { model, first_slot, deck: Deck::new(arrangements * pool.len() as u64) });
        }
        families.retain(|family| family.deck.left() > 0);
        let available = families.iter().map(|family| family.deck.left()).sum();
        if count > available {
            return Err(Error::TooFewBoards { wanted: count, available });
        }
        let unsolvable = *difficulty == Difficulty::Unsolvable;
        Ok(Self { pools, families, unsolvable, random: Random::new(seed), left: count })
    }

    fn draw(&mut self) -> (Board, Board) {
        let chosen = self.random.below(self.families.len() as u64) as usize;
        let family = &mut self.families[chosen];
        let pool = &self.pools[&family.first_slot];
        let (card, starts) = (family.deck.deal(&mut self.random), pool.len() as u64);
        let target = rearranged(&family.model, card / starts);
        if family.deck.left() == 0 {
            self.families.remove(chosen);
        }
        let start = Lens::new(&target).board(pool.slot((card % starts) as usize));
        (if self.unsolvable { twin(&start) } else { start }, target)
    }
}

impl Iterator for Scrambles<'_> {
    type Item = (Board, Board);

    fn next(&mut self) -> Option<Self::Item> {
        self.left = self.left.checked_sub(1)?;
        Some(self.draw())
    }
}

impl FusedIterator for Scrambles<'_> {}

impl fmt::Debug for Scrambles<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Scrambles").field("left", &self.left).finish_non_exhaustive()
    }
}

/// Arrangement number `number` of the tiles of `model`, around the same blank. Number 0 is `model`.
fn rearranged(model: &Board, mut number: u64) -> Board {
    let mut tiles: Vec<u8> = model.cells().iter().copied().filter(|&tile| tile != 0).collect();
    Board::from_fn(model.shape(), |cell| {
        if cell == model.blank() {
            return 0;
        }
        let choices = tiles.len() as u64;
        let choice = number % choices;
        number /= choices;
        tiles.remove(choice as usize)
    })
}

/// `board` with tiles 1 and 2 swapped, which matches the solvable boards one to one with the others.
fn twin(board: &Board) -> Board {
    Board::from_fn(board.shape(), |cell| match board.cells()[cell] {
        1 => 2,
        2 => 1,
        tile => tile,
    })
}
