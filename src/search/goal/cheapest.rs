//! One good match of a goal, for a search that needs a single target.

use super::assignment::{Price, assign};
use crate::puzzle::{BLANK, Board, Goal};

/// The match whose tiles have least far to go from `start`, but for any swap that makes it reachable.
pub(super) fn cheapest_match(goal: &Goal, start: &Board) -> Board {
    let (shape, cells) = (goal.shape, 0..goal.shape.cells());
    let exits = goal.exits();
    // By cell: that of the tile which is to come there.
    let (mut origins, mut is_spare) = (vec![0; shape.cells()], vec![true; shape.cells()]);
    for (homes, tiles) in goal.homes().iter().zip(goal.places(start)) {
        for (&home, tile) in homes.iter().zip(assign(shape, homes, &tiles, &exits, Price::Rising)) {
            (origins[home], is_spare[tile]) = (tile, false);
        }
    }
    let free: Vec<usize> = cells.clone().filter(|&cell| goal.wanted[cell].is_none()).collect();
    let spare: Vec<usize> = cells.filter(|&cell| is_spare[cell]).collect();
    free.iter()
        .zip(assign(shape, &free, &spare, &exits, Price::Rising))
        .for_each(|(&home, tile)| origins[home] = tile);
    let board = |origins: &[usize]| Board::from_fn(shape, |cell| start.tile(origins[cell]));
    if !start.reaches(&board(&origins)) {
        turn_parity(goal, start, &mut origins);
    }
    board(&origins)
}

/// Makes the cheapest swap that leaves a match and turns its parity. A swap of two tiles always turns it, and one with the
/// blank does if the blank keeps its colour.
fn turn_parity(goal: &Goal, start: &Board, origins: &mut [usize]) {
    let shape = goal.shape;
    let kinds: Vec<usize> = origins.iter().map(|&origin| goal.kind_at(start, origin)).collect();
    let turns = |&(one, other): &(usize, usize)| {
        goal.admits(one, kinds[other])
            && goal.admits(other, kinds[one])
            && !([kinds[one], kinds[other]].contains(&BLANK) && shape.apart(one, other) % 2 == 1)
    };
    let price = |home: usize, owner: usize| Price::Rising.of(shape.apart(home, origins[owner])).cast_signed();
    let cost = |&(one, other): &(usize, usize)| {
        price(one, other) + price(other, one) - price(one, one) - price(other, other)
    };
    let pairs = (0..shape.cells()).flat_map(|one| (0..one).map(move |other| (one, other)));
    if let Some((one, other)) = pairs.filter(turns).min_by_key(cost) {
        origins.swap(one, other);
    }
}
