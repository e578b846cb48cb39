//! Where a search over patterns begins.

use super::Patterns;
use super::batch::Batch;
use super::bits::Bits;
use super::cell::Cell;
use super::geometry::CELLS;
use super::node::{CELL_BITS, Node, PARTS, Path};
use super::space::Pages;
use super::view::View;
use crate::error::Error;
use crate::puzzle::{Move, Order};
use crate::search::crew::STINT;
use crate::search::pass::{Pass, Runner, Tree};
use crate::search::pruning::Pruner;
use crate::search::task::Task;
use crate::search::watch::Watch;
use crate::store::Store;

/// A step from some cell.
#[derive(Clone, Copy)]
#[repr(align(4))]
pub(super) struct Exit {
    pub step: Move,
    /// The blank's new cell.
    pub cell: Cell,
    /// That of its direction in the order.
    pub rank: u8,
}

impl Default for Exit {
    fn default() -> Self {
        Self { step: Move::Down, cell: Cell::default(), rank: 0 }
    }
}

/// The steps from one cell, by rank in the order.
#[derive(Clone, Copy, Default)]
pub(super) struct Exits {
    pub steps: [Exit; 4],
    /// All ones for a step that stays on the board, and else 0.
    pub masks: [u16; 4],
}

/// A start, the one or two views that bound it, and the order in which it tries directions.
pub(in crate::search) struct Root<'a> {
    pub(super) patterns: &'a Patterns,
    pub(super) pages: &'a Pages,
    pub(super) views: [&'a View; 2],
    /// By part.
    pub(super) bits: [Bits<'a>; PARTS],
    /// The file that any of them lie in, if some of its blocks have yet to pass their checksums.
    pub(super) unchecked: Option<&'a Store>,
    order: Order,
    pub(super) pruner: Pruner,
    /// By the blank's cell.
    pub(super) exits: [Exits; CELLS],
    node: Node,
    /// Each view's lower bound on the distance.
    sums: [u8; 2],
}

impl<'a> Root<'a> {
    /// With the views of these numbers, which may be the same. It builds any tables that they lack.
    pub fn new(
        patterns: &'a Patterns,
        task: &Task,
        order: Order,
        numbers: [usize; 2],
        watch: &Watch<'_>,
    ) -> Result<Self, Error> {
        let (index, (task, steps)) = (patterns.index, task.upright(order.moves()));
        let (views, mut bits) =
            (numbers.map(|number| &index.views(task.blank_home())[number]), [Bits::default(); PARTS]);
        let mut unchecked = None;
        for (first, view) in views.iter().enumerate() {
            for (slot, part) in (first..).step_by(2).zip(&view.parts) {
                let file;
                (bits[slot], file) = patterns.bits(part.number, watch)?;
                unchecked = unchecked.or(file);
            }
        }
        let mut exits = [Exits::default(); CELLS];
        for (blank, exits) in exits[..task.shape.cells()].iter_mut().enumerate() {
            for (rank, step) in steps.into_iter().enumerate() {
                let Some(cell) = task.shape.neighbour(blank, step) else { continue };
                exits.steps[rank] = Exit { step, cell: Cell::new(cell), rank: rank as u8 };
                exits.masks[rank] = u16::MAX;
            }
        }
        let homes =
            std::array::from_fn(|cell| Cell::new(task.homes.get(cell).map_or(cell, |&home| home.into())));
        let node = Node { homes, blank: Cell::new(task.blank), pruning: Pruner::START, ..Node::default() };
        let (pages, pruner) = (index.pages(), Pruner::new(order)?);
        let mut root =
            Self { patterns, pages, views, bits, unchecked, order, pruner, exits, node, sums: [0; 2] };
        (root.node, root.sums) = root.walked(node)?;
        Ok(root)
    }

    pub(super) fn has_two_views(&self) -> bool {
        !std::ptr::eq(self.views[0], self.views[1])
    }

    /// The moves to a `node` whose distances are 0, in a pass to this `bound`.
    #[cold]
    pub(super) fn solution(&self, node: &Node, bound: usize) -> Result<Vec<Move>, Error> {
        node.homes
            .is_sorted()
            .then(|| node.path.moves(node.left..bound as u8, self.order))
            .ok_or_else(|| self.patterns.contradiction())
    }

    /// With the states of its parts, each from a walk down to its pattern's goal, and the sum of each view.
    fn walked(&self, mut node: Node) -> Result<(Node, [u8; 2]), Error> {
        let (homes, mut sums) = (&{ node.homes }[..self.pages.geometry.shape.cells()], [0u8; 2]);
        for (view, sum) in sums.iter_mut().enumerate().take(1 + usize::from(self.has_two_views())) {
            for (slot, part) in (view..).step_by(2).zip(&self.views[view].parts) {
                let (state, distance) = part.estimate(self, &self.bits[slot], homes, node.blank as usize)?;
                (node.states[slot], node.ranks[slot]) =
                    (state.occupied | u32::from(distance) << CELL_BITS, state.rank);
                *sum = sum.saturating_add(distance);
            }
        }
        Ok((node, if self.has_two_views() { sums } else { [sums[0]; 2] }))
    }

    /// A forged table could keep the estimates low, and so the search going for ever. But then the distances carried
    /// down to a node differ from those of a walk from it.
    fn audit(&self, node: &Node) -> Result<(), Error> {
        if self.walked(*node)?.0.states == node.states { Ok(()) } else { Err(self.patterns.contradiction()) }
    }
}

impl Tree for Root<'_> {
    type Node = Node;

    fn estimate(&self) -> usize {
        self.sums[0].max(self.sums[1]).into()
    }

    fn roots(&self, bound: usize) -> Option<Vec<Node>> {
        let detours = self.sums.map(|sum| (bound as u8).wrapping_sub(sum) / 2).map(u8::cast_signed);
        (bound <= Path::MOST_MOVES).then(|| vec![Node { detours, left: bound as u8, ..self.node }])
    }

    fn left(node: &Node) -> usize {
        node.left.into()
    }

    fn promise(node: &Node) -> i16 {
        Node::promise(node.detours, node.left)
    }

    fn runner(&self) -> impl Runner<Node> {
        let mut batch = Batch::new(self);
        move |pass: &mut Pass<Node>, most: u64| {
            let nodes = batch.run(pass, most)?;
            let audited = pass.stack.last().filter(|_| nodes >= STINT && self.patterns.store.is_some());
            audited.map_or(Ok(()), |node| self.audit(node)).map(|()| nodes)
        }
    }
}
