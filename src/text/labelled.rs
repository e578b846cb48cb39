//! Blocks from lines under labels. Any word may be a tile, so no line is skipped as a title, a count or a comment.

use super::block::Block;
use super::cursor::{Cursor, LOOKAHEAD};
use super::damage::is_about;
use super::error::{Cause, Halt, Placed, Read};
use super::options::Options;
use super::pairing::{Arrangement, Heading, Pairing, Record};
use super::reader::ColumnReader;
use crate::notation::labelled::{marks_rectangle, rows};
use crate::{Reading, Shape};

#[derive(Clone, Default)]
pub struct LabelledReader {
    pairing: Pairing,
    /// The shape of the last sound board on one line, and that of all grids.
    last_size: Option<Shape>,
    grid_size: Option<Shape>,
    /// The line after the last block, or 0 at the top.
    end: u64,
    last_was_line: bool,
    /// Whether the text is two grids and nothing else, which then need nothing between them.
    is_two_grids: bool,
    /// The words on the first line, where they are columns.
    width: Option<usize>,
}

impl LabelledReader {
    pub fn read(
        &mut self,
        cursor: &mut Cursor<'_>,
        options: &Options<'_>,
        mut columns: Option<&mut dyn ColumnReader>,
    ) -> Read<Option<Record>> {
        loop {
            skip_empty_lines(cursor)?;
            let (line, mut below) = (cursor.place.line, *cursor);
            let Some(bytes) = below.next_line()? else { return self.pairing.finish(options) };
            let text = String::from_utf8_lossy(bytes);
            if let Some(columns) = &mut columns {
                let bytes = bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(bytes);
                *cursor = below;
                if columns.is_header(bytes) {
                    continue;
                }
                let record = columns.record(bytes, line, &mut self.width);
                return columns.keep(bytes, line).and(record).map(Some);
            }
            let (text, is_set_off) =
                (with_rest_of_list(trimmed(&text), &mut below)?, 0 < self.end && self.end < line);
            let block = self.block(line, &text, &mut below, options.reading).map_err(|halt| match halt {
                Halt::Stop(problem) => Halt::Stop(self.pairing.earlier_problem().unwrap_or(problem)),
                other => other,
            })?;
            (*cursor, self.end) = (below, below.place.line);
            let heading =
                Heading { line, label: None, size: None, is_counted: false, precedes_target: false };
            match self.pairing.add(block, heading, options) {
                Ok(None) => {}
                // Tiles that are not the target's may be rows of two grids.
                Err(Halt::Spoiled(problem))
                    if !self.last_was_line && !is_set_off && options.reading.size.is_some() =>
                {
                    return Err(Halt::Stop(problem));
                }
                record => return record,
            }
        }
    }

    /// The pair, the board or the grid that begins with `text`.
    fn block(&mut self, line: u64, text: &str, below: &mut Cursor<'_>, reading: &Reading) -> Read<Block> {
        let lengths: Vec<usize> = rows(text).iter().flatten().map(Vec::len).collect();
        let grid = match (&lengths[..], reading.size) {
            _ if self.last_was_line && line == self.end
                || self.pairing.arrangement == Some(Arrangement::OneLine) =>
            {
                None
            }
            (&[cols], Some(size)) if cols == size.cols() => Some(size),
            // A longer row could be a whole board.
            (&[side @ 3..=8], None) => Shape::new(side, side).ok(),
            _ => None,
        };
        let is_whole = |text: &str| reading.board(halves(text).map_or(text, |(start, _)| start)).is_ok();
        // With no row below it, it is a board that has lost a cell.
        if let Some(shape) = grid.filter(|_| !is_whole(text))
            && rows_below(&mut { *below }, 1)?.first().is_some_and(|next| !is_whole(next))
        {
            return self.grid(
                line,
                text,
                below,
                &Reading { size: Some(shape), ..reading.clone() },
                reading.size.is_some(),
            );
        }
        self.last_was_line = true;
        let placed = |error| Cause::Board(error).at(line);
        if let Some((start, target)) = halves(text) {
            let pair = reading
                .board(start)
                .and_then(|start| Ok((reading.target(target)?.board_for(&start)?, start)));
            return Ok(Block::Pair(pair.map(|(target, start)| (start, target)).map_err(placed)));
        }
        let (board, size) = (reading.board(text), reading.size.or(self.last_size).or(self.grid_size));
        self.last_size = board.as_ref().map(|board| board.shape()).ok().or(self.last_size);
        let is_one_board =
            marks_rectangle(text) || is_about(lengths.iter().sum(), 1, size.unwrap_or_default());
        match board.map_err(placed) {
            Err(problem) if !is_one_board && !self.pairing.has_line_pair => Err(Halt::Stop(problem)
                .with_hint(Some(
                    "with labels, a file has no titles or comments, and a tab parts the boards of a pair",
                ))),
            board => Ok(Block::Board(board)),
        }
    }

