//! The few cells by a corner, in which a search places the last two tiles of a line.

use std::cell::RefCell;
use std::collections::HashMap;
use std::hash::{Hash, Hasher};
use std::rc::Rc;

use smallvec::SmallVec;

use crate::puzzle::Move;

pub(super) const DEPTH: usize = 4;
pub(super) const WIDTH: usize = 3;
const SLOTS: usize = DEPTH * WIDTH;

/// The *pieces* are the two tiles, and then the blank.
pub(super) const BLANK: usize = 2;

pub(super) type Cells = SmallVec<[usize; SLOTS]>;

/// The slot of each piece.
type State = [u8; 3];
/// By state, as far as they have been searched.
type Ways = Vec<Option<Rc<[Move]>>>;

thread_local! {
    /// Boards of all sizes share a few windows, and searching them again would be most of the work.
    static WAYS: RefCell<HashMap<Window, Ways>> = RefCell::default();
}

/// It knows its cells only as *slots*, numbered from 0.
#[derive(Default, PartialEq, Eq)]
pub(super) struct Window {
    /// For each slot: the next one in each direction.
    pub exits: [[Option<u8>; 4]; SLOTS],
    /// For each slot: whether each piece may end there.
    pub ends: [[bool; 3]; SLOTS],
}

/// In one short write, which is far quicker than one for each field.
impl Hash for Window {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        let bits = self
            .exits
            .as_flattened()
            .iter()
            .map(Option::is_some)
            .chain(self.ends.as_flattened().iter().copied());
        hasher.write_u128(bits.fold(0, |word, bit| word << 1 | u128::from(bit)));
    }
}

impl Window {
    /// The fewest moves that bring each piece to an end.
    pub fn way_from(self, start: State) -> Rc<[Move]> {
        WAYS.with_borrow_mut(|known| {
            if let Some(way) = known.get(&self).and_then(|ways| ways[index(start)].clone()) {
                return way;
            }
            let way = self.search(start);
            known.entry(self).or_insert_with(|| vec![None; SLOTS.pow(3)])[index(start)] =
                Some(Rc::clone(&way));
            way
        })
    }

    fn search(&self, start: State) -> Rc<[Move]> {
        // Each entry has its parent, and the move from there.
        let (mut queue, mut head, mut is_seen) = (vec![(start, 0, Move::Down)], 0, [false; SLOTS.pow(3)]);
        while let state @ [first, second, blank] = queue[head].0
            && !(0..=BLANK).all(|piece| self.ends[usize::from(state[piece])][piece])
        {
            for (step, next) in Move::ALL.into_iter().zip(self.exits[usize::from(blank)]) {
                let Some(next) = next else { continue };
                let [first, second] = [first, second].map(|tile| if tile == next { blank } else { tile });
                if !std::mem::replace(&mut is_seen[index([first, second, next])], true) {
                    queue.push(([first, second, next], head, step));
                }
            }
            head += 1;
        }
        let entries = std::iter::successors(Some(head), |&entry| Some(queue[entry].1));
        let back: Vec<Move> = entries.take_while(|&entry| entry > 0).map(|entry| queue[entry].2).collect();
        back.into_iter().rev().collect()
    }
}

fn index(state: State) -> usize {
    state.into_iter().fold(0, |index, slot| index * SLOTS + usize::from(slot))
}
