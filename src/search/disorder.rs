//! How scrambled a board looks, which is what the beam steers by. It proves nothing, and need not.
//!
//! It adds three costs, each 0 at the target: how far each tile is from home, how far the homes of two tiles side
//! by side are from lying side by side, and each two tiles that are in their own line but in the wrong order.
//! Lines at the edge count for more, as they can be reached from one side only.
//!
//! The weights were tuned on seeded uniform boards. They are integers, since floats differ between machines.

use super::beam::Score;
use super::task::{Task, neighbours};
use crate::puzzle::{Move, Shape};

/// With more, a cell's number would not fit in a byte.
pub(super) const MOST_CELLS: usize = 256;

/// The cost of a tile so many rows and columns from home. It grows fast, so that the farthest tiles go first.
fn away(rows: i32, cols: i32) -> i32 {
    let along = |steps: i32| ((3 * steps + 26) * steps + 45) * steps;
    along(rows) + along(cols) + 45 * rows * cols - 60 * (rows + cols).min(1)
}

/// What each step from its line adds, for a tile that belongs at the edge.
const AWAY_FROM_EDGE: i32 = 100;

/// The cost of two neighbours whose homes are so many steps from lying as they do.
const fn out_of_step(steps: i32) -> i32 {
    (2500 * steps).isqrt() + 8 * steps
}

/// The cost of two tiles in the wrong order in their own line, and what an edge adds.
const CONFLICT: i32 = 520;
const CONFLICT_AT_EDGE: i32 = 220;

/// A cell's *code* is its row times twice the columns, plus its column, so that the difference of two codes tells
/// both offsets. Added to such a difference, this makes an index.
const CENTRE: usize = 2 * MOST_CELLS;
/// The blank's code, so far from any other that every pair with it falls on a cost of 0.
const BLANK_CODE: u16 = 2 * CENTRE as u16;

pub(super) struct Disorder {
    cells: usize,
    /// By tile and by cell.
    away: Vec<i32>,
    /// By tile.
    codes: [u16; MOST_CELLS],
    /// By the step from a tile to its neighbour, and by the difference of their codes.
    pairs: Box<[[i16; 4 * CENTRE]; 4]>,
    /// By tile: the row and the column of its home. The blank belongs in no line.
    homes: [[u8; 2]; MOST_CELLS],
    /// By the blank's cell, and by its step.
    slides: Vec<[Slide; 4]>,
}

/// What is known beforehand of one step from one cell.
#[derive(Clone, Copy, Default)]
struct Slide {
    /// The cells around the tile before and after, by [`Move`]. The blank's stands in where there is none.
    around: [[u8; 4]; 2],
    /// The row or column that the tile leaves, and the one that it enters.
    lines: [Line; 2],
}

#[derive(Clone, Copy, Default)]
struct Line {
    number: u8,
    first_cell: u8,
    stride: u8,
    length: u8,
    /// The tile's place in it.
    place: u8,
    /// The cost of each conflict there, which is negative for the line that the tile leaves.
    weight: i16,
}

impl Disorder {
    pub fn new(task: &Task) -> Self {
        let (shape, blank) = (task.shape, task.blank_home());
        let (mut codes, mut homes) = ([BLANK_CODE; MOST_CELLS], [[u8::MAX; 2]; MOST_CELLS]);
        for tile in (0..shape.cells()).filter(|&tile| tile != blank) {
            let [row, col] = place(shape, tile);
            (codes[tile], homes[tile]) = ((row * 2 * shape.cols() + col) as u16, [row as u8, col as u8]);
        }
        let away = (0..shape.cells())
            .flat_map(|tile| (0..shape.cells()).map(move |cell| away_from_home(shape, tile, cell)));
        let around = neighbours(shape, Move::ALL);
        let slides = (0..shape.cells())
            .map(|gap| Move::ALL.map(|step| Slide::new(shape, &around, gap, step).unwrap_or_default()));
        Self {
            cells: shape.cells(),
            away: away.collect(),
            codes,
            pairs: Box::new(Move::ALL.map(|step| pair_costs(shape, step))),
            homes,
            slides: slides.collect(),
        }
    }
}

