//! Random boards and whole-table listings from the library, against plain search.

use std::collections::{HashMap, HashSet};

use crate::common::{bytes, plain_search};
use tilebase::{Board, Difficulty, Draw, Error, Shape, Solver, Table};

fn set_up(target: &str) -> (Solver, Board, HashMap<Vec<u8>, u8>) {
    let target: Board = target.parse().unwrap();
    let shape = target.shape();
    (
        Table::embedded(shape).unwrap().into(),
        target.clone(),
        plain_search(shape.rows(), shape.cols(), &bytes(&target)),
    )
}

fn drawn<T>(scrambles: Result<impl Iterator<Item = T>, Error>) -> Vec<T> {
    scrambles.unwrap().collect()
}

fn available<T>(scrambles: Result<T, Error>) -> u64 {
    match scrambles.map(drop) {
        Err(Error::TooFewBoards { available, .. }) => available,
        other => panic!("expected too few boards, but got {other:?}"),
    }
}

/// Pearson's statistic for `draws`, which should fall evenly into `bins`.
fn chi_squared<T: Eq + std::hash::Hash>(draws: impl Iterator<Item = T>, bins: usize) -> f64 {
    let mut seen = HashMap::new();
    draws.for_each(|draw| *seen.entry(draw).or_insert(0.0) += 1.0);
    assert_eq!(seen.len(), bins);
    let expected = seen.values().sum::<f64>() / bins as f64;
    seen.values().map(|count| (count - expected).powi(2) / expected).sum()
}

#[test]
fn listings_match_plain_search() {
    for target in ["2 0/3 1", "5 3 1/2 0 4", "7 6/5 4/0 3/2 1", "81.325476"] {
        let (solver, target, distances) = set_up(target);
        let table = solver.tables().get(target.shape()).unwrap();
        let listed: Vec<_> = table.boards(&target, ..).unwrap().map(|(b, d)| (bytes(&b), d)).collect();
        assert_eq!(listed.len(), distances.len());
        assert_eq!(HashMap::from_iter(listed), distances);

        let mut counts = vec![0; usize::from(*distances.values().max().unwrap()) + 1];
        distances.values().for_each(|&distance| counts[usize::from(distance)] += 1);
        assert_eq!(table.depth_counts(&target).unwrap(), counts);
    }
}

#[test]
fn drawing_all_that_exist_gives_each_once() {
    for target in ["5 3 1/2 0 4", "7 6/5 4/0 3/2 1", "1238.4765"] {
        let (solver, target, distances) = set_up(target);
        let greatest = *distances.values().max().unwrap();
        for (difficulty, wanted) in [
            (Difficulty::Solvable, 0..=greatest),
            (Difficulty::Hardest, greatest..=greatest),
            ("0".parse().unwrap(), 0..=0),
            ("7..12".parse().unwrap(), 7..=12),
            ("20..1000".parse().unwrap(), 20..=greatest),
            ("99".parse().unwrap(), 99..=99),
        ] {
            let mut expected: Vec<&[u8]> =
                distances.iter().filter(|(_, d)| wanted.contains(d)).map(|(cells, _)| &cells[..]).collect();
            let count = expected.len() as u64;
            let mut starts: Vec<_> =
                drawn(solver.scramble(&target, &difficulty, count, 5)).iter().map(bytes).collect();
            starts.sort();
            expected.sort();
            assert!(starts == expected, "{target} {difficulty:?}");
            assert_eq!(available(solver.scramble(&target, &difficulty, count + 1, 5)), count);
        }
    }
}

#[test]
fn the_unsolvable_boards_are_the_other_half() {
    let (solver, target, distances) = set_up("5 3/1 2/0 4");
    let starts = drawn(solver.scramble(&target, &Difficulty::Unsolvable, 360, 1));
    assert!(starts.iter().all(|start| !distances.contains_key(&bytes(start))));
    assert_eq!(HashSet::<_>::from_iter(starts).len(), 360);
}

#[test]
fn each_draw_from_a_small_layer_is_uniform() {
    let (solver, target, distances) = set_up("1 2 3/4 5 0");
    assert_eq!(distances.values().filter(|&&distance| distance == 6).count(), 10);
    let draws: Vec<_> =
        (0..9000).map(|seed| drawn(solver.scramble(&target, &Difficulty::Within(6..=6), 10, seed))).collect();
    // The bounds are passed by chance once in a thousand, with 9 and 89 degrees of freedom.
    assert!(chi_squared(draws.iter().map(|starts| &starts[9]), 10) < 27.9);
    assert!(chi_squared(draws.iter().map(|starts| &starts[..2]), 90) < 136.0);
}

#[test]
fn pairs_are_uniform_and_never_repeat() {
    let shape = Shape::new(2, 2).unwrap();
    let solver = Solver::from(Table::embedded(shape).unwrap());
    let draw = |count, seed| solver.draw(&Draw::pairs(shape, count, seed));
    // 24 targets with 12 starts each. The bound is again that of once in a thousand.
    assert!(chi_squared((0..20_000).flat_map(|seed| drawn(draw(1, seed))), 288) < 366.8);
    assert_eq!(HashSet::<_>::from_iter(drawn(draw(288, 1))).len(), 288);
    assert_eq!(available(draw(289, 1)), 288);
}

#[test]
fn the_hardest_pairs_are_hardest_for_their_own_target() {
    let shape = Shape::EIGHT_PUZZLE;
    let solver = Solver::from(Table::embedded(shape).unwrap());
    let pairs = drawn(solver.draw(&Draw { difficulty: Difficulty::Hardest, ..Draw::pairs(shape, 200, 3) }));
    assert_eq!(pairs.iter().map(|(_, target)| target.blank()).collect::<HashSet<_>>().len(), 9);
    for (start, target) in pairs {
        let greatest = if target.blank() == 4 { 30 } else { 31 };
        assert_eq!(solver.distance(&start, &target).unwrap(), Some(greatest));
    }
    let pairs =
        drawn(solver.draw(&Draw { difficulty: Difficulty::Within(31..=31), ..Draw::pairs(shape, 200, 3) }));
    assert!(pairs.iter().all(|(_, target)| target.blank() != 4));
}

#[test]
fn a_greater_count_only_adds_boards() {
    let (solver, target, _) = set_up("1 2 3/4 5 0");
    let draw = |count| drawn(solver.scramble(&target, &Difficulty::Solvable, count, 9));
    assert_eq!(draw(5), draw(50)[..5]);
}

#[test]
fn a_difficulty_is_a_distance_a_rising_range_or_max() {
    for text in ["", "-1", "5..3", "5..", "..5", "1...3", "1.5", "hard"] {
        assert!(text.parse::<Difficulty>().is_err(), "{text}");
    }
}
