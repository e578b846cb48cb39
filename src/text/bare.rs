//! Grids that nothing gives a size: the rows themselves must tell.
//!
//! Rows of one grid have no tile in common, where boards on lines of their own have all.

use std::collections::BTreeSet;

use super::damage::InForce;
use super::error::{Cause, Read};
use super::line::{Line, Lines};
use super::title::Title;
use crate::{Board, Shape};

/// Some lines in a run, which are about as wide and share few tiles.
#[derive(Clone, Default)]
pub struct Rows {
    pub count: usize,
    /// The cells of the first.
    pub cols: usize,
    tiles: BTreeSet<u16>,
    text: Vec<u8>,
    /// Whether the line right below them could be one more, but for its tiles.
    is_unfenced: bool,
}

impl Rows {
    /// Those from `first` on. It waits for what ends them, since any grid may be the top of a taller one, unless they
    /// have the shape that is `known` from the grids above. A square grid may have empty lines within it.
    pub fn gather(first: &Line<'_>, mut below: Lines<'_>, known: Option<Shape>) -> Read<Self> {
        let (mut rows, mut unbroken) = (Self::default(), None);
        let Some(row) = first.row() else { return Ok(rows) };
        rows.cols = row.len();
        rows.push(first, row);
        while rows.count <= Shape::MAX_SIDE {
            let adjacent = below.cursor.place.line;
            let is_known = known.is_some() && rows.shape() == known && rows.is_sound();
            let next = match is_known && rows.is_square() {
                true => break,
                false => below.before_gap()?,
            };
            let next = if next.is_none() && rows.count < rows.cols && !is_known && !first.is_sound(None) {
                unbroken.get_or_insert_with(|| rows.clone());
                below.below()?
            } else {
                next
            };
            let Some(line) = next.filter(|line| line.label.is_none()) else { break };
            let Some(row) = line.row().filter(|row| rows.goes_on_with(row)) else {
                rows.is_unfenced =
                    line.number == adjacent && Title::read(&line.bytes, InForce::default()).is_none();
                break;
            };
            rows.push(&line, row);
        }
        Ok(unbroken.filter(|top| !rows.is_square() || !rows.is_sound() && top.is_sound()).unwrap_or(rows))
    }

    fn push(&mut self, line: &Line<'_>, row: Vec<u16>) {
        self.count += 1;
        self.tiles.extend(row.into_iter().filter(|&tile| tile > 0));
        self.text.extend([line.cells(), b"\n"].concat());
    }

    fn goes_on_with(&self, row: &[u16]) -> bool {
        let shared = row.iter().filter(|tile| self.tiles.contains(tile)).count();
        2 * shared < self.cols
            && (row.len() == self.cols || row.len().abs_diff(self.cols) <= 2 && !self.is_sound())
    }

    fn shape(&self) -> Option<Shape> {
        Shape::new(self.count, self.cols).ok()
    }

    const fn is_square(&self) -> bool {
        self.count == self.cols
    }

    /// Whether they hold each tile once, and a blank.
    pub fn is_sound(&self) -> bool {
        self.shape().is_some_and(|shape| Board::parse(&self.text, Some(shape)).is_ok())
    }

    /// The shape that they were meant to have. Sound rows may still be the top of a taller grid, where their blank is the
    /// next number, or more lines follow.
    pub fn meant(&self, known: Option<Shape>) -> Result<Shape, Cause> {
        let Self { count, cols, .. } = *self;
        let is_overfull = self.tiles.last().is_some_and(|&tile| usize::from(tile) >= count * cols);
        let may_be_top =
            is_overfull && !self.shape().is_some_and(is_usual) || self.is_unfenced && !self.is_square();
        match (self.is_sound(), known) {
            (true, _) if may_be_top => Err(Cause::UnsizedGrid { rows: count, cols }),
            (false, Some(known)) if known.cols() == cols => Ok(known),
            // They may be a square that has lost a row, or a cell of its first.
            (false, _) if is_overfull && count.abs_diff(cols) == 1 => {
                Shape::new(count.max(cols), count.max(cols)).map_err(Cause::Size)
            }
            _ => Shape::new(count, cols).map_err(Cause::Size),
        }
    }
}

/// Whether `line` is a board or a pair, sound or not, whatever may come below it. So a program that sends a line and
/// waits gets its answer. More is taken on trust where it `follows_line`, another such.
pub fn stands_alone(line: &Line<'_>, follows_line: bool) -> bool {
    let is_sound = line.is_sound(None);
    let Some(row) = line.row().filter(|_| !(is_sound && follows_line)) else { return true };
    let is_no_row = follows_line || BTreeSet::from_iter(&row).len() < row.len();
    match is_sound {
        // With the number of cells for its blank, it could be the top row of a large grid.
        true => is_no_row || !row.contains(&(row.len() as u16)),
        false => is_no_row && InForce::default().boards_meant(line.cells(), line.width).is_some(),
    }
}

/// Whether a bare grid of this shape needs no note, and may stand in one file with the other such shape.
pub fn is_usual(shape: Shape) -> bool {
    matches!(shape, Shape::EIGHT_PUZZLE | Shape::FIFTEEN_PUZZLE)
}

/// The bare grids of one file. They have one shape, so that a lost row never makes a smaller puzzle.
#[derive(Clone, Copy, Default)]
pub struct BareGrids {
    /// The first one's shape and line.
    first: Option<(Shape, u64)>,
}

impl BareGrids {
    pub fn shape(self) -> Option<Shape> {
        self.first.map(|(shape, _)| shape)
    }

    /// Takes one more, and says whether it is the first.
    pub fn admit(&mut self, found: Shape, at: u64) -> Result<bool, Cause> {
        match *self.first.get_or_insert((found, at)) {
            (first, line) if first == found || is_usual(first) && is_usual(found) => Ok(line == at),
            (first, line) => Err(Cause::OtherGrid { found, first, line }),
        }
    }
}
