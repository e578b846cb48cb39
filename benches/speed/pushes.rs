//! The 15-puzzle in the multi-tile metric.
//!
//! `PUSHES_PEER` may name another solver's command. It gets a board on each line, in hexadecimal, and prints its distance.

use tilebase::{Board, Difficulty, Metric, Order, Shape, Solver, Table};

use crate::measure::{Goal, command, finish, race_commands, report, seconds, tilebase};

pub fn run() {
    let folder = tempfile::tempdir().unwrap();
    let [table, boards] =
        ["table", "boards"].map(|name| folder.path().join(name).to_str().unwrap().to_owned());
    let generating =
        seconds(|| finish(&mut tilebase(&["generate", "4x4", "--metric", "multi", "--output", &table])));
    eprintln!("generate 4x4, multi-tile: {generating:.1} s");

    let solver = Solver::from(Table::open_with(&table, Metric::Multi).unwrap());
    let target = Board::standard(Shape::FIFTEEN_PUZZLE);
    let (mut text, mut answers) = (String::new(), String::new());
    for start in solver.scramble(&target, &Difficulty::Solvable, 100, 1).unwrap() {
        let moves = solver.solve(&start, &target, Order::default()).unwrap().unwrap();
        assert_eq!(start.after(&moves), target);
        text.extend(start.cells().map(|tile| format!("{tile:x}")).chain(["\n".into()]));
        answers += &format!("{}\n", Metric::Multi.count(&moves));
    }
    std::fs::write(&boards, text).unwrap();
    let ours = |job: &[&str], threads: &str| {
        tilebase(&[job, &["--metric", "multi", "--table", &table, "--threads", threads]].concat())
    };
    let batch = |threads: &str| ours(&["batch", &boards, "--target", "standard"], threads);
    let times = race_commands(5, batch("2"), &answers, batch("1"));
    report("multi-tile 4x4 `batch`, 100 boards, 2 threads", "1 thread", times, Goal::Faster(1.7));

    if let Ok(peer) = std::env::var("PUSHES_PEER") {
        let mut peer = command("sh", &["-c", &format!("{peer} <\"$0\""), &boards]);
        assert!(peer.output().unwrap().stdout == answers.as_bytes(), "the two solvers disagree");
        let times = race_commands(5, batch("1"), &answers, peer);
        report("the same, 1 thread", "the peer", times, Goal::Faster(2.0));
    }

    let hardest = |threads: &str| ours(&["query", "159d26ae37bf48c0"], threads);
    let times = race_commands(1, hardest("2"), "43\n", hardest("1"));
    report("multi-tile `query 159d26ae37bf48c0`, 43 moves, 2 threads", "1 thread", times, Goal::Faster(1.7));
}
