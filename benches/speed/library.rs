//! Single answers on 3x3.

use std::fmt::Write;

use tilebase::{Board, Notation, Order, Shape, Solver, Table};

use crate::measure::{Goal, command, finish, race, race_commands, report, tilebase};
use crate::peers::{a_star, hash_map_search, random_pairs};

const SHAPE: Shape = Shape::EIGHT_PUZZLE;
const PAIRS: usize = 200_000;
/// A* gets the first few of the pairs.
const SEARCHED: usize = 1000;

pub fn run() {
    let query = tilebase(&["query", "13524678.", "46758123."]);
    let times = race_commands(501, query, "22\n", command("/bin/true", &[]));
    report("`query`, whole process", "`/bin/true`", times, Goal::AtMost(2.0));

    let table = Table::embedded(SHAPE).unwrap();
    let solver = Solver::from(table.clone());
    let distance = |(start, target): &(Board, Board)| table.distance(start, target).unwrap();
    let solve =
        |(start, target): &(Board, Board)| solver.solve(start, target, Order::default()).unwrap().unwrap();
    let pairs: Vec<_> = random_pairs(SHAPE).filter(|pair| distance(pair).is_some()).take(PAIRS).collect();
    for pair in &pairs[..SEARCHED] {
        let expected = a_star(&pair.0, &pair.1);
        assert_eq!((distance(pair), solve(pair).len()), (Some(expected), expected.into()));
    }
    let searches =
        || pairs[..SEARCHED].iter().map(|(start, target)| usize::from(a_star(start, target))).sum::<usize>();
    let distances = || pairs.iter().filter_map(distance).map(usize::from).sum::<usize>();
    let solves = || pairs.iter().map(|pair| solve(pair).len()).sum::<usize>();
    let each = |(ours, theirs): (f64, f64)| (ours / PAIRS as f64, theirs / SEARCHED as f64);
    report("library `distance`", "A*", each(race(7, distances, searches)), Goal::Faster(8000.0));
    report("library `solve`", "A*", each(race(7, solves, searches)), Goal::Faster(300.0));

    let (mut text, mut expected) = (String::new(), String::new());
    for pair @ (start, target) in &pairs {
        let moves = solve(pair);
        writeln!(text, "{start} {target}").unwrap();
        writeln!(
            expected,
            "{}",
            format!("{} {}", moves.len(), Notation::Blank.spell(start, &moves)).trim_end()
        )
        .unwrap();
    }
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, text).unwrap();
    let path = file.path().to_str().unwrap();
    let batch = |threads: &str| tilebase(&["batch", "--solve", "--threads", threads, path]);
    let times = race(11, || finish(&mut batch("1")), solves);
    report("`batch --solve`, 200,000 pairs, 1 thread", "library `solve`", times, Goal::AtMost(1.3));
    report(
        "`batch --solve`, 2 threads",
        "1 thread",
        race_commands(21, batch("2"), &expected, batch("1")),
        Goal::Faster(1.7),
    );

    let answers = tempfile::NamedTempFile::with_suffix(".csv").unwrap();
    std::fs::write(&answers, batch("2").args(["--format", "csv"]).output().unwrap().stdout).unwrap();
    let check = |threads: &str| {
        tilebase(&["check", "--threads", threads, "--input", answers.path().to_str().unwrap()])
    };
    let verdict = |moves: u8| format!("optimal: {moves} move{}\n", if moves == 1 { "" } else { "s" });
    let verdicts: String = pairs.iter().filter_map(distance).map(verdict).collect();
    report(
        "`check --input`, 2 threads",
        "1 thread",
        race_commands(21, check("2"), &verdicts, check("1")),
        Goal::Faster(1.7),
    );

    let (generated, target) = (Table::generate(SHAPE).unwrap(), Board::standard(SHAPE));
    for (cells, expected) in hash_map_search() {
        assert_eq!(generated.distance(&Board::new(SHAPE, &cells).unwrap(), &target).unwrap(), Some(expected));
    }
    let times = race(31, || Table::generate(SHAPE), hash_map_search);
    report("generating 3x3, three goals", "hash-map search, one goal", times, Goal::Faster(5.0));
}
