//! The multi-tile metric in the library, against plain search and published counts.

use std::collections::HashMap;

use crate::common::{Random, bytes, multi_tile_counts};
use tilebase::{Board, Error, Generator, Metric, Notation, Shape, Solver, Table};

/// The boards one push away, by the letters of `order` and then the shorter first.
pub fn pushes(cols: usize, cells: &[u8], order: &str) -> Vec<(String, Vec<u8>)> {
    let mut pushes = Vec::new();
    for letter in order.chars() {
        let (mut steps, mut cells) = (String::new(), cells.to_vec());
        while let Some(next) = crate::common::slide(&cells, cols, letter) {
            (steps, cells) = (format!("{steps}{letter}"), next);
            pushes.push((steps.clone(), cells.clone()));
        }
    }
    pushes
}

fn plain_search(cols: usize, target: &[u8]) -> HashMap<Vec<u8>, u8> {
    crate::common::breadth_first(target, |cells| {
        pushes(cols, cells, "dlru").into_iter().map(|(_, next)| next).collect()
    })
}

fn plain_solutions(distances: &HashMap<Vec<u8>, u8>, cols: usize, cells: &[u8]) -> Vec<Vec<String>> {
    let best = pushes(cols, cells, "urdl").into_iter().filter(|(_, next)| distances[next] < distances[cells]);
    let solutions = best.flat_map(|(push, next)| {
        plain_solutions(distances, cols, &next)
            .into_iter()
            .map(move |rest| [vec![push.clone()], rest].concat())
    });
    if distances[cells] == 0 { vec![Vec::new()] } else { solutions.collect() }
}

fn table(shape: Shape) -> Table {
    Table::embedded((shape, Metric::Multi)).unwrap()
}

#[test]
fn every_start_matches_plain_search_for_every_blank() {
    let (mut random, order) = (Random(13), "urdl".parse().unwrap());
    for (rows, cols) in [(2, 2), (2, 3), (3, 2), (2, 4), (4, 2), (3, 3)] {
        let shape = Shape::new(rows, cols).unwrap();
        let (table, solver) = (table(shape), Solver::from(table(shape)));
        for blank in 0..shape.cells() {
            let target = Board::new(shape, &random.cells_with_blank(shape.cells(), blank)).unwrap();
            let distances = plain_search(cols, &bytes(&target));
            let pairs: Vec<_> =
                distances.keys().map(|cells| (Board::new(shape, cells).unwrap(), target.clone())).collect();
            assert!(
                table.distances(&pairs).unwrap().into_iter().eq(distances.values().copied().map(Some)),
                "{target}"
            );
            for (start, _) in table.boards(&target, ..).unwrap().step_by(pairs.len().div_ceil(50)) {
                let (expected, spell) =
                    (plain_solutions(&distances, cols, &bytes(&start)), |steps: Vec<_>| {
                        Notation::Blank.spell(&start, &steps)
                    });
                let all =
                    solver.solutions(&start, &target, order).unwrap().map(|steps| spell(steps.unwrap()));
                assert!(all.eq(expected.iter().map(|moves| moves.concat())), "{start} {target}");
                assert_eq!(
                    spell(solver.solve(&start, &target, order).unwrap().unwrap()),
                    expected[0].concat()
                );
                assert_eq!(solver.count_solutions(&start, &target).unwrap(), expected.len() as u64);
                let mut firsts: Vec<String> =
                    expected.iter().filter_map(|moves| moves.first().cloned()).collect();
                firsts.dedup();
                assert!(
                    solver
                        .next_slides(&start, &target, order)
                        .unwrap()
                        .unwrap()
                        .into_iter()
                        .map(spell)
                        .eq(firsts)
                );
            }
        }
    }
}

fn has_the_published_counts(is_wanted: impl Fn(usize) -> bool) {
    let published: Vec<_> =
        multi_tile_counts().into_iter().filter(|row| is_wanted(row.rows * row.cols)).collect();
    assert!(!published.is_empty());
    for row in published {
        let table = Table::generate((Shape::new(row.rows, row.cols).unwrap(), Metric::Multi)).unwrap();
        assert_eq!(table.depth_counts(&Board::standard(table.shape())).unwrap(), row.counts);
        table.verify().unwrap();
    }
}

#[test]
fn small_tables_have_the_published_counts() {
    has_the_published_counts(|cells| cells <= 10);
}

#[test]
#[ignore = "generates two tables of up to 958 MB"]
fn large_tables_have_the_published_counts() {
    has_the_published_counts(|cells| cells == 12);
}

#[test]
fn grades_count_a_run_of_steps_as_one_move() {
    let (start, target): (Board, Board) = ("123456.78".parse().unwrap(), "12345678.".parse().unwrap());
    for (answer, grade) in [
        ("rr", "optimal: 1 move"),
        ("1 r r", "optimal: 1 move"),
        ("7 8", "optimal: 1 move"),
        ("123456.78 12345678.", "optimal: 1 move"),
        ("r", "unsolved: 1 move left after 1 played"),
        ("rlrr", "solved: 3 moves, 2 wasted; the first wasteful one is move 1"),
        ("rruudd", "solved: 3 moves, 2 wasted; the first wasteful one is move 2"),
        ("uurrr", "illegal: move 2: the blank cannot go right"),
        ("uu rr ?", "illegal: move 3: \"?\" is not"),
    ] {
        let found = Solver::from(table(start.shape()))
            .check(&start, &target, answer, Notation::Any)
            .unwrap()
            .to_string();
        assert!(found.starts_with(grade), "{answer}: {found}");
    }
}

#[test]
fn the_version_1_fixture_opens_only_when_it_is_asked_for() {
    let (fixture, shape) =
        (concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/2x3-multi-v1.tbl"), Shape::new(2, 3).unwrap());
    assert!(matches!(Table::open(fixture), Err(Error::WrongMetric { table: Metric::Multi, .. })));
    Table::open_with(fixture, Metric::Multi).unwrap().verify().unwrap();
    let file = tempfile::NamedTempFile::new().unwrap().into_temp_path();
    Generator::new(shape).metric(Metric::Multi).write(&file).unwrap();
    assert_eq!(std::fs::read(&file).unwrap(), std::fs::read(fixture).unwrap());
    assert!(matches!(Table::find((Shape::new(3, 5).unwrap(), Metric::Multi)), Err(Error::SingleOnly { .. })));
}
