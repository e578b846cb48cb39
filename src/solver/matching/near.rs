//! A plain search for the nearest match, where neither the matches nor the boards are few. It proves near boards.

use crate::puzzle::{Board, Goal, Move};
use crate::search::{Estimate, Rigour, Searcher, Watch};

/// The work of an exact search and of an estimate, for each unit of effort. A node costs the square of the cells.
const EXACT_WORK: u64 = 400_000_000;
const ESTIMATE_WORK: u64 = 20_000_000;
/// No longer pass would end, and each move takes a frame of the stack.
const MOST_MOVES: usize = 100;
/// The work between two reports.
const STINT: u64 = 1 << 20;

pub(super) struct Near<'a> {
    goal: &'a Goal,
    watch: &'a Watch<'a>,
    nodes_left: u64,
    path: Vec<Move>,
}

impl<'a> Near<'a> {
    pub fn new(goal: &'a Goal, searcher: &'a Searcher<'a>, rigour: Rigour) -> Self {
        let work = match rigour {
            Rigour::Exact if searcher.watch.limit.is_some() => u64::MAX,
            Rigour::Exact => EXACT_WORK * u64::from(searcher.effort),
            Rigour::Estimate => ESTIMATE_WORK * u64::from(searcher.effort),
        };
        Self { goal, watch: &searcher.watch, nodes_left: work / node_cost(goal), path: Vec::new() }
    }

    /// Raises the lower bound until it meets a solution, or the budget is spent.
    pub fn tighten(mut self, start: &Board, mut found: Estimate) -> Estimate {
        let bounds = &mut found.bounds;
        while bounds.least < bounds.most {
            match self.is_within(start, bounds.least) {
                Some(true) => (bounds.most, found.moves) = (bounds.least, std::mem::take(&mut self.path)),
                Some(false) => bounds.least += 1 + usize::from(self.goal.has_parity()),
                None => break,
            }
        }
        found
    }

    /// Whether some match is at most so many `moves` away, if the budget lets it tell. If one is, `path` leads there.
    pub fn is_within(&mut self, board: &Board, moves: usize) -> Option<bool> {
        self.nodes_left = self.nodes_left.checked_sub(1).filter(|_| moves <= MOST_MOVES)?;
        let stint = STINT.div_ceil(node_cost(self.goal));
        if self.nodes_left.is_multiple_of(stint) && !self.watch.report(stint) {
            return None;
        }
        if self.goal.is_met_by(board) {
            return Some(true);
        } else if moves < self.goal.least(board).max(1) {
            return Some(false);
        }
        let back = self.path.last().map(|last| last.opposite());
        for step in Move::ALL.into_iter().filter(|&step| Some(step) != back) {
            let Some(next) = board.moved(step) else { continue };
            self.path.push(step);
            if self.is_within(&next, moves - 1)? {
                return Some(true);
            }
            self.path.pop();
        }
        Some(false)
    }
}

fn node_cost(goal: &Goal) -> u64 {
    (goal.shape.cells() as u64).pow(2)
}
