//! The multi-tile metric with no table: a depth-first walk, on any shape and to any goal.
//!
//! A push goes one way, and takes at most one tile over each *border* between two rows or two columns. So there are at
//! least as many pushes in each direction as tiles that must cross the busiest border that way. And the pushes of a
//! shortest solution alternate between the axes.

use super::pass::{Pass, Runner, Tree};
use super::task::Task;
use crate::puzzle::{Board, Goal, Move, Order, Shape};

/// The walk is recursive, and no longer pass would end.
const DEEPEST: usize = 250;

/// The paths from one start.
pub(super) struct Pushes {
    sides: [usize; 2],
    steps: [Move; 4],
    /// By cell: the kind that belongs there, unless any will do.
    wanted: Vec<Option<u16>>,
    /// By kind and axis: the first and the last line in which such a tile may end.
    spans: Vec<[[u8; 2]; 2]>,
    start: Tiles,
}

#[derive(Clone)]
struct Tiles {
    /// By cell.
    kinds: Vec<u16>,
    /// Its row and its column.
    blank: [usize; 2],
    /// By axis and border: the tiles that must cross it forwards, and backwards.
    crossings: [Vec<[u16; 2]>; 2],
    /// The cells that want another kind.
    wrong: usize,
}

#[derive(Clone)]
pub(super) struct Subtree {
    /// The direction and the length of each push from the root.
    path: Vec<(Move, u8)>,
    left: usize,
}

impl Pushes {
    pub fn of_pair(task: &Task, order: Order) -> Self {
        let spans =
            (0..task.shape.cells()).map(|home| place(task.shape, home).map(|line| [line; 2])).collect();
        let wanted = (0..task.shape.cells() as u16).map(Some).collect();
        Self::new(task.shape, (task.homes.clone(), task.blank), wanted, spans, order)
    }

    pub fn to_goal(start: &Board, goal: &Goal, order: Order) -> Self {
        let span = |(homes, [_, spare]): (Vec<usize>, [usize; 2])| {
            [0, 1].map(|axis| {
                let lines = homes.iter().map(|&home| place(goal.shape, home)[axis]).filter(|_| spare == 0);
                [lines.clone().min().unwrap_or(0), lines.max().unwrap_or(u8::MAX)]
            })
        };
        let spans = goal.homes().into_iter().zip(goal.counts()).map(span).collect();
        let kinds = (0..goal.shape.cells()).map(|cell| goal.kind_at(start, cell) as u16).collect();
        let wanted = goal.wanted.iter().map(|kind| kind.map(|kind| kind as u16)).collect();
        Self::new(goal.shape, (kinds, start.blank()), wanted, spans, order)
    }

    fn new(
        shape: Shape,
        (kinds, blank): (Vec<u16>, usize),
        wanted: Vec<Option<u16>>,
        spans: Vec<[[u8; 2]; 2]>,
        order: Order,
    ) -> Self {
        let sides = [shape.rows(), shape.cols()];
        let mut crossings = sides.map(|side| vec![[0; 2]; side - 1]);
        for (cell, &kind) in kinds.iter().enumerate().filter(|&(cell, _)| cell != blank) {
            for (axis, borders) in crossings.iter_mut().enumerate() {
                let (line, [first, last]) = (place(shape, cell)[axis], spans[usize::from(kind)][axis]);
                (line..first).for_each(|border| borders[usize::from(border)][0] += 1);
                (last..line).for_each(|border| borders[usize::from(border)][1] += 1);
            }
        }
        let wrong = kinds.iter().zip(&wanted).map(|(&kind, &wanted)| wrongness(kind, wanted)).sum();
        let start = Tiles { kinds, blank: place(shape, blank).map(usize::from), crossings, wrong };
        Self { sides, steps: order.moves(), wanted, spans, start }
    }

    /// A push changes the cells of one line at most.
    fn longer_side(&self) -> usize {
        self.sides[0].max(self.sides[1])
    }

