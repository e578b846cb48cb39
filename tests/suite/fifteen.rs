//! The 15-puzzle in the library, against plain searches. The large tier takes a quarter of a minute
//! to generate: `cargo test --release -- --ignored`.

use std::collections::HashSet;
use std::fs;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use crate::common::{Ida, Random, bytes, neighbours, random_walk};
use tilebase::{
    Board, Bounds, Cells, Difficulty, Draw, Error, Fault, Generator, Limits, Move, Notation, Shape, Solver,
    Table, Verdict,
};

const SHAPE: Shape = Shape::FIFTEEN_PUZZLE;
const HEAD: &[u8] = include_bytes!("../fixtures/4x4-v1.head");

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

fn small() -> Table {
    Table::embedded(SHAPE).unwrap()
}

fn matches_plain_search(table: &Table) {
    let (solver, mut random) = (Solver::from(table.clone()), Random(15));
    for (blank, letters) in (0..16).cycle().zip(["dlru", "udlr", "rdul"].into_iter().cycle()).take(48) {
        let cells = random.cells_with_blank(16, blank);
        let walked = random_walk(4, 4, &cells, 130, &mut random);
        let expected = Ida::solutions(4, 4, &walked, &cells, letters);
        let [start, target] = [walked, cells].map(|cells| Board::new(SHAPE, &cells).unwrap());
        let (order, spell) =
            (letters.parse().unwrap(), |moves: Vec<Move>| Notation::Blank.spell(&start, &moves));

        assert_eq!(
            table.distance(&start, &target).unwrap(),
            Some(expected[0].len() as u8),
            "{start} {target}"
        );
        assert_eq!(spell(solver.solve(&start, &target, order).unwrap().unwrap()), expected[0]);
        assert_eq!(solver.count_solutions(&start, &target).unwrap(), expected.len() as u64);
        let all = solver.solutions(&start, &target, order).unwrap();
        assert_eq!(all.map(|moves| spell(moves.unwrap())).collect::<Vec<_>>(), expected);
        let mut firsts: Vec<char> = expected.iter().filter_map(|moves| moves.chars().next()).collect();
        firsts.dedup();
        assert_eq!(
            spell(solver.next_moves(&start, &target, order).unwrap().unwrap()),
            String::from_iter(firsts)
        );
    }
}

fn is_symmetric(table: &Table, count: u64) {
    for (start, target) in Solver::from(table.clone()).draw(&Draw::pairs(SHAPE, count, 4)).unwrap() {
        let there = table.distance(&start, &target).unwrap();
        assert!(there.is_some() && there == table.distance(&target, &start).unwrap(), "{start} {target}");
    }
}

fn seeded(table: &Table) -> Vec<String> {
    let solver = Solver::from(table.clone());
    let draw = |difficulty: &str| {
        let starts = solver.scramble(&Board::standard(SHAPE), &difficulty.parse().unwrap(), 2, 1).unwrap();
        starts.map(|start| start.to_string())
    };
    ["9", "30", "46"].into_iter().flat_map(draw).collect()
}

#[test]
fn the_small_tier_matches_plain_search() {
    matches_plain_search(&small());
    is_symmetric(&small(), 8);
    small().verify().unwrap();
}

#[test]
#[ignore = "generates a table of 248 MB"]
fn the_large_tier_gives_the_same_answers() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("table");
    Generator::new(SHAPE).write(&path).unwrap();
    assert!(fs::read(&path).unwrap().starts_with(HEAD), "a change to these bytes needs a new format version");
    let table = Table::open(&path).unwrap();
    matches_plain_search(&table);
    is_symmetric(&table, 500);
    assert_eq!(seeded(&table), seeded(&small()));
    // One of the 17 hardest boards, from Korf and Schultze, 2005.
    assert_eq!(table.distance(&board("0c9dfbae37254861"), &Board::standard(SHAPE)).unwrap(), Some(80));
    table.verify().unwrap();
}

/// The fixture is the head of a released file, whose checksums pin all the rest.
#[test]
fn the_version_1_head_opens_and_its_missing_body_is_damage() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, HEAD).unwrap();
    file.as_file().set_len(HEAD.len() as u64 + u64::from_le_bytes(HEAD[20..28].try_into().unwrap())).unwrap();
    let table = Table::open(&file).unwrap();
    assert_eq!((table.shape(), table.entry_count()), (SHAPE, 1_425_191_040 + 4 * 139_849_920));
    let distance = table.distance(&board("fe169b4c0a73d852"), &Board::standard(SHAPE));
    assert!(matches!(distance, Err(Error::Unsound { fault: Fault::Checksum(_), .. })), "{distance:?}");
}

#[test]
fn batches_read_letters_and_numbers() {
    let (table, target, mut answers) = (small(), Board::standard(SHAPE), [0; 3]);
    let starts = Cells::text(b"123456789ABC.def\n213456789abcdef.\n123456789abcdeg.\n", 17, b"\n");
    let failure =
        table.distances_raw(SHAPE, starts, Cells::numbers(&bytes(&target), 0), &mut answers).unwrap_err();
    assert_eq!((&answers[..2], failure.index), (&[3, -1][..], 2));
    assert_eq!(table.distances(&[(board("123456789abcde0f"), target)]).unwrap(), [Some(1)]);
}

