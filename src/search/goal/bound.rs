//! The assignment bound: a move shifts one tile by one step, so a goal is no nearer than the sum of its kinds' costs.

use super::costs::{Costs, MOST_MASKED};
use crate::puzzle::{BLANK, Board, Goal, Move};
use crate::search::walk::Guess;

pub(super) struct Assignment<'a> {
    costs: &'a Costs,
    start: Tiles,
    estimate: usize,
    /// By cell: the steps from there to the blank's home, or 0 if it has none.
    blank_ways: Vec<u8>,
    weight: u64,
}

#[derive(Clone)]
pub(super) struct Tiles {
    /// By cell.
    kinds: Vec<u16>,
    /// By kind: its cells. They mean nothing on a board that is too large for a mask.
    masks: Vec<u64>,
}

impl<'a> Assignment<'a> {
    pub fn new(goal: &Goal, costs: &'a Costs, start: &Board) -> Self {
        let (cells, places) = (goal.shape.cells(), goal.places(start));
        let mask = |cells: &Vec<usize>| cells.iter().fold(0, |mask, &cell| mask | bit(cell));
        let kinds = (0..cells).map(|cell| goal.kind_at(start, cell) as u16).collect();
        let tiles = Tiles { kinds, masks: places.iter().map(mask).collect() };
        // Where a cost is seldom remembered, a node takes about the square of the tiles that are not at home.
        let work = |(kind, places): (usize, &Vec<usize>)| {
            let astray =
                costs.kinds[kind].homes.iter().filter(|&&home| goal.kind_at(start, home) != kind).count();
            if costs.kinds[kind].is_remembered {
                0
            } else {
                places.len() * (16 + cells / 8 + astray * places.len().min(2 * astray))
            }
        };
        let weight = 1 + places.iter().enumerate().map(work).sum::<usize>() / cells;
        let estimate = costs.total(places);
        let home = goal.blank_home();
        let blank_ways =
            (0..cells).map(|cell| home.map_or(0, |home| goal.shape.apart(cell, home) as u8)).collect();
        Self { costs, start: tiles, estimate, blank_ways, weight: weight as u64 }
    }
}

impl Guess for Assignment<'_> {
    type Tiles = Tiles;
    /// No longer pass would end.
    const MOST_MOVES: usize = 250;

    fn start(&self) -> &Tiles {
        &self.start
    }

    fn estimate(&self) -> usize {
        self.estimate
    }

    #[inline(always)]
    fn toll(&self, tiles: &Tiles, from: usize, gap: usize, _: Move, left: usize) -> u16 {
        let kind = usize::from(tiles.kinds[from]);
        let change = match tiles.kinds.len() {
            ..=MOST_MASKED => self.costs.change(kind, tiles.masks[kind], from, gap),
            _ => self.costs.change_among(&tiles.kinds, from, gap),
        };
        if usize::from(self.blank_ways[from]) > left { u16::MAX } else { (1 + change) as u16 }
    }

    #[inline(always)]
    fn slide(tiles: &mut Tiles, from: usize, gap: usize) {
        let kind = std::mem::replace(&mut tiles.kinds[from], BLANK as u16);
        tiles.kinds[gap] = kind;
        tiles.masks[usize::from(kind)] ^= bit(from) ^ bit(gap);
    }

    fn weight(&self) -> u64 {
        self.weight
    }
}

const fn bit(cell: usize) -> u64 {
    1u64.wrapping_shl(cell as u32)
}
