//! Grids that nothing gives a size: the rows themselves must tell.
//!
//! Rows of one grid have no tile in common, where boards on lines of their own have all.

use std::collections::BTreeSet;

use super::damage::InForce;
use super::error::{Cause, Placed, Read};
use super::line::{Line, Lines};
use super::title::Title;
use crate::Shape;

/// Some lines in a run, which are about as wide and share few tiles.
pub struct Rows {
    pub count: usize,
    pub cols: usize,
    pub state: State,
    highest_tile: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum State {
    /// They hold each tile once, and a blank.
    Sound,
    /// So they do, but they could be the top of a taller grid: the blank is the next number, or more lines follow.
    Doubtful,
    Faulty,
}

impl Rows {
    /// Those from `first` on. It waits for what ends them, since any grid may be the top of a taller one.
    pub fn gather(first: &Line<'_>, mut below: Lines<'_>) -> Read<Option<Self>> {
        let Some(mut cells) = as_row(first).filter(|row| row.len() >= 2) else { return Ok(None) };
        let (cols, mut count, mut seen) = (cells.len(), 1, BTreeSet::from_iter(cells.iter().copied()));
        let is_fenced = loop {
            let adjacent = below.cursor.place.line;
            let Some(line) = below.before_gap()?.filter(|_| count <= Shape::MAX_SIDE) else { break true };
            let is_like = |row: &Vec<u16>| {
                let shared = row.iter().filter(|&&tile| tile > 0 && seen.contains(&tile)).count();
                line.label.is_none() && row.len().abs_diff(cols) <= (cols / 4).min(2) && 2 * shared < cols
            };
            let Some(row) = as_row(&line).filter(is_like) else {
                break line.number > adjacent
                    || line.label.is_some()
                    || Title::read(&line.bytes, InForce::default()).is_some();
            };
            seen.extend(&row);
            cells.extend(row);
            count += 1;
        };
        let is_whole = |first: usize| cells.len() == count * cols && has_each_once(&cells, first);
        let state = match is_whole(0) {
            true if is_fenced || count == cols => State::Sound,
            is_sound if is_sound || is_whole(1) => State::Doubtful,
            _ => State::Faulty,
        };
        Ok(Some(Self { count, cols, state, highest_tile: seen.last().map_or(0, |&tile| tile.into()) }))
    }

    /// The size that they were meant to have. A faulty grid that is one row short of a square, and has its tiles, has lost it.
    pub fn size(&self, line: u64) -> Read<Shape> {
        let is_short = self.state == State::Faulty
            && self.count + 1 == self.cols
            && self.highest_tile >= self.count * self.cols;
        Shape::new(self.count + usize::from(is_short), self.cols)
            .map_err(|error| Cause::Size(error).stop(line))
    }

    /// Whether they are surely one grid, and of a size that is not [usual](is_usual). That takes more where they
    /// begin with a sound board, of so many `lines`.
    pub fn are_unusual_grid(&self, lines: Option<usize>) -> bool {
        let is_usual = self.count == self.cols && matches!(self.cols, 3 | 4);
        !is_usual
            && self.count > lines.unwrap_or(1)
            && match self.state {
                State::Sound => true,
                State::Doubtful => self.cols != 3 || self.count > 3,
                // One more row may be anything, unless it goes on with higher tiles.
                State::Faulty => match lines {
                    Some(rows @ 2..) if self.highest_tile > rows * self.cols => true,
                    None if (self.count, self.cols) == (3, 4) => self.highest_tile > 9,
                    _ => self.count * self.cols > 12 && self.count > lines.unwrap_or(0) + 1,
                },
            }
    }
}

/// Whether `line` is a board or a pair, sound or not, whatever may come below it. So a program that sends a line and
/// waits gets its answer. More is taken on trust where it `follows_line`, another such.
pub fn stands_alone(line: &Line<'_>, follows_line: bool) -> bool {
    let Some(row) = as_row(line) else { return false };
    let is_no_row = follows_line || BTreeSet::from_iter(&row).len() < row.len();
    match line.is_sound(None) {
        // With the number of cells for its blank, it could be the top row of a large grid.
        true => is_no_row || row.contains(&0),
        false => is_no_row && InForce::default().boards_meant(line.cells(), line.width).is_some(),
    }
}

/// Whether a bare grid of this size needs no note, and may stand in one file with the other such size.
pub fn is_usual(size: Shape) -> bool {
    matches!(size, Shape::EIGHT_PUZZLE | Shape::FIFTEEN_PUZZLE)
}

/// `12/03/54` is a board, and not three tiles.
fn as_row(line: &Line<'_>) -> Option<Vec<u16>> {
    line.row().filter(|row| row.len() == line.width || !line.is_sound(None))
}

/// Whether `cells` are the numbers from `first` on, in some order.
fn has_each_once(cells: &[u16], first: usize) -> bool {
    let mut sorted = cells.to_vec();
    sorted.sort_unstable();
    sorted.into_iter().map(usize::from).eq(first..first + cells.len())
}

/// The bare grids of one file. They have one size, so that a lost row never makes a smaller puzzle.
#[derive(Clone, Copy, Default)]
pub struct BareGrids {
    /// The first one's size and line.
    first: Option<(Shape, u64)>,
}

impl BareGrids {
    pub fn size(self) -> Option<Shape> {
        self.first.map(|(size, _)| size)
    }

    /// Takes one more, and says whether it is the first.
    pub fn admit(&mut self, found: Shape, at: u64) -> Result<bool, Cause> {
        match *self.first.get_or_insert((found, at)) {
            (first, line) if first == found || is_usual(first) && is_usual(found) => Ok(line == at),
            (first, line) => Err(Cause::OtherGrid { found, first, line }),
        }
    }
}
