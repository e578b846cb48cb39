//! The boards near a target, by breadth-first search.

use crate::puzzle::{Board, Move};

/// The boards at each distance up to `last`, sorted.
pub(super) fn boards(target: Board, last: u8) -> Vec<Vec<Board>> {
    layers(target, |board, step| board.moved(step)).take(usize::from(last) + 1).collect()
}

/// The number of boards at each distance up to `last`, or up to the first that has `enough`.
pub(super) fn counts(target: &Board, last: u8, enough: u64) -> Vec<u64> {
    // A board is its blank's cell, and in order each cell that has changed, with where its tile came from.
    let moved = |(blank, changes): &(usize, Vec<(u16, u16)>), step: Move| {
        let (from, mut changes) = (target.shape().neighbour(*blank, step)?, changes.clone());
        let slot = changes.binary_search_by_key(&(from as u16), |&(cell, _)| cell);
        let origin = slot.map_or(from as u16, |slot| changes.remove(slot).1);
        if usize::from(origin) != *blank {
            changes.insert(
                changes.partition_point(|&(cell, _)| usize::from(cell) < *blank),
                (*blank as u16, origin),
            );
        }
        Some((from, changes))
    };
    sizes(layers((target.blank(), Vec::new()), moved), last, enough)
}

/// The same, for a target whose tiles may be alike, so that a change of places may be no change.
pub(super) fn labelled_counts(target: &Board, last: u8, enough: u64) -> Vec<u64> {
    sizes(layers(target.clone(), |board, step| board.moved(step)), last, enough)
}

fn sizes<T>(layers: impl Iterator<Item = Vec<T>>, last: u8, enough: u64) -> Vec<u64> {
    let counts = layers.take(usize::from(last) + 1).map(|layer| layer.len() as u64);
    counts.take_while(|&count| count < enough).collect()
}

fn layers<T: Ord + Clone>(target: T, moved: impl Fn(&T, Move) -> Option<T>) -> impl Iterator<Item = Vec<T>> {
    let (mut before, mut last): (Vec<T>, Vec<T>) = (Vec::new(), vec![target]);
    std::iter::once(last.clone()).chain(std::iter::repeat_with(move || {
        let neighbours =
            last.iter().flat_map(|board| Move::ALL.into_iter().filter_map(|step| moved(board, step)));
        let mut layer: Vec<T> = neighbours.filter(|board| before.binary_search(board).is_err()).collect();
        layer.sort_unstable();
        layer.dedup();
        before = std::mem::replace(&mut last, layer.clone());
        layer
    }))
}
