//! The small patterns, against a search that moves the blank a cell at a time.

use std::collections::{HashMap, VecDeque};

use super::space::{CELLS, cells_of};
use super::view::{Part, Start};
use super::*;
use crate::puzzle::{Board, Move};
use crate::search::{Rigour, Searcher, Watch};

/// The moves of the pattern's tiles from each of its placements, where other tiles are `OTHER`.
fn plain_search(part: &Part) -> HashMap<[u8; CELLS], u8> {
    let mut goal = [OTHER; CELLS];
    cells_of(part.pattern.cells).for_each(|cell| goal[cell] = cell as u8);
    goal[part.pattern.blank] = BLANK;
    let (mut distances, mut queue) = (HashMap::new(), VecDeque::from([(goal, 0)]));
    while let Some((cells, distance)) = queue.pop_front() {
        if *distances.entry(cells).or_insert(u8::MAX) <= distance {
            continue;
        }
        distances.insert(cells, distance);
        let blank = cells.iter().position(|&tile| tile == BLANK).unwrap();
        for from in Move::ALL.into_iter().filter_map(|step| Shape::FIFTEEN_PUZZLE.neighbour(blank, step)) {
            let mut next = cells;
            next.swap(blank, from);
            if cells[from] == OTHER {
                queue.push_front((next, distance))
            } else {
                queue.push_back((next, distance + 1))
            }
        }
    }
    distances
}

const OTHER: u8 = 16;
const BLANK: u8 = 17;

#[test]
fn patterns_of_up_to_four_tiles_match_plain_search() {
    let patterns = Patterns::embedded();
    for (pattern, offset) in Tier::SMALL.placed().filter(|(pattern, _)| pattern.tiles() <= 4) {
        let part = Part { pattern, offset, is_mirrored: false };
        for (cells, distance) in plain_search(&part) {
            let home = |tile: u8| if tile < OTHER { tile.into() } else { pattern.blank as u64 };
            let homes = cells.iter().enumerate().map(|(cell, &tile)| home(tile) << (4 * cell)).sum();
            let blank = cells.iter().position(|&tile| tile == BLANK).unwrap() as u8;
            assert_eq!(patterns.estimate(Start { homes, blank }, 0, &part).unwrap().1, distance, "{cells:?}");
        }
    }
}

#[test]
fn forged_bits_give_an_error_and_never_a_hang() {
    let sound = Patterns::embedded();
    let (start, target) =
        ("0 12 9 13 15 11 10 14 3 7 2 5 4 8 6 1".parse().unwrap(), Board::standard(Shape::FIFTEEN_PUZZLE));
    for (fill, spacing) in [(0, 1), (0xFF, 1), (0x5A, 7), (0, 101), (0xFF, 1009)] {
        let mut bits = sound.store.trusted().unwrap().to_vec();
        bits.iter_mut().step_by(spacing).for_each(|byte| *byte = fill);
        let forged =
            Patterns { store: Store::in_memory(*sound.store.header(), bits).into(), ..sound.clone() };
        let searcher =
            Searcher::new(Shape::FIFTEEN_PUZZLE, Some(&forged), Rigour::Exact, 1, Watch::default());
        assert!(matches!(searcher.bounds(&start, &target, None), Err(Error::Unsound { .. })), "{spacing}");
        if spacing == 1009 {
            assert!(forged.verify(all_cores(), &mut |_| std::ops::ControlFlow::Continue(())).is_err());
        }
    }
}
