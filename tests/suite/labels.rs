//! Labelled boards in the library, against a plain search over the labels themselves.

use std::collections::{HashMap, HashSet};
use std::ops::ControlFlow;
use std::time::Duration;

use tilebase::{
    Board, Difficulty, Draw, Error, Limits, Metric, Notation, Order, Reading, Rubric, Shape, Solver, Table,
    Tables, Verdict,
};

use crate::common::{Random, random_walk, slide};

/// The distance and the number of shortest solutions, where 0 is the blank and 255 a free cell.
fn plain_search(cols: usize, start: &[u8], target: &[u8], reach: usize) -> Option<(usize, u64)> {
    let (mut seen, mut level) = (HashMap::new(), HashMap::from([(start.to_vec(), 1u64)]));
    for distance in 0.. {
        let matches = level
            .iter()
            .filter(|(cells, _)| cells.iter().zip(target).all(|(&cell, &it)| it == 255 || it == cell));
        match matches.map(|(_, ways)| ways).sum() {
            0 if level.is_empty() => break,
            0 => seen.extend(level.clone()),
            ways => return Some((distance, ways)),
        }
        for (cells, ways) in std::mem::take(&mut level) {
            for letter in "dlru".chars() {
                let line =
                    std::iter::successors(slide(&cells, cols, letter), |cells| slide(cells, cols, letter));
                line.take(reach)
                    .filter(|next| !seen.contains_key(next))
                    .for_each(|next| *level.entry(next).or_default() += ways);
            }
        }
    }
    None
}

fn text(cells: &[u8]) -> String {
    cells
        .iter()
        .map(|&cell| {
            [char::from(b'@' + cell % 32), '.', '?'][usize::from(cell == 0) + 2 * usize::from(cell == 255)]
        })
        .collect()
}

fn pair(start: &str, target: &str, size: Option<Shape>) -> (Board, Board) {
    let reading = Reading { size, ..Reading::LABELS };
    let start = reading.board(start).unwrap();
    let target = reading.target(target).unwrap().board_for(&start).unwrap();
    (start, target)
}

#[test]
fn random_labellings_match_plain_search() {
    let (mut random, mut unsolvable) = (Random(31), 0);
    let shapes = [(2, 2), (2, 3), (3, 2), (2, 4), (3, 3), (3, 4), (2, 7)];
    for (round, (rows, cols)) in shapes.into_iter().cycle().take(420).enumerate() {
        let (cells, metric) = (rows * cols, if round % 3 == 0 { Metric::Multi } else { Metric::Single });
        let kinds = 1 + random.below(if cells > 9 { 2 } else { 2 * cells });
        let names: Vec<u8> =
            (0..cells).map(|tile| if tile == 0 { 0 } else { 1 + random.below(kinds) as u8 }).collect();
        let [start, mut target] = [(); 2]
            .map(|()| random.cells(cells).iter().map(|&tile| names[usize::from(tile)]).collect::<Vec<_>>());
        (0..random.below(2) * random.below(2 * cells)).for_each(|_| target[random.below(cells)] = 255);
        let expected = plain_search(cols, &start, &target, if metric == Metric::Multi { 9 } else { 1 });

        let case = format!("{rows}x{cols} {} {} {metric}", text(&start), text(&target));
        let (start, target) = pair(&text(&start), &text(&target), Shape::new(rows, cols).ok());
        let solver = Solver::from(Tables::with_metric(metric));
        let distance = solver.distance(&start, &target).unwrap();
        assert_eq!(distance.zip(solver.count_solutions(&start, &target).ok()), expected, "{case}");
        assert_eq!(start.reaches(&target), expected.is_some(), "{case}");
        unsolvable += usize::from(expected.is_none());
        let Some(moves) = solver.solve(&start, &target, Order::default()).unwrap() else { continue };
        assert_eq!(
            moves,
            solver.solutions(&start, &target, Order::default()).unwrap().next().unwrap().unwrap(),
            "{case}"
        );
        let grade =
            solver.check(&start, &target, &Notation::Blank.spell(&start, &moves), Notation::Blank).unwrap();
        assert_eq!((grade.verdict(), grade.played()), (Verdict::Optimal, distance), "{case}");
    }
    assert!(unsolvable > 5, "{unsolvable}");
}

