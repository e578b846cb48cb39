//! Estimates beside published lengths, on one thread.
//!
//! DeepCubeA's boards are not part of this project. `DEEPCUBEA_6X6` and `DEEPCUBEA_7X7` may each name a file of them, with
//! a board, a tab and its length on each line.

use std::num::NonZeroUsize;

use tilebase::{Board, Limits, Solver};

use crate::measure::{Goal, report, seconds};

/// A start, and the length that was published for it.
pub fn cases(text: &str) -> Vec<(Board, usize)> {
    let case = |line: &str| {
        let (start, length) = line.split_once('\t').unwrap();
        (start.parse().unwrap(), length.parse().unwrap())
    };
    text.lines().filter(|line| !line.starts_with('#')).map(case).collect()
}

pub const KORF_AND_FELNER: &str = include_str!("../../data/korf-felner-5x5.txt");

/// Each goal is an effort, and the most that the mean may then be, as a multiple of the published one.
fn compare(name: &str, text: &str, target: fn(tilebase::Shape) -> Board, goals: [(u32, f64); 2]) {
    let cases = cases(text);
    let (count, target) = (cases.len() as f64, target(cases[0].0.shape()));
    let published = cases.iter().map(|&(_, length)| length as f64).sum::<f64>() / count;
    let [least, more] = goals.map(|(effort, goal)| {
        let solver = Solver::new().with_limits(Limits::new().effort(effort).threads(NonZeroUsize::MIN));
        let mut sums = [0.0; 2];
        let time = seconds(|| {
            for (start, _) in &cases {
                let estimate = solver.estimate(start, &target).unwrap().unwrap();
                assert_eq!(start.after(estimate.moves()), target);
                sums = [sums[0] + estimate.least() as f64, sums[1] + estimate.moves().len() as f64];
            }
        });
        let ([least, most], goal) = (sums.map(|sum| sum / count), goal * published);
        let verdict = if most <= goal { "" } else { ", missed" };
        (format!("effort {effort}, to {least:.1}..{most:.2} (goal {goal:.2}{verdict})"), time / count)
    });
    report(&format!("{name}, published {published:.2}: {}", least.0), &more.0, (least.1, more.1), Goal::None);
}

pub fn run() {
    compare("Korf and Felner's 5x5", KORF_AND_FELNER, Board::blank_first, [(1, 1.01), (10, 1.002)]);
    for (size, effort) in [("6x6", 40), ("7x7", 10)] {
        let variable = format!("DEEPCUBEA_{size}").to_uppercase();
        match std::env::var_os(&variable).map(|path| std::fs::read_to_string(path).unwrap()) {
            Some(text) => {
                compare(&format!("DeepCubeA's {size}"), &text, Board::standard, [(1, 1.02), (effort, 1.0)])
            }
            None => eprintln!("DeepCubeA's {size} is left out, since {variable} is not set"),
        }
    }
}
