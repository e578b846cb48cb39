//! Building the automaton (Taylor and Korf, 1993). `build.rs` runs this too.
//!
//! Directions are known here by their rank in an order.

/// The longest paths that are compared.
const LONGEST: usize = 14;
/// Only paths that stay within so many rows and columns are compared. Wider ones seldom meet.
const SPAN: i8 = 4;

/// The blank starts in the middle of a board that no such path can leave.
const SIDE: usize = 2 * SPAN as usize + 1;
/// Down, left, right and up.
const STEPS: [[i8; 2]; 4] = [[1, 0], [0, -1], [0, 1], [-1, 0]];
/// For each kind of order: the places in those of one such order, by rank.
pub const KINDS: [[u8; 4]; 3] = [[0, 3, 1, 2], [0, 1, 3, 2], [0, 1, 2, 3]];

/// For each state and each direction: the next state, or 0 where that step is forbidden. A path begins in state 0.
pub type States = Vec<[[u8; 2]; 4]>;

/// Two bits a step, below a leading 1. So of two paths, the lesser is shorter, or else comes first in the order.
type Path = u64;

/// The automaton that forbids each short path that an earlier one can stand in for, in this `kind` of order.
pub fn build(kind: usize) -> States {
    let start = Walk::new(KINDS[kind]);
    let (mut forbidden, mut traces) = (Vec::new(), vec![Trace::default()]);
    let mut states = automaton(&forbidden);
    for length in 2..=LONGEST {
        // Paths are walked in order, and the sort keeps that. One with a forbidden part is not walked at all.
        start.extend(&states, 0, length, &mut traces);
        traces.sort_by_key(|trace| trace.hash);
        for alike in traces.chunk_by(|trace, next| trace.hash == next.hash) {
            for (place, trace) in
                alike.iter().enumerate().filter(|(_, trace)| steps(trace.path).len() == length)
            {
                if alike[..place].iter().any(|earlier| earlier.stands_in_for(trace, start)) {
                    forbidden.push(trace.path);
                }
            }
        }
        forbidden.sort_unstable();
        states = automaton(&forbidden);
    }
    states
}

/// Tells one automaton from another.
pub fn fingerprint(states: &States) -> String {
    let bytes = states.as_flattened().as_flattened().iter();
    bytes.fold(0u64, |hash, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)).to_string()
}

/// Aho and Corasick's: a state is the longest end of the path so far that begins a `forbidden` one. Those are sorted.
fn automaton(forbidden: &[Path]) -> States {
    let begins_one = |path: Path| {
        (0..=LONGEST - steps(path).len().min(LONGEST)).any(|more| {
            let next = forbidden.get(forbidden.partition_point(|&other| other < path << (2 * more)));
            next.is_some_and(|next| next >> (2 * more) == path)
        })
    };
    // Each state's path, and the state that the path would have without its first step.
    let (mut paths, mut states) = (vec![(1, 0)], States::new());
    while let Some(&(path, shorter)) = paths.get(states.len()) {
        let next = [0, 1, 2, 3].map(|step| {
            let (longer, fallback) = (
                path << 2 | step as Path,
                states.get(shorter).map_or(0, |next| u16::from_le_bytes(next[step])),
            );
            // Each first step has a state of its own, so that no step leads back to 0.
            if path > 1 && (fallback == 0 || !begins_one(longer)) {
                fallback
            } else if forbidden.binary_search(&longer).is_ok() {
                0
            } else {
                paths.push((longer, fallback.into()));
                u16::try_from(paths.len() - 1).expect("the states are few enough")
            }
        });
        states.push(next.map(u16::to_le_bytes));
    }
    states
}

fn steps(path: Path) -> impl ExactSizeIterator<Item = usize> {
    (0..path.ilog2() / 2).rev().map(move |place| (path >> (2 * place)) as usize % 4)
}

/// A path, and what it comes to.
#[derive(Clone, Copy)]
struct Trace {
    /// That of the board at its end.
    hash: u32,
    path: Path,
    /// How far the blank has gone in each direction.
    reach: [i8; 4],
}

impl Default for Trace {
    fn default() -> Self {
        Self { hash: 0, path: 1, reach: [0; 4] }
    }
}

impl Trace {
    /// Whether it leads to the same board as `other`, and fits wherever that does.
    fn stands_in_for(&self, other: &Self, start: Walk) -> bool {
        let tiles = |trace: &Self| steps(trace.path).fold(start, |walk, step| walk.after(step)).tiles;
        self.reach.iter().zip(other.reach).all(|(&own, other)| own <= other) && tiles(self) == tiles(other)
    }
}

#[derive(Clone, Copy)]
struct Walk {
    trace: Trace,
    tiles: [u8; SIDE * SIDE],
    /// The blank's row and column, from where it began.
    blank: [i8; 2],
    order: [u8; 4],
}

impl Walk {
    fn new(order: [u8; 4]) -> Self {
        Self { order, trace: Trace::default(), tiles: std::array::from_fn(|cell| cell as u8), blank: [0; 2] }
    }

    /// Adds the trace of each path that the automaton allows from `state`, once it has so many more `steps`.
    fn extend(&self, states: &States, state: usize, steps: usize, traces: &mut Vec<Trace>) {
        let [down, left, right, up] = self.trace.reach;
        if (down + up).max(left + right) >= SPAN {
            return;
        } else if steps == 0 {
            return traces.push(self.trace);
        }
        for (step, next) in states[state].map(u16::from_le_bytes).into_iter().enumerate() {
            if next > 0 {
                self.after(step).extend(states, next.into(), steps - 1, traces);
            }
        }
    }

    fn after(mut self, rank: usize) -> Self {
        let step = usize::from(self.order[rank]);
        let cell = |[row, col]: [i8; 2]| (row + SPAN) as usize * SIDE + (col + SPAN) as usize;
        let next @ [row, col] = [0, 1].map(|axis| self.blank[axis] + STEPS[step][axis]);
        let (gap, from) = (cell(self.blank), cell(next));
        let key = |cell: usize| {
            ((usize::from(self.tiles[from]) << 8 | cell) as u64)
                .wrapping_mul(0x9e37_79b9_7f4a_7c15)
                .wrapping_pow(3)
                >> 32
        };
        self.trace.hash ^= (key(gap) ^ key(from)) as u32;
        self.trace.path = self.trace.path << 2 | rank as Path;
        self.trace.reach[step] = self.trace.reach[step].max([row, -col, col, -row][step]);
        self.tiles.swap(gap, from);
        Self { blank: next, ..self }
    }
}
