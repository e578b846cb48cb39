//! Boards that have no table, in the library. Every solution is replayed, and exact answers are held against IDA*.

use std::collections::HashSet;

use tilebase::{
    Board, Difficulty, Error, Limits, Move, Notation, Order, Reading, Shape, Solver, Style, Table, Tables,
    Verdict,
};

use crate::common::{Ida, Random, bytes, neighbours, played, random_walk};

/// One that has no table of 10 or 12 cells, whatever the table folder holds.
fn solver(effort: u32) -> Solver {
    Solver::from(Tables::only(Table::embedded(Shape::EIGHT_PUZZLE).unwrap()))
        .with_limits(Limits::new().effort(effort))
}

fn shape(rows: usize, cols: usize) -> Shape {
    Shape::new(rows, cols).unwrap()
}

fn shuffled(shape: Shape, random: &mut Random) -> Board {
    let mut cells: Vec<u16> = (0..shape.cells() as u16).collect();
    (1..cells.len()).for_each(|last| cells.swap(last, random.below(last + 1)));
    Board::new(shape, &cells).unwrap()
}

/// With two tiles swapped, which turns its parity.
fn twin(board: &Board) -> Board {
    let swapped = board.cells().map(|tile| if let 1 | 2 = tile { 3 - tile } else { tile });
    Board::new(board.shape(), &swapped.collect::<Vec<_>>()).unwrap()
}

fn solvable_pair(shape: Shape, random: &mut Random) -> (Board, Board) {
    let (start, target) = (shuffled(shape, random), shuffled(shape, random));
    (if start.reaches(&target) { start } else { twin(&start) }, target)
}

#[track_caller]
fn assert_leads(start: &Board, moves: &[Move], target: &Board) {
    let letters = Notation::Blank.spell(start, moves);
    let end = played(&start.cells().collect::<Vec<_>>(), start.shape().cols(), letters.chars());
    assert!(end == Some(target.cells().collect()), "{start} {target}");
}

#[test]
fn every_solvable_pair_gets_a_solution_line_by_line() {
    let (solver, mut random) = (solver(0), Random(20));
    let extremes = [(2, 128), (128, 2), (3, 128), (128, 128), (2, 5), (6, 2), (3, 4)];
    let sides: Vec<_> = (0..400).map(|_| (2 + random.below(11), 2 + random.below(11))).collect();
    for (rows, cols) in
        extremes.into_iter().chain(sides).filter(|&(rows, cols)| rows * cols > 9 && (rows, cols) != (4, 4))
    {
        let (start, target) = solvable_pair(shape(rows, cols), &mut random);
        let estimate = solver.estimate(&start, &target).unwrap().unwrap();
        assert_leads(&start, estimate.moves(), &target);
        assert!(estimate.least() <= estimate.most() && estimate.most() < Notation::MAX_MOVES);
        assert_eq!(estimate.least() % 2, estimate.most() % 2);
        assert_eq!(solver.estimate(&twin(&start), &target).unwrap(), None);
    }
}

#[test]
fn conflicts_count_at_both_ends_of_the_longest_lines() {
    // Six tiles whose rows are exchanged, amid tiles that are at home, take as long wherever they stand.
    let distance = |cols: usize, first: usize| {
        let place = |cell: usize| cell / 3 * cols + first + cell % 3;
        let mut target: Vec<u16> = (1..=2 * cols as u16).collect();
        target[2 * cols - 1] = std::mem::take(&mut target[place(5)]) * u16::from(first + 3 < cols);
        let mut start = target.clone();
        [3, 4, 5, 0, 1, 2]
            .iter()
            .enumerate()
            .for_each(|(cell, &home)| start[place(cell)] = target[place(home)]);
        let [start, target] = [start, target].map(|cells| Board::new(shape(2, cols), &cells).unwrap());
        solver(1).distance(&start, &target).unwrap()
    };
    assert_eq!([62, 63, 100].map(|first| distance(128, first)), [distance(30, 14); 3]);
    assert!(distance(30, 14).is_some());
}

