//! The weights while they are fitted, by Adam's method.

use std::thread;

use crate::lesson::{Lesson, UNIT};
use crate::search::guide::placing::STEP;
use crate::search::guide::weights::{Weights, ties};
use crate::search::task::Task;

/// How much of the mean gradient, and of its mean square, is left after a step.
const MEMORIES: [f32; 2] = [0.8, 0.998];
/// It keeps a weight that is seldom met from following each small gradient at the full rate.
const DAMPING: f32 = 0.4;
/// Added to each gradient, it keeps an unused weight's means clear of the floats that are too small to be fast.
const FLOOR: f32 = 1e-12;

pub struct Fitting {
    ties: Vec<u16>,
    /// In [`UNIT`]s.
    values: Vec<f32>,
    /// For each: the two means.
    moments: Vec<[f32; 2]>,
    steps: i32,
    /// The same, rounded.
    pub weights: Weights,
    lessons: [Lesson; 2],
}

impl Fitting {
    /// At first it knows only that the farthest tiles should go first.
    pub fn new() -> Self {
        let ties = ties();
        let mut values = vec![0.0; 1 + usize::from(ties[ties.len() - 1])];
        (0..16).for_each(|step| values[usize::from(ties[STEP.slot([step])])] = 0.4 + 0.2 * step as f32);
        let (weights, moments) = (Weights::read(&file(&values)), vec![[0.0; 2]; values.len()]);
        Self { ties, values, moments, steps: 0, weights, lessons: Default::default() }
    }

    /// One step at this `rate`, from a lesson on each of two `tasks`, which counts for this `part`. Returns the lengths of
    /// their solutions.
    pub fn learn(&mut self, tasks: [&Task; 2], width: usize, part: f32, rate: f32) -> [Option<usize>; 2] {
        let (weights, [one, other]) = (&self.weights, &mut self.lessons);
        let lengths = thread::scope(|scope| {
            let helper = scope.spawn(|| other.take(weights, tasks[1], width));
            [one.take(weights, tasks[0], width), helper.join().expect("a lesson does not panic")]
        });
        let mut gradient = vec![FLOOR; self.values.len()];
        for ((&number, one), other) in self.ties.iter().zip(&one.gradient).zip(&other.gradient) {
            gradient[usize::from(number)] += part * (one + other);
        }
        self.steps += 1;
        let warmth = 1.0 - MEMORIES[1].powi(self.steps);
        for ((value, [mean, square]), slope) in self.values.iter_mut().zip(&mut self.moments).zip(gradient) {
            *mean += (1.0 - MEMORIES[0]) * (slope - *mean);
            *square += (1.0 - MEMORIES[1]) * (slope * slope - *square);
            *value -= rate * *mean / ((*square / warmth).sqrt() + DAMPING);
        }
        self.weights.set(&self.ties, &Vec::from_iter(self.values.iter().copied().map(rounded)));
        lengths
    }

    /// As [`Weights::read`] takes it.
    pub fn file(&self) -> Vec<u8> {
        file(&self.values)
    }
}

fn file(values: &[f32]) -> Vec<u8> {
    let bytes = |part: usize| values.iter().map(move |&value| rounded(value).to_le_bytes()[part]);
    bytes(0).chain(bytes(1)).collect()
}

fn rounded(value: f32) -> i16 {
    (value * UNIT + 0.5f32.copysign(value)) as i16
}
