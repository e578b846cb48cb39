//! The plans, and the patterns against searches that use none.

use std::collections::{HashMap, VecDeque};

use super::geometry::cells_of;
use super::node::Node;
use super::tier::Tier;
use super::*;
use crate::puzzle::Move;
use crate::puzzle::{Board, Bounds, Order};
use crate::search::Aid;
use crate::search::crew::End;
use crate::search::pass::{Aim, Ending, Size, Tree};
use crate::search::{Rigour, Searcher, ends};
use crate::threads::all_cores;
use crate::{Difficulty, Draw, Solver};
use std::ops::ControlFlow;

const OTHER: u8 = 32;

fn shapes() -> impl Iterator<Item = Shape> {
    let shapes = (2..=12).flat_map(|rows| (2..=rows).map(move |cols| Shape::new(rows, cols).unwrap()));
    shapes.filter(|shape| (12..=25).contains(&shape.cells()))
}

#[test]
fn every_plan_parts_its_board_for_any_blank() {
    for (shape, is_large) in shapes().flat_map(|shape| [(shape, false), (shape, true)]) {
        let tier = &Index::of(shape, is_large).unwrap().tier;
        for blank in (0..shape.cells()).filter(|_| !is_large || shape.cells() > 12) {
            let views = tier.views(blank);
            assert!(!views.is_empty(), "{shape} {blank}");
            for groups in views {
                let cells = groups.iter().flat_map(|&group| cells_of(group)).chain([blank]);
                assert_eq!(cells.clone().count(), shape.cells());
                assert_eq!(cells.fold(0, |all, cell| all | 1 << cell), tier.geometry.all);
            }
        }
    }
}

#[test]
fn groups_of_different_partitions_make_further_views() {
    // Two rows above two squares are in neither drawing.
    let tier = Tier::new(Shape::FIFTEEN_PUZZLE, &["aAAA/BBBB/CCCC/DDDD", "aABB/AABB/CCDD/CCDD"]);
    let (views, mixed) = (tier.views(0), vec![0x000E, 0x00F0, 0x3300, 0xCC00]);
    assert_eq!(views[0], [0x000E, 0x00F0, 0x0F00, 0xF000]);
    assert!(views[3..].contains(&mixed), "{views:x?}");

    let (patterns, watch) = (Patterns::of(Box::leak(Index::new(tier).into()), None), Watch::default());
    let target = Board::blank_first(Shape::FIFTEEN_PUZZLE);
    let draw = Draw { difficulty: Difficulty::Within(36..=36), ..Draw::new(target.clone(), 5, 1) };
    for (start, _) in Solver::new().draw(&draw).unwrap() {
        for view in 0..views.len() {
            let root = Root::new(&patterns, &Task::new(&start, &target), Order::default(), [view; 2], &watch)
                .unwrap();
            let arrives = |bound| {
                matches!(root.pass(bound, Aim::Any, Size::default(), &watch).unwrap(), Ending::Found(_))
            };
            assert_eq!([34, 36].map(arrives), [false, true], "{start} {view}");
        }
    }
}

/// These are in the table format.
#[test]
fn the_files_keep_their_lengths() {
    let doc = include_str!("../../../docs/table-format.md").replace(',', "");
    for shape in shapes().filter(|shape| shape.cells() > 12) {
        let (header, drawings) =
            (Patterns::header(shape), PLANS[Plan::number(shape).unwrap()].large.join("` `"));
        let row = format!("| {shape} | `{drawings}` | {} | {} |", header.parts, header.length);
        assert!(doc.contains(&row) && header.file_length() < 1_000_000_000, "{row}");
    }
}

