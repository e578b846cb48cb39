//! The 12-cell tables, which take a gigabyte each: `cargo test --release -- --ignored`.

mod common;

use common::{Random, neighbours, published_counts};
use tilebase::{Board, Generator, Shape, Table};

/// Iterative-deepening A* with the Manhattan distance.
struct Ida {
    cols: usize,
    cells: Vec<u8>,
    /// Each tile's cell in the target.
    homes: Vec<usize>,
    adjacent: Vec<Vec<usize>>,
}

impl Ida {
    fn distance(rows: usize, cols: usize, start: &[u8], target: &[u8]) -> u8 {
        let place = |cells: &[u8], tile: usize| cells.iter().position(|&t| usize::from(t) == tile).unwrap();
        let mut ida = Self {
            cols,
            cells: start.to_vec(),
            homes: (0..rows * cols).map(|tile| place(target, tile)).collect(),
            adjacent: Vec::new(),
        };
        ida.adjacent =
            (0..rows * cols).map(|a| (0..rows * cols).filter(|&b| ida.apart(a, b) == 1).collect()).collect();
        let estimate = (1..rows * cols).map(|tile| ida.apart(place(start, tile), ida.homes[tile])).sum();
        (estimate..)
            .step_by(2)
            .find(|&bound| ida.within(bound, estimate, place(start, 0), usize::MAX))
            .unwrap() as u8
    }

    fn apart(&self, a: usize, b: usize) -> usize {
        (a / self.cols).abs_diff(b / self.cols) + (a % self.cols).abs_diff(b % self.cols)
    }

    fn within(&mut self, moves: usize, estimate: usize, blank: usize, came_from: usize) -> bool {
        if estimate == 0 || estimate > moves {
            return estimate == 0;
        }
        (0..self.adjacent[blank].len()).any(|index| {
            let next = self.adjacent[blank][index];
            let home = self.homes[usize::from(self.cells[next])];
            let estimate = estimate + self.apart(blank, home) - self.apart(next, home);
            self.cells.swap(blank, next);
            let found = next != came_from && self.within(moves - 1, estimate, next, blank);
            self.cells.swap(blank, next);
            found
        })
    }
}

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
        // A random walk is sure to end on a solvable start, at a depth that IDA* can reach.
        let target = random.cells(rows * cols);
        let start = (0..walk).fold(target.clone(), |cells, _| {
            let mut next = neighbours(rows, cols, &cells);
            next.swap_remove(random.below(next.len()))
        });
        let expected = Some(Ida::distance(rows, cols, &start, &target));
        let [start, target] =
            [start, target].map(|cells| Board::new(Shape::new(rows, cols).unwrap(), &cells).unwrap());
        assert_eq!(table.distance(&start, &target).unwrap(), expected, "{start:?} to {target:?}");
        assert_eq!(table.distances(&[(start, target)]).unwrap(), [expected]);
    }
    table.verify().unwrap();
}

#[test]
fn the_2x5_table_matches_ida() {
    let (table, mut random) = (Table::generate(Shape::new(2, 5).unwrap()), Random(5));
    let mut solvable = 0;
    for (rows, cols) in [(2, 5), (5, 2)].repeat(20) {
        let [start, target] =
            [(); 2].map(|()| Board::new(Shape::new(rows, cols).unwrap(), &random.cells(10)).unwrap());
        if let Some(distance) = table.distance(&start, &target).unwrap() {
            assert_eq!(distance, Ida::distance(rows, cols, start.cells(), target.cells()));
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
    check(2, 6, 2000);
}
