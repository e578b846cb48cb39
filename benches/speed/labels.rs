//! Repeated tiles and free cells, on one thread: how much is proved, and how close an estimate comes.

use std::num::NonZeroUsize;
use std::time::Duration;

use tilebase::{Board, Difficulty, Limits, Notation, Reading, Solver};

use crate::measure::{Goal, race, report, seconds};

const COUNT: u64 = 100;

fn solver(limits: Limits) -> Solver {
    Solver::new().with_limits(limits.threads(NonZeroUsize::MIN))
}

fn shuffles(tiles: &str, count: u64) -> Vec<Board> {
    let target = Reading::LABELS.board(tiles).unwrap();
    Solver::new().scramble(&target, &Difficulty::Solvable, count, 2027).unwrap().collect()
}

/// The target has nine of the 24 tiles in its centre.
fn rubiks_race() -> Vec<(Board, Board)> {
    let boards = shuffles("RRRRG/GGGBB/BBYYY/YOOOO/WWWW.", 2 * COUNT);
    let pair = |boards: &[Board]| {
        let tiles: Vec<_> =
            boards[1].cells().filter(|&tile| tile != 0).map(|tile| boards[1].label(tile)).collect();
        let rows: String = tiles[..9].chunks(3).map(|row| format!("?{}?/", row.concat())).collect();
        (boards[0].clone(), Reading::LABELS.board(format!("?????/{rows}?????")).unwrap())
    };
    boards.chunks(2).map(pair).collect()
}

fn picture(target: &str, count: u64) -> Vec<(Board, Board)> {
    shuffles(target, count).into_iter().map(|start| (start, Reading::LABELS.board(target).unwrap())).collect()
}

/// Those that the `limits` allow to be proved.
fn distances(pairs: &[(Board, Board)], limits: Limits) -> Vec<usize> {
    let solver = solver(limits);
    pairs.iter().filter_map(|(start, target)| solver.distance(start, target).ok()?).collect()
}

pub fn run() {
    for (name, pairs) in
        [("Rubik's Race", rubiks_race()), ("4x4 picture", picture("ssss/sabs/cdef/ggg.", COUNT))]
    {
        let (mut exact, mut estimates, estimator) = (Vec::new(), Vec::new(), solver(Limits::new()));
        let proving = seconds(|| exact = distances(&pairs, Limits::new().time(Duration::MAX)));
        let estimating = seconds(|| {
            estimates = pairs
                .iter()
                .map(|(start, target)| estimator.estimate(start, target).unwrap().unwrap())
                .collect();
        });
        let grader = solver(Limits::new().effort(0));
        for (((start, target), estimate), &distance) in pairs.iter().zip(&estimates).zip(&exact) {
            let moves = Notation::Blank.spell(start, estimate.moves());
            assert!((estimate.least()..=estimate.most()).contains(&distance));
            assert!(grader.check(start, target, &moves, Notation::Blank).unwrap().passes());
        }
        let [shortest, found] = [exact.iter().sum::<usize>(), estimates.iter().map(|it| it.most()).sum()]
            .map(|moves| moves as f64 / COUNT as f64);
        let proved = distances(&pairs, Limits::new()).len();
        let verdict = |is_met: bool| if is_met { "" } else { ", missed" };
        let work =
            format!("{name} estimate, {found:.1} moves (goal 3% more{})", verdict(found <= 1.03 * shortest));
        let beside = format!(
            "exact, {shortest:.1} moves, {proved} of {COUNT} within the budget (goal 95{})",
            verdict(proved >= 95)
        );
        report(&work, &beside, (estimating / COUNT as f64, proving / COUNT as f64), Goal::None);
    }

    let [one, other] = ["AAAA/BBBB/CCC.", "ABCA/BCAB/CAB."].map(|target| picture(target, 20));
    let alternating: Vec<_> =
        one.iter().zip(&other).flat_map(|(one, other)| [one.clone(), other.clone()]).collect();
    let sorted = [one, other].concat();
    let times = race(5, || distances(&alternating, Limits::new()), || distances(&sorted, Limits::new()));
    report("40 boards of 3x4 that alternate two targets", "sorted by target", times, Goal::AtMost(1.2));
}
