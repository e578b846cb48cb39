//! Each method on its own, against a breadth-first search over the labels themselves.

use std::collections::{HashSet, VecDeque};

use super::*;
use crate::puzzle::{Colouring, Shape};
use crate::search::Aid;
use crate::{Difficulty, Reading, Solver};

/// The first shortest solution in `order`.
fn plain_search(start: &Board, target: &Board, metric: Metric, order: Order) -> Option<Vec<Move>> {
    let (mut seen, mut queue) =
        (HashSet::from([start.clone()]), VecDeque::from([(start.clone(), Vec::new())]));
    while let Some((board, moves)) = queue.pop_front() {
        let mut cells = board.cells().zip(target.cells());
        if cells.all(|(tile, wanted)| ["?", &*board.label(tile)].contains(&&*target.label(wanted))) {
            return Some(moves);
        }
        let pushes = metric.pushes(board.shape(), board.blank(), order.moves());
        let nexts =
            pushes.map(|push| (board.pushed(push.clone()), moves.iter().copied().chain(push).collect()));
        queue.extend(nexts.filter(|(next, _)| seen.insert(next.clone())));
    }
    None
}

/// Seeded pairs with two to five labels, of which most have free cells.
fn pairs() -> impl Iterator<Item = (Board, Board)> {
    [(2, 3), (4, 2), (3, 3)].into_iter().flat_map(|(rows, cols)| {
        let shape = Shape::new(rows, cols).unwrap();
        let shuffles: Vec<Board> =
            Solver::new().scramble(&Board::standard(shape), &Difficulty::Solvable, 120, 5).unwrap().collect();
        (0..40).map(move |round| {
            let label = |tile: u16| {
                if tile == 0 { '.' } else { char::from(b'a' + tile as u8 % (2 + round as u8 % 4)) }
            };
            let cells = shuffles[3 * round + 1].cells().zip(shuffles[3 * round + 2].cells());
            let target =
                cells.map(|(tile, lot)| if usize::from(lot) < round % 5 { '?' } else { label(tile) });
            let read = |text: String| Reading { size: Some(shape), ..Reading::LABELS }.board(text).unwrap();
            (read(shuffles[3 * round].cells().map(label).collect()), read(target.collect()))
        })
    })
}

#[test]
fn each_method_finds_the_first_shortest_solution() {
    let orders = ["dlru", "udlr", "rudl"].into_iter().cycle();
    let rules =
        orders.map(|order| order.parse().unwrap()).zip([Metric::Single, Metric::Multi].into_iter().cycle());
    for ((start, target), (order, metric)) in pairs().flat_map(|pair| [pair.clone(), pair]).zip(rules) {
        let (expected, case) =
            (plain_search(&start, &target, metric, order).unwrap(), format!("{start} {target}"));
        let fewest = metric.count(&expected);
        let colouring = Colouring::new(&start, &target).unwrap();
        let (start, study) = (colouring.numbered(&start), || Study::new(colouring.goal.clone(), metric));
        let searcher = Searcher::new(start.shape(), Aid::none(metric), Rigour::Exact, 1, Watch::default());
        let (bare, counted) = (Study { states: None, ..study() }, study());
        let census = counted.census(&searcher.watch).unwrap().unwrap();
        for outcome in [
            searcher.close_in(Quest::Match(&start, &bare), Some(order), usize::MAX),
            searcher.close_in(Quest::Match(&start, &counted), Some(order), usize::MAX),
            targets::nearest(&searcher, &start, bare.targets(), Some(order), [0, usize::MAX]),
        ] {
            let Outcome { least, moves, is_first } = outcome.unwrap();
            assert_eq!((least, moves.as_ref(), is_first), (fewest, Some(&expected), true), "{case}");
        }
        for most in fewest.saturating_sub(1)..fewest + 3 {
            let expected = Some(Some(fewest).filter(|&distance| distance <= most));
            assert_eq!(searcher.quest_within(Quest::Match(&start, &bare), most).unwrap(), expected, "{case}");
            assert_eq!(targets::distance_within(&searcher, &start, bare.targets(), most).unwrap(), expected);
        }
        for (rank, distance) in census.distances().enumerate().step_by(7) {
            let board = counted.board(rank);
            assert_eq!(census.distance(&board), distance);
            let least = bare.least_at_sight(&board);
            assert!(distance.is_none_or(|distance| least <= distance), "{case}");
        }
    }
}

#[test]
fn a_near_board_takes_no_census_and_many_far_ones_do() {
    let read = |text: &str| Reading::LABELS.board(text).unwrap();
    let [near, far, target] = ["AAAA/BBBB/CC.C", ".CCC/BBBB/AAAA", "AAAA/BBBB/CCC."].map(read);
    let (studies, colouring) = (Studies::default(), Colouring::new(&far, &target).unwrap());
    let other = Colouring::new(&target, &far).unwrap().goal;
    let has_census_after = |start: &Board| {
        let (study, _) = (studies.of(&colouring.goal, Metric::Single), studies.of(&other, Metric::Single));
        let searcher = Searcher::new(start.shape(), Aid::Single(None), Rigour::Exact, 1, Watch::default());
        searcher.bounds(&colouring.numbered(start), &study, None).unwrap();
        study.census.get().is_some()
    };
    assert!(!has_census_after(&near));
    assert!((0..1000).any(|_| has_census_after(&far)) && has_census_after(&near));
}