#[test]
fn grading_finds_the_first_waste_in_a_few_searches() {
    let (start, target, passes) =
        (board("5123967da4b8e0fc"), board("1234cde5b0f6a987"), Arc::new(AtomicU64::new(0)));
    let best = Solver::from(small()).solve(&start, &target, Default::default()).unwrap().unwrap();
    let counter = Arc::clone(&passes);
    let solver = Solver::from(small()).observed(move |_| {
        counter.fetch_add(1, Relaxed);
        ControlFlow::Continue(())
    });
    let detour = [best[19].opposite(), best[19]].repeat(5000);
    let answer = Notation::Blank.spell(&start, &[&best[..20], &detour, &best[20..]].concat());
    let grade = solver.check(&start, &target, &answer, Notation::Blank).unwrap();
    assert_eq!((grade.verdict(), grade.wasted(), grade.mistake()), (Verdict::Solved, Some(10_000), Some(21)));
    assert!(passes.load(Relaxed) < 100);
}

#[test]
fn a_count_reports_other_boards_bounds_as_an_aside() {
    let (start, target) = (board("5123967da4b8e0fc"), board("1234cde5b0f6a987"));
    let asides = Arc::new(AtomicU64::new(0));
    let counter = Arc::clone(&asides);
    let solver = Solver::from(small()).observed(move |progress| {
        counter.fetch_add(progress.is_aside.into(), Relaxed);
        assert!(progress.is_aside || progress.most.is_none_or(|most| most >= 47), "{progress:?}");
        ControlFlow::Continue(())
    });
    assert_eq!(solver.distance(&start, &target).unwrap(), Some(47));
    assert_eq!(asides.load(Relaxed), 0);
    solver.count_solutions(&start, &target).unwrap();
    assert!(asides.load(Relaxed) > 0);
}

#[test]
fn a_stopped_search_keeps_what_it_has_proved() {
    let solver = Solver::from(small()).observed(|progress| match progress.bound {
        ..70 => ControlFlow::Continue(()),
        _ => ControlFlow::Break(()),
    });
    let limits = Limits::new().time(Duration::from_secs(3600));
    let bounds = solver.with_limits(limits).bounds(&board("0c9dfbae37254861"), &Board::standard(SHAPE));
    assert!(matches!(bounds, Ok(Some(Bounds { least: 70, most: 80..90 }))), "{bounds:?}");
}

#[test]
fn scrambles_are_at_their_distances_and_never_change() {
    let (table, target) = (small(), board("1234cde5b0f6a987"));
    let solver = Solver::from(small());
    let draw = |difficulty, draw| solver.draw(&Draw { difficulty, ..draw }).unwrap();
    let near = [Draw::new(target.clone(), 30, 2), Draw::pairs(SHAPE, 10, 3)];
    for (start, target) in near.into_iter().flat_map(|near| draw(Difficulty::Within(15..=28), near)) {
        assert!((15..=28).contains(&Ida::distance(4, 4, &bytes(&start), &bytes(&target))));
    }
    for (start, target) in draw(Difficulty::Within(47..=47), Draw::new(target, 2, 2)) {
        assert_eq!(table.distance(&start, &target).unwrap(), Some(47));
    }
    for (start, target) in draw(Difficulty::Unsolvable, Draw::pairs(SHAPE, 20, 2)) {
        assert_eq!(table.distance(&start, &target).unwrap(), None);
    }
    assert_eq!(
        seeded(&table),
        [
            "1 2 3 4/. 5 7 8/13 6 10 12/14 9 11 15",
            "1 2 4 ./6 7 3 8/5 9 10 11/13 14 15 12",
            "1 6 3 4/5 2 11 8/14 9 . 13/15 10 7 12",
            ". 1 7 5/6 2 8 3/9 4 11 12/13 10 14 15",
            "7 9 11 6/1 3 12 ./8 15 5 14/13 10 2 4",
            ". 5 7 14/1 13 8 4/9 12 10 15/11 3 6 2"
        ]
    );
}

#[test]
fn a_scramble_can_draw_all_the_near_boards_and_no_more() {
    let (solver, target) = (Solver::from(small()), Board::snail(SHAPE));
    let (mut seen, mut layer) = (HashSet::from([bytes(&target)]), HashSet::from([bytes(&target)]));
    for _ in 0..7 {
        layer = layer
            .iter()
            .flat_map(|cells| neighbours(4, 4, cells))
            .filter(|next| seen.insert(next.clone()))
            .collect();
    }
    let draw = |distances, count| solver.scramble(&target, &Difficulty::Within(distances), count, 1);
    let drawn = draw(7..=7, layer.len() as u64).unwrap().map(|start| bytes(&start));
    assert_eq!(drawn.collect::<HashSet<_>>(), layer);
    assert!(
        matches!(draw(0..=7, 99_999), Err(Error::TooFewBoards { available, .. }) if available == seen.len() as u64)
    );
    assert!(matches!(draw(65..=65, 1), Err(Error::Limit { most: 64, .. })));
    assert!(matches!(draw(30..=30, 100_001), Err(Error::Limit { most: 100_000, .. })));
}

#[test]
fn jobs_that_need_every_distance_say_so() {
    let (table, target) = (small(), Board::standard(SHAPE));
    for error in [
        table.depth_counts(&target).err(),
        table.boards(&target, ..).err(),
        Solver::from(small()).scramble(&target, &Difficulty::Hardest, 1, 1).err(),
    ] {
        assert!(matches!(error, Some(Error::Incomplete { .. })));
    }
}
