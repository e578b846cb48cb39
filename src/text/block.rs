//! A board or a pair from one line or several, and how much is lost when it is bad.

use super::bare::{Rows, stands_alone};
use super::damage::{InForce, is_about};
use super::error::{Cause, Halt, Placed, Problem, Read};
use super::line::{Line, Lines};
use super::number::lone_number;
use super::words::is_missing;
use crate::{Board, BoardText, Shape, Target};

/// Brackets that are still open after more cells than a pair of 4x4, and more blanks than any pair, will never close.
const MOST_BRACKETED_CELLS: usize = 32;

/// A problem within a block is sure to stand for just that board or pair. Any other stops the reading.
pub enum Block {
    Board(Result<Board, Problem>),
    Pair(Result<(Board, Board), Problem>),
    /// The name of a target, after its label.
    Name(Target),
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
        if let Some(text) = line.text.as_ref().ok().filter(|text| text.is_open()) {
            return self.bracketed(line, text.clone(), below);
        }
        match self.grid_at(line, *below)? {
            Some(shape) => grid(line, below, shape),
            None => self.whole(line),
        }
    }

    /// The shape of the grid whose first row is `line`, if it is one.
    fn grid_at(&self, line: &Line<'_>, below: Lines<'_>) -> Read<Option<Shape>> {
        if self.pairs {
            return Ok(None);
        } else if let Some(shape) = self.size.given {
            // On its own, `1-2` has a blank between two tiles.
            let is_hyphenated =
                line.cells().split(|&byte| byte == b'-').count() >= shape.cols() && line.width <= 5;
            let is_row = |cells: usize| match self.line_records {
                true => cells == shape.cols() || is_hyphenated,
                false => cells <= shape.cols() + 2 && !is_about(cells, 1, shape) || is_hyphenated,
            };
            return Ok(Some(shape)
                .filter(|_| !line.is_sound(Some(shape)) && line.row().is_some_and(|row| is_row(row.len()))));
        } else if stands_alone(line, self.lines) {
            return Ok(None);
        }
        let rows = Rows::gather(line, below, self.bare)?;
        (rows.count > 1).then(|| rows.meant(self.bare)).transpose().map_err(|cause| cause.stop(line.number))
    }

    /// The block that is all of `line`.
    fn whole(&self, line: &Line<'_>) -> Read<Block> {
        let size = self.size.given;
        let meant = || self.size.boards_meant(line.cells(), line.width);
        let cause = match &line.text {
            Err(Cause::FalseComment) => Cause::FalseComment,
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

/// Reads the rows below `first`, as many as `shape` has. A bad grid is one record only if its lines are plainly all of it.
fn grid(first: &Line<'_>, below: &mut Lines<'_>, shape: Shape) -> Read<Block> {
    let is_row = |line: &Line<'_>| line.row().map_or(line.width, |row| row.len()).abs_diff(shape.cols()) <= 2;
    let (mut text, mut is_distinct) = (first.text.clone().map_err(|cause| cause.at(first.number)), true);
    for row in 1..shape.rows() {
        let Some(line) = below.below()? else { break };
        is_distinct &= line.number == first.number + row as u64 && is_row(&line);
        if let Ok(rows) = &mut text
            && let Err(error) = rows.push_line(&line.bytes)
        {
            text = Err(line.text.err().unwrap_or(Cause::Board(error)).at(line.number));
        }
    }
    let is_fence = |line: Line<'_>| {
        line.number > below.cursor.place.line || lone_number(&line) == Some(shape.cols() as u64)
    };
    match text.and_then(|text| text.board(Some(shape)).map_err(|error| Cause::Board(error).at(first.number)))
    {
        Err(problem) if !is_distinct || !below.peek()?.is_none_or(is_fence) => Err(Halt::Stop(problem)),
        board => Ok(Block::Board(board)),
    }
}
