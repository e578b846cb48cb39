//! Beam search: after each move, keep only so many boards, those that look nearest to solved.

use std::collections::TryReserveError;
use std::hint::select_unpredictable;

use super::task::{exits, neighbours};
use crate::puzzle::{Move, Shape};

/// With more, a cell's number would not fit in a byte.
pub const MOST_CELLS: usize = 256;
/// A beam has stalled when so many moves bring no better board.
const PATIENCE: usize = 100;
/// The scores that are looked at to choose where a layer is cut.
const SAMPLE: usize = 1024;
/// The slots in the table of boards seen, for each board of the width.
const SLOTS: usize = 8;

/// How far a board looks from solved. It proves nothing, and need not.
pub trait Score {
    /// A board is some of these, laid out as suits the score. It comes with a margin of at least [`MOST_CELLS`] more, so
    /// that a byte can index it with no check.
    type Cell: Copy + Default;

    /// How much it grows when the blank, in `gap`, takes the step of this number, to `from`.
    fn change(&self, board: &[Self::Cell], gap: u8, from: u8, step: usize) -> i32;

    /// The number of the tile in `cell`. Tiles of one number are alike.
    fn tile(&self, board: &[Self::Cell], cell: u8) -> u8;

    fn slide(&self, board: &mut [Self::Cell], gap: u8, from: u8);

    fn is_solved(&self, standing: Standing, board: &[Self::Cell]) -> bool;
}

/// What is kept up about a board, move by move.
#[derive(Clone, Copy)]
pub struct Standing {
    /// Its score, less that of the start.
    pub score: i32,
    /// It is 0 where each tile is in the cell of its number.
    pub hash: u64,
}

/// About the most memory that a search of so many `moves` takes for each board of its width, if one has so many `bytes`.
pub const fn bytes_per_board(bytes: usize, moves: usize) -> usize {
    (2 * (bytes + size_of::<Node>()) + 3 * size_of::<Child>() + moves + PATIENCE) * 9 / 8
        + 2 * SLOTS * size_of::<u32>()
}

#[derive(Clone, Copy)]
pub struct Node {
    standing: Standing,
    pub blank: u8,
    /// A bit for each step that does not leave the board or undo the last.
    onward: u8,
}

/// The boards at one depth.
pub struct Layer<C> {
    pub nodes: Vec<Node>,
    /// Their boards, one after the other, and then the margin.
    pub cells: Vec<C>,
}

/// A board that has been scored, but not made.
#[derive(Clone, Copy)]
pub struct Child {
    pub score: i32,
    /// Four times the place of its parent in the layer, plus its step.
    origin: u32,
}

impl Child {
    pub const fn parent(self) -> usize {
        self.origin as usize / 4
    }

    pub const fn step(self) -> usize {
        self.origin as usize % 4
    }
}

/// One step of the blank from one cell.
#[derive(Clone, Copy, Default)]
struct Exit {
    /// The cell of the tile that slides.
    from: u8,
    /// The steps that may follow, a bit for each.
    onward: u8,
}

pub struct Beam<'a, S: Score> {
    score: &'a S,
    /// The cells of one board.
    length: usize,
    /// By the blank's cell, and by its step.
    exits: Box<[[Exit; 4]; 256]>,
    width: usize,
    /// A hash is the sum, over the tiles, of the tile's key times the cell's.
    tile_keys: [u64; 256],
    cell_keys: [u64; 256],
    pub layer: Layer<S::Cell>,
    next: Layer<S::Cell>,
    /// Between two steps, there is one for each node of the layer.
    pub children: Vec<Child>,
    /// A part of the hash of the last board to fall on each slot. What is forgotten costs only some width.
    seen: Vec<u32>,
    /// For each board of each layer: a bit for each step whose child was kept. Children keep their parents' order,
    /// so this is enough to retrace a path.
    history: Vec<Vec<u8>>,
}

