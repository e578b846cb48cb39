//! The searches on shapes that have a table, which other tests hold against a plain search.

use std::num::NonZeroUsize;

use super::lines::Lines;
use super::pass::{Aim, Ending, Size};
use super::patterns::Patterns;
use super::*;
use crate::{Difficulty, Draw, Solver, Table};

/// Solvable pairs of each such shape, with the target's blank anywhere.
fn pairs() -> impl Iterator<Item = (Solver, Board, Board)> {
    [(2, 2), (2, 3), (3, 2), (2, 4), (4, 2), (3, 3), (2, 5), (4, 4)].into_iter().flat_map(|(rows, cols)| {
        let shape = Shape::new(rows, cols).unwrap();
        let solver = Solver::from(Table::embedded(shape).unwrap_or_else(|| Table::generate(shape).unwrap()));
        let difficulty = if shape.cells() == 16 { Difficulty::Within(20..=40) } else { Difficulty::Solvable };
        let pairs: Vec<_> = solver.draw(&Draw { difficulty, ..Draw::pairs(shape, 25, 1) }).unwrap().collect();
        pairs.into_iter().map(move |(start, target)| (solver.clone(), start, target))
    })
}

fn by_conflicts(shape: Shape) -> Searcher<'static> {
    Searcher {
        may_be_long: false,
        ..Searcher::new(shape, Aid::Single(None), Rigour::Exact, 1, Watch::default())
    }
}

#[test]
fn exact_answers_are_the_tables() {
    for ((solver, start, target), order) in pairs().zip(["dlru", "urld", "ldur"].into_iter().cycle()) {
        let (order, searcher) = (order.parse().unwrap(), by_conflicts(start.shape()));
        let expected = solver.solutions(&start, &target, order).unwrap().next().unwrap().unwrap();
        let (distance, within) =
            (expected.len(), |most| searcher.distance_within(&start, &target, most).unwrap());
        assert_eq!(searcher.solve(&start, &target, order).unwrap().moves, expected, "{start} {target}");
        assert_eq!(searcher.bounds(&start, &target, None).unwrap(), Bounds::exactly(distance));
        assert_eq!(within(distance), Some(Some(distance)));
        assert!(distance == 0 || within(distance - 1) == Some(None));
    }
}

#[test]
fn each_bound_is_on_its_side_of_the_distance() {
    let mut unproved = 0;
    for (solver, start, target) in pairs() {
        let distance = solver.distance(&start, &target).unwrap().unwrap();
        let (task, searcher) = (Task::new(&start, &target), by_conflicts(start.shape()));
        for budget in [0, 100, 10_000] {
            let mut deepening = Deepening::new(&searcher, Quest::Pair(&task), None, Some(budget)).unwrap();
            let found = deepening.run(usize::MAX, u64::MAX).unwrap();
            assert!((task.manhattan()..=distance).contains(&deepening.least), "{start} {target}");
            assert!(found.is_none_or(|moves| moves.len() == distance && start.after(&moves) == target));
            unproved += usize::from(deepening.least < distance);
        }
        let (by_lines, by_beams) = (
            Lines::new(&task).finish(),
            shorten::solve(&task, Metric::Single, distance, 1, &searcher.watch).unwrap(),
        );
        assert!((distance..=by_lines.len()).contains(&by_beams.len()));
        assert!(start.after(&by_lines) == target && start.after(&by_beams) == target, "{start} {target}");
    }
    assert!(unproved > 100, "the budgets cut only {unproved} searches short");
}

#[test]
fn a_pass_ends_the_same_way_on_any_threads() {
    let (shape, patterns, cores) =
        (Shape::FIFTEEN_PUZZLE, Patterns::embedded(), Cores::new(NonZeroUsize::MAX));
    let solver = Solver::from(Table::embedded(shape).unwrap());
    let draw = Draw { difficulty: Difficulty::Within(52..=52), ..Draw::pairs(shape, 4, 1) };
    let mut shared_endings = [0; 3];
    for ((start, target), patterns) in
        solver.draw(&draw).unwrap().flat_map(|pair| [(pair.clone(), None), (pair, Some(&patterns))])
    {
        let end =
            ends::first(patterns, &Task::new(&start, &target), Order::default(), &Watch::default()).unwrap();
        let first = solver.solutions(&start, &target, Order::default()).unwrap().next().unwrap().unwrap();
        let caps = [Some(70_000), Some(300_000), Some(2_000_000), None];
        for (bound, aim, cap) in
            caps.into_iter().flat_map(|cap| [(50, Aim::Any, cap), (52, Aim::Any, cap), (52, Aim::First, cap)])
        {
            let [alone, shared] = [None, Some(&cores)].map(|cores| {
                end.pass(bound, aim, Size { expected: 0, cap }, &Watch { cores, ..Watch::default() }).unwrap()
            });
            match &shared {
                Ending::Found(moves) if aim == Aim::First => assert_eq!(*moves, first),
                Ending::Found(moves) => assert_eq!(start.after(moves), target),
                Ending::Failed(nodes) => shared_endings[0] += usize::from(*nodes > 2 * crew::STINT),
                Ending::Cut => shared_endings[1] += 1,
            }
            shared_endings[2] += usize::from(matches!(shared, Ending::Found(_)) && cap.is_some());
            assert_eq!(shared, alone, "{start} {target} {cap:?}");
        }
    }
    assert!(shared_endings.iter().all(|&count| count > 0), "{shared_endings:?}");
}

#[test]
fn a_solution_in_hand_that_is_not_the_shortest_is_beaten() {
    let (shape, patterns) = (Shape::FIFTEEN_PUZZLE, Patterns::embedded());
    let searcher = Searcher::new(shape, Aid::Single(Some(&patterns)), Rigour::Exact, 1, Watch::default());
    let draw = Draw { difficulty: Difficulty::Within(40..=40), ..Draw::pairs(shape, 10, 1) };
    for ((start, target), known) in
        Solver::new().draw(&draw).unwrap().zip([40, 42, 44, 46].into_iter().cycle())
    {
        let task = Task::new(&start, &target);
        let mut deepening = Deepening::new(&searcher, Quest::Pair(&task), None, None).unwrap();
        deepening.confirm();
        let mut closing = Closing::new(&searcher, Quest::Pair(&task), deepening, None, known);
        assert!(closing.raise(u64::MAX).unwrap());
        let Outcome { least, moves, .. } = closing.finish().unwrap();
        assert_eq!((least, moves.map(|moves| start.after(&moves))), (40, (known > 40).then_some(target)));
    }
}
