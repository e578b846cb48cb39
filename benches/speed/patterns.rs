//! Shapes of 14 to 25 cells, on uniform seeded pairs, beside the 15-puzzle. This needs 1 GB of disk.

use std::time::Duration;

use tilebase::{Board, Draw, Limits, Shape, Solver, Table};

use crate::measure::{Goal, finish, race, report, seconds, tilebase};

fn pairs(shape: Shape, count: u64) -> Vec<(Board, Board)> {
    Solver::new().draw(&Draw::pairs(shape, count, 2027)).unwrap().collect()
}

pub fn run() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
    let batch = |shape: Shape, count: u64, options: &[&str]| {
        let file = path(&format!("{shape}-{count}.txt"));
        let lines = pairs(shape, count).into_iter().map(|(start, target)| format!("{start}\t{target}\n"));
        std::fs::write(&file, lines.collect::<String>()).unwrap();
        let mut command = tilebase(&[&["batch", "--quiet", &file], options].concat());
        command.env("TILEBASE_DIR", path("none"));
        command
    };
    let generate = |shape: Shape, name: &str| {
        let time = seconds(|| {
            finish(&mut tilebase(&["generate", "--size", &shape.to_string(), "--output", &path(name)]))
        });
        eprintln!("generate {shape}: {time:.1} s");
        path(name)
    };
    let shape = |size: &str| size.parse::<Shape>().unwrap();

    for size in ["3x5", "2x7"] {
        let [mut ours, mut theirs] = [size, "4x4"].map(|size| batch(shape(size), 1000, &[]));
        let times = race(1, || finish(&mut ours), || finish(&mut theirs));
        report(&format!("{size} `batch`, 1,000 pairs, no set-up"), "4x4", times, Goal::AtMost(1.0));
    }

    let mut fifteens =
        batch(Shape::FIFTEEN_PUZZLE, 100_000, &["--table", &generate(Shape::FIFTEEN_PUZZLE, "4x4")]);
    let yardstick = seconds(|| finish(&mut fifteens));
    for (size, count, goal) in
        [("3x6", 21, Goal::None), ("4x5", 21, Goal::None), ("5x5", 11, Goal::AtMost(1.0))]
    {
        let solver = Solver::from(Table::open(generate(shape(size), "large")).unwrap());
        let times = (median_time(&solver, &pairs(shape(size), count), 2.0 * yardstick), yardstick);
        report(&format!("{size}, generated table, the median pair"), "100,000 4x4 pairs", times, goal);
    }
}

/// A pair that takes over `most` seconds counts as endless.
fn median_time(solver: &Solver, pairs: &[(Board, Board)], most: f64) -> f64 {
    let solver = solver.with_limits(Limits::new().time(Duration::from_secs_f64(most)));
    let time = |(start, target): &(Board, Board)| {
        let mut is_proved = false;
        let time = seconds(|| is_proved = solver.distance(start, target).is_ok());
        if is_proved { time } else { f64::INFINITY }
    };
    let mut times: Vec<f64> = pairs.iter().map(time).collect();
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}
