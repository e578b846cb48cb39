//! The 12-cell tables, which take a gigabyte each: `cargo test --release -- --ignored`.

use crate::common::{Ida, Random, bytes, published_counts, random_walk};
use tilebase::{Board, Draw, Generator, Order, Shape, Solver, Table};

fn check(rows: usize, cols: usize, walk: usize) {
    let folder = tempfile::tempdir().unwrap();
    let (path, shape) = (folder.path().join("table"), Shape::new(rows, cols).unwrap());
    Generator::new(shape).write(&path).unwrap();
    assert!(path.metadata().unwrap().len() < 1_000_000_000);
    let table = Table::open(&path).unwrap();

    let published = published_counts().into_iter().find(|row| (row.rows, row.cols) == (rows, cols)).unwrap();
    assert_eq!(table.depth_counts(&Board::standard(shape)).unwrap(), published.counts);

    let mut random = Random(12);
    for (rows, cols) in [(rows, cols), (cols, rows)].repeat(12) {
        let target = random.cells(rows * cols);
        let start = random_walk(rows, cols, &target, walk, &mut random);
        let expected = Some(Ida::distance(rows, cols, &start, &target));
        let [start, target] =
            [start, target].map(|cells| Board::new(Shape::new(rows, cols).unwrap(), &cells).unwrap());
        assert_eq!(table.distance(&start, &target).unwrap(), expected, "{start:?} to {target:?}");
        assert_eq!(table.distances(&[(start, target)]).unwrap(), [expected]);
    }

    // One with another table alone must search, and soon builds its patterns.
    let (stored, searching) =
        (Solver::from(table.clone()), Solver::from(Table::embedded(Shape::EIGHT_PUZZLE).unwrap()));
    for (start, target) in stored.draw(&Draw::pairs(shape, 500, 1)).unwrap() {
        let answers = |solver: &Solver| {
            (
                solver.solve(&start, &target, Order::default()).unwrap(),
                solver.count_solutions(&start, &target).unwrap(),
            )
        };
        assert_eq!(answers(&searching), answers(&stored), "{start} {target}");
    }
    table.verify().unwrap();
}

#[test]
fn the_2x5_table_matches_ida() {
    let (table, mut random) = (Table::generate(Shape::new(2, 5).unwrap()).unwrap(), Random(5));
    let mut solvable = 0;
    for (rows, cols) in [(2, 5), (5, 2)].repeat(20) {
        let [start, target] =
            [(); 2].map(|()| Board::new(Shape::new(rows, cols).unwrap(), &random.cells(10)).unwrap());
        if let Some(distance) = table.distance(&start, &target).unwrap() {
            assert_eq!(distance, Ida::distance(rows, cols, &bytes(&start), &bytes(&target)));
            solvable += 1;
        }
    }
    assert!(solvable > 10);
}

#[test]
#[ignore = "generates a table of 958 MB"]
fn the_3x4_table_is_right() {
    check(3, 4, 5000);
}

#[test]
#[ignore = "generates a table of 719 MB"]
fn the_2x6_table_is_right() {
    // The Manhattan distance is weak on two rows: IDA* takes minutes on the boards of a longer walk.
    check(2, 6, 300);
}
