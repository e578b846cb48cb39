//! A board or a pair from one line or several, and how much is lost when it is bad.

use tilebase::{Board, BoardText, Shape};

use super::line::{Line, Lines, rough_cells};
use crate::input::damage::{Size, is_about};
use crate::input::error::{Cause, Halt, Problem, Read};
use crate::input::words::is_missing;

/// Brackets that are still open after a pair of the largest boards will never close.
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
    pub size: Size,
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
            _ if self.starts_grid(line) => self.grid(line, below),
            _ => self.whole(line, *below),
        }
    }

    fn starts_grid(&self, line: &Line<'_>) -> bool {
        let shape = self.size.given.unwrap_or_default();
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
    fn whole(&self, line: &Line<'_>, below: Lines<'_>) -> Read<Block> {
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
        self.refuse_unsized_grid(line, below)?;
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
        while text.is_open() && text.cells() <= MOST_BRACKETED_CELLS {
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
                self.whole(&all, *below)
            }
        }
    }

    /// Reads the rows below `first`.
    fn grid(&self, first: &Line<'_>, below: &mut Lines<'_>) -> Read<Block> {
        let top = *below;
        let shape = match self.size.given {
            Some(shape) => shape,
            None if is_mostly_fours(first, top)? => Shape::FIFTEEN_PUZZLE,
            None if self.line_records && first.width == 4 => return self.whole(first, top),
            None => Shape::EIGHT_PUZZLE,
        };
        let mut text = first.text.clone().map_err(|cause| cause.at(first.number));
        // Whether the lines read are plainly the rows of one grid, whatever is wrong in them.
        let mut is_distinct = first.width.abs_diff(shape.cols()) <= 1;
        for row in 1..shape.rows() {
            let Some(line) = below.below()? else { break };
            is_distinct &= line.number == first.number + row as u64
                && line.width <= shape.cols() + 2
                && line.width < shape.cells();
            if let Ok(rows) = &mut text
                && let Err(error) = rows.push_line(&line.bytes)
            {
                text = Err(line.text.err().unwrap_or(Cause::Board(error)).at(line.number));
            }
        }
        let board =
            text.and_then(|text| text.board(self.size.given).map_err(|e| Cause::Board(e).at(first.number)));
        if board.is_err() {
            self.refuse_unsized_grid(first, top)?;
        }
        match board {
            Err(problem) if !is_distinct || !is_at_fence(*below)? => Err(Halt::Stop(problem)),
            board => Ok(Block::Board(board)),
        }
    }

    /// Names the cause where a bad block is the top of a grid of some other size.
    fn refuse_unsized_grid(&self, first: &Line<'_>, mut below: Lines<'_>) -> Read<()> {
        let mut cells = rough_cells(first.cells());
        let cols = cells.len();
        let is_expected = matches!(cols, 3 | 9 | 16 | 18 | 32);
        if self.size.given.is_some() || self.lines || is_expected || cols < 2 || first.text.is_err() {
            return Ok(());
        }
        // The rows of one grid have no tile in common, as boards on lines of their own would.
        let mut rows = 1;
        while rows < cols.min(4)
            && let Some(line) = below.below()?
            && let more = rough_cells(&line.bytes)
            && more.len() == cols
            && !more.iter().any(|cell| cells.contains(cell))
        {
            cells.extend(more);
            rows += 1;
        }
        match (Shape::new(rows, cols), Shape::new(cols, cols)) {
            _ if rows == 1 || cols == 4 && !is_whole_grid(&cells) => Ok(()),
            (Err(_), Err(too_large)) => Err(Cause::Size(too_large).stop(first.number)),
            _ => Err(Cause::UnsizedGrid { rows, cols }.stop(first.number)),
        }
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

/// Whether cells in rows of four are a board of 2x4 or 3x4.
fn is_whole_grid(cells: &[String]) -> bool {
    Shape::new(cells.len() / 4, 4).is_ok_and(|shape| Board::parse(cells.join(" "), Some(shape)).is_ok())
}

/// Whether a gap, a size line or the end comes next, so that no row of the last grid can.
fn is_at_fence(below: Lines<'_>) -> Read<bool> {
    let is_fence = |line: Line<'_>| {
        line.number > below.cursor.place.line || matches!(line.bytes.trim_ascii(), [b'2'..=b'4'])
    };
    Ok(below.peek()?.is_none_or(is_fence))
}
