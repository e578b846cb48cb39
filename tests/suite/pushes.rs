//! The multi-tile metric where it is searched: with no table on any size, and with that of 4x4.

use std::collections::HashMap;
use std::fs;

use tilebase::{
    Board, Difficulty, Draw, Error, Fault, Generator, Limits, Metric, Notation, Order, Reading, Shape,
    Solver, Table, Tables,
};

use crate::common::bytes;
use crate::multi_tile::pushes;

const HEAD: &[u8] = include_bytes!("../fixtures/4x4-multi-v1.head");
const FIFTEEN: Shape = Shape::FIFTEEN_PUZZLE;

/// One that has no table past 9 cells, whatever the table folder holds, for any shape but 4x4.
fn with_no_table() -> Solver {
    Table::embedded((Shape::EIGHT_PUZZLE, Metric::Multi)).unwrap().into()
}

/// The boards at each distance up to `last`, each with its number of shortest solutions.
fn near(target: &Board, last: usize) -> Vec<HashMap<Vec<u8>, u64>> {
    let mut layers = vec![HashMap::from([(bytes(target), 1)])];
    for distance in 0..last {
        let mut layer = HashMap::new();
        for (cells, ways) in &layers[distance] {
            let nexts = pushes(target.shape().cols(), cells, "dlru").into_iter().map(|(_, next)| next);
            for next in nexts.filter(|next| layers.iter().all(|layer| !layer.contains_key(next))) {
                *layer.entry(next).or_default() += ways;
            }
        }
        layers.push(layer);
    }
    layers
}

fn matches_plain_search(solver: &Solver, target: &Board, last: usize) {
    for (distance, layer) in near(target, last).into_iter().enumerate() {
        let all = Draw {
            difficulty: Difficulty::Within(distance as u8..=distance as u8),
            ..Draw::new(target.clone(), 1, 1)
        };
        let count = layer.len() as u64;
        if count < 500 {
            let too_many = solver.draw(&Draw { count: count + 1, ..all.clone() });
            assert!(matches!(too_many, Err(Error::TooFewBoards { available, .. }) if available == count));
        }
        for (start, _) in solver.draw(&Draw { count: count.min(6), ..all }).unwrap() {
            assert_eq!(solver.distance(&start, target).unwrap(), Some(distance), "{start} {target}");
            assert_eq!(solver.count_solutions(&start, target).unwrap(), layer[&bytes(&start)]);
            let first = solver.solve(&start, target, Order::default()).unwrap().unwrap();
            assert_eq!(
                solver.solutions(&start, target, Order::default()).unwrap().next().unwrap().unwrap(),
                first
            );
            assert_eq!((&start.after(&first), Metric::Multi.count(&first)), (target, distance));
        }
    }
}

#[test]
fn near_boards_are_exact_on_any_size() {
    for (rows, cols, last) in [(2, 7, 11), (5, 3, 9), (5, 5, 7), (3, 9, 6), (12, 12, 3)] {
        let shape = Shape::new(rows, cols).unwrap();
        for target in [Board::standard(shape), Board::snail(shape)] {
            matches_plain_search(&with_no_table(), &target, last);
        }
    }
}

#[test]
fn far_boards_get_bounds_that_hold_the_distance() {
    let (shape, solver) = (Shape::new(5, 5).unwrap(), with_no_table());
    let draw = Draw { difficulty: Difficulty::Within(13..=13), ..Draw::pairs(shape, 5, 1) };
    let shuffles = solver.draw(&Draw::pairs(shape, 2, 1)).unwrap().map(|pair| (pair, None));
    for ((start, target), distance) in
        solver.draw(&draw).unwrap().map(|pair| (pair, Some(13))).chain(shuffles)
    {
        for effort in [0, 1] {
            let found =
                solver.with_limits(Limits::new().effort(effort)).estimate(&start, &target).unwrap().unwrap();
            assert_eq!(
                (start.after(found.moves()), Metric::Multi.count(found.moves())),
                (target.clone(), found.most())
            );
            assert!(
                found.least() > 0 && distance.is_none_or(|it| (found.least()..=found.most()).contains(&it))
            );
        }
        let unsearched = solver.with_limits(Limits::new().effort(0)).distance(&start, &target);
        assert!(matches!(unsearched, Err(Error::Undecided { .. })));
    }
}