impl<'a, S: Score> Beam<'a, S> {
    /// From a `board` whose `blank` is in that cell.
    pub fn new(
        score: &'a S,
        shape: Shape,
        board: &[S::Cell],
        blank: usize,
        width: usize,
    ) -> Result<Self, TryReserveError> {
        let [tile_keys, cell_keys] =
            [0, 256].map(|first| std::array::from_fn(|number| key(first + number as u64)));
        let (around, mut all_exits) = (neighbours(shape, Move::ALL), Box::new([[Exit::default(); 4]; 256]));
        let mut hash = 0u64;
        for cell in 0..shape.cells() {
            if cell != blank {
                let tile = usize::from(score.tile(board, cell as u8));
                hash = hash.wrapping_add(
                    tile_keys[tile].wrapping_mul(cell_keys[cell].wrapping_sub(cell_keys[tile])),
                );
            }
            for (step, from) in
                Move::ALL.into_iter().filter_map(|step| Some((step, around[cell][step as usize]?)))
            {
                let onward = exits(&around[usize::from(from)]) & !(1 << step.opposite() as u8);
                all_exits[cell][step as usize] = Exit { from: from as u8, onward };
            }
        }
        // The cut is chosen from a sample, so a layer may be a little wider than asked.
        let (room, length) = (width + width / 8, board.len());
        let empty = || {
            Ok::<_, TryReserveError>(Layer {
                nodes: reserved(room)?,
                cells: reserved(room * length + MOST_CELLS)?,
            })
        };
        let (mut layer, next, children) = (empty()?, empty()?, reserved(3 * room + 4)?);
        let standing = Standing { score: 0, hash };
        layer.nodes.push(Node { standing, blank: blank as u8, onward: exits(&around[blank]) });
        layer.cells.extend(board.iter().chain(&[S::Cell::default(); MOST_CELLS]));
        let mut seen = reserved((SLOTS * width).next_power_of_two())?;
        seen.resize((SLOTS * width).next_power_of_two(), 0);
        Ok(Self {
            score,
            length,
            exits: all_exits,
            width,
            tile_keys,
            cell_keys,
            layer,
            next,
            children,
            seen,
            history: Vec::new(),
        })
    }

    /// The moves to a solved board, or else to the best that was met. After each step it asks whether it
    /// `goes_on`.
    pub fn run(&mut self, mut goes_on: impl FnMut(&Self) -> bool) -> Result<Vec<Move>, TryReserveError> {
        // The least score so far, and the depth and the place of its board.
        let (mut least, mut best) = (0, (0, 0));
        while goes_on(self) && self.history.len() < best.0 + PATIENCE && !self.layer.nodes.is_empty() {
            if let Some(place) = self.solved() {
                best = (self.history.len(), place);
                break;
            }
            self.score_children();
            self.cut_children();
            self.drop_seen_children();
            self.make_children()?;
            for (place, child) in self.children.iter().enumerate() {
                if child.score < least {
                    (least, best) = (child.score, (self.history.len(), place));
                }
            }
        }
        Ok(self.retrace(best))
    }

    /// The place of a solved board in the layer.
    pub fn solved(&self) -> Option<usize> {
        (0..self.layer.nodes.len())
            .find(|&place| self.score.is_solved(self.layer.nodes[place].standing, self.board(place)))
    }

    fn score_children(&mut self) {
        self.children.clear();
        for (parent, node) in self.layer.nodes.iter().enumerate() {
            let board = &self.layer.cells[parent * self.length..];
            let mut untried = node.onward;
            while untried != 0 {
                let step = untried.trailing_zeros();
                untried &= untried - 1;
                let from = self.exit(node.blank, step as usize).from;
                let score = node.standing.score + self.score.change(board, node.blank, from, step as usize);
                self.children.push(Child { score, origin: 4 * parent as u32 + step });
            }
        }
    }

    /// Keeps about as many of the best as the width allows, in their order.
    fn cut_children(&mut self) {
        let count = self.children.len();
        if count <= self.width {
            return;
        }
        let mut sample: Vec<i32> =
            self.children.iter().step_by(count.div_ceil(SAMPLE)).map(|child| child.score).collect();
        let rank = (sample.len() as u64 * self.width as u64 / count as u64) as usize;
        let cut = *sample.select_nth_unstable(rank).1;
        self.keep_children(cut);
        // Where scores are coarse, very many tie at the cut, and must not crowd out the better ones.
        if let Some(mut surplus @ 1..) = self.children.len().checked_sub(self.width + self.width / 8) {
            for child in self.children.iter_mut().rev().filter(|child| child.score == cut) {
                (child.score, surplus) = (cut + i32::from(surplus > 0), surplus.saturating_sub(1));
            }
            self.keep_children(cut);
        }
    }