impl Score for Disorder {
    fn is_solved(&self, _: i32, tiles: &[u8]) -> bool {
        tiles[..self.cells].is_sorted()
    }

    #[inline(always)]
    fn change(&self, tiles: &[u8], gap: u8, from: u8, way: usize) -> i32 {
        let slide = &self.slides[usize::from(gap)][way % 4];
        let tile = usize::from(tiles[usize::from(from)]);
        let away = |cell: u8| self.away[tile * self.cells + usize::from(cell)];
        let mut change = away(gap) - away(from);

        let origin = CENTRE - usize::from(self.codes[tile]);
        for (side, costs) in self.pairs.iter().enumerate() {
            let cost = |cell: u8| {
                let code = self.codes[usize::from(tiles[usize::from(cell)])];
                i32::from(costs[(origin + usize::from(code)) % costs.len()])
            };
            change += cost(slide.around[1][side]) - cost(slide.around[0][side]);
        }

        let axis = usize::from(matches!(Move::ALL[way % 4], Move::Left | Move::Right));
        let home = self.homes[tile];
        let line = &slide.lines[usize::from(home[axis] == slide.lines[1].number)];
        if home[axis] == line.number {
            let mut conflicts = 0;
            for place in 0..line.length {
                let other =
                    self.homes[usize::from(tiles[usize::from(line.first_cell + place * line.stride)])];
                let is_crossed = (place < line.place) != (other[1 - axis] < home[1 - axis]);
                conflicts += i32::from((other[axis] == line.number) & is_crossed);
            }
            change += conflicts * i32::from(line.weight);
        }
        change
    }
}

impl Slide {
    fn new(shape: Shape, around: &[[Option<u16>; 4]], gap: usize, step: Move) -> Option<Self> {
        let from = usize::from(around[gap][step as usize]?);
        let beside = |cell: usize| {
            around[cell].map(|next| next.map(usize::from).filter(|&next| next != from).unwrap_or(gap) as u8)
        };
        let axis = usize::from(matches!(step, Move::Left | Move::Right));
        let line = |cell: usize, sign: i16| {
            let (at, sides, stride) =
                (place(shape, cell), [shape.rows(), shape.cols()], [1, shape.cols()][axis]);
            Line {
                number: at[axis] as u8,
                first_cell: (cell - at[1 - axis] * stride) as u8,
                stride: stride as u8,
                length: sides[1 - axis] as u8,
                place: at[1 - axis] as u8,
                weight: sign * (CONFLICT + CONFLICT_AT_EDGE * edges(shape, cell)[axis]) as i16,
            }
        };
        Some(Self { around: [beside(from), beside(gap)], lines: [line(from, -1), line(gap, 1)] })
    }
}

fn away_from_home(shape: Shape, tile: usize, cell: usize) -> i32 {
    let (home, at, edges) = (place(shape, tile), place(shape, cell), edges(shape, tile));
    let [rows, cols] = [0, 1].map(|axis| home[axis].abs_diff(at[axis]) as i32);
    away(rows, cols) + AWAY_FROM_EDGE * (edges[0] * rows + edges[1] * cols)
}

fn pair_costs(shape: Shape, step: Move) -> [i16; 4 * CENTRE] {
    let (mut costs, offsets) = ([0; _], |side: usize| 1 - side as i32..side as i32);
    let [down, right] = [[1, 0], [0, -1], [0, 1], [-1, 0]][step as usize];
    for (rows, cols) in
        offsets(shape.rows()).flat_map(|rows| offsets(shape.cols()).map(move |cols| (rows, cols)))
    {
        let index = CENTRE as i32 + rows * 2 * shape.cols() as i32 + cols;
        costs[index as usize] = out_of_step((rows - down).abs() + (cols - right).abs()) as i16;
    }
    costs
}

/// The row and the column.
const fn place(shape: Shape, cell: usize) -> [usize; 2] {
    [cell / shape.cols(), cell % shape.cols()]
}

/// For the row and for the column of `cell`: 1 if it is the first or the last.
fn edges(shape: Shape, cell: usize) -> [i32; 2] {
    let [row, col] = place(shape, cell);
    [row == 0 || row + 1 == shape.rows(), col == 0 || col + 1 == shape.cols()].map(i32::from)
}
