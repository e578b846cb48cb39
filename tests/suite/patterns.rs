//! Shapes of 13 to 25 cells, whose searches have patterns. Those that build large tables are ignored by default.

use std::fs;

use tilebase::{Board, Difficulty, Draw, Error, Fault, Generator, Limits, Order, Shape, Solver, Table};

use crate::common::{Ida, bytes};

const HEAD: &[u8] = include_bytes!("../fixtures/2x7-v1.head");

/// One that has no table past 9 cells, whatever the table folder holds.
fn with_no_set_up() -> Solver {
    Table::embedded(Shape::EIGHT_PUZZLE).unwrap().into()
}

#[test]
fn up_to_16_cells_there_is_no_budget() {
    let (solver, shape) = (with_no_set_up().with_limits(Limits::new().effort(0)), Shape::new(2, 7).unwrap());
    for (start, target) in solver.draw(&Draw::pairs(shape, 20, 1)).unwrap() {
        let moves = solver.solve(&start, &target, Order::default()).unwrap().unwrap();
        assert_eq!(
            (solver.distance(&target, &start).unwrap(), start.after(&moves)),
            (Some(moves.len()), target)
        );
    }
    for (start, target) in
        solver.draw(&Draw { difficulty: Difficulty::Within(30..=30), ..Draw::pairs(shape, 3, 1) }).unwrap()
    {
        assert_eq!(Ida::distance(2, 7, &bytes(&start), &bytes(&target)), 30);
    }
}

/// The fixture is the head of a released file, whose checksums pin all the rest.
#[test]
fn the_head_of_a_file_opens_and_its_missing_body_is_damage() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, HEAD).unwrap();
    file.as_file().set_len(HEAD.len() as u64 + u64::from_le_bytes(HEAD[20..28].try_into().unwrap())).unwrap();
    let (table, shape) = (Table::open(&file).unwrap(), Shape::new(7, 2).unwrap());
    let (start, target) = Solver::new().draw(&Draw::pairs(shape, 1, 1)).unwrap().next().unwrap();
    let distance = table.distance(&start, &target);
    assert!(matches!(distance, Err(Error::Unsound { fault: Fault::Checksum(_), .. })), "{distance:?}");
}

#[test]
#[ignore = "generates two tables of up to 100 MB"]
fn a_generated_table_gives_the_same_answers() {
    for shape in [Shape::new(2, 7).unwrap(), Shape::new(5, 3).unwrap()] {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("table");
        Generator::new(shape).write(&path).unwrap();
        let is_pinned = shape.cells() != 14 || fs::read(&path).unwrap().starts_with(HEAD);
        assert!(is_pinned, "a change to these bytes needs a new format version");
        let table = Table::open(&path).unwrap();
        table.verify().unwrap();
        let (stored, built) = (Solver::from(table), with_no_set_up());
        for (start, target) in stored.draw(&Draw::pairs(shape, 100, 1)).unwrap() {
            let solve = |solver: &Solver| solver.solve(&start, &target, Order::default()).unwrap();
            assert_eq!(solve(&stored), solve(&built), "{start} {target}");
        }
    }
}

#[test]
#[ignore = "builds four tables of 23 MB"]
fn a_published_5x5_board_is_proved_with_no_set_up() {
    // From Korf and Felner, 2002.
    let start: Board = "3 17 9 8 24 1 11 12 14 0 5 4 22 13 16 21 15 6 7 10 20 23 2 18 19".parse().unwrap();
    let distance = with_no_set_up().distance(&start, &Board::blank_first(start.shape()));
    assert_eq!(distance.unwrap(), Some(81));
}
