//! Beam search: after each move, keep only so many boards, those that look least scrambled.

use std::hint::select_unpredictable;

use super::disorder::Disorder;
use super::task::{Task, exits, neighbours};
use crate::error::Error;
use crate::memory;
use crate::puzzle::{Move, Shape};

/// A beam has stalled when so many moves bring no better board.
const PATIENCE: usize = 100;
/// The scores that are looked at to choose where a layer is cut.
const SAMPLE: usize = 1024;
/// The slots in the table of boards seen, for each board of the width.
const SLOTS: usize = 8;

/// It gets the number of boards in each layer, and says whether to go on.
pub(super) type Report<'a> = &'a dyn Fn(u64) -> bool;

/// How far a board looks from solved. It proves nothing, and need not.
pub(super) trait Score {
    /// How much it grows when the blank, in `gap` among these `tiles`, takes the step numbered `way`, to `from`.
    fn change(&self, tiles: &[u8], gap: u8, from: u8, way: usize) -> i32;

    /// Whether the board of these `tiles` is solved, given its `score` less that of the start.
    fn is_solved(&self, score: i32, tiles: &[u8]) -> bool;
}

/// The moves to the target, or else to the least scrambled board that was met.
pub(super) fn search(task: &Task, width: usize, report: Report<'_>) -> Result<Vec<Move>, Error> {
    let score = Disorder::new(task);
    // A node is copied whole, and these fill one cache line, two, or the most that a byte can number.
    match task.shape.cells() {
        ..=50 => Beam::<_, 50>::new(score, task.shape, &task.homes, task.blank, width)?.run(report),
        51..=114 => Beam::<_, 114>::new(score, task.shape, &task.homes, task.blank, width)?.run(report),
        _ => Beam::<_, 256>::new(score, task.shape, &task.homes, task.blank, width)?.run(report),
    }
}

/// About the most memory that a search of so many `moves` takes for each board of its width.
pub(super) const fn bytes_per_board(cells: usize, moves: usize) -> usize {
    let node = if cells <= 50 {
        64
    } else if cells <= 114 {
        128
    } else {
        272
    };
    (2 * node + 3 * size_of::<Child>() + moves + PATIENCE) * 9 / 8 + 2 * SLOTS * size_of::<u32>()
}

#[derive(Clone, Copy)]
struct Node<const CELLS: usize> {
    tiles: [u8; CELLS],
    blank: u8,
    /// A bit for each step that does not leave the board or undo the last.
    onward: u8,
    /// Its score, less that of the start.
    score: i32,
    hash: u64,
}

/// A board that has been scored, but not made.
#[derive(Clone, Copy, Default)]
struct Child {
    score: i32,
    /// Four times the place of its parent in the layer, plus its step.
    origin: u32,
}

impl Child {
    const fn parent(self) -> usize {
        self.origin as usize / 4
    }

    const fn way(self) -> usize {
        self.origin as usize % 4
    }
}

/// One step of the blank from one cell.
#[derive(Clone, Copy, Default)]
struct Slide {
    /// The cell of the tile that slides.
    from: u8,
    /// The steps that may follow, a bit for each.
    onward: u8,
}

pub(super) struct Beam<S, const CELLS: usize> {
    score: S,
    /// By the blank's cell, and by its step.
    slides: Box<[[Slide; 4]; 256]>,
    width: usize,
    /// A hash is the sum, over the tiles, of the tile's key times the cell's.
    tile_keys: [u64; 256],
    cell_keys: [u64; 256],
    layer: Vec<Node<CELLS>>,
    next: Vec<Node<CELLS>>,
    children: Vec<Child>,
    /// A part of the hash of the last board to fall on each slot. What is forgotten costs only some width.
    seen: Vec<u32>,
    /// For each board of each layer: a bit for each step whose child was kept. Children keep their parents' order,
    /// so this is enough to retrace a path.
    history: Vec<Vec<u8>>,
}