#[test]
fn an_estimate_is_within_the_bounds_of_no_effort() {
    let mut random = Random(21);
    for (rows, cols) in [(5, 5), (3, 7), (6, 4), (2, 9), (2, 30), (7, 8), (3, 4), (2, 6), (17, 3)] {
        let (start, target) = solvable_pair(shape(rows, cols), &mut random);
        let [plain, searched] =
            [0, 1].map(|effort| solver(effort).estimate(&start, &target).unwrap().unwrap());
        assert_leads(&start, searched.moves(), &target);
        assert!(
            [plain.least(), searched.least(), searched.most(), plain.most()].is_sorted(),
            "{start} {target}"
        );
        assert!(rows == 2 || searched.most() < plain.most());
    }
}

/// These two are much cheaper to search from the target.
#[test]
fn bounds_are_the_same_with_a_solution_and_without() {
    for start in [
        "13 23 17 22 18/8 12 19 . 14/5 4 10 21 6/1 15 11 9 24/20 2 7 3 16",
        "13 6 12 11 4/14 23 18 1 15/10 17 8 5 22/2 16 21 20 7/3 19 . 9 24",
    ] {
        let (start, target): (Board, _) = (start.parse().unwrap(), Board::standard(shape(5, 5)));
        let estimate = solver(1).estimate(&start, &target).unwrap().unwrap();
        assert_eq!(solver(1).bounds(&start, &target).unwrap().unwrap().to_string(), estimate.to_string());
    }
}

#[test]
fn near_boards_have_the_answers_of_a_plain_search() {
    let (solver, mut random) = (solver(1), Random(22));
    for order in ["dlru", "udlr", "rdul"].into_iter().cycle().take(60) {
        let (rows, cols) = (2 + random.below(7), 7 + random.below(3));
        let (rows, cols) = if random.below(2) == 0 { (rows, cols) } else { (cols, rows) };
        let goal = random.cells(rows * cols);
        let walked = random_walk(rows, cols, &goal, 50, &mut random);
        let expected = &Ida::solutions(rows, cols, &walked, &goal, order)[0];
        let [start, target] = [walked, goal].map(|cells| Board::new(shape(rows, cols), &cells).unwrap());
        let moves = solver.solve(&start, &target, order.parse().unwrap()).unwrap().unwrap();
        assert_eq!(Notation::Blank.spell(&start, &moves), *expected);
        assert_eq!(solver.distance(&start, &target).unwrap(), Some(expected.len()));
        assert_eq!(solver.distance(&twin(&start), &target).unwrap(), None);
    }
}

#[test]
fn a_far_board_is_undecided_and_never_guessed() {
    let (start, target) = solvable_pair(shape(6, 6), &mut Random(23));
    let estimate = solver(0).estimate(&start, &target).unwrap().unwrap();
    let errors = [
        solver(0).distance(&start, &target).err(),
        solver(0).solve(&start, &target, Default::default()).err(),
    ];
    for error in errors {
        let Some(Error::Undecided { least, most, .. }) = error else { panic!("{error:?}") };
        assert_eq!((least, most), (estimate.least(), estimate.most()));
    }
    assert!(matches!(
        solver(1).distance(&start, &Board::standard(shape(5, 5))),
        Err(Error::ShapeMismatch { .. })
    ));
}

