use std::fs::File;
use std::io;

use tilebase::{Board, Shape, Target};

use super::block::{Block, Expected};
use super::count::Count;
use super::lines::Lines;
use super::number::{Meaning, Number};
use super::title::Title;
use crate::input::error::{Cause, Result};
use crate::input::record::{Record, Rules};
use crate::input::source::Source;

/// How boards make records. The first record fixes it for the file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// A board is a record, with the target given.
    Singles,
    /// A start and its target share a line.
    OneLine,
    /// A target follows its start.
    TwoLines,
}

/// A place between records, from where the caller may take lines of compact boards itself.
pub struct Opening<'a> {
    /// The input that has arrived, from the start of a line.
    pub bytes: &'a [u8],
    pub layout: Layout,
    pub shape: Shape,
    /// How many more records a count line allows, or `u64::MAX`.
    pub most: u64,
    /// The file, if the rest can be read straight from it, and the offset of `bytes` there.
    pub file: Option<(&'a File, u64)>,
}

pub struct TextReader {
    layout: Option<Layout>,
    count: Count,
    last_shape: Shape,
    last_was_one_line: bool,
    /// The line of the last title.
    title: Option<u64>,
    /// What the top of the file suggests, should its first record fail.
    hint: Option<&'static str>,
    is_headless_csv: bool,
}

/// A block, and where it stands.
struct Placed {
    block: Block,
    line: u64,
    /// From a size line above it.
    size: Option<Shape>,
}

impl TextReader {
    pub fn new() -> Self {
        Self {
            layout: None,
            count: Count::default(),
            last_shape: Shape::default(),
            last_was_one_line: false,
            title: None,
            hint: None,
            is_headless_csv: false,
        }
    }

    /// A reader to which tabs are delimiters, so that an empty field is no mere space.
    pub fn for_headless_csv() -> Self {
        Self { is_headless_csv: true, ..Self::new() }
    }

    #[inline]
    pub fn read(&mut self, source: &mut Source, rules: &Rules) -> Result<Option<Record>> {
        let mut lines = Lines { source, size: rules.size, tabs_are_commas: self.is_headless_csv };
        let mut record = self.record(&mut lines, rules);
        if let (Some(hint), Err(problem)) = (self.hint.take(), &mut record) {
            problem.hint.get_or_insert(hint);
        }
        record
    }

