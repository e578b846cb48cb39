//! The upper bound: a short solution, from a beam, with solving line by line to fall back on.

use std::cmp::min_by_key;

use super::beam::{self, Report};
use super::disorder::MOST_CELLS;
use super::lines::Lines;
use super::task::Task;
use super::watch::Watch;
use crate::error::Error;
use crate::memory::Claim;
use crate::puzzle::{Move, Shape};

/// The boards that a beam keeps, at effort 1.
const WIDTH: usize = 5000;
/// On a board that is more than so many times as long as it is wide, a beam does worse than lines.
const MOST_ELONGATION: usize = 8;
/// A board whose Manhattan distance is greater gets a narrower beam, so that no board takes much longer than this one.
const FARTHEST_AT_FULL_WIDTH: usize = 500;

/// The memory for boards of `size` at this `effort`, if the system has it.
pub(super) fn claim(size: Shape, effort: u32) -> Result<Claim, Error> {
    let (cells, span) = (size.cells().min(MOST_CELLS), size.rows() + size.cols());
    // Twice the Manhattan distance of a uniform board.
    let moves = 2 * (cells * span / 3).min(FARTHEST_AT_FULL_WIDTH);
    Claim::new(WIDTH.saturating_mul(effort as usize).saturating_mul(beam::bytes_per_board(cells, moves)))
}

/// The shortest solution that it finds. None is shorter than `least`.
pub(super) fn solve(task: &Task, least: usize, effort: u32, watch: &Watch<'_>) -> Result<Vec<Move>, Error> {
    let (width, report) = (WIDTH as u64 * u64::from(effort), &|nodes: u64| watch.goes_on(least, nodes));
    let mut best = Lines::new(task).finish();
    // Two beams that start from either end do better than one that is twice as wide.
    if best.len() > least {
        best = min_by_key(best, by_beams(task, width, report)?, Vec::len);
    }
    if best.len() > least {
        let back = by_beams(&task.reversed(), width, report)?;
        best = min_by_key(best, back.iter().rev().map(|step| step.opposite()).collect(), Vec::len);
    }
    Ok(best)
}

/// Where a beam stalls, or the board does not suit one, a line is put in place and the rest is tried again.
fn by_beams(task: &Task, width: u64, report: Report<'_>) -> Result<Vec<Move>, Error> {
    let (mut lines, mut stalled_at) = (Lines::new(task), None);
    while lines.sides() != [2, 2] && report(0) {
        let [rows, cols] = lines.sides();
        if rows * cols <= MOST_CELLS
            && rows.max(cols) <= MOST_ELONGATION * rows.min(cols)
            && stalled_at != Some(lines.moves.len())
        {
            let rest = lines.rest();
            let distance @ 1.. = rest.manhattan() else { break };
            let width = width * FARTHEST_AT_FULL_WIDTH as u64 / distance.max(FARTHEST_AT_FULL_WIDTH) as u64;
            beam::search(&rest, width as usize, report)?.into_iter().for_each(|step| lines.play(step));
            stalled_at = Some(lines.moves.len());
        }
        lines.place_line();
    }
    Ok(lines.finish())
}