    /// Takes one `step`, unless the blank would leave the board.
    #[inline(always)]
    fn slide(&self, tiles: &mut Tiles, step: Move) -> bool {
        let (axis, is_forward) = (step.axis(), matches!(step, Move::Down | Move::Right));
        let cell = |[row, col]: [usize; 2]| row * self.sides[1] + col;
        let (gap, line) = (cell(tiles.blank), tiles.blank[axis]);
        let border = if is_forward { line } else { line.wrapping_sub(1) };
        let Some([forwards, backwards]) = tiles.crossings[axis].get_mut(border) else { return false };
        tiles.blank[axis] = border + usize::from(is_forward);
        let from = cell(tiles.blank);
        let (kind, blank) = (tiles.kinds[from], tiles.kinds[gap]);
        let [first, last] = self.spans[usize::from(kind)][axis].map(usize::from);
        // The tile goes the opposite way to the blank.
        let change = if is_forward { 1 } else { -1 };
        *forwards = forwards.wrapping_add_signed(change * i16::from(border < first));
        *backwards = backwards.wrapping_add_signed(-change * i16::from(last <= border));
        (tiles.kinds[from], tiles.kinds[gap]) = (blank, kind);
        tiles.wrong += wrongness(blank, self.wanted[from]) + wrongness(kind, self.wanted[gap]);
        tiles.wrong -= wrongness(kind, self.wanted[from]) + wrongness(blank, self.wanted[gap]);
        true
    }
}

impl Tiles {
    /// The fewest pushes along `axis`.
    #[inline(always)]
    fn needs(&self, axis: usize) -> usize {
        let busier = |most: [u16; 2], border: &[u16; 2]| [most[0].max(border[0]), most[1].max(border[1])];
        self.crossings[axis].iter().fold([0; 2], busier).into_iter().map(usize::from).sum()
    }
}

impl Tree for Pushes {
    type Node = Subtree;

    fn estimate(&self) -> usize {
        let [down, across] = [0, 1].map(|axis| self.start.needs(axis));
        let alternating = 2 * down.max(across) - usize::from(down != across);
        alternating.max(self.start.wrong.div_ceil(self.longer_side()))
    }

    fn roots(&self, bound: usize) -> Option<Vec<Subtree>> {
        (bound <= DEEPEST).then(|| vec![Subtree { path: Vec::new(), left: bound }])
    }

    fn left(subtree: &Subtree) -> usize {
        subtree.left
    }

    fn promise(_: &Subtree) -> i16 {
        0
    }

    fn runner(&self) -> impl Runner<Subtree> {
        |pass: &mut Pass<Subtree>, most: u64| {
            let mut nodes = 0;
            while let Some(Subtree { path, left }) = pass.stack.pop_if(|_| nodes < most.max(1)) {
                let mut tiles = self.start.clone();
                steps(&path).for_each(|step| _ = self.slide(&mut tiles, step));
                let mut probe = Probe { pushes: self, tiles, path, nodes, most, put_off: Vec::new() };
                if probe.arrives(left) {
                    pass.found = Some(steps(&probe.path).collect());
                    pass.stack.clear();
                }
                pass.stack.extend(probe.put_off.into_iter().rev());
                nodes = probe.nodes;
            }
            Ok(nodes)
        }
    }
}

struct Probe<'a> {
    pushes: &'a Pushes,
    tiles: Tiles,
    path: Vec<(Move, u8)>,
    /// Those that have been made. After the `most`, subtrees are put off.
    nodes: u64,
    most: u64,
    put_off: Vec<Subtree>,
}

impl Probe<'_> {
    /// Whether it finds a way of just so many more pushes, which is then its path.
    fn arrives(&mut self, left: usize) -> bool {
        let Some(left) = left.checked_sub(1) else { return true };
        for step in self.pushes.steps {
            let (axis, mut length) = (step.axis(), 0);
            let is_turn = self.path.last().is_none_or(|(last, _)| last.axis() != axis);
            if !is_turn || self.tiles.needs(1 - axis) > left.div_ceil(2) {
                continue;
            }
            while self.pushes.slide(&mut self.tiles, step) {
                (length, self.nodes) = (length + 1, self.nodes + 1);
                if self.tiles.needs(axis) <= left / 2 && self.tiles.wrong <= left * self.pushes.longer_side()
                {
                    self.path.push((step, length));
                    if self.nodes >= self.most {
                        self.put_off.push(Subtree { path: self.path.clone(), left });
                    } else if self.arrives(left) {
                        return true;
                    }
                    self.path.pop();
                }
            }
            (0..length).for_each(|_| _ = self.pushes.slide(&mut self.tiles, step.opposite()));
        }
        false
    }
}

fn place(shape: Shape, cell: usize) -> [u8; 2] {
    [(cell / shape.cols()) as u8, (cell % shape.cols()) as u8]
}

#[inline(always)]
fn wrongness(kind: u16, wanted: Option<u16>) -> usize {
    wanted.is_some_and(|wanted| wanted != kind).into()
}

fn steps(path: &[(Move, u8)]) -> impl Iterator<Item = Move> {
    path.iter().flat_map(|&(step, length)| std::iter::repeat_n(step, length.into()))
}
