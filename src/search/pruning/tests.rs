//! The automaton, against a search that remembers every board.

use std::collections::HashMap;

use super::*;
use crate::puzzle::{Board, Move, Shape};

/// Each path of so many steps that `pruner` allows from `start`, in order, with where it leads.
fn paths(pruner: &Pruner, order: Order, start: &Board, steps: usize) -> Vec<(Vec<Move>, Board)> {
    let mut layer = vec![(Vec::new(), start.clone(), Pruner::START)];
    for _ in 0..steps {
        let onward = |(path, grid, state): &(Vec<Move>, Board, u16)| {
            let open = order.moves().into_iter().zip(pruner.next(*state)).filter(|&(_, next)| next > 0);
            let play = |(step, next)| {
                let mut grid = grid.clone();
                grid.play(step).map(|_| ([&path[..], &[step]].concat(), grid, next))
            };
            open.filter_map(play).collect::<Vec<_>>()
        };
        layer = layer.iter().flat_map(onward).collect();
    }
    layer.into_iter().map(|(path, grid, _)| (path, grid)).collect()
}

#[test]
fn the_first_shortest_path_to_every_board_is_kept() {
    for (rows, cols, order, longest) in
        [(4, 4, "dlru", 16), (2, 5, "ludr", 24), (3, 3, "urld", 20), (7, 7, "rdul", 12)]
    {
        let (start, order) = (Board::snail(Shape::new(rows, cols).unwrap()), order.parse().unwrap());
        let (mut firsts, mut counts) = ([HashMap::new(), HashMap::new()], [0; 2]);
        for (kind, pruner) in [Pruner::for_first(order), Pruner::for_all(order)].iter().enumerate() {
            for (path, grid) in (0..=longest).flat_map(|steps| paths(pruner, order, &start, steps)) {
                firsts[kind].entry(grid).or_insert(path);
                counts[kind] += 1;
            }
        }
        assert!(firsts[0] == firsts[1], "{rows}x{cols}");
        assert!(counts[0] < counts[1], "{rows}x{cols}: nothing was pruned");
    }
}
