//! The size of a pass, from a sample of each of its levels.
//!
//! Each node that is kept has a weight, and stands for so many. One with more detours left has a much larger subtree,
//! and so a greater chance to be kept. Only the four basic operations touch the weights, so every machine agrees on them.

use super::batch::{BATCH, Batch};
use super::node::Node;
use super::root::Root;
use crate::error::Error;
use crate::search::pass::{Aim, Pass, Tree};

/// About what a subtree grows by for each detour that both views allow, and for each more that only one does.
const GROWTHS: [f64; 2] = [5.0, 1.5];

impl Root<'_> {
    /// About the nodes of the whole pass to `bound`, from a sample of about so many `nodes`.
    pub fn sample(&self, bound: usize, nodes: u64) -> Result<u64, Error> {
        let roots = self.roots(bound).filter(|_| bound >= self.estimate());
        let (mut level, mut weights) = (roots.unwrap_or_default(), vec![1.0]);
        let mut pass = Pass { bound, aim: Aim::Any, is_greedy: false, stack: Vec::new(), found: None };
        let (mut batch, mut next, mut total) = (Batch::new(self), Vec::new(), 0.0);
        for _ in 0..bound {
            for (parents, weights) in level.chunks(BATCH).zip(weights.chunks(BATCH)) {
                let made = batch.expand(&mut pass, parents, |parent, child| {
                    next.push((*child, weights[parent], importance(child)))
                })?;
                total += made as f64 * weights.iter().sum::<f64>() / weights.len() as f64;
            }
            let width = 1 + nodes / bound as u64;
            let step =
                next.iter().map(|(_, weight, importance)| weight * importance).sum::<f64>() / width as f64;
            let mut credit = step / 2.0;
            level.clear();
            weights.clear();
            for (node, weight, importance) in next.drain(..) {
                credit += step.min(weight * importance);
                if credit >= step {
                    credit -= step;
                    level.push(node);
                    weights.push(weight.max(step / importance));
                }
            }
        }
        Ok(total as u64)
    }
}

fn importance(&Node { detours: [one, other], .. }: &Node) -> f64 {
    let times = |growth: f64, count: u8| std::iter::repeat_n(growth, count.into()).product::<f64>();
    times(GROWTHS[0], one.min(other).cast_unsigned()) * times(GROWTHS[1], one.abs_diff(other))
}