    /// They are marked first and dropped later. So no address depends on the table, and the waits for it overlap.
    fn drop_seen_children(&mut self) {
        self.children.truncate(self.width + self.width / 8);
        for index in 0..self.children.len() {
            let child = self.children[index];
            let hash = self.hash(child);
            let (slot, mark) = ((hash >> 32) as usize & (self.seen.len() - 1), hash as u32 | 1);
            let is_seen = std::mem::replace(&mut self.seen[slot], mark) == mark;
            self.children[index].score = select_unpredictable(is_seen, i32::MAX, child.score);
        }
        self.keep_children(i32::MAX - 1);
    }

    /// With no branch, since it could not be predicted.
    fn keep_children(&mut self, highest_score: i32) {
        let mut kept = 0;
        for index in 0..self.children.len() {
            let child = self.children[index];
            self.children[kept] = child;
            kept += usize::from(child.score <= highest_score);
        }
        self.children.truncate(kept);
    }

    #[inline(always)]
    fn exit(&self, gap: u8, step: usize) -> Exit {
        self.exits[usize::from(gap)][step % 4]
    }

    #[inline(always)]
    fn board(&self, place: usize) -> &[S::Cell] {
        &self.layer.cells[place * self.length..]
    }

    #[inline(always)]
    fn hash(&self, child: Child) -> u64 {
        let parent = &self.layer.nodes[child.parent()];
        let [gap, from] = [parent.blank, self.exit(parent.blank, child.step()).from].map(usize::from);
        let tile = usize::from(self.score.tile(self.board(child.parent()), from as u8));
        let shift = self.cell_keys[gap].wrapping_sub(self.cell_keys[from]);
        parent.standing.hash.wrapping_add(self.tile_keys[tile].wrapping_mul(shift))
    }

    fn make_children(&mut self) -> Result<(), TryReserveError> {
        let mut kept_steps: Vec<u8> = reserved(self.layer.nodes.len())?;
        kept_steps.resize(self.layer.nodes.len(), 0);
        let mut next = Layer {
            nodes: std::mem::take(&mut self.next.nodes),
            cells: std::mem::take(&mut self.next.cells),
        };
        next.nodes.clear();
        next.cells.resize(self.children.len() * self.length + MOST_CELLS, S::Cell::default());
        for (&child, board) in self.children.iter().zip(next.cells.chunks_exact_mut(self.length)) {
            let gap = self.layer.nodes[child.parent()].blank;
            let Exit { from, onward } = self.exit(gap, child.step());
            kept_steps[child.parent()] |= 1 << child.step();
            board.copy_from_slice(&self.board(child.parent())[..self.length]);
            self.score.slide(board, gap, from);
            let standing = Standing { score: child.score, hash: self.hash(child) };
            next.nodes.push(Node { standing, blank: from, onward });
        }
        self.history.push(kept_steps);
        self.next = std::mem::replace(&mut self.layer, next);
        Ok(())
    }

    /// The moves to the board in this `place` of the layer at `depth`.
    fn retrace(&self, (depth, mut place): (usize, usize)) -> Vec<Move> {
        let mut moves = Vec::with_capacity(depth);
        for kept_steps in self.history[..depth].iter().rev() {
            let mut parent = 0;
            while let Some(later) = place.checked_sub(kept_steps[parent].count_ones() as usize) {
                (place, parent) = (later, parent + 1);
            }
            moves.extend(
                Move::ALL.into_iter().filter(|&step| kept_steps[parent] >> step as u8 & 1 == 1).nth(place),
            );
            place = parent;
        }
        moves.reverse();
        moves
    }
}

fn reserved<T>(capacity: usize) -> Result<Vec<T>, TryReserveError> {
    let mut items = Vec::new();
    items.try_reserve_exact(capacity)?;
    Ok(items)
}

/// A fixed word that looks random.
const fn key(number: u64) -> u64 {
    let word = (number + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let word = (word ^ word >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93);
    word ^ word >> 32
}