#[test]
fn few_targets_on_a_large_board_are_each_searched() {
    let (start, target) = ("ABCDE/FGHIJ/KL.NO/PQMSS/UVRWX", "ABCDE/FGHIJ/KLMNO/PQRSS/UV??.");
    let (start, target) = pair(start, target, None);
    let solver = Solver::new();
    let moves = solver.solve(&start, &target, Order::default()).unwrap().unwrap();
    assert_eq!(Notation::Numbers.spell(&start, &moves), "M R W X");
}

#[test]
fn many_targets_among_many_boards_get_bounds() {
    let (start, target) = pair("FEDCBA/FEDCBA/FED.BA/FEDCBA/FEDCBA/FEDCBA", "standard", None);
    let solver = Solver::new();
    let estimate = solver.estimate(&start, &target).unwrap().unwrap();
    assert_eq!(start.after(estimate.moves()), target);
    assert!(
        0 < estimate.least()
            && estimate.least() < estimate.most()
            && estimate.most() % 2 == estimate.least() % 2
    );
    assert!(matches!(
        solver.with_limits(Limits::new().effort(0)).distance(&start, &target),
        Err(Error::Undecided { .. })
    ));
}

#[test]
fn near_boards_are_exact_among_many_targets_and_many_boards() {
    let mut random = Random(5);
    for round in 0..32 {
        // Past 50 cells, the bound has no masks.
        let side = [4, 5, 5, 8][round % 4];
        let names: Vec<u8> = random.cells(side * side).iter().map(|&tile| tile.div_ceil(4)).collect();
        let start = random_walk(side, side, &names, 12, &mut random);
        let mut target = names;
        (0..round % 3 * 2).for_each(|_| target[random.below(side * side)] = 255);
        let (expected, case) = (plain_search(side, &start, &target, 1), [text(&start), text(&target)]);

        let (start, target) = pair(&case[0], &case[1], None);
        let solver = Solver::new();
        let distance = solver.distance(&start, &target).unwrap();
        assert_eq!(distance.zip(solver.count_solutions(&start, &target).ok()), expected, "{case:?}");
        let estimate = solver.estimate(&start, &target).unwrap().unwrap();
        assert_eq!([Some(estimate.least()), Some(estimate.moves().len())], [distance; 2], "{case:?}");
    }
}

/// The blank crosses a square of like tiles in as many ways as there are to choose its moves down.
#[test]
fn a_count_is_exact_or_refused() {
    let count = |side: usize| {
        let tiles = "a".repeat(side * side - 1);
        let (start, target) = pair(&format!(".{tiles}"), "standard", None);
        Solver::new().count_solutions(&start, &target)
    };
    assert_eq!(count(11).unwrap(), 184_756);
    assert!(matches!(count(35), Err(Error::Limit { .. })));
}

#[test]
fn labels_are_never_ignored() {
    let (start, target) = pair("211/212/33.", "111/222/33.", None);
    let (solver, table) = (Solver::new(), Table::find(start.shape()).unwrap());
    assert_eq!(solver.distance(&target, &start).unwrap(), Some(8));
    assert!(matches!(table.distance(&start, &target), Err(Error::Labelled)));
    assert!(matches!(table.depth_counts(&target), Err(Error::Labelled)));
    let plain = Board::standard(start.shape());
    assert_eq!(
        table
            .distances(&[(plain.clone(), plain.clone()), (start.clone(), target.clone())])
            .unwrap_err()
            .index,
        1
    );
    assert!(matches!(solver.distance(&start, &plain), Err(Error::Labels(_))));
}

