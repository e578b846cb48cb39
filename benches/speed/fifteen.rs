//! The 15-puzzle, on seeded boards. This needs 250 MB of disk.

use std::fmt::Write;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use tilebase::{Board, Difficulty, Draw, Limits, Notation, Order, Shape, Solver, Table};

use crate::large::RandomReads;
use crate::measure::{Goal, command, finish, race, race_commands, report, seconds, tilebase};

const SHAPE: Shape = Shape::FIFTEEN_PUZZLE;
const PAIRS: usize = 1000;
/// The small tier gets the first few of the pairs.
const SMALL_PAIRS: usize = 100;

pub fn run() {
    let folder = tempfile::tempdir().unwrap();
    let [path, pairs_path] =
        ["table", "pairs"].map(|name| folder.path().join(name).to_str().unwrap().to_owned());
    let generating = seconds(|| {
        finish(&mut tilebase(&["generate", "--size", "4x4", "--threads", "2", "--output", &path]))
    });
    eprintln!("generate 4x4: {generating:.1} s");

    let (small, large) = (Table::embedded(SHAPE).unwrap(), Table::open(&path).unwrap());
    let solver = Solver::from(large.clone());
    let pairs: Vec<_> = solver.draw(&Draw::pairs(SHAPE, PAIRS as u64, 1)).unwrap().collect();
    let (expected, reads) = (large.distances(&pairs).unwrap(), RandomReads::new(&path));
    for (name, table, count) in [("generated", &large, PAIRS), ("built-in", &small, SMALL_PAIRS)] {
        let nodes = count_nodes(table, &pairs[..count], &expected[..count]);
        let (search, read) = race(3, || table.distances(&pairs[..count]).unwrap(), || reads.run());
        let work = format!("4x4, {name} table, a node ({} a board)", nodes / count as u64);
        report(&work, "a random read", (search / nodes as f64, read / RandomReads::COUNT as f64), Goal::None);
    }

    let [mut text, mut answers, mut solutions] = [const { String::new() }; 3];
    for ((start, target), distance) in pairs.iter().zip(expected.into_iter().flatten()) {
        let first = solver.solutions(start, target, Order::default()).unwrap().next().unwrap().unwrap();
        writeln!(text, "{start}\t{target}").unwrap();
        writeln!(answers, "{distance}").unwrap();
        writeln!(solutions, "{distance} {}", Notation::Blank.spell(start, &first)).unwrap();
    }
    std::fs::write(&pairs_path, text).unwrap();
    let batch = |threads: &str| tilebase(&["batch", &pairs_path, "--table", &path, "--threads", threads]);
    let times = race_commands(5, batch("2"), &answers, batch("1"));
    report("4x4 `batch`, 1,000 pairs, 2 threads", "1 thread", times, Goal::Faster(1.7));

    let solved = tilebase(&["batch", &pairs_path, "--table", &path, "--threads", "1", "--solve"]);
    let times = race_commands(5, solved, &solutions, batch("1"));
    report("4x4 `batch --solve`, the same pairs, 1 thread", "without `--solve`", times, Goal::AtMost(2.0));

    let hard =
        |threads: &str| tilebase(&["query", "159d26ae37bf48c0", "--table", &path, "--threads", threads]);
    let times = race_commands(3, hard("2"), "72\n", hard("1"));
    report("4x4 `query 159d26ae37bf48c0`, 72 moves, 2 threads", "1 thread", times, Goal::Faster(1.7));

    let near =
        solver.scramble(&Board::standard(SHAPE), &Difficulty::Within(20..=20), 1, 1).unwrap().next().unwrap();
    for (name, table, most) in [("generated", &["--table", &path][..], 10.0), ("built-in", &[], 100.0)] {
        let query = tilebase(&[&["query", &near.to_string()], table].concat());
        let times = race_commands(201, query, "20\n", command("/bin/true", &[]));
        report(&format!("4x4 `query`, 20 moves, {name} table"), "`/bin/true`", times, Goal::AtMost(most));
    }
}

fn count_nodes(table: &Table, pairs: &[(Board, Board)], expected: &[Option<u8>]) -> u64 {
    let nodes = Arc::new(AtomicU64::new(0));
    let counter = Arc::clone(&nodes);
    let counted = Solver::from(table.clone()).with_limits(Limits::new().threads(NonZeroUsize::MIN)).observed(
        move |progress| {
            counter.fetch_add(progress.nodes, Relaxed);
            ControlFlow::Continue(())
        },
    );
    for ((start, target), expected) in pairs.iter().zip(expected) {
        assert_eq!(counted.distance(start, target).unwrap(), expected.map(usize::from));
    }
    nodes.load(Relaxed)
}
