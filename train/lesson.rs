//! What one board teaches: a beam solves it, and each layer's scores should have foretold the winner's forebear.
//!
//! A layer's *forecast* is the softmax of minus its scores. The gradient of a score is the chance that the winner descends
//! from its board, less that forecast. A board's entries are its parent's and a change, so the gradient goes up the tree at
//! less than the cost of the search.

use crate::search::beam::{Beam, Child, Node, Score};
use crate::search::guide::Guide;
use crate::search::guide::effects::{self, ENTRIES};
use crate::search::guide::placing::Ground;
use crate::search::guide::ways::Way;
use crate::search::guide::weights::Weights;
use crate::search::task::Task;

/// The difference of scores at which one board is *e* times as likely as another.
pub const UNIT: f32 = 64.0;
/// A parent's chance is this part its children's chances, and the rest their forecasts, which are far less noisy.
const TRUST: f32 = 0.95;
/// A smaller gradient is not worth spreading over its entries.
const NEGLIGIBLE: f32 = 0.01;

/// One board after another may use it, and so its memory.
#[derive(Default)]
pub struct Lesson {
    /// By depth. Those past the last board's are stale.
    layers: Vec<Layer>,
    /// By slot, and then by effect.
    pub gradient: Vec<f32>,
}

#[derive(Default)]
struct Layer {
    nodes: Vec<Node>,
    boards: Vec<Way>,
    /// For each node: its score, and where it came from.
    origins: Vec<Child>,
}

impl Lesson {
    /// Finds the gradient for `task`, and returns the length of the solution unless the beam stalls.
    pub fn take(&mut self, weights: &Weights, task: &Task, width: usize) -> Option<usize> {
        let guide = Guide::new(weights, task);
        let mut beam =
            Beam::new(&guide, task.shape, &guide.board(task), task.blank, width).expect("it is narrow");
        let mut depths = 0..;
        let moves = beam.run(|beam| depths.next().map(|depth| self.keep(depth, beam)).is_some());
        let (depth, winner) = (moves.expect("it is narrow").len(), beam.solved());
        // After a stall, the layer that came nearest has only its own forecast to go by.
        let mut chances = forecast(&self.layers[depth].origins);
        if let Some(winner) = winner {
            chances.fill(0.0);
            chances[winner] = 1.0;
        }
        self.go_up(&guide, task, depth, chances);
        winner.map(|_| depth)
    }

    fn keep(&mut self, depth: usize, beam: &Beam<'_, Guide<'_>>) {
        self.layers.resize_with(self.layers.len().max(depth + 1), Layer::default);
        let layer = &mut self.layers[depth];
        layer.nodes.clone_from(&beam.layer.nodes);
        layer.boards.clone_from(&beam.layer.cells);
        layer.origins.clone_from(&beam.children);
    }

    /// From the layer at `depth`, whose boards have these `chances`, to the start.
    fn go_up(&mut self, guide: &Guide<'_>, task: &Task, depth: usize, mut chances: Vec<f32>) {
        let (gradient, cells) = (&mut self.gradient, task.shape.cells());
        gradient.clear();
        gradient.resize(ENTRIES, 0.0);
        // That of each placing, by home and by cell.
        let mut placings = vec![0.0; cells * cells];
        // For each board: the gradients of all its descendants.
        let mut below = vec![0.0; chances.len()];
        for (parents, layer) in self.layers[..depth].iter().zip(&self.layers[1..]).rev() {
            let [mut chances_above, mut above] = [(); 2].map(|()| vec![0.0; parents.nodes.len()]);
            for (place, (origin, forecast)) in layer.origins.iter().zip(forecast(&layer.origins)).enumerate()
            {
                let (parent, slope) = (origin.parent(), chances[place] - forecast + below[place]);
                chances_above[parent] += TRUST * chances[place] + (1.0 - TRUST) * forecast;
                above[parent] += slope;
                if slope.abs() < NEGLIGIBLE {
                    continue;
                }
                let board = &parents.boards[parent * Guide::bytes(cells) / size_of::<Way>()..];
                let (gap, from) = (parents.nodes[parent].blank, layer.nodes[place].blank);
                guide.entries(board, gap, from, origin.step(), |times, entry| {
                    gradient[entry] += times as f32 * slope
                });
                for (home, slope) in [(guide.tile(board, from).into(), slope), (task.blank_home(), -slope)] {
                    placings[home * cells + usize::from(gap)] += slope;
                    placings[home * cells + usize::from(from)] -= slope;
                }
            }
            (chances, below) = (chances_above, above);
        }
        let ground = Ground::new(task.shape, task.blank_home());
        for (index, &slope) in placings.iter().enumerate().filter(|&(_, &slope)| slope != 0.0) {
            ground.slots(ground.place(index / cells), ground.place(index % cells), |slot| {
                gradient[slot] += slope
            });
        }
        effects::terms(|entry, sign, slot| gradient[slot] += f32::from(sign) * gradient[entry]);
    }
}

fn forecast(children: &[Child]) -> Vec<f32> {
    let least = children.iter().map(|child| child.score).min().unwrap_or(0);
    // The floor keeps clear of the floats that are too small to be fast.
    let odds = |child: &Child| ((least - child.score) as f32 / UNIT).max(-40.0).exp();
    let odds: Vec<f32> = children.iter().map(odds).collect();
    let sum: f32 = odds.iter().sum();
    odds.into_iter().map(|odds| odds / sum).collect()
}