/// One pair for each method: few targets, many targets, a census, and the assignment bound alone.
const FAR_PAIRS: [(&str, &str); 4] = [
    ("gsfe/ch.j/idka/sblm", "sshi/jabk/cdef/glm."),
    ("gsfe/cs.g/sdsa/sbgs", "ssss/sabs/cdef/ggg."),
    (".CCB/BBCB/BAAA/AAAA", "AAAA/AAAB/BBBB/CCC."),
    ("OBYGR/YGRGG/OBYWR/WYWO./WBORB", "?????/?BWW?/?YYR?/?OYY?/?????"),
];

#[test]
fn whatever_stops_a_search_an_estimate_is_sound() {
    let solvers = || {
        [
            Solver::new().with_limits(Limits::new().effort(0)),
            Solver::new().with_limits(Limits::new().time(Duration::from_nanos(1))),
            Solver::new().observed(|_| ControlFlow::Break(())),
            Solver::new(),
        ]
    };
    for (start, target) in FAR_PAIRS {
        let (start, target) = pair(start, target, None);
        let distance = Solver::new().distance(&start, &target).unwrap().unwrap();
        for solver in solvers() {
            let estimate = solver.estimate(&start, &target).unwrap().unwrap();
            assert!(estimate.least() <= distance && distance <= estimate.most(), "{start} {estimate}");
            let moves = Notation::Blank.spell(&start, estimate.moves());
            let rough = Rubric { is_estimate: true, ..Rubric::default() };
            assert!(solvers()[0].grade(&start, &target, Some(&moves), rough).unwrap().passes());
        }
        let [effortless, timed, stopped, _] = solvers().map(|solver| solver.distance(&start, &target));
        match effortless {
            Ok(found) => assert_eq!(found, Some(distance)),
            Err(error) => assert!(start.shape().cells() > 16 && matches!(error, Error::Undecided { .. })),
        }
        let Err(Error::OutOfTime { bounds: Some(bounds), .. }) = timed else { panic!("{timed:?}") };
        assert!(bounds.least <= distance && distance <= bounds.most, "{start} {bounds}");
        assert!(matches!(stopped, Err(Error::Cancelled)), "{stopped:?}");
    }
}

#[test]
fn scrambles_keep_to_the_labels() {
    let solver = Solver::new();
    let numbers = |board: &Board| board.cells().map(|tile| tile as u8).collect::<Vec<_>>();
    // A census, a renaming, and walks with each kind of search.
    for (target, distance) in
        [("111/222/33.", 15), ("ab/cd/e.", 15), ("aabc/defg/hij.", 12), ("aaaaa/bbbbb/ccccc/ddddd/eeee.", 9)]
    {
        let target = Reading::LABELS.board(target).unwrap();
        let starts: HashSet<Board> =
            solver.scramble(&target, &Difficulty::Within(distance..=distance), 5, 1).unwrap().collect();
        assert_eq!(starts.len(), 5);
        for start in starts {
            let found = plain_search(target.shape().cols(), &numbers(&start), &numbers(&target), 1);
            assert_eq!(found.unwrap().0, usize::from(distance), "{start}");
        }
    }
    let target = Reading::LABELS.board("aab/bb.").unwrap();
    let draw = |difficulty: Difficulty, count: u64| {
        Some(solver.scramble(&target, &difficulty, count, 1).ok()?.collect::<HashSet<_>>().len())
    };
    // The blank has 6 places, and the two tiles called `a` then have 10.
    assert_eq!([draw(Difficulty::Solvable, 60), draw(Difficulty::Solvable, 61)], [Some(60), None]);
    assert_eq!([draw(Difficulty::Within(0..=99), 60), draw(Difficulty::Unsolvable, 1)], [Some(60), None]);
    assert_eq!(
        solver.draw(&Draw { is_per_distance: true, ..Draw::new(target.clone(), 99, 1) }).unwrap().count(),
        60
    );
    let free = Reading::LABELS.board("a?b/bb.").unwrap();
    assert!(matches!(solver.scramble(&free, &Difficulty::Solvable, 1, 1), Err(Error::Labels(_))));
}