    pub fn opening<'a>(&self, source: &'a Source, rules: &Rules) -> Option<Opening<'a>> {
        let layout = self.layout.filter(|_| !source.is_within_line_end())?;
        let (shape, most) = (rules.size.unwrap_or_default(), self.count.remaining());
        Some(Opening { bytes: source.unread(), layout, shape, most, file: source.plain_file() })
    }

    pub fn skip_run(&mut self, source: &mut Source, records: u64, bytes: u64) -> io::Result<()> {
        let is_two_lines = self.layout == Some(Layout::TwoLines);
        if records > 0 {
            self.count.add(records, false);
            self.last_was_one_line = !is_two_lines;
        }
        source.skip(if is_two_lines { 2 * records } else { records }, bytes)
    }

    #[inline]
    fn record(&mut self, lines: &mut Lines, rules: &Rules) -> Result<Option<Record>> {
        let Some(Placed { block, line, size }) = self.block(lines, None)? else {
            return self.finish(rules).map(|()| None);
        };
        self.count.add(1, size.is_some());
        self.count.check_case(line)?;
        let layout = *self.layout.get_or_insert(match block {
            _ if rules.target.is_some() => Layout::Singles,
            Block::Pair(_) => Layout::OneLine,
            Block::Board(_) => Layout::TwoLines,
        });
        let instead = |pair: Result<_>, cause: Cause| pair.err().unwrap_or_else(|| cause.at(line));
        let boards = match (layout, block) {
            (Layout::OneLine, Block::Pair(pair)) => pair,
            (Layout::OneLine, Block::Board(board)) => board.and_then(|_| Err(Cause::HalfPair.at(line))),
            (Layout::Singles, Block::Board(start)) => start.and_then(|start| {
                let target = rules.target.unwrap_or_default().board(start.shape());
                Ok((start, target.map_err(|error| Cause::Board(error).at(line))?))
            }),
            (Layout::Singles, Block::Pair(pair)) => Err(instead(pair, Cause::PairUnderTarget)),
            (Layout::TwoLines, Block::Board(start)) => self.with_target(start, line, size, lines, rules)?,
            (Layout::TwoLines, Block::Pair(pair)) => return Err(instead(pair, Cause::PairAmongBoards)),
        };
        self.last_was_one_line = lines.source.line() == line + 1;
        let (start, target) = boards.map_err(|problem| problem.costing_one_record(true))?;
        self.last_shape = start.shape();
        Ok(Some(Record { start, target, moves: None, line }))
    }

    /// Reads the target below `start`, even a bad start, which would else shift every later pair.
    /// The outer error stops the reading, and the inner one spoils this pair.
    #[inline]
    fn with_target(
        &mut self,
        start: Result<Board>,
        line: u64,
        size: Option<Shape>,
        lines: &mut Lines,
        rules: &Rules,
    ) -> Result<Result<(Board, Board)>> {
        let (target, line) = match self.block(lines, size) {
            Ok(Some(Placed { block: Block::Board(target), line, .. })) => (target.map(Target::Board), line),
            Ok(Some(Placed { line, .. })) => return start.and(Err(Cause::PairAmongBoards.at(line))),
            Ok(None) => (rules.default_target.ok_or_else(|| Cause::NoTarget.at(line)), line),
            Err(problem) => return start.and(Err(problem)),
        };
        Ok(start.and_then(|start| {
            let target = target?.board(start.shape()).map_err(|error| Cause::Board(error).at(line))?;
            Ok((start, target))
        }))
    }

    /// Reads past titles, a count and a size line to the next block. `start_size` is the size line
    /// of the start, if this is to be its target.
    #[inline]
    fn block(&mut self, lines: &mut Lines, start_size: Option<Shape>) -> Result<Option<Placed>> {
        let mut own_size = None;
        while let Some(line) = lines.next()? {
            let size = own_size.or(start_size).or(lines.size);
            let expected = Expected {
                size,
                last_shape: self.last_shape,
                pairs: self.layout == Some(Layout::OneLine),
                line_records: self.last_was_one_line && self.layout != Some(Layout::TwoLines),
            };
            if self.layout.is_none() && starts_json(lines.bytes(&line)) {
                self.hint.get_or_insert("for JSON, give --input-format json");
            }
            let block = match lines.text(&line) {
                Ok(ref text) => {
                    let shape = size.unwrap_or_default();
                    let number = Number::read(lines.bytes(&line), text, shape).filter(|_| own_size.is_none());
                    if let Some(number) = number {
                        let meaning = number.meaning(line.number, lines, shape)?;
                        if self.takes_number(number, meaning, line.number)? {
                            own_size = meaning.size();
                            continue;
                        }
                    }
                    expected.block(lines, &line, text)?
                }
                Err(Cause::Board(_)) if self.skips_title(lines.bytes(&line), line.number)? => continue,
                Err(cause) => expected.unreadable_block(lines, &line, cause)?,
            };
            return Ok(Some(Placed { block, line: line.number, size: own_size }));
        }
        Ok(None)
    }

    /// Whether `number` is a count or a size, and not the start of a block.
    fn takes_number(&mut self, number: Number, meaning: Meaning, line: u64) -> Result<bool> {
        match meaning {
            Meaning::Row => Ok(false),
            _ if self.count.is_at_top() => {
                self.count.declare(number.value, line, meaning.size().is_some());
                Ok(true)
            }
            Meaning::Size(_) => Ok(true),
            // A long number is a damaged board, but a short one may head a section of its own.
            Meaning::Other if number.value < 100 => Err(Cause::StrayNumber.at(line)),
            Meaning::Other => Ok(false),
        }
    }

    #[cold]
    fn skips_title(&mut self, text: &[u8], line: u64) -> Result<bool> {
        if self.layout.is_some() {
            return Ok(false);
        }
        let Some(title) = Title::read(text).map_err(|cause| cause.at(line))? else { return Ok(false) };
        if title.is_header && !self.is_headless_csv {
            self.hint.get_or_insert("for CSV, give --input-format csv");
        }
        if self.is_headless_csv {
            self.hint.get_or_insert("no column is named start, init, initial, board, state or puzzle");
        }
        self.title = Some(line);
        Ok(true)
    }

    fn finish(&self, rules: &Rules) -> Result<()> {
        match self.title {
            Some(line) if self.count.is_at_top() => Err(Cause::OnlyWords.at(line)),
            _ => self.count.check_end(rules.target.is_none()),
        }
    }
}

/// Whether `line` is how JSON begins, and a board in brackets seldom does.
fn starts_json(line: &[u8]) -> bool {
    let line = line.trim_ascii();
    let object = line.strip_prefix(b"[").unwrap_or(line).trim_ascii_start();
    matches!(object, [] | [b'{'] | [b'{', b'"' | b' ', ..])
}