#[test]
fn a_grade_claims_only_what_is_proved() {
    let (start, target) = solvable_pair(shape(6, 6), &mut Random(24));
    let [long, short] = [0, 1].map(|effort| solver(effort).estimate(&start, &target).unwrap().unwrap());
    let grade = |answer: &str| solver(0).check(&start, &target, answer, Notation::Blank).unwrap();

    let better = grade(&Notation::Blank.spell(&start, short.moves()));
    assert_eq!(
        (better.verdict(), better.least(), better.most()),
        (Verdict::Solved, Some(long.least()), Some(short.most()))
    );
    assert_eq!(
        (better.distance(), better.wasted(), better.mistake(), better.remaining()),
        (None, None, None, Some(0))
    );
    let cut = grade(&Notation::Blank.spell(&start, &short.moves()[..9]));
    assert_eq!((cut.verdict(), cut.remaining(), cut.most()), (Verdict::Unsolved, None, Some(long.most())));
    assert_eq!(["uuuuuu", "-1"].map(|answer| grade(answer).verdict()), [Verdict::Illegal, Verdict::Unsolved]);

    let (home, mut near) = (Board::standard(start.shape()), Board::standard(start.shape()));
    [Move::Up, Move::Left, Move::Up].into_iter().for_each(|step| assert!(near.play(step).is_some()));
    let grade = |answer: &str| solver(1).check(&near, &home, answer, Notation::Blank).unwrap();
    assert_eq!(grade("drd").to_string(), "optimal: 3 moves");
    assert_eq!(grade("dlrrd").to_string(), "solved: 5 moves, 2 wasted; the first wasteful one is move 2");
}

#[test]
fn scrambles_are_at_their_distances_and_never_change() {
    let draw = |target: &Board, difficulty: &str, count, effort| {
        let difficulty = difficulty.parse().unwrap_or_default();
        solver(effort).scramble(target, &difficulty, count, 1).map(Vec::from_iter)
    };
    for (rows, cols) in [(5, 5), (2, 8), (5, 3), (9, 9)] {
        let target = Board::snail(shape(rows, cols));
        let starts = draw(&target, "24", 5, 1).unwrap();
        assert!(starts.iter().all(|start| Ida::distance(rows, cols, &bytes(start), &bytes(&target)) == 24));
        assert_eq!(draw(&target, "24", 3, 0).unwrap(), starts[..3]);
    }
    let target = Board::standard(shape(5, 5));
    let seeded = ["30", "any"].map(|difficulty| draw(&target, difficulty, 1, 1).unwrap()[0].to_string());
    assert_eq!(
        seeded,
        [
            "2 7 3 5 10/1 . 9 4 15/11 17 12 8 19/16 6 18 13 20/21 22 23 14 24",
            "16 24 10 8 12/7 3 14 15 17/6 4 21 9 19/20 13 11 2 1/5 23 18 . 22"
        ]
    );
    assert!(matches!(draw(&target, "65", 1, 1), Err(Error::Limit { most: 64, .. })));

    let (mut seen, mut layer) = (HashSet::from([bytes(&target)]), HashSet::from([bytes(&target)]));
    for _ in 0..4 {
        layer = layer
            .iter()
            .flat_map(|cells| neighbours(5, 5, cells))
            .filter(|next| seen.insert(next.clone()))
            .collect();
    }
    let all = layer.len() as u64;
    assert_eq!(draw(&target, "4", all, 1).unwrap().iter().map(bytes).collect::<HashSet<_>>(), layer);
    assert!(
        matches!(draw(&target, "4", all + 1, 1), Err(Error::TooFewBoards { available, .. }) if available == all)
    );
}

#[test]
fn uniform_scrambles_put_the_blank_anywhere() {
    let (solver, target) = (solver(1), Board::standard(shape(3, 5)));
    for (difficulty, is_solvable) in [(Difficulty::Solvable, true), (Difficulty::Unsolvable, false)] {
        let mut blanks = [0; 15];
        for start in solver.scramble(&target, &difficulty, 15_000, 1).unwrap() {
            // On an odd width, the parity of the inversions decides.
            let tiles: Vec<u16> = start.cells().filter(|&tile| tile != 0).collect();
            let inversions: usize =
                (0..14).map(|at| tiles[..at].iter().filter(|&&tile| tile > tiles[at]).count()).sum();
            assert_eq!(inversions.is_multiple_of(2), is_solvable);
            blanks[start.blank()] += 1;
        }
        assert!(blanks.iter().all(|count| (850..1150).contains(count)), "{blanks:?}");
    }
}