/// The moves of the tiles that belong on some `cells` from each of their placements, with the blank's cell last.
fn plain_search(shape: Shape, cells: u32, blank: usize) -> HashMap<(Vec<u8>, usize), u8> {
    let mut goal = vec![OTHER; shape.cells()];
    cells_of(cells).for_each(|cell| goal[cell] = cell as u8);
    let (mut distances, mut queue) = (HashMap::new(), VecDeque::from([((goal, blank), 0)]));
    while let Some((state, distance)) = queue.pop_front() {
        if distances.contains_key(&state) {
            continue;
        }
        for from in Move::ALL.into_iter().filter_map(|step| shape.neighbour(state.1, step)) {
            let mut next = state.0.clone();
            next.swap(state.1, from);
            match state.0[from] {
                OTHER => queue.push_front(((next, from), distance)),
                _ => queue.push_back(((next, from), distance + 1)),
            }
        }
        distances.insert(state, distance);
    }
    distances
}

#[test]
fn small_patterns_match_plain_search_entry_by_entry() {
    for (rows, cols, drawing) in
        [(7, 2, "aA/aA/bB/bB/CC/CD/DD"), (5, 3, "aaA/abB/bbC/CCC/DDD"), (4, 4, "aaBB/aaBB/CCDD/CCDD")]
    {
        let shape = Shape::new(rows, cols).unwrap();
        let patterns = Patterns::of(Box::leak(Index::new(Tier::new(shape, &[drawing])).into()), None);
        let target = Board::in_order(shape, shape.cells() - 2);
        let (task, blank) = (Task::new(&target, &target), target.blank());
        let root = Root::new(&patterns, &task, Order::default(), [0, 0], &Watch::default()).unwrap();
        for (part, bits) in root.views[0].parts.iter().zip(root.bits.iter().step_by(2)) {
            let cells = (0..shape.cells()).map(|home| u32::from(part.labels[home].is_some()) << home).sum();
            for ((tiles, gap), distance) in plain_search(shape, cells, blank) {
                let home = |&tile: &u8| cell::Cell::new(if tile == OTHER { blank } else { tile.into() });
                let homes: Vec<_> = tiles.iter().map(home).collect();
                assert_eq!(part.estimate(&root, bits, &homes, gap).unwrap().1, distance, "{tiles:?} {gap}");
            }
        }
    }
    assert_eq!(size_of::<Node>(), 128);
}

#[test]
fn patterns_find_what_linear_conflicts_do_for_any_blank() {
    for (rows, cols) in [(3, 4), (4, 3), (2, 6), (6, 2), (3, 6), (6, 3), (4, 5)] {
        let shape = Shape::new(rows, cols).unwrap();
        let searcher = |patterns| Searcher {
            may_be_long: false,
            ..Searcher::new(shape, Aid::Single(patterns), Rigour::Exact, 1, Watch::default())
        };
        let (by_patterns, by_conflicts) =
            (searcher(Some(&Unbuilt::of(shape).unwrap().patterns)), searcher(None));
        for (blank, order) in (0..shape.cells()).zip(["dlru", "urld", "ldur"].into_iter().cycle()) {
            let (target, order) = (Board::in_order(shape, blank), order.parse().unwrap());
            let mut start = target.clone();
            (1..250usize)
                .for_each(|step| _ = start.play(Move::ALL[(step * step * (blank + 7) / 5 + step / 3) % 4]));
            let expected = by_conflicts.solve(&start, &target, order).unwrap();
            assert_eq!(by_patterns.solve(&start, &target, order).unwrap(), expected, "{start} {target}");
            assert_eq!(by_patterns.bounds(&start, &target, None).unwrap(), Bounds::exactly(expected.most()));
        }
    }
}

#[test]
fn a_sample_tells_the_size_of_a_pass() {
    let (patterns, watch) = (Patterns::embedded(), Watch::default());
    let draw = Draw { difficulty: Difficulty::Within(60..=60), ..Draw::pairs(Shape::FIFTEEN_PUZZLE, 4, 1) };
    for (start, target) in Solver::new().draw(&draw).unwrap() {
        let root =
            Root::new(&patterns, &Task::new(&start, &target), Order::default(), [0, 1], &watch).unwrap();
        let Ending::Failed(nodes) = root.pass(58, Aim::Any, Size::default(), &watch).unwrap() else {
            panic!("{start}")
        };
        let ratio = root.sample(58, 10_000).unwrap() as f64 / nodes as f64;
        assert!((0.6..1.6).contains(&ratio) && Tree::estimate(&root) < 58, "{ratio} of {nodes}");
    }
}

