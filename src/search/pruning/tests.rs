//! The automaton, against a search that remembers every board.

use std::collections::HashMap;

use super::*;
use crate::puzzle::{Board, Move, Shape};

/// The first shortest path to each board within so many `steps` of `start`, and how many paths were walked. With no
/// `pruner`, those are all that undo no step.
fn firsts(
    pruner: Option<Pruner>,
    order: Order,
    start: &Board,
    steps: usize,
) -> (HashMap<Board, Vec<Move>>, usize) {
    let (mut layer, mut firsts, mut count) =
        (vec![(Vec::new(), start.clone(), Pruner::START)], HashMap::new(), 0);
    for _ in 0..=steps {
        for (path, board, state) in std::mem::take(&mut layer) {
            let states = pruner.map_or([1; 4], |pruner| pruner.next(state));
            for (step, next) in order.moves().into_iter().zip(states) {
                if next > 0 && path.last() != Some(&step.opposite()) {
                    layer.extend(board.moved(step).map(|board| ([&path[..], &[step]].concat(), board, next)));
                }
            }
            firsts.entry(board).or_insert(path);
            count += 1;
        }
    }
    (firsts, count)
}

#[test]
fn the_first_shortest_path_to_every_board_is_kept() {
    let shapes = [(4, 4, 15), (2, 5, 24), (3, 3, 19), (7, 7, 10)];
    let orders =
        ["dlru", "udlr", "dlur", "ludr", "lrud", "rdlu", "urld", "dulr", "ldru", "rdul", "rldu", "urdl"];
    for (order, (rows, cols, steps)) in orders.into_iter().zip(shapes.into_iter().cycle()) {
        let (start, order) = (Board::snail(Shape::new(rows, cols).unwrap()), order.parse().unwrap());
        let [pruned, all] =
            [Pruner::new(order).ok(), None].map(|pruner| firsts(pruner, order, &start, steps));
        assert!(pruned.0 == all.0, "{rows}x{cols} {order:?}");
        assert!(pruned.1 < all.1, "{rows}x{cols} {order:?}: nothing was pruned");
    }
}
