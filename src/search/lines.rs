//! Solving line by line, as a person does. It always works, and takes up to about 8/3 n³ moves on n by n.

use std::ops::Range;

use super::task::{Region, Task, neighbours};
use super::window::{self, Cells, Window};
use crate::puzzle::Move;

/// A board whose outer lines are put in place one at a time, and then left alone.
#[derive(Clone)]
pub(super) struct Lines {
    task: Task,
    /// For each tile: its cell.
    places: Vec<u16>,
    neighbours: Vec<[Option<u16>; 4]>,
    /// The cells that the blank may not enter.
    is_fixed: Vec<bool>,
    /// For a search of the blank's ways: how it came to each cell, and those cells in order.
    came_by: Vec<Option<Move>>,
    queue: Vec<usize>,
    /// What is still to be solved. The blank and its home are within it.
    open: Region,
    pub moves: Vec<Move>,
}

impl Lines {
    pub fn new(task: &Task) -> Self {
        let shape = task.shape;
        Self {
            task: task.clone(),
            places: task.places(),
            neighbours: neighbours(shape, Move::ALL),
            is_fixed: vec![false; shape.cells()],
            came_by: vec![None; shape.cells()],
            open: Region { rows: 0..shape.rows(), cols: 0..shape.cols() },
            queue: Vec::with_capacity(32),
            moves: Vec::with_capacity(16 * shape.cells()),
        }
    }

    /// The rows and the columns that are still to be solved.
    pub fn sides(&self) -> [usize; 2] {
        [self.open.rows.len(), self.open.cols.len()]
    }

    /// What is still to be solved, as a board of its own.
    pub fn rest(&self) -> Task {
        self.task.cropped(&self.open)
    }

    pub fn play(&mut self, step: Move) {
        let (gap, from) =
            (self.task.blank, self.neighbour(self.task.blank, step).expect("the move is legal"));
        self.places.swap(self.task.home(gap), self.task.home(from));
        self.task.homes.swap(gap, from);
        self.task.blank = from;
        // A step that undoes the last comes to nothing.
        if self.moves.pop_if(|last| *last == step.opposite()).is_none() {
            self.moves.push(step);
        }
    }

    /// All the moves, to the target.
    pub fn finish(mut self) -> Vec<Move> {
        while self.sides() != [2, 2] {
            self.place_line();
        }
        let (cells, home): (Cells, _) =
            ((0..self.is_fixed.len()).filter(|&cell| !self.is_fixed[cell]).collect(), self.task.blank_home());
        let tiles: Cells = cells.iter().copied().filter(|&cell| cell != home).collect();
        // With these two and the blank at home, parity leaves the third tile no other place.
        self.settle([tiles[0], tiles[1]], &cells, |piece, cell| cell == [tiles[0], tiles[1], home][piece]);
        self.moves
    }

    /// Fills an end of the longer side. More than 2x2 is open.
    pub fn place_line(&mut self) {
        let edge = Edge::split_off(&mut self.open, &self.task);
        let last = edge.along.end - 1;
        let singles: Cells = (edge.along.start..last - 1).map(|place| edge.cell(0, place)).collect();
        for tiles in singles.chunks(2) {
            if let &[first, second] = tiles {
                self.convoy([first, second], &edge);
            }
            tiles.iter().for_each(|&tile| self.fetch(tile, &[tile]));
        }
        // The last tile cannot come in past the one before it. So both are brought near, and go home together.
        let pair = [edge.cell(0, last - 1), edge.cell(0, last)];
        if pair.map(|tile| self.place(tile)) != pair {
            self.convoy(pair, &edge);
            let near = edge.window(0..window::DEPTH - 1);
            if !pair.iter().all(|&tile| near.contains(&self.place(tile))) {
                self.fetch(pair[0], &[pair[1]]);
                self.fetch(pair[1], &near);
                pair.iter().for_each(|&tile| self.is_fixed[usize::from(self.places[tile])] = false);
            }
            self.settle(pair, &edge.window(0..window::DEPTH), |piece, cell| {
                pair.get(piece).is_none_or(|&home| cell == home)
            });
        }
        pair.iter().for_each(|&cell| self.is_fixed[cell] = true);
    }

    /// Brings two tiles nearer to an `edge`, if they are far compared with its length. Straight ahead, a tile alone
    /// takes five moves a step, and two side by side take six. Wherever this leaves them, they can be fetched.
    fn convoy(&mut self, pair: [usize; 2], edge: &Edge) {
        for _ in edge.lines.clone() {
            let mut tiles = pair.map(|tile| (edge.depth(self.place(tile)), tile));
            tiles.sort_unstable();
            let near = tiles[0].0;
            if near < edge.along.len().max(3) {
                return;
            }
            let window = edge.window(near - 2..near + 2);
            match tiles.into_iter().rfind(|&(_, tile)| !window.contains(&self.place(tile))) {
                Some((depth, tile)) => {
                    self.fetch(tile, &edge.window(depth.min(near + 1)..near + 2));
                    self.is_fixed[usize::from(self.places[tile])] = false;
                }
                None => self.settle(pair, &window, |piece, cell| {
                    piece == window::BLANK || edge.depth(cell) == near - 2
                }),
            }
        }
    }