#[test]
fn labels_with_too_many_boards_for_a_census_are_searched() {
    let read = |text: &str| Reading::LABELS.board(text).unwrap();
    let solver = Solver::from(Tables::with_metric(Metric::Multi));
    let (start, target) = (read("ABCDE/FGHIJ/.KLMN/PQRSO/SSSSS"), read("ABCDE/FGHIJ/KLMNO/PQRS?/?????"));
    let moves = solver.solve(&start, &target, Order::default()).unwrap().unwrap();
    assert_eq!(Notation::Blank.spell(&start, &moves), "rrrrd");
    let target = read("AAAAA/BBBBB/CCCCC/DDDDD/EEEE.");
    for start in solver.scramble(&target, &Difficulty::Within(7..=7), 3, 1).unwrap() {
        assert_eq!(solver.distance(&start, &target).unwrap(), Some(7));
    }
}

/// The fixture is the head of a released file, whose checksums pin all the rest.
#[test]
fn the_head_of_a_file_opens_and_its_missing_body_is_damage() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, HEAD).unwrap();
    file.as_file().set_len(HEAD.len() as u64 + u64::from_le_bytes(HEAD[20..28].try_into().unwrap())).unwrap();
    assert!(matches!(Table::open(&file), Err(Error::WrongMetric { .. })));
    let table = Table::open_with(&file, Metric::Multi).unwrap();
    let distance = table.distance(&"fe169b4c0a73d852".parse().unwrap(), &Board::standard(FIFTEEN));
    assert!(matches!(distance, Err(Error::Unsound { fault: Fault::Checksum(_), .. })), "{distance:?}");
}

#[test]
#[ignore = "generates a table of 126 MB"]
fn the_4x4_table_is_right() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("table");
    Generator::new(FIFTEEN).metric(Metric::Multi).write(&path).unwrap();
    assert!(fs::read(&path).unwrap().starts_with(HEAD), "a change to these bytes needs a new format version");
    let solver = Solver::from(Table::open_with(&path, Metric::Multi).unwrap());
    // These come from a plain solver with other tables.
    for (board, distance) in [
        ("fe169b4c0a73d852", 31),
        ("0c9dfbae37254861", 37),
        ("d2a8c73efb640915", 33),
        ("6ea1729dc8f45b30", 33),
        ("1fb8673de5920ca4", 29),
        ("68f14cdb90537e2a", 33),
        ("ed872b3416ca90f5", 30),
    ] {
        let (start, target) = (board.parse().unwrap(), Board::standard(FIFTEEN));
        assert_eq!(
            [(&start, &target), (&target, &start)].map(|(from, to)| solver.distance(from, to).unwrap()),
            [Some(distance); 2]
        );
    }
    for blank in 0..16 {
        let cells: Vec<u8> = (0..16).map(|cell| (cell + 16 - blank) % 16).collect();
        matches_plain_search(&solver, &Board::new(FIFTEEN, &cells).unwrap(), 8);
    }
    let alone = solver.with_limits(Limits::new().threads(1.try_into().unwrap()));
    for (start, target) in solver.draw(&Draw::pairs(FIFTEEN, 20, 1)).unwrap() {
        let first = solver.solutions(&start, &target, Order::default()).unwrap().next().unwrap().unwrap();
        assert_eq!(solver.solve(&start, &target, Order::default()).unwrap(), Some(first));
        let [any, same] =
            [&solver, &alone].map(|solver| solver.solve(&start, &target, Order::ANY).unwrap().unwrap());
        assert_eq!((start.after(&any), any), (target, same));
    }
    let (start, target) = ["ABCD/EFGH/.IJK/SSSL", "ABCD/EFGH/IJKL/SSS."]
        .map(|text| Reading::LABELS.board(text).unwrap())
        .into();
    assert_eq!(solver.distance(&start, &target).unwrap(), Some(2));
    // Many matches make the table useless, and then a long solution is graded as with none.
    let (start, target) = [".SSS/SSSS/HGFE/DCBA", "ABCD/EFGH/SSSS/SSS."]
        .map(|text| Reading::LABELS.board(text).unwrap())
        .into();
    let hasty = solver.with_limits(Limits::new().effort(0));
    let moves = Notation::Blank.spell(&start, hasty.estimate(&start, &target).unwrap().unwrap().moves());
    assert!(hasty.check(&start, &target, &moves, Notation::Blank).unwrap().passes());
}
