//! What people do without a table, written with care so that the comparison is fair.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, VecDeque};

use crate::common::bytes;
use tilebase::{Board, Shape};

type Cells = [u8; 9];

fn neighbours(cells: Cells) -> impl Iterator<Item = Cells> {
    let blank = cells.iter().position(|&tile| tile == 0).unwrap();
    let (row, col) = (blank / 3, blank % 3);
    let steps = [(row > 0, -3), (row < 2, 3), (col > 0, -1), (col < 2, 1)];
    steps.into_iter().filter(|&(allowed, _)| allowed).map(move |(_, step)| {
        let mut next = cells;
        next.swap(blank, blank.wrapping_add_signed(step));
        next
    })
}

/// The distance of a solvable 3x3 pair, by the pathfinding crate's A* with the Manhattan distance.
pub fn a_star(start: &Board, target: &Board) -> u8 {
    let [start, target]: [Cells; 2] = [start, target].map(|board| bytes(board).try_into().unwrap());
    let mut apart = [[0; 9]; 9];
    for (home, &tile) in target.iter().enumerate().filter(|&(_, &tile)| tile != 0) {
        apart[usize::from(tile)] =
            std::array::from_fn(|cell| ((cell / 3).abs_diff(home / 3) + (cell % 3).abs_diff(home % 3)) as u8);
    }
    let manhattan =
        |cells: &Cells| cells.iter().enumerate().map(|(cell, &tile)| apart[usize::from(tile)][cell]).sum();
    let steps = |&cells: &Cells| neighbours(cells).map(|next| (next, 1));
    pathfinding::prelude::astar(&start, steps, manhattan, |&cells| cells == target).unwrap().1
}

/// The states that [`hash_map_search`] visits.
pub const HASH_MAP_STATES: f64 = 181_440.0;

/// Breadth-first search of one 3x3 goal.
pub fn hash_map_search() -> HashMap<Cells, u8> {
    let goal = [1, 2, 3, 4, 5, 6, 7, 8, 0];
    let (mut distances, mut queue) = (HashMap::from([(goal, 0)]), VecDeque::from([(goal, 0)]));
    while let Some((cells, distance)) = queue.pop_front() {
        for next in neighbours(cells) {
            if let Entry::Vacant(entry) = distances.entry(next) {
                queue.push_back((next, *entry.insert(distance + 1)));
            }
        }
    }
    distances
}

/// An endless seeded run of uniform pairs, solvable or not.
pub fn random_pairs(shape: Shape) -> impl Iterator<Item = (Board, Board)> {
    let mut random = crate::common::Random(2026);
    let mut board = move || Board::new(shape, &random.cells(shape.cells())).unwrap();
    std::iter::repeat_with(move || (board(), board()))
}
