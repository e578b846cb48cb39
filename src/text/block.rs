//! A board or a pair from one line or several, and how much is lost when it is bad.

use super::bare::{Rows, State, is_usual, stands_alone};
use super::damage::{InForce, is_about};
use super::error::{Cause, Halt, Placed, Problem, Read};
use super::line::{Line, Lines};
use super::number::lone_number;
use super::words::is_missing;
use crate::{Board, BoardText, Shape};

/// Brackets that are still open after more cells than a pair of 4x4, and more blanks than any pair, will never close.
const MOST_BRACKETED_CELLS: usize = 32;

/// A problem within a block is sure to stand for just that board or pair. Any other stops the reading.
pub enum Block {
    Board(Result<Board, Problem>),
    Pair(Result<(Board, Board), Problem>),
}

impl Block {
    pub const fn is_sound(&self) -> bool {
        matches!(self, Self::Board(Ok(_)) | Self::Pair(Ok(_)))
    }
}

/// What the input so far says about the next block.
#[derive(Clone, Copy)]
pub struct Expected {
    pub size: InForce,
    /// That of the bare grids so far.
    pub bare: Option<Shape>,
    /// Whether pairs are on one line, so that no bare row can start a grid.
    pub pairs: bool,
    /// Whether the last block was one line.
    pub lines: bool,
    /// Whether that line was a record, so that a bad line of any length is one too.
    pub line_records: bool,
}

impl Expected {
    /// Reads the block that starts with `line`.
    pub fn block(&self, line: &Line<'_>, below: &mut Lines<'_>) -> Read<Block> {
        match &line.text {
            Ok(text) if text.is_open() => self.bracketed(line, text.clone(), below),
            _ if self.size.given.is_none() && !self.pairs => self.unsized_block(line, below),
            _ => self.usual(line, below),
        }
    }

    /// The block as a board on one line, or a grid of the size in force, or else of 3x3 or 4x4.
    fn usual(&self, line: &Line<'_>, below: &mut Lines<'_>) -> Read<Block> {
        if !self.starts_grid(line) {
            return self.whole(line);
        }
        let size = match self.size.given {
            Some(size) => size,
            None if is_mostly_fours(line, *below)? => Shape::FIFTEEN_PUZZLE,
            None if self.line_records && line.width == 4 => return self.whole(line),
            None => Shape::default(),
        };
        grid(line, below, size, self.size.given)
    }

    /// The usual block, unless `line` begins a bare grid of another size.
    fn unsized_block(&self, line: &Line<'_>, below: &mut Lines<'_>) -> Read<Block> {
        let top = *below;
        let usual = self.usual(line, below);
        let is_line = below.cursor.place.line <= line.number + 1;
        let sound_lines = match &usual {
            // Once a file has shown how its boards are written, a sound one needs no second look.
            Ok(block)
                if block.is_sound() && if is_line { self.lines } else { self.bare.is_some_and(is_usual) } =>
            {
                return usual;
            }
            _ if stands_alone(line, self.lines) => return usual,
            Ok(Block::Board(Ok(grid))) if !is_line => Some(grid.shape().rows()),
            Ok(block) => block.is_sound().then_some(1),
            Err(_) => None,
        };
        let Some(rows) = Rows::gather(line, top)? else { return usual };
        let known = self.bare.filter(|&size| !is_usual(size) && size.cols() == rows.cols);
        let size = match (rows.state, known) {
            (State::Sound, Some(size)) if size.rows() == rows.count => size,
            // An empty line may stand within a grid of a usual size, so the next row could still make one.
            _ if matches!((&usual, line.width), (Err(Halt::Starved), 3 | 4)) => return usual,
            (State::Faulty, Some(size)) if sound_lines.is_none() => size,
            _ if !rows.are_unusual_grid(sound_lines) => return usual,
            (State::Doubtful, _) => {
                let size = rows.size(line.number)?;
                return Err(Cause::UnsizedGrid { rows: size.rows(), cols: size.cols() }.stop(line.number));
            }
            _ => rows.size(line.number)?,
        };
        *below = top;
        grid(line, below, size, Some(size))
    }

    fn starts_grid(&self, line: &Line<'_>) -> bool {
        let shape = self.size.given.unwrap_or_default();
        if !shape.has_table() {
            return !self.pairs
                && line.row().is_some_and(|row| row.len() <= shape.cols() + 2 && row.len() > 1);
        }
        // On its own, `1-2` has a blank between two tiles.
        let is_hyphenated = || {
            shape.cols() == 2
                && line.width <= 5
                && matches!(
                    line.cells(),
                    [_, b'-', _] | [_, _, b'-', _, _] | [_, b'-', _, _] | [_, _, b'-', _]
                )
                && line.width != shape.cells()
        };
        let is_row = (self.size.has_rows_of(line.width) || is_hyphenated()) && line.text.is_ok();
        let is_damaged_row =
            || (2..=shape.cols() + 2).contains(&line.width) && !is_about(line.width, 1, shape);
        !self.pairs
            && (is_row || !self.line_records && is_damaged_row())
            && !line.text.as_ref().is_ok_and(BoardText::marks_rows)
    }

