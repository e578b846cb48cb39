//! One shortest solution, walked on the table's side of the lens, so that no step relabels a board.

use super::Complete;
use super::index::{Cursor, Layout, Lens};
use crate::error::Error;
use crate::notation::Order;
use crate::puzzle::{Board, MAX_CELLS, Move, Shape};

impl Complete {
    /// The first shortest solution in `order`, or `None` if `start` cannot reach `target`.
    ///
    /// Some move is always best, and never the one back, so the last candidate needs no lookup: that halves
    /// their number. A forged table is caught by not arriving after as many moves as it promised.
    pub fn descend(&self, start: &Board, target: &Board, order: Order) -> Result<Option<Vec<Move>>, Error> {
        let lens = Lens::new(target);
        let Some(slot) = lens.slot(start) else { return Ok(None) };
        let distance = self.store.byte(slot)?;
        let layout = Layout::new(start.shape());
        let mut here = Cursor::at(layout, slot);
        let ways = Way::all(order, |step| {
            let slot = lens.slot(&start.moved(step)?)?;
            Some(Cursor::blank_at(layout, slot) as isize - here.blank() as isize)
        });
        let exits = exits(layout.shape, &ways);

        let mut moves = Vec::with_capacity(distance.into());
        let mut back = 0;
        for left in (0..distance).rev() {
            let mut candidates = exits[here.blank()] & !back;
            loop {
                let way = &ways[candidates.trailing_zeros() as usize];
                candidates &= candidates - 1;
                let next = here.moved(way.offset);
                if candidates == 0 || self.store.byte(next.slot())? == left {
                    moves.push(way.step);
                    (here, back) = (next, way.back);
                    break;
                }
            }
        }
        if here.is_goal() { Ok(Some(moves)) } else { Err(self.contradiction(start, target)) }
    }
}

/// A set of ways, with the first in order as its lowest bit.
type Ways = u8;

/// One of the caller's moves, as it acts on the table's board, which may be reflected or transposed.
struct Way {
    step: Move,
    /// What it adds to the blank's cell.
    offset: isize,
    back: Ways,
}

impl Way {
    /// The four ways in `order`, given the offset of each move that the start allows.
    fn all(order: Order, offset_of: impl Fn(Move) -> Option<isize>) -> [Self; 4] {
        let [down, right] = [Move::Down, Move::Right].map(|step| {
            let offset = offset_of(step).or_else(|| Some(-offset_of(step.opposite())?));
            offset.expect("every side has two cells, so the blank can go one way or the other")
        });
        let steps = order.moves();
        steps.map(|step| {
            let offset = match step {
                Move::Down => down,
                Move::Left => -right,
                Move::Right => right,
                Move::Up => -down,
            };
            Self { step, offset, back: ways_where(|way| steps[way] == step.opposite()) }
        })
    }
}

fn ways_where(holds: impl Fn(usize) -> bool) -> Ways {
    (0..4).map(|way| Ways::from(holds(way)) << way).sum()
}

/// For each cell, the ways that stay on the board. There are at least two.
fn exits(shape: Shape, ways: &[Way; 4]) -> [Ways; MAX_CELLS] {
    let (rows, cols) = (shape.rows(), shape.cols());
    let [up, down, left, right] =
        [-(cols as isize), cols as isize, -1, 1].map(|offset| ways_where(|way| ways[way].offset == offset));
    let open = |is_open: bool, way: Ways| if is_open { way } else { 0 };
    let mut exits = [0; MAX_CELLS];
    for row in 0..rows {
        let vertical = open(row > 0, up) | open(row + 1 < rows, down);
        for col in 0..cols {
            exits[row * cols + col] = vertical | open(col > 0, left) | open(col + 1 < cols, right);
        }
    }
    exits
}
