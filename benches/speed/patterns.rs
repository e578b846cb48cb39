//! Shapes of 14 to 25 cells beside the 15-puzzle. This needs 2 GB of disk, and about 20 minutes.

use std::time::{Duration, Instant};

use tilebase::{Board, Bounds, Draw, Error, Limits, Shape, Solver, Table};

use crate::measure::{Goal, finish, race, report, seconds, tilebase};
use crate::published::{KORF_AND_FELNER, cases};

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
    let solver = |size: &str| Solver::from(Table::open(generate(shape(size), "large")).unwrap());
    let mut compare = |size: &str, set: &str, cases: Vec<Case>, goal: Goal| {
        let (solver, yardstick) = (solver(size), seconds(|| finish(&mut fifteens)));
        let median = median_time(&solver, cases, 1.25 * yardstick);
        report(
            &format!("{size}, generated table, the median of {set}"),
            "100,000 4x4 pairs",
            (median, yardstick),
            goal,
        );
    };
    for size in ["3x6", "4x5"] {
        let cases = pairs(shape(size), 21).into_iter().map(|(start, target)| (start, target, None));
        compare(size, "21 pairs", cases.collect(), Goal::None);
    }
    compare("5x5", "Korf and Felner's 50", published(), Goal::AtMost(1.0));
}

/// A start, a target, and any published distance.
type Case = (Board, Board, Option<usize>);

fn published() -> Vec<Case> {
    let case = |(start, distance): (Board, usize)| {
        (start.clone(), Board::blank_first(start.shape()), Some(distance))
    };
    cases(KORF_AND_FELNER).into_iter().map(case).collect()
}

/// The time within which half are proved, or infinity if that is over `most` seconds. A pair is given up once it has
/// taken longer than half have, so the shorter ones go first.
fn median_time(solver: &Solver, mut cases: Vec<Case>, most: f64) -> f64 {
    cases.sort_by_key(|&(_, _, published)| published);
    let mut fastest = vec![f64::INFINITY; cases.len().div_ceil(2)];
    for (start, target, published) in &cases {
        let slowest = fastest.pop().unwrap();
        let solver = solver.with_limits(Limits::new().time(Duration::from_secs_f64(slowest.min(most))));
        let began = Instant::now();
        let (bounds, time) = match solver.distance(start, target) {
            Ok(distance) => (distance.map(Bounds::exactly), began.elapsed().as_secs_f64()),
            Err(Error::OutOfTime { bounds, .. }) => (bounds, f64::INFINITY),
            Err(error) => panic!("{start}: {error}"),
        };
        let Bounds { least, most } = bounds.unwrap();
        assert!(published.is_none_or(|distance| (least..=most).contains(&distance)), "{start}");
        eprintln!("{start}: {least}..{most} in {time:.3} s");
        fastest.push(time.min(slowest));
        fastest.sort_by(f64::total_cmp);
    }
    fastest.pop().unwrap()
}