    /// Nothing but its end shows that a grid has lost no row. So it waits for that, unless it is sound and `is_sized`.
    fn grid(
        &mut self,
        line: u64,
        first: &str,
        below: &mut Cursor<'_>,
        reading: &Reading,
        is_sized: bool,
    ) -> Read<Block> {
        let shape = reading.size.unwrap_or_default();
        let rest = rows_below(below, shape.rows() - 1)?;
        let board = reading.board(format!("{first}\n{}", rest.join("\n")));
        let mut is_one_grid = rest.len() + 1 == shape.rows();
        if is_one_grid && !(is_sized && board.is_ok()) && !self.is_two_grids {
            let mut end = *below;
            let more = rows_below(&mut end, shape.rows())?.len();
            let may_be_two = self.end == 0 && more == shape.rows() && board.is_ok();
            self.is_two_grids = may_be_two && skip_empty_lines(&mut end).map(|()| end.rest.is_empty())?;
            is_one_grid = self.is_two_grids || more == 0 && line != self.end;
        }
        self.last_was_line = false;
        match (*self.grid_size.get_or_insert(shape), board) {
            (_, Err(error)) if is_sized && rest.len() + 1 == shape.rows() && !is_one_grid => {
                Err(Cause::Board(error).stop(line))
            }
            (first, _) if !is_one_grid => Err(Cause::GridRows(first).stop(line)),
            (first, _) if first != shape => Err(Cause::OtherLabelledGrid { found: shape, first }.stop(line)),
            (_, board) => Ok(Block::Board(board.map_err(|error| Cause::Board(error).at(line)))),
        }
    }
}

/// A byte-order mark is left at each joint when files are concatenated.
fn trimmed(line: &str) -> &str {
    line.trim_start_matches('\u{FEFF}').trim()
}

fn skip_empty_lines(cursor: &mut Cursor<'_>) -> Read<()> {
    let mut below = *cursor;
    while below.next_line()?.is_some_and(|line| trimmed(&String::from_utf8_lossy(line)).is_empty()) {
        *cursor = below;
    }
    Ok(())
}

/// A `line`, with those below it for as long as a bracket is open.
fn with_rest_of_list(line: &str, below: &mut Cursor<'_>) -> Read<String> {
    let opened =
        |line: &str| line.matches(['[', '(']).count() as isize - line.matches([']', ')']).count() as isize;
    let (mut text, mut depth, top) = (line.to_owned(), opened(line), *below);
    while depth > 0
        && below.since(&top).len() < LOOKAHEAD
        && let Some(more) = rows_below(below, 1)?.pop()
    {
        (depth, text) = (depth + opened(&more), text + "\n" + &more);
    }
    if depth <= 0 { Ok(text) } else { Err(Cause::OpenList.stop(top.place.line - 1)) }
}

/// Takes up to so many lines, as far as an empty one.
fn rows_below(cursor: &mut Cursor<'_>, most: usize) -> Read<Vec<String>> {
    let mut rows = Vec::new();
    while rows.len() < most {
        let row = trimmed(&String::from_utf8_lossy(cursor.next_line()?.unwrap_or_default())).to_owned();
        if row.is_empty() {
            break;
        }
        rows.push(row);
    }
    Ok(rows)
}

/// The two boards of a line that has one tab, or just two words. No board has fewer than four cells.
fn halves(line: &str) -> Option<(&str, &str)> {
    let (start, target) = line
        .split_once('\t')
        .or_else(|| line.split_once(' ').filter(|(_, rest)| !rest.trim().contains(' ')))?;
    let may_be_board = |text: &str| rows(text).is_ok_and(|rows| rows.iter().flatten().count() >= 4);
    (!target.contains('\t') && may_be_board(start) && may_be_board(target)).then_some((start, target))
}
