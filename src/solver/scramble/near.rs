//! The boards near a target, by breadth-first search.

use crate::puzzle::{Board, Metric, Move, Push, Shape};

/// The boards at each distance up to `last`, in single moves, sorted.
pub(super) fn boards(target: &Board, last: u8) -> Vec<Vec<Board>> {
    Near { shape: target.shape(), metric: Metric::Single, last, enough: usize::MAX }.boards(target)
}

/// The number of boards at each distance up to `last`, or up to the first that has `enough`.
pub(super) fn counts(target: &Board, metric: Metric, last: u8, enough: u64) -> Vec<u64> {
    let near = Near { shape: target.shape(), metric, last, enough: enough as usize };
    if target.is_labelled() {
        return near.boards(target).iter().map(|layer| layer.len() as u64).collect();
    }
    // Where no tiles are alike, a board is its blank's cell, and in order each cell that has changed, with where its tile
    // came from.
    let pushed = |(blank, changes): &(usize, Vec<(u16, u16)>), push: Push| {
        let (mut gap, mut changes) = (*blank, changes.clone());
        for step in push {
            let from = near.shape.neighbour(gap, step).expect("the push is legal");
            let slot = changes.binary_search_by_key(&(from as u16), |&(cell, _)| cell);
            let origin = slot.map_or(from as u16, |slot| changes.remove(slot).1);
            if usize::from(origin) != gap {
                changes.insert(
                    changes.partition_point(|&(cell, _)| usize::from(cell) < gap),
                    (gap as u16, origin),
                );
            }
            gap = from;
        }
        (gap, changes)
    };
    let layers = near.layers((target.blank(), Vec::new()), |&(blank, _)| blank, pushed);
    layers.iter().map(|layer| layer.len() as u64).collect()
}

struct Near {
    shape: Shape,
    metric: Metric,
    last: u8,
    enough: usize,
}

impl Near {
    fn boards(&self, target: &Board) -> Vec<Vec<Board>> {
        self.layers(target.clone(), Board::blank, Board::pushed)
    }

    fn layers<T: Ord>(
        &self,
        target: T,
        blank: fn(&T) -> usize,
        pushed: impl Fn(&T, Push) -> T,
    ) -> Vec<Vec<T>> {
        let mut layers = vec![vec![target]];
        while layers.len() <= self.last.into() {
            let (recent, mut layer) = (&layers[layers.len().saturating_sub(2)..], Vec::new());
            // A layer can be a hundred times the last, so it is given up as soon as it has enough.
            for boards in
                layers[layers.len() - 1].chunks(1 + self.enough / (self.shape.rows() + self.shape.cols()))
            {
                for board in boards {
                    let nexts = self
                        .metric
                        .pushes(self.shape, blank(board), Move::ALL)
                        .map(|push| pushed(board, push));
                    layer.extend(
                        nexts.filter(|next| recent.iter().all(|old| old.binary_search(next).is_err())),
                    );
                }
                layer.sort_unstable();
                layer.dedup();
                if layer.len() >= self.enough {
                    return layers;
                }
            }
            layers.push(layer);
        }
        layers
    }
}