    /// The block that is all of `line`.
    fn whole(&self, line: &Line<'_>) -> Read<Block> {
        let size = self.size.given;
        let meant = || self.size.boards_meant(line.cells(), line.width);
        let cause = match &line.text {
            _ if line.width < 10
                && line.bytes.iter().any(u8::is_ascii_alphabetic)
                && is_missing(&line.bytes) =>
            {
                Cause::Placeholder
            }
            Ok(_) if line.width == 1 => Cause::LoneCell,
            Ok(text) => {
                let board = || text.board(size).map(|board| Block::Board(Ok(board)));
                let pair = || text.pair(size).map(|pair| Block::Pair(Ok(pair)));
                // The blank may be the very thing that is damaged, so it only picks which to try first.
                let as_many = |boards: usize| if boards >= 2 { pair() } else { board() };
                match as_many(text.blanks()).or_else(|_| board()).or_else(|_| pair()) {
                    Ok(block) => return Ok(block),
                    Err(error) => {
                        Cause::Board(as_many(meant().unwrap_or(text.blanks())).err().unwrap_or(error))
                    }
                }
            }
            Err(cause) => cause.clone(),
        };

        self.spoiled(cause.at(line.number), meant())
    }

    /// A bad line as the block that it stands for, given how many boards it was plainly `meant` as.
    pub fn spoiled(&self, problem: Problem, meant: Option<usize>) -> Read<Block> {
        if self.pairs || meant == Some(2) {
            Ok(Block::Pair(Err(problem)))
        } else if self.line_records || meant == Some(1) {
            Ok(Block::Board(Err(problem)))
        } else {
            Err(Halt::Stop(problem))
        }
    }

    /// Reads on until the brackets of `text` close.
    fn bracketed(&self, first: &Line<'_>, mut text: BoardText, below: &mut Lines<'_>) -> Read<Block> {
        let mut bytes = first.cells().to_vec();
        for lines in 1..=2 * Shape::MAX_SIDE * (Shape::MAX_SIDE + 2) + 4 {
            // Counting takes all the text so far, so a long one is counted ever more seldom.
            let is_counted = lines <= MOST_BRACKETED_CELLS || lines.is_power_of_two();
            if !text.is_open() || is_counted && text.cells() > MOST_BRACKETED_CELLS && text.blanks() > 2 {
                break;
            }
            let Some(line) = below.below()? else { break };
            text.push_line(&line.bytes).map_err(|error| Cause::Board(error).stop(line.number))?;
            bytes.extend([b" ", &*line.bytes].concat());
        }
        match text.board(self.size.given) {
            Err(error) if text.is_open() => Err(Cause::Board(error).stop(first.number)),
            _ => {
                let all = Line {
                    number: first.number,
                    bytes: bytes.into(),
                    label: None,
                    width: text.cells(),
                    text: Ok(text),
                };
                self.whole(&all)
            }
        }
    }
}

/// Reads the rows below `first`, as many as `size` has, and then their cells as a board of the size `given`.
fn grid(first: &Line<'_>, below: &mut Lines<'_>, size: Shape, given: Option<Shape>) -> Read<Block> {
    let mut text = first.text.clone().map_err(|cause| cause.at(first.number));
    // Whether the lines read are plainly the rows of one grid, whatever is wrong in them.
    let mut is_distinct = first.width_in(size).abs_diff(size.cols()) <= 1;
    for row in 1..size.rows() {
        let Some(line) = below.below()? else { break };
        is_distinct &= line.number == first.number + row as u64
            && line.width_in(size) < size.cells().min(size.cols() + 3);
        if let Ok(rows) = &mut text
            && let Err(error) = rows.push_line(&line.bytes)
        {
            text = Err(line.text.err().unwrap_or(Cause::Board(error)).at(line.number));
        }
    }
    match text.and_then(|text| text.board(given).map_err(|error| Cause::Board(error).at(first.number))) {
        Err(problem) if !is_distinct || !is_at_fence(*below, size)? => Err(Halt::Stop(problem)),
        board => Ok(Block::Board(board)),
    }
}

/// Whether two of the three lines from `first` have four cells, and no line above them is a board.
fn is_mostly_fours(first: &Line<'_>, mut below: Lines<'_>) -> Read<bool> {
    let mut widths = vec![first.width];
    while widths.len() < 3
        && widths.last().is_some_and(|&width| width <= 6)
        && let Some(line) = below.below()?
    {
        widths.push(line.width);
    }
    Ok(widths.iter().filter(|&&width| width == 4).count() >= 2 && widths.iter().all(|&width| width <= 6))
}

/// Whether a gap, a size line or the end comes next, so that no row of the last grid, of `size`, can.
fn is_at_fence(below: Lines<'_>, size: Shape) -> Read<bool> {
    let sides = 2..=if size.has_table() { 4 } else { Shape::MAX_SIDE as u64 };
    let is_size_line = |line: &Line<'_>| lone_number(line).is_some_and(|side| sides.contains(&side));
    Ok(below.peek()?.is_none_or(|line| line.number > below.cursor.place.line || is_size_line(&line)))
}
