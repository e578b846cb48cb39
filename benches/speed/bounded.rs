//! Boards that have no table: how close the bounds are, and what that costs.

use std::num::NonZeroUsize;

use tilebase::{Board, Difficulty, Estimate, Limits, Notation, Shape, Solver};

use crate::common::played;
use crate::measure::{Goal, race, race_commands, report, tilebase};

/// Uniform solvable boards, which the search was not tuned on.
struct Sample {
    starts: Vec<Board>,
    target: Board,
}

impl Sample {
    fn new(rows: usize, cols: usize, count: u64) -> Self {
        let target = Board::standard(Shape::new(rows, cols).unwrap());
        let starts = Solver::new().scramble(&target, &Difficulty::Solvable, count, 2027).unwrap().collect();
        Self { starts, target }
    }

    fn estimate(&self, effort: u32) -> Vec<Estimate> {
        let solver = Solver::new().with_limits(Limits::new().effort(effort).threads(NonZeroUsize::MIN));
        self.starts.iter().map(|start| solver.estimate(start, &self.target).unwrap().unwrap()).collect()
    }

    /// The mean bounds, once each solution has been replayed.
    fn bounds(&self, effort: u32) -> String {
        let estimates = self.estimate(effort);
        for (start, estimate) in self.starts.iter().zip(&estimates) {
            let (cells, moves): (Vec<u16>, _) =
                (start.cells().collect(), Notation::Blank.spell(start, estimate.moves()));
            assert_eq!(
                played(&cells, start.shape().cols(), moves.chars()),
                Some(self.target.cells().collect())
            );
        }
        let mean =
            |bound: fn(&Estimate) -> usize| estimates.iter().map(bound).sum::<usize>() / estimates.len();
        format!("{}..{}", mean(Estimate::least), mean(Estimate::most))
    }
}

pub fn run() {
    for (rows, cols, count) in [(4, 6, 20), (5, 5, 20), (2, 16, 10), (7, 7, 10), (10, 10, 4), (16, 16, 2)] {
        let sample = Sample::new(rows, cols, count);
        let (searched, plain) = race(3, || sample.estimate(1), || sample.estimate(0));
        let work = format!("{rows}x{cols} estimate, to {}", sample.bounds(1));
        let beside = format!("effort 0, to {}", sample.bounds(0));
        report(&work, &beside, (searched / count as f64, plain / count as f64), Goal::None);
    }

    let (largest, ten) = (Sample::new(64, 64, 2), Sample::new(10, 10, 2));
    let (slow, quick) = race(3, || largest.estimate(1), || ten.estimate(1));
    let work = format!("64x64 estimate, to {}", largest.bounds(1));
    report(&work, "10x10", (slow / 2.0, quick / 2.0), Goal::AtMost(10.0));

    let (sample, file) = (Sample::new(5, 5, 40), tempfile::NamedTempFile::new().unwrap());
    std::fs::write(&file, sample.starts.iter().map(|start| format!("{start}\n")).collect::<String>())
        .unwrap();
    let answers: String = sample.estimate(1).iter().map(|estimate| format!("{estimate}\n")).collect();
    let path = file.path().to_str().unwrap();
    let batch = |threads: &str| {
        tilebase(&["batch", path, "--target", "standard", "--estimate", "--threads", threads])
    };
    let times = race_commands(3, batch("2"), &answers, batch("1"));
    report("5x5 `batch --estimate`, 40 boards, 2 threads", "1 thread", times, Goal::Faster(1.7));
}
