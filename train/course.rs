//! Which boards the guide learns from, how wide their beams are, and how fast it learns.

use tilebase::{Difficulty, Solver};

use crate::fitting::Fitting;
use crate::puzzle::{Board, Shape};
use crate::search::task::Task;

pub const BOARDS: usize = 15_000;

/// Rows, columns, and how many in each round. All shapes share the weights, so what an odd one gains, the common ones lose.
#[rustfmt::skip]
const SHAPES: [(usize, usize, usize); 15] = [
    (5, 5, 32), (6, 6, 32), (7, 7, 40), (8, 8, 6), (10, 10, 5), (14, 14, 1),
    (4, 4, 1), (4, 5, 2), (4, 6, 2), (5, 8, 2), (4, 13, 1), (3, 7, 2), (3, 14, 1), (2, 10, 1), (2, 16, 1),
];
/// Until this part of the course is over, a beam would stall on any but the first shape.
const PRELUDE: f32 = 0.015;
/// Those of the first beam and of the last. A wide one teaches more, and a narrow one is enough at first.
const WIDTHS: [f32; 2] = [50.0, 700.0];
/// The Manhattan distance of a board that gets those. A farther one gets a narrower beam, and its lesson counts for less.
const TYPICAL: f32 = 200.0;
/// That of the first step. It falls evenly to 0.
const RATE: f32 = 0.005;

/// Fits new weights on so many `boards`, and now and then `report`s how it goes.
pub fn run(seed: u64, boards: usize, report: impl Fn(String)) -> Fitting {
    let solver = Solver::new();
    let mut supplies = SHAPES.map(|(rows, cols, _)| tasks(&solver, [rows, cols], boards, seed));
    let (mut fitting, mut tally) = (Fitting::new(), [0; 3]);
    for (number, shape) in (1..=boards).zip(round().cycle()) {
        let done = number as f32 / boards as f32;
        let shape = if done < PRELUDE { 0 } else { shape };
        let task = supplies[shape].next().expect("there are enough");
        let part = (TYPICAL / task.manhattan() as f32).sqrt();
        let width = part * (WIDTHS[0] + done * (WIDTHS[1] - WIDTHS[0]));
        // A thin board's lesson counts for less too.
        let (rows, cols, _) = SHAPES[shape];
        let evenness = rows as f32 / cols as f32;
        // From the other end, the blank's home is anywhere.
        for moves in
            fitting.learn([&task, &task.reversed()], width as usize, part * evenness, RATE * (1.0 - done))
        {
            let [solved, least, stalls] = &mut tally;
            match moves {
                Some(moves) => (*solved, *least) = (*solved + moves, *least + task.manhattan()),
                None => *stalls += 1,
            }
        }
        if number % boards.div_ceil(20) == 0 {
            let [solved, least, stalls] = std::mem::take(&mut tally);
            let ratio = solved as f64 / least as f64;
            report(format!("{number} boards: {ratio:.3} times the Manhattan distance, {stalls} stalls"));
        }
    }
    fitting
}

/// The places of the shapes in one round, with the turns of each spread over it.
fn round() -> impl Iterator<Item = usize> + Clone {
    let mut round = Vec::new();
    for (shape, &(.., turns)) in SHAPES.iter().enumerate() {
        let offset = (shape as f32 * 0.618).fract();
        round.extend((0..turns).map(|turn| ((turn as f32 + offset) / turns as f32, shape)));
    }
    round.sort_by(|one, other| one.0.total_cmp(&other.0));
    round.into_iter().map(|(_, shape)| shape)
}

/// So many uniform solvable boards.
fn tasks(solver: &Solver, [rows, cols]: [usize; 2], count: usize, seed: u64) -> impl Iterator<Item = Task> {
    let target = tilebase::Board::standard(tilebase::Shape::new(rows, cols).expect("it is a shape"));
    let starts =
        solver.scramble(&target, &Difficulty::Solvable, count as u64, seed).expect("there are so many");
    let target = Board::standard(Shape::new(rows, cols).expect("it is a shape"));
    starts.map(move |start| {
        Task::new(
            &Board::new(target.shape(), &Vec::from_iter(start.cells())).expect("it is a board"),
            &target,
        )
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lesson::Lesson;

    #[test]
    fn a_short_course_improves_on_its_start() {
        let moves = |fitting: Fitting| -> usize {
            let solver = Solver::new();
            let length = |task: Task| Lesson::default().take(&fitting.weights, &task, 50).unwrap_or(300);
            tasks(&solver, [5, 5], 20, 2).map(length).sum()
        };
        let (before, after) = (moves(Fitting::new()), moves(run(1, 60, drop)));
        assert!(after < before * 9 / 10, "{before} moves became {after}");
    }
}
