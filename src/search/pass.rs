//! One pass of IDA*: is there a way to the target of so many moves?
//!
//! A pass is a stack of subtrees that are still to be searched. A [`Tree`] knows how to search them, and all the rest is
//! the same for any tree.

use crate::error::Error;
use crate::puzzle::Move;

/// Which solution ends a pass.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Aim {
    Any,
    /// The first in the order.
    First,
}

/// The nodes of a pass, as they are known beforehand.
#[derive(Clone, Copy, Default)]
pub(super) struct Size {
    pub expected: u64,
    /// After so many it is given up.
    pub cap: Option<u64>,
}

pub(super) struct Pass<N> {
    /// The most moves of the solutions that it looks for. It has any parity that they all have.
    pub bound: usize,
    pub aim: Aim,
    /// Whether the likeliest paths are to go first at every step, where any solution will do.
    pub is_greedy: bool,
    /// All of it comes before any solution that has been `found`. For the first solution, it is sorted with the
    /// earliest on top.
    pub stack: Vec<N>,
    pub found: Option<Vec<Move>>,
}

/// The paths from one board, and a lower bound that prunes them.
pub(super) trait Tree: Sync {
    type Node: Clone + Send + Sync;

    /// The lower bound at the root.
    fn estimate(&self) -> usize;

    /// The first stack of a pass to a `bound` that is no less than the estimate, if a node can hold so long a path.
    fn roots(&self, bound: usize) -> Option<Vec<Self::Node>>;

    /// The moves that the bound leaves.
    fn left(node: &Self::Node) -> usize;

    /// The greater, the likelier it is to lead to the target.
    fn promise(node: &Self::Node) -> i16;

    /// Its working memory costs more to make than a step, so a thread keeps one for all its runs.
    fn runner(&self) -> impl Runner<Self::Node>;
}

/// It takes a step of a pass, and goes on until the stack is empty or it has made about so many nodes. It returns how
/// many it made.
pub(super) trait Runner<N>: FnMut(&mut Pass<N>, u64) -> Result<u64, Error> {}

impl<N, F: FnMut(&mut Pass<N>, u64) -> Result<u64, Error>> Runner<N> for F {}

/// How a pass ends.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Ending {
    Found(Vec<Move>),
    /// There is no such solution, and so many nodes have shown it.
    Failed(u64),
    /// It was stopped, or would have taken more nodes than it was allowed.
    Cut,
}
