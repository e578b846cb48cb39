//! Some records of a file, in columns. Every job gets its records so, however they were read.

use tilebase::{Board, Cells, Shape};

use super::keep::{Kept, KeptValues};

const EIGHT: Shape = Shape::EIGHT_PUZZLE;

/// The cells of a start and of its target, each followed by anything up to the length of a vector.
pub type Pair = [[u8; 16]; 2];

#[derive(Default)]
pub struct Batch {
    pub heads: Vec<Head>,
    pub(super) pairs: Vec<Pair>,
    pub(super) kept: Kept,
    /// Empty where nobody's moves are wanted.
    pub moves: Vec<Option<String>>,
    /// The index of each bad record, and what is wrong with it.
    faults: Vec<(usize, String)>,
}

pub struct Head {
    pub line: u64,
    /// `None` for a bad record.
    pub shape: Option<Shape>,
    /// Where its values end in `kept`.
    kept_end: u32,
}

/// A record, as a grammar reads it.
pub struct Record {
    pub start: Board,
    pub target: Board,
    /// Someone's solution, if it was asked for and is there.
    pub moves: Option<String>,
    /// The line that it starts on.
    pub line: u64,
}

/// A sound record, as a job sees it.
#[derive(Clone, Copy, PartialEq)]
pub struct Case<'a> {
    pub start: Tiles<'a>,
    pub target: Tiles<'a>,
    /// The distance, if it has been looked up.
    pub known: Option<Option<u8>>,
    pub moves: Option<&'a str>,
    pub kept: KeptValues<'a>,
}

/// A sound board, where it lies. A row whose distance is known needs no more.
#[derive(Clone, Copy, PartialEq)]
pub struct Tiles<'a>(pub Shape, pub &'a [u8]);

impl<'a> Case<'a> {
    pub fn new(start: &'a Board, target: &'a Board) -> Self {
        let [start, target] = [start, target].map(|board| Tiles(board.shape(), board.cells()));
        Self { start, target, known: None, moves: None, kept: KeptValues::default() }
    }

    #[inline(always)]
    pub fn boards(&self) -> [Board; 2] {
        [self.start.board(), self.target.board()]
    }
}

impl Tiles<'_> {
    #[inline(always)]
    pub fn board(self) -> Board {
        // As a constant, the commonest shape unrolls every loop.
        let board = if self.0 == EIGHT { Board::new(EIGHT, self.1) } else { Board::new(self.0, self.1) };
        board.expect("its cells have been checked")
    }
}

impl Batch {
    pub const fn len(&self) -> usize {
        self.heads.len()
    }

    /// Ends a record, whose cells, kept values and moves have been added.
    #[inline(always)]
    pub(super) fn seal(&mut self, shape: Option<Shape>, line: u64) {
        self.heads.push(Head { line, shape, kept_end: self.kept.values.len() as u32 });
    }

    /// Adds what the grammar has read: a record, or what is wrong with one.
    pub(super) fn push(&mut self, record: Result<Record, String>, has_moves: bool) {
        let padded = |board: Board| std::array::from_fn(|cell| board.cells().get(cell).copied().unwrap_or(0));
        let (pair, shape, moves, line) = match record {
            Ok(Record { start, target, moves, line }) => {
                ([start, target].map(padded), Some(start.shape()), moves, line)
            }
            Err(fault) => {
                self.faults.push((self.len(), fault));
                Default::default()
            }
        };
        self.moves.extend(has_moves.then_some(moves));
        self.pairs.push(pair);
        self.seal(shape, line);
    }

    /// The starts and the targets from `index` on, for the kernel.
    pub fn cells(&self, index: usize) -> [Cells<'_>; 2] {
        let boards = |role: usize| self.pairs[index..].as_flattened().get(role..).unwrap_or_default();
        [0, 1].map(|role| Cells::numbers(boards(role).as_flattened(), size_of::<Pair>()))
    }

    /// The record at `index`, or what is wrong with it.
    #[inline(always)]
    pub fn case(&self, index: usize) -> Result<Case<'_>, &str> {
        let Some(shape) = self.heads[index].shape else {
            return Err(&self.faults[self.faults.partition_point(|&(bad, _)| bad < index)].1);
        };
        let [start, target] = self.pairs[index].each_ref().map(|cells| Tiles(shape, &cells[..shape.cells()]));
        let moves = self.moves.get(index).and_then(Option::as_deref);
        Ok(Case { start, target, known: None, moves, kept: self.kept(index) })
    }

    pub fn kept(&self, index: usize) -> KeptValues<'_> {
        let start = index.checked_sub(1).map_or(0, |above| self.heads[above].kept_end);
        self.kept.values(start as usize..self.heads[index].kept_end as usize)
    }
}
