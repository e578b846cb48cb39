//! Random boards of a chosen difficulty.
//!
//! There are several sources, since no one method serves every shape and difficulty. Seeds pin each of them.

mod dealt;
mod deck;
mod difficulty;
mod labelled;
mod layered;
mod near;
mod sampled;
mod shuffled;

use std::fmt;
use std::iter::FusedIterator;

use self::dealt::Dealer;
use self::deck::Random;
pub use self::difficulty::Difficulty;
use self::layered::Layers;
use self::shuffled::Shuffles;
use super::Solver;
use super::engine::Engine;
use crate::error::Error;
use crate::puzzle::{Board, Shape};
use crate::search::Rigour;

/// What [`Solver::draw`] is to draw.
#[derive(Clone, Debug)]
pub struct Draw {
    /// That of every board.
    pub shape: Shape,
    /// With none, each pair has its own, drawn uniformly from those that have such a start.
    pub target: Option<Board>,
    /// Which starts will do.
    pub difficulty: Difficulty,
    /// How many different pairs. A greater count only adds to them.
    pub count: u64,
    /// Whether it is up to `count` at each distance, nearest first.
    pub is_per_distance: bool,
    /// One seed gives the same pairs on every platform and in every release.
    pub seed: u64,
}

impl Draw {
    /// Solvable starts for one `target`.
    pub fn new(target: Board, count: u64, seed: u64) -> Self {
        let pairs = Self::pairs(target.shape(), count, seed);
        Self { target: Some(target), ..pairs }
    }

    /// Solvable pairs, each with a target of its own.
    pub const fn pairs(shape: Shape, count: u64, seed: u64) -> Self {
        Self { shape, target: None, difficulty: Difficulty::Solvable, count, is_per_distance: false, seed }
    }
}

impl Solver {
    /// Draws `count` different starts for a `target`. One `seed` gives the same boards everywhere.
    ///
    /// ```
    /// use tilebase::{Board, Difficulty, Shape, Solver};
    ///
    /// let (solver, target) = (Solver::new(), Board::standard(Shape::EIGHT_PUZZLE));
    /// for start in solver.scramble(&target, &Difficulty::Hardest, 2, 7)? {
    ///     assert_eq!(solver.distance(&start, &target)?, Some(31));
    /// }
    /// # Ok::<(), tilebase::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Those of [`draw`](Self::draw).
    pub fn scramble(
        &self,
        target: &Board,
        difficulty: &Difficulty,
        count: u64,
        seed: u64,
    ) -> Result<impl FusedIterator<Item = Board> + Send + use<'_>, Error> {
        let draw = Draw { difficulty: difficulty.clone(), ..Draw::new(target.clone(), count, seed) };
        Ok(self.draw(&draw)?.map(|(start, _)| start))
    }

    /// Draws pairs of a start and its target, uniformly and without repeats.
    ///
    /// The limit is 250,000,000, or 1,000,000 at each distance, and the memory, up to 40 bytes a board, is claimed at
    /// once. A draw by distance needs the table on 12 cells. Past that, it is searched for before this returns and is not
    /// uniform, and its limits are 100,000 boards and a number of moves: 44 on 3x4, 60 on 2x6, 80 on 2x7, 100 on 2x8,
    /// 64 on the others of up to 25 cells, and 50 past that. In the multi-tile metric they are 36 on 4x4 with its table,
    /// and else fewer as the sides grow: 22 on 4x4, and 11 on 10x10.
    ///
    /// A target with labels gives boards of those. Where tiles are alike, any distance is drawn uniformly if at most 20
    /// million boards can be told apart. Otherwise it is searched for, and past 16 cells the limit is 40 moves.
    ///
    /// # Errors
    ///
    /// [`Error::TooFewBoards`], [`Error::Limit`] or [`Error::NoMemory`] if it asks for too much.
    pub fn draw(&self, draw: &Draw) -> Result<Scrambles<'_>, Error> {
        let &Draw { shape, ref difficulty, count, is_per_distance, seed, .. } = draw;
        let (target, is_solvable) = (draw.target.as_ref(), *difficulty != Difficulty::Unsolvable);
        if let Some(target) = target.map(Board::shape).filter(|&other| other != shape) {
            return Err(Error::ShapeMismatch { start: shape, target });
        } else if let Some(target) = target.filter(|target| target.is_labelled()) {
            return self.draw_labelled(draw, target);
        }
        let is_uniform =
            matches!(difficulty, Difficulty::Solvable | Difficulty::Unsolvable) && !is_per_distance;
        let table = || self.tables.get(shape)?.contents.complete();
        let mut random = Random::new(seed);
        // WebAssembly has no files, and so no table of 12 cells.
        let lacks_table = cfg!(target_family = "wasm") && shape.cells() == 12 && !is_uniform;
        let is_searched = !shape.has_complete_table() || lacks_table;
        let pairs: Box<dyn Iterator<Item = (Board, Board)> + Send + '_> = if is_searched {
            // The boards depend on true distances alone, and so on no effort.
            let searcher = self.searcher(shape, Rigour::Exact)?.unbudgeted();
            if is_uniform {
                let mut shuffles = Shuffles::new(shape, target.cloned(), is_solvable, count)?;
                Box::new((0..count).map(move |_| shuffles.draw(&mut random)))
            } else {
                Box::new(sampled::sample(&Engine::Search(searcher.into()), draw)?.into_iter())
            }
        } else if is_per_distance {
            Box::new(Layers::new(table()?, shape, target, difficulty, count, seed)?.fuse())
        } else {
            let mut dealer = match is_uniform {
                true => Dealer::uniform(shape, target, !is_solvable)?,
                false => Dealer::new(table()?, shape, target, difficulty)?,
            };
            dealer.reserve(count)?;
            Box::new((0..count).map(move |_| dealer.draw(&mut random)))
        };
        Ok(Scrambles(pairs))
    }
}

/// The iterator of [`Solver::draw`]: each item is a start and its target.
pub struct Scrambles<'a>(Box<dyn Iterator<Item = (Board, Board)> + Send + 'a>);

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
