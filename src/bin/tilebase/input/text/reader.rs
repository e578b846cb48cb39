//! The state machine that makes records of lines.
//!
//! Each step takes a title, a number or a block. It changes nothing until it has seen all that it
//! needs, so a step that runs out of input is simply taken again.

use tilebase::{Board, Shape, Target};

use super::block::{Block, Expected};
use super::count::Count;
use super::line::{Line, Lines};
use super::number::Number;
use super::title::Title;
use crate::input::cursor::Cursor;
use crate::input::damage::Size;
use crate::input::error::{Cause, Halt, Problem, Read};
use crate::input::record::{Record, Rules};

/// How boards make records. The first record fixes it for the file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// A board is a record, with the target given.
    Singles,
    /// A start and its target share a line.
    OneLine,
    /// One board follows the other.
    TwoLines,
}

#[derive(Default)]
pub struct TextReader {
    is_headless_csv: bool,
    layout: Option<Layout>,
    count: Count,
    last_shape: Shape,
    last_was_line: bool,
    /// From a size line, for the block below it.
    size: Option<Shape>,
    /// The board that waits for the other of its pair.
    half: Option<Half>,
    /// The line of the last title.
    title: Option<u64>,
    /// What the top of the file suggests, should its first record fail.
    hint: Option<String>,
}

struct Half {
    board: Result<Board, Problem>,
    line: u64,
    /// From a size line above it.
    size: Option<Shape>,
}

impl TextReader {
    pub fn for_headless_csv() -> Self {
        Self { is_headless_csv: true, ..Self::default() }
    }

    #[inline]
    pub fn read(&mut self, cursor: &mut Cursor<'_>, rules: &Rules) -> Read<Option<Record>> {
        let mut lines = Lines { cursor: *cursor, size: rules.size, tabs_are_commas: self.is_headless_csv };
        let outcome = loop {
            let above = lines;
            match lines
                .next()
                .and_then(|line| line.map(|line| self.step(&line, &mut lines, rules)).transpose())
            {
                Ok(Some(None)) => {}
                Ok(Some(record)) => break Ok(record),
                Ok(None) => break self.finish(rules),
                Err(Halt::Starved) => {
                    lines = above;
                    lines.skip_fillers();
                    *cursor = lines.cursor;
                    return Err(Halt::Starved);
                }
                // The first of two faults is the one to mend first.
                Err(Halt::Stop(problem)) => {
                    break Err(Halt::Stop(
                        self.half.take().and_then(|half| half.board.err()).unwrap_or(problem),
                    ));
                }
                Err(spoiled) => break Err(spoiled),
            }
        };
        *cursor = lines.cursor;
        let hint = self.hint.take();
        outcome.map_err(|halt| halt.with_hint(hint))
    }

    /// How records lie, and how many more a count allows, if lines of sound boards would now be no
    /// more than that.
    pub fn between_records(&self) -> Option<(Layout, u64)> {
        let layout = self.layout.filter(|_| self.half.is_none() && self.size.is_none())?;
        Some((layout, self.count.remaining()))
    }

    /// Learns what reading so many records of `shape`, a board or a pair on each line, would teach.
    pub fn skip(&mut self, records: u64, shape: Shape) {
        self.count.add(records, false);
        (self.last_shape, self.last_was_line) = (shape, true);
    }

    /// Takes what starts with `line`, which may complete a record.
    #[inline]
    fn step(&mut self, line: &Line<'_>, below: &mut Lines<'_>, rules: &Rules) -> Read<Option<Record>> {
        let given = self.size.or(self.half.as_ref().and_then(|half| half.size)).or(rules.size);
        let size = Size { given, last: self.last_shape };
        if self.size.is_none()
            && let Some(number) = Number::read(line, *below, size)?
            && self.takes_number(&number, line.number)?
        {
            return Ok(None);
        }
        if self.layout.is_none() && self.takes_title(line, size, rules)? {
            return Ok(None);
        }
        let line_records = self.last_was_line && self.layout != Some(Layout::TwoLines);
        let pairs = self.layout == Some(Layout::OneLine);
        let block = Expected { size, pairs, lines: self.last_was_line, line_records }.block(line, below)?;
        self.last_was_line = below.cursor.place.line == line.number + 1;
        self.takes_block(block, line.number, rules)
    }