impl<S: Score, const CELLS: usize> Beam<S, CELLS> {
    /// From a board of these `tiles`, whose `blank` is in that cell. Tiles of one number are alike.
    pub fn new(score: S, shape: Shape, tiles: &[u16], blank: usize, width: usize) -> Result<Self, Error> {
        let [tile_keys, cell_keys] =
            [0, 256].map(|first| std::array::from_fn(|number| key(first + number as u64)));
        let (around, mut slides) = (neighbours(shape, Move::ALL), Box::new([[Slide::default(); 4]; 256]));
        let mut root =
            Node { tiles: [0; CELLS], blank: blank as u8, onward: exits(&around[blank]), score: 0, hash: 0 };
        for (cell, tile) in tiles.iter().map(|&tile| usize::from(tile)).enumerate() {
            root.tiles[cell] = tile as u8;
            if cell != blank {
                root.hash = root.hash.wrapping_add(
                    tile_keys[tile].wrapping_mul(cell_keys[cell].wrapping_sub(cell_keys[tile])),
                );
            }
            for (step, from) in
                Move::ALL.into_iter().filter_map(|step| Some((step, around[cell][step as usize]?)))
            {
                let onward = exits(&around[usize::from(from)]) & !(1 << step.opposite() as u8);
                slides[cell][step as usize] = Slide { from: from as u8, onward };
            }
        }
        // The cut is chosen from a sample, so a layer may be a little wider than asked.
        let room = width + width / 8;
        let (mut layer, mut seen) = (reserved(room)?, reserved((SLOTS * width).next_power_of_two())?);
        layer.push(root);
        seen.resize((SLOTS * width).next_power_of_two(), 0);
        let (next, children) = (reserved(room)?, reserved(3 * room + 4)?);
        Ok(Self {
            score,
            slides,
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

    pub fn run(mut self, report: Report<'_>) -> Result<Vec<Move>, Error> {
        // The least score so far, and the depth and the place of its board.
        let (mut least, mut best) = (0, (0, 0));
        while self.history.len() < best.0 + PATIENCE && report(self.layer.len() as u64) {
            self.score_children();
            self.cut_children();
            self.drop_seen_children();
            self.make_children()?;
            let Some((place, node)) = self.layer.iter().enumerate().min_by_key(|(_, node)| node.score) else {
                break;
            };
            if node.score < least {
                (least, best) = (node.score, (self.history.len(), place));
            }
            if self.score.is_solved(node.score, &node.tiles) {
                break;
            }
        }
        Ok(self.retrace(best))
    }

    fn score_children(&mut self) {
        self.children.clear();
        for (parent, node) in self.layer.iter().enumerate() {
            let mut untried = node.onward;
            while untried != 0 {
                let way = untried.trailing_zeros();
                untried &= untried - 1;
                let from = self.slide(node.blank, way as usize).from;
                let score = node.score + self.score.change(&node.tiles, node.blank, from, way as usize);
                self.children.push(Child { score, origin: 4 * parent as u32 + way });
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
            let hash = self.hash(&self.layer[child.parent()], child.way());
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
    fn slide(&self, gap: u8, way: usize) -> Slide {
        self.slides[usize::from(gap)][way % 4]
    }

    /// That of the board after a step from `node`.
    #[inline(always)]
    fn hash(&self, node: &Node<CELLS>, way: usize) -> u64 {
        let [gap, from] = [node.blank, self.slide(node.blank, way).from].map(usize::from);
        let shift = self.cell_keys[gap].wrapping_sub(self.cell_keys[from]);
        node.hash.wrapping_add(self.tile_keys[usize::from(node.tiles[from])].wrapping_mul(shift))
    }

    fn make_children(&mut self) -> Result<(), Error> {
        let mut kept_steps: Vec<u8> = reserved(self.layer.len())?;
        kept_steps.resize(self.layer.len(), 0);
        self.next.clear();
        for child in &self.children {
            let parent = &self.layer[child.parent()];
            let (slide, hash) = (self.slide(parent.blank, child.way()), self.hash(parent, child.way()));
            let [gap, from] = [parent.blank, slide.from].map(usize::from);
            kept_steps[child.parent()] |= 1 << child.way();
            self.next.push(*parent);
            let node = self.next.last_mut().expect("it has just been added");
            (node.tiles[gap], node.tiles[from]) = (parent.tiles[from], parent.tiles[gap]);
            (node.blank, node.onward, node.score, node.hash) = (slide.from, slide.onward, child.score, hash);
        }
        self.history.push(kept_steps);
        std::mem::swap(&mut self.layer, &mut self.next);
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

fn reserved<T>(capacity: usize) -> Result<Vec<T>, Error> {
    let mut items = Vec::new();
    items.try_reserve_exact(capacity).map_err(memory::refused)?;
    Ok(items)
}

/// A fixed word that looks random.
const fn key(number: u64) -> u64 {
    let word = (number + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let word = (word ^ word >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93);
    word ^ word >> 32
}
