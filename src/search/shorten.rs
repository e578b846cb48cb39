//! The upper bound: a short solution, from a beam, with solving line by line to fall back on.

use std::cmp::min_by_key;
use std::sync::mpsc;
use std::thread;

use super::beam::{self, Beam, MOST_CELLS, Score};
use super::guide::Guide;
use super::guide::ways::REACH;
use super::guide::weights::Weights;
use super::lines::Lines;
use super::task::Task;
use super::watch::Watch;
use crate::error::Error;
use crate::memory;
use crate::puzzle::{Metric, Move, Shape};
use crate::threads::Cores;

/// The boards that a beam keeps, at effort 1.
const WIDTH: u64 = 1700;
/// The memory of one beam, at any effort. Asking the system proves nothing: it may lend more than it has.
const MOST_BYTES: usize = 500_000_000;
/// After the time is up, a beam this narrow takes only a moment more, and does far better than lines.
pub(super) const HASTY_WIDTH: u64 = 200;
/// On a board that is more than so many times as long as it is wide, a beam does worse than lines.
const MOST_ELONGATION: usize = 8;
const _: () = assert!(
    (MOST_ELONGATION * MOST_CELLS).isqrt() <= REACH[0] as usize + 1 && MOST_CELLS.isqrt() < REACH[1] as usize
);
/// A board whose Manhattan distance is greater gets a narrower beam, so that no board takes much longer than this one.
const FARTHEST_AT_FULL_WIDTH: usize = 500;

/// It gets the number of boards in each layer, and says whether to go on.
pub(super) type Report<'a> = &'a dyn Fn(u64) -> bool;

/// The boards that a beam keeps on `shape`, if it has so many for each unit of `effort`, and each takes so many `bytes`.
pub(super) fn width(shape: Shape, each: u64, effort: u32, bytes: usize) -> u64 {
    let (cells, span) = (shape.cells().min(MOST_CELLS), shape.rows() + shape.cols());
    // Twice the Manhattan distance of the farthest board that gets all of this width.
    let moves = 2 * (cells * span / 2).min(FARTHEST_AT_FULL_WIDTH);
    (each * u64::from(effort.max(1))).min((MOST_BYTES / beam::bytes_per_board(bytes, moves)) as u64)
}

/// The shortest solution that it finds. None is shorter than `least`.
///
/// Two beams that start from either end do better than one that is twice as wide.
pub(super) fn solve(
    task: &Task,
    metric: Metric,
    least: usize,
    effort: u32,
    watch: &Watch<'_>,
) -> Result<Vec<Move>, Error> {
    // On a large board the outer lines are most of the time, so both solutions share them.
    let mut lines = Lines::new(task);
    while lines.sides() != [2, 2] && !suits_beam(lines.sides()) {
        lines.place_line();
    }
    let (best, length) = (lines.clone().finish(), |moves: &Vec<Move>| metric.count(moves));
    if length(&best) == least {
        return Ok(best);
    } else if !watch.report(0) {
        return by_beams(lines, HASTY_WIDTH, &|_| true).map(|moves| min_by_key(best, moves, length));
    }
    let width = width(task.shape, WIDTH, effort, Guide::bytes(task.shape.cells().min(MOST_CELLS)));
    let back = |report: Report<'_>| {
        by_beams(Lines::new(&task.reversed()), width, report).map(|moves| Move::between(&moves, &[]))
    };
    let (sender, helper) = mpsc::channel();
    thread::scope(|scope| {
        if let Some(seat) = watch.cores.and_then(Cores::spare) {
            let sender = sender.clone();
            _ = thread::Builder::new()
                .spawn_scoped(scope, move || (sender.send(back(&|nodes| watch.count(nodes))), seat));
        }
        drop(sender);
        let report = &|nodes: u64| watch.report(nodes);
        let best = min_by_key(best, by_beams(lines, width, report)?, length);
        match watch.wait_for(&helper).pop() {
            None if length(&best) == least || watch.is_stopped() => Ok(best),
            // With no helper, or with no memory for both at once, the second comes after the first.
            None | Some(Err(_)) => Ok(min_by_key(best, back(report)?, length)),
            Some(Ok(back)) => Ok(min_by_key(best, back, length)),
        }
    })
}

fn suits_beam([rows, cols]: [usize; 2]) -> bool {
    rows * cols <= MOST_CELLS && rows.max(cols) <= MOST_ELONGATION * rows.min(cols)
}

/// Where a beam stalls, or the board does not suit one, a line is put in place and the rest is tried again.
fn by_beams(mut lines: Lines, width: u64, report: Report<'_>) -> Result<Vec<Move>, Error> {
    let mut stalled_at = None;
    while lines.sides() != [2, 2] && report(0) {
        if suits_beam(lines.sides()) && stalled_at != Some(lines.moves.len()) {
            let rest = lines.rest();
            let distance @ 1.. = rest.manhattan() else { break };
            let width = width * FARTHEST_AT_FULL_WIDTH as u64 / distance.max(FARTHEST_AT_FULL_WIDTH) as u64;
            let guide = Guide::new(Weights::built_in(), &rest);
            let moves = run_beam(&guide, rest.shape, (&guide.board(&rest), rest.blank), width, report)?;
            moves.into_iter().for_each(|step| lines.play(step));
            stalled_at = Some(lines.moves.len());
        }
        lines.place_line();
    }
    Ok(lines.finish())
}

/// The moves to a solved board, or else to the best that was met, from a `board` whose `blank` is in that cell.
pub(super) fn run_beam<S: Score>(
    score: &S,
    shape: Shape,
    (board, blank): (&[S::Cell], usize),
    width: u64,
    report: Report<'_>,
) -> Result<Vec<Move>, Error> {
    let mut beam = Beam::new(score, shape, board, blank, width as usize).map_err(memory::refused)?;
    beam.run(|beam| report(beam.layer.nodes.len() as u64)).map_err(memory::refused)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_width_follows_the_effort_up_to_the_cap() {
        for side in [5, 10, 128] {
            let width = |effort: u32| width(Shape::new(side, side).unwrap(), WIDTH, effort, 100);
            assert_eq!([1, 40].map(width), [WIDTH, 40 * WIDTH]);
            assert!(width(1000) == width(u32::MAX) && width(1000) < 1_000_000);
        }
    }
}