    /// Whether `number` is a count or a size, and not the start of a block.
    fn takes_number(&mut self, number: &Number, line: u64) -> Read<bool> {
        if self.count.is_at_top() {
            self.count.declare(number.value, line, number.size.is_some());
        } else if number.size.is_none() {
            // A long number is a damaged board, but a short one may head a section of its own.
            return if number.value < 100 { Err(Cause::StrayNumber.stop(line)) } else { Ok(false) };
        }
        self.size = number.size;
        Ok(true)
    }

    #[cold]
    fn takes_title(&mut self, line: &Line<'_>, size: Size, rules: &Rules) -> Read<bool> {
        if starts_json(&line.bytes) {
            self.hint.get_or_insert("for JSON, give --input-format json".into());
        }
        let Some(title) = Title::read(&line.bytes, size) else { return Ok(false) };
        if let Some(objection) = title.objection {
            return Err(objection.stop(line.number));
        }
        if self.is_headless_csv {
            self.hint.get_or_insert("no column is named start, init, initial, board, state or puzzle".into());
        } else if title.is_header {
            self.hint.get_or_insert("for CSV, give --input-format csv".into());
        }
        rules.note_title(line.number, &line.bytes);
        self.title = Some(line.number);
        Ok(true)
    }

    #[inline]
    fn takes_block(&mut self, block: Block, line: u64, rules: &Rules) -> Read<Option<Record>> {
        let size = self.size.take();
        if self.half.is_none() {
            self.count.add(1, size.is_some());
            self.count.check_case(line)?;
        }
        let layout = *self.layout.get_or_insert(match block {
            _ if rules.target.is_some() => Layout::Singles,
            Block::Pair(_) => Layout::OneLine,
            Block::Board(_) => Layout::TwoLines,
        });
        let instead = |pair: Result<_, Problem>, cause: Cause| pair.err().unwrap_or_else(|| cause.at(line));
        let (start, target, first_line) = match (layout, block) {
            (Layout::OneLine, Block::Pair(pair)) => {
                let (start, target) = pair.map_err(Halt::Spoiled)?;
                (Ok(start), Ok(Target::Board(target)), line)
            }
            (Layout::OneLine, Block::Board(board)) => (board, Err(Cause::HalfPair.at(line)), line),
            (Layout::Singles, Block::Board(start)) => (start, Ok(rules.target.unwrap_or_default()), line),
            (Layout::Singles, Block::Pair(pair)) => {
                return Err(Halt::Spoiled(instead(pair, Cause::PairUnderTarget)));
            }
            (Layout::TwoLines, Block::Pair(pair)) => {
                return Err(Halt::Stop(instead(pair, Cause::PairAmongBoards)));
            }
            // Even a bad start takes its target, which would else shift every later pair.
            (Layout::TwoLines, Block::Board(board)) => match self.half.take() {
                Some(start) => (start.board, board.map(Target::Board), start.line),
                None => {
                    self.half = Some(Half { board, line, size });
                    return Ok(None);
                }
            },
        };
        self.record(start, target, first_line).map(Some)
    }

    #[inline]
    fn record(
        &mut self,
        start: Result<Board, Problem>,
        target: Result<Target, Problem>,
        line: u64,
    ) -> Read<Record> {
        let (start, target) = (start.map_err(Halt::Spoiled)?, target.map_err(Halt::Spoiled)?);
        let target = target.board(start.shape()).map_err(|error| Cause::Board(error).spoil(line))?;
        self.last_shape = start.shape();
        Ok(Record { start, target, moves: None, line })
    }

    fn finish(&mut self, rules: &Rules) -> Read<Option<Record>> {
        if let Some(Half { board, line, .. }) = self.half.take() {
            let target = rules.default_target.ok_or_else(|| Cause::NoTarget.at(line));
            return self.record(board, target, line).map(Some);
        }
        match self.title {
            Some(line) if self.count.is_at_top() => Err(Cause::OnlyWords.stop(line)),
            _ => self.count.check_end(rules.target.is_none()).map(|()| None),
        }
    }
}

/// Whether `line` is how JSON begins, and a board in brackets seldom does.
fn starts_json(line: &[u8]) -> bool {
    let line = line.trim_ascii();
    let object = line.strip_prefix(b"[").unwrap_or(line).trim_ascii_start();
    matches!(object, [] | [b'{'] | [b'{', b'"' | b' ', ..])
}
