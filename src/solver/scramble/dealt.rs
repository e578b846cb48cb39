//! Random boards from a complete table, uniform and without repeats.
//!
//! The candidates are numbered, a [`Deck`] deals the numbers, and each number is turned into its pair.

use std::collections::btree_map::{BTreeMap, Entry};
use std::ops::Range;

use super::Difficulty;
use super::deck::{Deck, Random, ensure_dealable};
use crate::complete::{Complete, Lens, Pool};
use crate::error::Error;
use crate::puzzle::{Board, Shape};

pub(super) struct Dealer<'t> {
    /// By the first slot of their goal, which several families may share.
    pools: BTreeMap<usize, Pool<'t>>,
    /// Those that have pairs left to deal.
    families: Vec<Family>,
    unsolvable: bool,
}

/// The pairs whose target has its blank in one cell.
struct Family {
    /// The first target. The others rearrange its tiles.
    model: Board,
    first_slot: usize,
    /// A card is the number of a target times the size of the pool, plus the number of a start.
    deck: Deck,
}

impl<'t> Dealer<'t> {
    /// With no `target`, every board of `shape` is one.
    pub fn new(
        table: &'t Complete,
        shape: Shape,
        target: Option<&Board>,
        difficulty: &Difficulty,
    ) -> Result<Self, Error> {
        Self::of(shape, target, *difficulty == Difficulty::Unsolvable, |slots| match difficulty {
            Difficulty::Solvable | Difficulty::Unsolvable => Ok(Pool::all(slots)),
            Difficulty::Within(wanted) => Pool::within(table, slots, wanted.clone()),
            Difficulty::Hardest => Pool::hardest(table, slots),
        })
    }

    /// All the solvable pairs, or all the others, which needs no table.
    pub fn uniform(shape: Shape, target: Option<&Board>, unsolvable: bool) -> Result<Self, Error> {
        Self::of(shape, target, unsolvable, |slots| Ok(Pool::all(slots)))
    }

    fn of(
        shape: Shape,
        target: Option<&Board>,
        unsolvable: bool,
        pool: impl Fn(Range<usize>) -> Result<Pool<'t>, Error>,
    ) -> Result<Self, Error> {
        let (models, arrangements): (Vec<Board>, u64) = match target {
            Some(target) => (vec![target.clone()], 1),
            None => (
                (0..shape.cells()).map(|blank| Board::in_order(shape, blank)).collect(),
                (1..shape.cells() as u64).product(),
            ),
        };
        let mut pools = BTreeMap::new();
        let mut families = Vec::new();
        for model in models {
            let slots = Lens::new(&model).slots();
            let first_slot = slots.start;
            let pool = match pools.entry(first_slot) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(new) => new.insert(pool(slots)?),
            };
            families.push(Family { model, first_slot, deck: Deck::new(arrangements * pool.len() as u64) });
        }
        families.retain(|family| family.deck.left() > 0);
        Ok(Self { pools, families, unsolvable })
    }

    pub fn left(&self) -> u64 {
        self.families.iter().map(|family| family.deck.left()).sum()
    }

    /// Fails unless so many pairs are left.
    pub fn ensure(&self, wanted: u64) -> Result<(), Error> {
        let available = self.left();
        if wanted <= available {
            return Ok(());
        }
        let greatest =
            self.pools.values().filter(|_| available == 0).filter_map(Pool::greatest_distance).max();
        Err(Error::TooFewBoards { wanted, available, greatest })
    }

    /// Claims the memory for drawing `count` pairs, which fall on the families about evenly.
    pub fn reserve(&mut self, count: u64) -> Result<(), Error> {
        self.ensure(count)?;
        ensure_dealable(count)?;
        let share = count / self.families.len().max(1) as u64;
        self.families.iter_mut().try_for_each(|family| family.deck.reserve(count.min(share + share / 32)))
    }

    /// One of the pairs that are left.
    pub fn draw(&mut self, random: &mut Random) -> (Board, Board) {
        let chosen = random.below(self.families.len() as u64) as usize;
        let family = &mut self.families[chosen];
        let pool = &self.pools[&family.first_slot];
        let (card, starts) = (family.deck.deal(random), pool.len() as u64);
        let target = rearranged(&family.model, card / starts);
        if family.deck.left() == 0 {
            self.families.remove(chosen);
        }
        let start = Lens::new(&target).board(pool.slot((card % starts) as usize));
        (if self.unsolvable { start.twin() } else { start }, target)
    }
}

/// Arrangement number `number` of the tiles of `model`, around the same blank. Number 0 is `model`.
fn rearranged(model: &Board, mut number: u64) -> Board {
    let mut tiles: Vec<u16> = model.cells().filter(|&tile| tile != 0).collect();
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
