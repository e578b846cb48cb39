//! A board or a pair from one line or several, and how much is lost when it is bad.

use tilebase::{Board, BoardText, Shape};

use super::lines::{Line, Lines, rough_cells};
use super::title::has_digits_of;
use crate::input::error::{Cause, Result};

/// Brackets that are still open after a pair of 4x4 boards will never close.
const MOST_BRACKETED_CELLS: usize = 32;

/// An error within a block is sure to stand for just that board or pair. Any other stops the reading.
pub enum Block {
    Board(Result<Board>),
    Pair(Result<(Board, Board)>),
}

/// What the input so far says about the next block.
#[derive(Clone, Copy)]
pub struct Expected {
    /// From `--size` or a size line.
    pub size: Option<Shape>,
    /// The last board's shape, by which a damaged one is measured.
    pub last_shape: Shape,
    /// Whether pairs are on one line, so that no bare row can start a grid.
    pub pairs: bool,
    /// Whether the last record was one line, so that a bad line of any length is one record too.
    pub line_records: bool,
}

impl Expected {
    /// Reads the block that starts with `line`, which is `text`.
    #[inline]
    pub fn block(&self, lines: &mut Lines, line: &Line, text: &BoardText) -> Result<Block> {
        if text.is_open() {
            return self.bracketed(lines, line, text.clone());
        }
        let cells = text.cells();
        if self.starts_grid(cells) && !text.marks_rows() {
            return self.grid(lines, line, cells, Ok(text.clone()));
        }
        self.unless_stray(self.whole(text, line.number)?, lines.bytes(line))
    }

    /// Reads the block that starts with `line`, which cannot be taken apart.
    #[cold]
    pub fn unreadable_block(&self, lines: &mut Lines, line: &Line, cause: Cause) -> Result<Block> {
        let cells = rough_cells(lines.bytes(line));
        if self.starts_grid(cells) && !self.line_records {
            return self.grid(lines, line, cells, Err(cause));
        }
        self.unless_stray(self.bad(cells, cause, line.number)?, lines.bytes(line))
    }

    /// Stops at a line such as `Case two:`, which has a board's length and nothing else of one.
    /// Counting it as a board would shift every later pair.
    #[inline]
    fn unless_stray(&self, block: Block, line: &[u8]) -> Result<Block> {
        match block {
            Block::Board(Err(problem)) if !self.line_records && !has_digits_of(self.whole_cells(), line) => {
                Err(problem)
            }
            block => Ok(block),
        }
    }

    #[inline]
    fn starts_grid(&self, cells: usize) -> bool {
        let shape = self.size.unwrap_or_default();
        let is_damaged_row = || (2..=shape.cols() + 2).contains(&cells) && !is_about(cells, shape.cells(), 1);
        !self.pairs && (cells == shape.cols() || !self.line_records && is_damaged_row())
    }

    #[inline]
    fn whole(&self, text: &BoardText, line: u64) -> Result<Block> {
        let board = || text.board(self.size).map(|board| Block::Board(Ok(board)));
        let pair = || text.pair(self.size).map(|pair| Block::Pair(Ok(pair)));
        let has_two_blanks = text.blanks() >= 2;
        // Where spellings mix, as in `10/32 1 2/3 0`, a blank can pass for part of a tile.
        if has_two_blanks { pair() } else { board().or_else(|error| pair().or(Err(error))) }.or_else(
            |error| {
                // The blank may be the very thing that is damaged, so the length picks the message.
                let (cells, whole) = (text.cells(), self.whole_cells());
                let better = match has_two_blanks {
                    true if is_about(cells, whole, 1) && !self.pairs => board().err(),
                    false if cells.abs_diff(2 * whole) <= 1 && cells > 12 => pair().err(),
                    _ => None,
                };
                self.bad(cells, Cause::Board(better.unwrap_or(error)), line)
            },
        )
    }