    /// Brings `tile` towards the first of `cells` until it is in any of them, and fixes it there.
    fn fetch(&mut self, tile: usize, cells: &[usize]) {
        let cols = self.task.shape.cols();
        let (end_row, end_col) = (cells[0] / cols, cells[0] % cols);
        loop {
            let place = self.place(tile);
            self.is_fixed[place] = true;
            if cells.contains(&place) {
                return;
            }
            // Of two ways, the blank takes the nearer. So the tile climbs stairs, at three moves a step and not five.
            let (row, col) = (place / cols, place % cols);
            let is_closer = [row < end_row, col > end_col, col < end_col, row > end_row];
            let ahead =
                Move::ALL.map(|step| self.neighbour(place, step).filter(|_| is_closer[step as usize]));
            self.route(|cell| ahead.contains(&Some(cell)));
            self.is_fixed[place] = false;
            let way = ahead.iter().position(|&next| next == Some(self.task.blank));
            self.play(Move::ALL[way.expect("the blank has come there")].opposite());
        }
    }

    /// Takes the blank to the nearest cell that `is_end`, by a breadth-first search.
    fn route(&mut self, is_end: impl Fn(usize) -> bool) {
        let start = self.task.blank;
        if is_end(start) {
            return;
        }
        let (mut from, mut head) = (start, 0);
        let end = 'search: loop {
            for step in Move::ALL {
                let is_new =
                    |&next: &usize| next != start && !self.is_fixed[next] && self.came_by[next].is_none();
                if let Some(next) = self.neighbour(from, step).filter(is_new) {
                    self.came_by[next] = Some(step);
                    self.queue.push(next);
                    if is_end(next) {
                        break 'search next;
                    }
                }
            }
            (from, head) = (self.queue[head], head + 1);
        };
        self.walk_to(end);
        self.queue.drain(..).for_each(|cell| self.came_by[cell] = None);
    }

    /// Plays the way by which the search came to `cell`.
    fn walk_to(&mut self, cell: usize) {
        if let Some(step) = self.came_by[cell] {
            self.walk_to(self.neighbour(cell, step.opposite()).expect("it came from there"));
            self.play(step);
        }
    }

    /// Makes the fewest moves within some `cells`, which hold two `tiles`, until those and the blank are each where
    /// they `may_end`.
    fn settle(&mut self, tiles: [usize; 2], cells: &[usize], may_end: impl Fn(usize, usize) -> bool) {
        let cells: Cells = cells.iter().copied().filter(|&cell| !self.is_fixed[cell]).collect();
        let [first, second] = tiles.map(|tile| self.place(tile));
        (self.is_fixed[first], self.is_fixed[second]) = (true, true);
        self.route(|cell| cells.contains(&cell));
        (self.is_fixed[first], self.is_fixed[second]) = (false, false);

        let slot = |cell: usize| cells.iter().position(|&own| own == cell).map(|slot| slot as u8);
        let mut window = Window::default();
        for (own, &cell) in cells.iter().enumerate() {
            window.exits[own] = Move::ALL.map(|step| slot(self.neighbour(cell, step)?));
            window.ends[own] = [0, 1, window::BLANK].map(|piece| may_end(piece, cell));
        }
        let start = [first, second, self.task.blank].map(|cell| slot(cell).expect("it is in the window"));
        window.way_from(start).iter().for_each(|&step| self.play(step));
    }

    fn place(&self, tile: usize) -> usize {
        self.places[tile].into()
    }

    fn neighbour(&self, cell: usize, step: Move) -> Option<usize> {
        self.neighbours[cell][step as usize].map(usize::from)
    }
}

/// An outer row or column, from which the rest of a region is seen.
struct Edge {
    /// From a cell to the next in its line, and to the one in the next line.
    strides: [usize; 2],
    /// The places along it.
    along: Range<usize>,
    /// All the lines of the region, and which of them this is.
    lines: Range<usize>,
    line: usize,
    cols: usize,
}

impl Edge {
    /// Takes it from `open`: the end of the longer side that is farther from the blank's home.
    fn split_off(open: &mut Region, task: &Task) -> Self {
        let cols = task.shape.cols();
        let (strides, along, lines) = match open.rows.len() >= open.cols.len() {
            true => ([1, cols], open.cols.clone(), &mut open.rows),
            false => ([cols, 1], open.rows.clone(), &mut open.cols),
        };
        let mut edge = Self { strides, along, lines: lines.clone(), line: lines.start, cols };
        match 2 * edge.depth(task.blank_home()) + 1 >= lines.len() {
            true => lines.start += 1,
            false => (edge.line, lines.end) = (lines.end - 1, lines.end - 1),
        }
        edge
    }

    /// The cell so many lines inward, at some `place` along it.
    const fn cell(&self, depth: usize, place: usize) -> usize {
        let line = if self.line == self.lines.start { self.line + depth } else { self.line - depth };
        place * self.strides[0] + line * self.strides[1]
    }

    /// How many lines inward `cell` is.
    const fn depth(&self, cell: usize) -> usize {
        self.line.abs_diff(if self.strides[1] == 1 { cell % self.cols } else { cell / self.cols })
    }

    /// The last few cells of the lines at these `depths`, from the corner on.
    fn window(&self, depths: Range<usize>) -> Cells {
        let line = |depth: usize| {
            self.along.clone().rev().take(window::WIDTH).map(move |place| self.cell(depth, place))
        };
        depths.filter(|&depth| depth < self.lines.len()).flat_map(line).collect()
    }
}
