//! The searches on sizes that have a table, which other tests hold against a plain search.

use super::*;
use crate::{Board, Difficulty, Shape, Table};

/// Solvable pairs of each such shape, with the target's blank anywhere.
fn pairs() -> impl Iterator<Item = (Table, Board, Board)> {
    [(2, 2), (2, 3), (3, 2), (2, 4), (4, 2), (3, 3), (2, 5), (4, 4)].into_iter().flat_map(|(rows, cols)| {
        let shape = Shape::new(rows, cols).unwrap();
        let table = Table::embedded(shape).unwrap_or_else(|| Table::generate(shape));
        let difficulty = if shape.cells() == 16 { Difficulty::Within(20..=40) } else { Difficulty::Solvable };
        let pairs: Vec<_> = table.scramble_pairs(shape, &difficulty, 25, 1).unwrap().collect();
        pairs.into_iter().map(move |(start, target)| (table.clone(), start, target))
    })
}

#[test]
fn exact_answers_are_the_tables() {
    let searcher = Searcher::new(1, Rigour::Exact, None);
    for ((table, start, target), order) in pairs().zip(["dlru", "urld", "ldur"].into_iter().cycle()) {
        let (order, [from, to]) = (order.parse().unwrap(), &[start.clone(), target.clone()]);
        let expected: Vec<_> = table.solutions(&start, &target, order).unwrap().map(Result::unwrap).collect();
        let (distance, mut all) = (expected[0].len(), Vec::new());
        searcher.solutions(from, to, order, |moves| all.push(moves.to_vec())).unwrap();
        assert_eq!(all, expected, "{start} {target}");
        assert_eq!(searcher.solve(from, to, order).unwrap().moves, expected[0]);
        assert_eq!(searcher.bounds(from, to, None).unwrap(), Bounds::exactly(distance));
        assert_eq!(searcher.distance_within(from, to, distance), Some(Some(distance)));
        assert!(distance == 0 || searcher.distance_within(from, to, distance - 1) == Some(None));
    }
}

#[test]
fn each_bound_is_on_its_side_of_the_distance() {
    let (watch, mut unproved) = (Watch::new(None), 0);
    for (table, start, target) in pairs() {
        let distance = usize::from(table.distance(&start, &target).unwrap().unwrap());
        let [from, to]: &[Board; 2] = &[start.clone(), target.clone()];
        let task = Task::new(from, to);
        for budget in [0, 100, 10_000] {
            let mut deepening = Deepening::new(&task, Order::default(), Pruner::for_first(Order::default()));
            let is_exact = deepening.run(usize::MAX, budget, &watch, &mut |_| ControlFlow::Break(()));
            assert!((task.manhattan()..=distance).contains(&deepening.least), "{start} {target}");
            assert!(!is_exact || deepening.least == distance);
            unproved += usize::from(deepening.least < distance);
        }
        let (by_lines, by_beams) =
            (Lines::new(&task).finish(), shorten::solve(&task, distance, 1, &watch).unwrap());
        assert!((distance..=by_lines.len()).contains(&by_beams.len()));
        assert!(from.after(&by_lines) == *to && from.after(&by_beams) == *to, "{start} {target}");
    }
    assert!(unproved > 100, "the budgets cut only {unproved} searches short");
}
