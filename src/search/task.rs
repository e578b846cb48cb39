//! A pair as one board, whose tiles are named for their cells in the target.

use std::ops::Range;

use crate::puzzle::{Board, Move, Shape};

/// It is solved when each cell holds its own number.
#[derive(Clone)]
pub struct Task {
    pub shape: Shape,
    /// For each cell: where its tile belongs.
    pub homes: Vec<u16>,
    pub blank: usize,
}

/// A rectangle of cells.
#[derive(Clone)]
pub struct Region {
    pub rows: Range<usize>,
    pub cols: Range<usize>,
}

impl Task {
    /// The two have one shape.
    pub fn new(start: &Board, target: &Board) -> Self {
        let homes = inverse(target.cells());
        let homes = start.cells().map(|tile| homes[usize::from(tile)]).collect();
        Self { shape: start.shape(), homes, blank: start.blank() }
    }

    pub fn home(&self, cell: usize) -> usize {
        self.homes[cell].into()
    }

    pub fn blank_home(&self) -> usize {
        self.home(self.blank)
    }

    /// The same, once it is [upright](Self::upright).
    pub fn blank_home_upright(&self) -> usize {
        self.upright(Move::ALL).0.blank_home()
    }

    /// For each tile: its cell.
    pub fn places(&self) -> Vec<u16> {
        inverse(self.homes.iter().copied())
    }

    /// The sum of each tile's rows and columns from home. A move changes it by one.
    pub fn manhattan(&self) -> usize {
        let tiles = (0..self.shape.cells()).filter(|&cell| cell != self.blank);
        tiles.map(|cell| self.shape.apart(cell, self.home(cell))).sum()
    }

    /// From the target to the start.
    pub fn reversed(&self) -> Self {
        Self { shape: self.shape, homes: self.places(), blank: self.blank_home() }
    }

    /// Transposed if it is wider than it is tall, with what some `steps` then become.
    pub fn upright(&self, steps: [Move; 4]) -> (Self, [Move; 4]) {
        let (shape, rows, cols) = (self.shape.tall(), self.shape.rows(), self.shape.cols());
        if shape == self.shape {
            return (self.clone(), steps);
        }
        let turned = |cell: usize| cell % cols * rows + cell / cols;
        let homes = (0..shape.cells()).map(|cell| turned(self.home(cell % rows * cols + cell / rows)) as u16);
        let turn = |step: Move| match step {
            Move::Down => Move::Right,
            Move::Left => Move::Up,
            Move::Right => Move::Down,
            Move::Up => Move::Left,
        };
        (Self { shape, homes: homes.collect(), blank: turned(self.blank) }, steps.map(turn))
    }

    /// A board of its own, made of a `region` outside which every tile is at home.
    pub fn cropped(&self, region: &Region) -> Self {
        let shape = Shape::new(region.rows.len(), region.cols.len()).expect("a region is at least 2x2");
        let cols = self.shape.cols();
        let within =
            |cell: usize| (cell / cols - region.rows.start) * shape.cols() + cell % cols - region.cols.start;
        let cells = region.rows.clone().flat_map(|row| region.cols.clone().map(move |col| row * cols + col));
        Self {
            shape,
            homes: cells.map(|cell| within(self.home(cell)) as u16).collect(),
            blank: within(self.blank),
        }
    }
}

/// For each cell: the next one in each of `steps`, if there is one.
pub fn neighbours(shape: Shape, steps: [Move; 4]) -> Vec<[Option<u16>; 4]> {
    let around = |cell: usize| steps.map(|step| shape.neighbour(cell, step).map(|next| next as u16));
    (0..shape.cells()).map(around).collect()
}

/// A bit for each of a cell's `neighbours` that it has.
pub fn exits(neighbours: &[Option<u16>; 4]) -> u8 {
    (0..4).map(|way| u8::from(neighbours[way].is_some()) << way).sum()
}

fn inverse(permutation: impl ExactSizeIterator<Item = u16>) -> Vec<u16> {
    let mut inverse = vec![0; permutation.len()];
    permutation.zip(0..).for_each(|(number, place)| inverse[usize::from(number)] = place);
    inverse
}