    /// A bad line of `cells` cells, as the block that it must have been meant for.
    #[cold]
    fn bad(&self, cells: usize, cause: Cause, line: u64) -> Result<Block> {
        if self.pairs || is_about(cells, self.whole_cells(), 2) {
            Ok(Block::Pair(Err(cause.at(line))))
        } else if self.line_records || is_about(cells, self.whole_cells(), 1) {
            Ok(Block::Board(Err(cause.at(line))))
        } else {
            Err(cause.at(line))
        }
    }

    fn whole_cells(&self) -> usize {
        self.size.unwrap_or(self.last_shape).cells()
    }

    /// Reads on until the brackets of `text` close.
    fn bracketed(&self, lines: &mut Lines, first: &Line, mut text: BoardText) -> Result<Block> {
        while text.is_open() && text.cells() <= MOST_BRACKETED_CELLS {
            let Some(line) = lines.next()? else { break };
            lines.append(&mut text, &line).map_err(|cause| cause.at(line.number))?;
        }
        match text.board(self.size) {
            Err(error) if text.is_open() => Err(Cause::Board(error).at(first.number)),
            _ => self.whole(&text, first.number),
        }
    }

    /// Reads the rest of a grid whose `first` row has `width` cells.
    fn grid(
        &self,
        lines: &mut Lines,
        first: &Line,
        width: usize,
        text: std::result::Result<BoardText, Cause>,
    ) -> Result<Block> {
        let shape = self.size.unwrap_or_default();
        let mut text = text.map_err(|cause| cause.at(first.number));
        // Whether the lines read are plainly the rows of one grid, whatever is wrong in them.
        let mut is_distinct = width.abs_diff(shape.cols()) <= 1;
        for _ in 1..shape.rows() {
            let Some(line) = lines.next()? else { break };
            is_distinct &= !line.follows_gap && is_row_sized(lines.bytes(&line), shape);
            if let Ok(rows) = &mut text
                && let Err(cause) = lines.append(rows, &line)
            {
                text = Err(cause.at(line.number));
            }
        }
        let problem = match text.map(|text| (text.board(self.size), text)) {
            Ok((Ok(board), _)) => return Ok(Block::Board(Ok(board))),
            Ok((Err(_), text)) if self.size.is_none() && is_top_of_square(&text, width) => {
                return refuse_square(lines, text, width, first.number);
            }
            Ok((Err(error), _)) => Cause::Board(error).at(first.number),
            Err(problem) => problem,
        };
        if is_distinct && is_at_fence(lines)? { Ok(Block::Board(Err(problem))) } else { Err(problem) }
    }
}

/// Whether `text`, read as a 3x3 grid, is rather the first three rows of a larger square.
fn is_top_of_square(text: &BoardText, width: usize) -> bool {
    let is_whole = Shape::new(3, width).is_ok_and(|shape| text.board(Some(shape)).is_ok());
    width > 3 && text.cells() == 3 * width && text.blanks() <= 1 && !is_whole
}

/// Reads the rest of that square, so that it is refused by name.
fn refuse_square(lines: &mut Lines, mut text: BoardText, width: usize, first: u64) -> Result<Block> {
    for _ in 3..width {
        let Some(line) = lines.next()? else { break };
        lines.append(&mut text, &line).map_err(|cause| cause.at(line.number))?;
    }
    text.board(None).map(|board| Block::Board(Ok(board))).map_err(|error| Cause::Board(error).at(first))
}

/// Whether `cells` is near enough to `boards` boards of `whole` cells to be nothing else.
pub fn is_about(cells: usize, whole: usize, boards: usize) -> bool {
    cells.abs_diff(boards * whole) <= (whole / 4).min(2)
}

/// Whether a gap, a size line or the end comes next, so that no row of the last grid can.
fn is_at_fence(lines: &mut Lines) -> Result<bool> {
    let Some(line) = lines.next()? else { return Ok(true) };
    lines.put_back();
    Ok(line.follows_gap || matches!(lines.bytes(&line).trim_ascii(), [b'2' | b'3']))
}

/// Whether `line` is too short for a board of `shape`, whose tiles may have two digits.
fn is_row_sized(line: &[u8], shape: Shape) -> bool {
    rough_cells(line) <= shape.cols() + shape.cells().div_ceil(5)
}
