//! Some records of a file, in columns. Every job gets its records so, however they were read.

use tilebase::internal::text::Record;
use tilebase::{Board, Cells, Shape, Solver};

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
    /// The records that have no place in `pairs`, by index: large or labelled boards, or what is wrong with a bad one.
    others: Vec<(usize, Result<[Board; 2], String>)>,
}

pub struct Head {
    pub line: u64,
    /// `None` unless its cells are in `pairs`.
    pub size: Option<Shape>,
    /// Where its values end in `kept`.
    kept_end: u32,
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
pub enum Tiles<'a> {
    Cells(Shape, &'a [u8]),
    Board(&'a Board),
}

impl<'a> Case<'a> {
    pub fn new(start: &'a Board, target: &'a Board) -> Self {
        let [start, target] = [start, target].map(Tiles::Board);
        Self { start, target, known: None, moves: None, kept: KeptValues::default() }
    }

    #[inline(always)]
    pub fn boards(&self) -> [Board; 2] {
        [self.start.board(), self.target.board()]
    }
}

impl Tiles<'_> {
    #[inline]
    pub fn shape(self) -> Shape {
        match self {
            Self::Cells(shape, _) => shape,
            Self::Board(board) => board.shape(),
        }
    }

    #[inline(always)]
    pub fn board(self) -> Board {
        let board = match self {
            // As a constant, the commonest shape unrolls every loop.
            Self::Cells(EIGHT, cells) => Board::new(EIGHT, cells),
            Self::Cells(shape, cells) => Board::new(shape, cells),
            Self::Board(board) => return board.clone(),
        };
        board.expect("its cells have been checked")
    }
}

impl Batch {
    pub const fn len(&self) -> usize {
        self.heads.len()
    }

    /// Ends a record, whose cells, kept values and moves have been added.
    #[inline(always)]
    pub(super) fn seal(&mut self, size: Option<Shape>, line: u64) {
        self.heads.push(Head { line, size, kept_end: self.kept.values.len() as u32 });
    }

    /// Adds what the grammar has read: a record, or what is wrong with one.
    pub(super) fn push(&mut self, record: Result<Record, String>, has_moves: bool) {
        let padded = |board: &Board| {
            let mut cells = board.cells();
            std::array::from_fn(|_| cells.next().unwrap_or(0) as u8)
        };
        let (boards, moves, line) = match record {
            Ok(Record { start, target, moves, line }) => (Ok([start, target]), moves, line),
            Err(fault) => (Err(fault), None, 0),
        };
        let fits =
            |[start, _]: &&[Board; 2]| start.shape().cells() <= size_of::<Pair>() / 2 && !start.is_labelled();
        let (size, pair) =
            boards.iter().find(fits).map(|boards| (boards[0].shape(), boards.each_ref().map(padded))).unzip();
        self.others.extend(pair.is_none().then_some((self.len(), boards)));
        self.moves.extend(has_moves.then_some(moves));
        self.pairs.push(pair.unwrap_or_default());
        self.seal(size, line);
    }

    /// The starts and the targets from `index` on, for the kernel.
    pub fn cells(&self, index: usize) -> [Cells<'_>; 2] {
        let boards = |role: usize| self.pairs[index..].as_flattened().get(role..).unwrap_or_default();
        [0, 1].map(|role| Cells::numbers(boards(role).as_flattened(), size_of::<Pair>()))
    }

    /// The record at `index`, or what is wrong with it.
    #[inline(always)]
    pub fn case(&self, index: usize) -> Result<Case<'_>, &str> {
        let [start, target] = match self.heads[index].size {
            Some(shape) => {
                self.pairs[index].each_ref().map(|cells| Tiles::Cells(shape, &cells[..shape.cells()]))
            }
            None => {
                let (_, other) = &self.others[self.others.partition_point(|&(other, _)| other < index)];
                other.as_ref().map_err(String::as_str)?.each_ref().map(Tiles::Board)
            }
        };
        let moves = self.moves.get(index).and_then(Option::as_deref);
        Ok(Case { start, target, known: None, moves, kept: self.kept(index) })
    }

    /// Whether it has a board that is slow enough to be a task of its own.
    pub fn has_search(&self, solver: &Solver) -> bool {
        let mut runs = self.heads.chunk_by(|head, next| head.size == next.size);
        self.others.iter().any(|(_, boards)| boards.is_ok())
            || runs.any(|run| run[0].size.is_some_and(|size| solver.searches(size)))
    }

    pub fn kept(&self, index: usize) -> KeptValues<'_> {
        let start = index.checked_sub(1).map_or(0, |above| self.heads[above].kept_end);
        self.kept.values(start as usize..self.heads[index].kept_end as usize)
    }
}