#[test]
fn samples_choose_a_short_pass_and_the_same_on_any_threads() {
    let (shape, cores) = (Shape::FIFTEEN_PUZZLE, Cores::new(all_cores()));
    let tier = Tier::new(shape, &["aaAA/bbBB/CCCC/DDDD", "aaBB/aaBB/CCDD/CCDD"]);
    let (patterns, order) = (Patterns::of(Box::leak(Index::new(tier).into()), None), Order::default());
    let draw = Draw { difficulty: Difficulty::Within(50..=50), ..Draw::pairs(shape, 3, 1) };
    let failed = |end: &dyn End| match end.pass(48, Aim::Any, Size::default(), &Watch::default()).unwrap() {
        Ending::Failed(nodes) => nodes,
        ending => panic!("{ending:?}"),
    };
    for (start, target) in Solver::new().draw(&draw).unwrap() {
        let tasks = [Task::new(&start, &target), Task::new(&target, &start)];
        let [alone, shared] = [None, Some(&cores)].map(|cores| {
            let (ends, watch) =
                (tasks.each_ref().map(|task| (task, order, 1)), Watch { cores, ..Watch::default() });
            let (place, end, sampled) = ends::best(&patterns, &ends, [48, 30_000_000], &watch).unwrap();
            (place, sampled, failed(&*end))
        });
        let mut all = Vec::new();
        for task in &tasks {
            for views in
                (0..patterns.view_count(task)).flat_map(|one| (0..one).map(move |other| [one, other]))
            {
                all.push(failed(&Root::new(&patterns, task, order, views, &Watch::default()).unwrap()));
            }
        }
        all.sort_unstable();
        assert!(
            alone == shared && all.len() > 30 && alone.2 <= all[all.len() / 8],
            "{alone:?} among {all:?}"
        );
    }
}

#[test]
fn forged_bits_give_an_error_and_never_a_hang() {
    let sound = Patterns::embedded();
    let (start, target) =
        ("0 12 9 13 15 11 10 14 3 7 2 5 4 8 6 1".parse().unwrap(), Board::standard(Shape::FIFTEEN_PUZZLE));
    for (fill, spacing) in [(0, 1), (0xFF, 1), (0x5A, 7), (0, 101), (0xFF, 1009)] {
        let mut bits = sound.store().trusted().unwrap().to_vec();
        bits.iter_mut().step_by(spacing).for_each(|byte| *byte = fill);
        let forged = Patterns::of(sound.index, Some(Store::in_memory(*sound.store().header(), bits)));
        let searcher = Searcher::new(
            Shape::FIFTEEN_PUZZLE,
            Aid::Single(Some(&forged)),
            Rigour::Exact,
            1,
            Watch::default(),
        );
        assert!(matches!(searcher.bounds(&start, &target, None), Err(Error::Unsound { .. })), "{spacing}");
        if spacing == 1009 {
            assert!(forged.verify(all_cores(), &mut |_| ControlFlow::Continue(())).is_err());
        }
    }
}

#[test]
fn a_pass_finds_a_solution_that_is_shorter_than_its_bound() {
    let (patterns, watch) = (Patterns::embedded(), Watch::default());
    let draw = Draw { difficulty: Difficulty::Within(1..=30), ..Draw::pairs(Shape::FIFTEEN_PUZZLE, 60, 1) };
    let mut shorter = 0;
    for (start, target) in Solver::new().draw(&draw).unwrap() {
        let bound = Solver::new().distance(&start, &target).unwrap().unwrap() + 2;
        let root =
            Root::new(&patterns, &Task::new(&start, &target), Order::default(), [0, 1], &watch).unwrap();
        let Ending::Found(moves) = root.pass(bound, Aim::Any, Size::default(), &watch).unwrap() else {
            panic!("{start}")
        };
        assert_eq!(start.after(&moves), target);
        shorter += usize::from(moves.len() < bound);
    }
    assert!(shorter > 10, "{shorter}");
}