#[test]
fn boards_and_their_moves_read_back() {
    let mut random = Random(25);
    for (rows, cols) in [(5, 5), (2, 7), (7, 2), (3, 6), (10, 10), (11, 12), (33, 32), (2, 128), (128, 128)] {
        let (start, target) = solvable_pair(shape(rows, cols), &mut random);
        assert_eq!(start.to_string().parse(), Ok(start.clone()));
        for (style, blank) in
            [(Style::Spaced, '0'), (Style::Slash, 'x'), (Style::Grid, '-'), (Style::Compact, '_')]
        {
            assert_eq!(
                Board::parse(start.display(style, blank).to_string(), Some(start.shape())),
                Ok(start.clone())
            );
        }
        if rows < 128 {
            let moves = solver(0).estimate(&start, &target).unwrap().unwrap();
            for notation in
                [Notation::Blank, Notation::Words, Notation::Tile, Notation::TileWords, Notation::Numbers]
            {
                let grade = solver(0)
                    .check(&start, &target, &notation.spell(&start, moves.moves()), notation)
                    .unwrap();
                assert_eq!((grade.verdict(), grade.played()), (Verdict::Solved, Some(moves.most())));
            }
        }
    }
    assert!("129x2".parse::<Shape>().is_err());
}

#[test]
fn estimates_of_published_boards_are_nearly_the_shortest() {
    let lines =
        include_str!("../../data/korf-felner-5x5.txt").lines().filter_map(|line| line.split_once('\t'));
    let (mut found, mut shortest) = (0, 0);
    for (start, distance) in lines.take(8) {
        let (start, target): (Board, _) = (start.parse().unwrap(), Board::blank_first(shape(5, 5)));
        let estimate = solver(1).estimate(&start, &target).unwrap().unwrap();
        assert_leads(&start, estimate.moves(), &target);
        (found, shortest) = (found + estimate.most(), shortest + distance.parse::<usize>().unwrap());
    }
    assert!((shortest..=shortest * 102 / 100).contains(&found), "{found} beside {shortest}");
}

#[test]
fn any_order_gives_a_shortest_solution_whatever_the_threads_and_the_boards_before() {
    let mut others = 0;
    for target in [
        "123456789abcdef0",
        "abcdefg/hijklm.",
        "aabc/defg/hijk/lmn.",
        "aaab/bbcc/cdd.",
        "????/?ab?/?cd?/????",
    ] {
        let reading = Reading { has_labels: !target.starts_with('1'), ..Reading::default() };
        let (target, mut random) = (reading.board(target).unwrap(), Random(3));
        let tiles = if target.to_string().contains('?') {
            reading.board("aaaa/bbbb/cccc/ddd.").unwrap()
        } else {
            target.clone()
        };
        let walk = |_| {
            (0..250).fold(tiles.clone(), |board, _| board.moved(Move::ALL[random.below(4)]).unwrap_or(board))
        };
        let starts: Vec<Board> = (0..12).map(walk).collect();
        let solutions = |order: Order, threads: usize, starts: &mut dyn Iterator<Item = &Board>| {
            let solver = Solver::new().with_limits(Limits::new().threads(threads.try_into().unwrap()));
            Vec::from_iter(starts.map(|start| solver.solve(start, &target, order).unwrap().unwrap()))
        };
        let any = solutions("any".parse().unwrap(), 1, &mut starts.iter());
        assert!(any.iter().rev().eq(&solutions(Order::ANY, 2, &mut starts.iter().rev())), "{target}");
        for ((start, any), first) in
            starts.iter().zip(any).zip(solutions(Order::default(), 2, &mut starts.iter()))
        {
            assert_eq!(any.len(), first.len());
            assert_eq!(Solver::new().distance(&start.after(&any), &target).unwrap(), Some(0));
            others += usize::from(any != first);
        }
    }
    assert!(others > 0, "it always searched in order");
}
