//! Random boards of a chosen difficulty, uniform and without repeats.
//!
//! The candidates are numbered, a [`Deck`] deals the numbers, and each number is turned into its pair.

use std::collections::btree_map::{BTreeMap, Entry};
use std::fmt;
use std::iter::FusedIterator;

use super::Difficulty;
use super::deck::{Deck, Random};
use super::pool::Pool;
use crate::index::Lens;
use crate::puzzle::{Board, Shape};
use crate::{Error, Table};

impl Table {
    /// Draws `count` different starts for `target`, each uniformly from those of `difficulty`.
    ///
    /// One `seed` gives the same boards on every platform and in every release, and a greater `count`
    /// only adds to them.
    ///
    /// ```
    /// use tilebase::{Board, Difficulty, Shape, Table};
    ///
    /// let table = Table::find(Shape::EIGHT_PUZZLE)?;
    /// for (start, target) in table.scramble(&Board::standard(table.shape()), &Difficulty::Hardest, 2, 7)? {
    ///     assert_eq!(table.distance(&start, &target)?, Some(31));
    /// }
    /// # Ok::<(), tilebase::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Fewer than `count` such boards exist, the target and the table differ in shape, or the table is
    /// damaged.
    pub fn scramble(
        &self,
        target: &Board,
        difficulty: &Difficulty,
        count: u64,
        seed: u64,
    ) -> Result<Scrambles<'_>, Error> {
        Scrambles::new(self, [*target], 1, difficulty, count, seed)
    }

    /// As [`scramble`](Self::scramble), but each of the `count` different pairs has a random target of
    /// its own, drawn uniformly from those that have a start of `difficulty`.
    ///
    /// # Errors
    ///
    /// Fewer than `count` such pairs exist, `shape` is not the table's, or the table is damaged.
    pub fn scramble_pairs(
        &self,
        shape: Shape,
        difficulty: &Difficulty,
        count: u64,
        seed: u64,
    ) -> Result<Scrambles<'_>, Error> {
        let models = (0..shape.cells()).map(|blank| Board::in_order(shape, blank));
        let arrangements = (1..shape.cells() as u64).product();
        Scrambles::new(self, models, arrangements, difficulty, count, seed)
    }
}

/// The iterator of [`Table::scramble`] and [`Table::scramble_pairs`]: each item is a start and its target.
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
        table: &'t Table,
        models: impl IntoIterator<Item = Board>,
        arrangements: u64,
        difficulty: &Difficulty,
        count: u64,
        seed: u64,
    ) -> Result<Self, Error> {
        let mut pools = BTreeMap::new();
        let mut families = Vec::new();
        for model in models {
            let slots = table.lens(&model, &model)?.slots();
            let first_slot = slots.start;
            let pool = match pools.entry(first_slot) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(new) => new.insert(Pool::new(table, slots, difficulty)?),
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
