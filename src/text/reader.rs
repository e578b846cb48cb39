//! The state machine that makes records of lines.
//!
//! Each step takes a label, a number, a line of words or a block. It changes nothing until it has
//! seen all that it needs, so a step that runs out of input is simply taken again.

use super::bare::{BareGrids, Rows, is_usual};
use super::block::{Block, Expected};
use super::count::Count;
use super::cursor::Cursor;
use super::damage::InForce;
use super::error::{Cause, Halt, Placed, Read};
use super::hint;
use super::label::Label;
use super::line::{Line, Lines};
use super::names::Role;
use super::number::{Number, is_empty_size, lone_number, rows_and_columns};
use super::options::Options;
use super::pairing::{Arrangement, Heading, Pairing, Record};
use super::title::Title;
use crate::{Shape, Target};

/// What reads lines whose words are columns.
pub trait ColumnReader {
    /// The record on a line. `width` is the number of words on the first.
    fn record(&self, text: &[u8], line: u64, width: &mut Option<usize>) -> Read<Record>;

    /// Whether a line has a name where its start should be.
    fn is_header(&self, text: &[u8]) -> bool;

    /// Is told of each line that counts as a record, sound or not.
    fn keep(&mut self, text: &[u8], line: u64) -> Read<()>;
}

#[derive(Clone, Default)]
pub struct TextReader {
    is_headless_csv: bool,
    /// Whether a title has named a start and a target, as a CSV header would.
    has_pair_header: bool,
    pub(super) pairing: Pairing,
    count: Count,
    last_size: Shape,
    bare: BareGrids,
    last_was_line: bool,
    /// From a size line, for the block below it.
    size: Option<Shape>,
    has_size_lines: bool,
    /// The line of a size of 0, which ends such cases.
    end: Option<u64>,
    /// A label on a line of its own, for the block below it.
    label: Option<(Label, u64)>,
    /// Such a label at the top, with its line. It was a title unless another follows.
    lone_label: Option<(Vec<u8>, u64)>,
    /// The words on the first line, where they are columns.
    pub columns: Option<usize>,
    /// The line of the last title.
    title: Option<u64>,
    /// What the top of the file suggests, should its first record fail.
    hint: Option<String>,
}

impl TextReader {
    pub fn for_headless_csv() -> Self {
        Self { is_headless_csv: true, ..Self::default() }
    }

    pub fn read(
        &mut self,
        cursor: &mut Cursor<'_>,
        options: &Options<'_>,
        mut columns: Option<&mut dyn ColumnReader>,
    ) -> Read<Option<Record>> {
        let has_columns = columns.is_some();
        let mut lines = Lines {
            cursor: *cursor,
            size: options.reading.size,
            tabs_are_commas: self.is_headless_csv,
            blank: options.blank,
            has_columns,
        };
        let outcome = loop {
            let above = lines;
            let stepped = match (lines.next(), &mut columns) {
                (Ok(Some(line)), Some(columns)) => self.step_in_columns(&line, options, *columns),
                (Ok(Some(line)), None) => self.step(&line, &mut lines, options),
                (Ok(None), _) => break self.finish(options),
                (Err(halt), _) => Err(halt),
            };
            match stepped {
                Ok(None) => {}
                Err(Halt::Starved) => {
                    *cursor = above.past_fillers();
                    return Err(Halt::Starved);
                }
                Err(Halt::Stop(problem)) => {
                    break Err(Halt::Stop(self.pairing.earlier_problem().unwrap_or(problem)));
                }
                outcome => break outcome,
            }
        };
        *cursor = lines.cursor;
        if let Ok(Some(record)) = &outcome {
            self.last_size = record.start.shape();
        }
        let hint = self.hint.take();
        outcome.map_err(|halt| halt.with_hint(hint))
    }

    /// How many more records a count allows, if lines of sound boards would now be no more than that.
    pub fn room(&self) -> u64 {
        // Below a grid, a line that looks like a board may be the first row of another.
        let is_plain = self.last_was_line
            && self.label.is_none()
            && self.lone_label.is_none()
            && self.size.is_none()
            && self.end.is_none();
        if is_plain && self.pairing.is_settled() || self.columns.is_some() {
            self.count.remaining()
        } else {
            0
        }
    }

    /// Learns what reading so many records of `size`, a board or a pair on each line, would teach.
    pub fn skip(&mut self, records: u64, size: Shape) {
        self.count.add(records, false);
        (self.last_size, self.last_was_line) = (size, true);
    }

    /// Takes what starts with `line`, which may complete a record.
    fn step(
        &mut self,
        line: &Line<'_>,
        below: &mut Lines<'_>,
        options: &Options<'_>,
    ) -> Read<Option<Record>> {
        let (arrangement, top) = (self.pairing.arrangement, *below);
        let given =
            self.size.or(self.pairing.waiting().and_then(|start| start.size)).or(options.reading.size);
        let expected = Expected {
            size: InForce { given, last: self.last_size },
            bare: self.bare.shape(),
            pairs: arrangement == Some(Arrangement::OneLine),
            lines: self.last_was_line,
            line_records: self.last_was_line && arrangement != Some(Arrangement::TwoLines),
        };
        if let Some(line) = self.end {
            return Err(Cause::PastEnd.stop(line));
        } else if self.has_size_lines && self.size.is_none() && is_empty_size(line) {
            self.end = Some(line.number);
            return Ok(None);
        } else if let Some(target) = self.named_target(line) {
            return self.take_block(Block::Name(target), line, false, options);
        }
        match line.label {
            Some(label) if line.width == 0 && line.text.as_ref().is_ok_and(|text| !text.is_open()) => {
                return self.take_label(label, line, options).map(|()| None);
            }
            None if self.size.is_none() && self.takes_numbers(line, top, &expected)? => return Ok(None),
            _ => {}
        }
        // A line is words only if no board starts there.
        let mut block = expected.block(line, below);
        if !matches!(&block, Err(Halt::Starved)) && !block.as_ref().is_ok_and(Block::is_sound) {
            if arrangement.is_none() && hint::has_row_names(line, top)? {
                return Err(Cause::RowNames.stop(line.number));
            } else if let Some(title) = Title::read(&line.bytes, expected.size) {
                *below = top;
                let Some(cause) = self.take_words(title, line, options)? else { return Ok(None) };
                block = expected.spoiled(cause.at(line.number), None);
            } else if arrangement.is_none() && self.hint.is_none() {
                let format = hint::for_format(&line.bytes).map(String::from);
                self.hint = format.or_else(|| hint::for_columns(line, expected.size, self.is_headless_csv));
            }
        }
        let block = block?;
        // Even among single boards, a start with a label may have a target of its own.
        let precedes_target = options.has_singles()
            && (line.label.is_some() || self.label.is_some())
            && self.pairing.waiting().is_none()
            && below.peek()?.and_then(|next| next.label).is_some_and(|next| next.role == Role::Target);
        self.last_was_line = below.cursor.place.line <= line.number + 1;
        let is_bare =
            given.is_none() && !self.last_was_line && line.text.as_ref().is_ok_and(|text| !text.is_open());
        if is_bare && let Block::Board(Ok(grid)) = &block {
            self.take_bare(grid.shape(), line.number, options)?;
        }
        self.take_block(block, line, precedes_target, options)
    }

    /// The target that `line` names, after its label.
    fn named_target(&self, line: &Line<'_>) -> Option<Target> {
        line.label.or(self.label.map(|(label, _)| label)).filter(|label| label.role == Role::Target)?;
        Target::named(line.cells())
    }

    fn take_bare(&mut self, size: Shape, line: u64, options: &Options<'_>) -> Read<()> {
        if self.bare.admit(size, line).map_err(|cause| cause.stop(line))? && !is_usual(size) {
            let assumption =
                format!("read these rows as a {size} board; --size or a size line leaves no doubt");
            options.notes.note(line, &assumption);
        }
        Ok(())
    }

    /// As [`step`](Self::step), where each record is a line of columns.
    fn step_in_columns(
        &mut self,
        line: &Line<'_>,
        options: &Options<'_>,
        columns: &mut dyn ColumnReader,
    ) -> Read<Option<Record>> {
        let size = InForce { given: options.reading.size, last: self.last_size };
        if let Some(count) =
            lone_number(line).filter(|_| self.count.is_at_top() && !size.holds_board(&line.bytes))
        {
            self.count.declare(count, line.number, false);
            return Ok(None);
        }
        let mut width = self.columns;
        let mut record = columns.record(&line.bytes, line.number, &mut width);
        if let Err(Halt::Spoiled(_)) = record
            && let Some(mut title) = Title::read(&line.bytes, size)
        {
            // The columns are given, so their names can swap nothing.
            title.objection = title.objection.filter(|cause| matches!(cause, Cause::TargetName));
            let Some(cause) = self.take_words(title, line, options)? else { return Ok(None) };
            record = Err(cause.spoil(line.number));
        }
        self.columns = width;
        columns.keep(&line.bytes, line.number)?;
        self.count.add(1, false);
        self.count.check_case(line.number).and(record).map(Some)
    }

    /// Whether `line` is a count or a size, and not the start of a block.
    fn takes_numbers(&mut self, line: &Line<'_>, below: Lines<'_>, expected: &Expected) -> Read<bool> {
        let may_be_row = |size: Option<Shape>| size.is_some_and(|size| size.cols() == 2);
        let is_sound =
            |size: InForce, first: &Line<'_>, mut below: Lines<'_>| match (Expected { size, ..*expected })
                .block(first, &mut below)
            {
                Err(Halt::Starved) => Err(Halt::Starved),
                block => Ok(block.is_ok_and(|block| block.is_sound())),
            };
        // Such as `3 2` above `1 0` and `4 5`.
        let starts_bare_grid = || match expected.size.given {
            None if !expected.pairs => Rows::gather(line, below, None)
                .map(|rows| rows.cols == 2 && rows.is_sound() && rows.meant(None).is_ok()),
            _ => Ok(false),
        };
        if (2..=6).contains(&line.width)
            && !may_be_row(below.size.filter(|size| size.has_complete_table()))
            && !expected.pairs
        {
            // Below a start of two columns, the target may have a size line of its own, or not.
            let is_row = may_be_row(expected.size.given) && is_sound(expected.size, line, below)?;
            if !is_row && let Some(size) = rows_and_columns(line, below)? {
                let mut rest = below;
                if starts_bare_grid()?
                    && let Some(first) = rest.below()?
                    && !is_sound(InForce::given(Some(size)), &first, rest)?
                {
                    return Ok(false);
                }
                self.hint.get_or_insert(format!(
                    "line {} was read as the size; if it is a row, give --size, and no space for the blank",
                    line.number
                ));
                self.size = Some(size);
                return Ok(true);
            }
        }
        let is_at_top = self.count.is_at_top() && self.pairing.arrangement.is_none();
        let Some(Number { value, size }) = Number::read(line, below, expected.size, is_at_top)? else {
            return Ok(false);
        };
        if line.width == 2 && size.is_none() && starts_bare_grid()? {
            return Ok(false);
        } else if is_at_top {
            self.count.declare(value, line.number, size.is_some());
        } else if size.is_none() {
            // A long number is a damaged board, but a short one may head a section of its own.
            return if value < 100 { Err(Cause::StrayNumber.stop(line.number)) } else { Ok(false) };
        }
        self.size = size;
        Ok(true)
    }

    fn take_label(&mut self, label: Label, line: &Line<'_>, options: &Options<'_>) -> Read<()> {
        self.end_label(label, options)?;
        if self.pairing.arrangement.is_none() && label.role == Role::Start {
            (self.lone_label, self.title) = (Some((line.bytes.to_vec(), line.number)), Some(line.number));
        }
        self.label = Some((label, line.number));
        Ok(())
    }

    /// Settles any label that has had no board when the `next` comes.
    fn end_label(&mut self, next: Label, options: &Options<'_>) -> Read<()> {
        match (self.label.take(), self.lone_label.take()) {
            (None, _) => Ok(()),
            (Some((last, _)), Some((title, line))) if next.role == Role::Start || !last.is_marked => {
                options.note_title(line, &title);
                Ok(())
            }
            (Some((_, line)), _) => Err(Cause::EmptyLabel.stop(line)),
        }
    }

    /// Skips a line of words, or says why it may not be.
    fn take_words(&mut self, title: Title, line: &Line<'_>, options: &Options<'_>) -> Read<Option<Cause>> {
        let is_at_top = self.pairing.arrangement.is_none() && self.columns.is_none();
        let is_in_case = self.pairing.waiting().is_some() || self.label.is_some() || self.size.is_some();
        match title.objection {
            Some(objection) if is_at_top || options.skip_headings || line.label.is_some() => {
                let hint = (is_at_top && !line.bytes.contains(&0)).then(|| hint::skip_lines(line.number));
                return Err(objection.stop(line.number).with_hint(hint));
            }
            _ if is_at_top => {}
            _ if !options.skip_headings => return Ok(Some(Cause::Heading)),
            _ => return Ok(is_in_case.then_some(Cause::HeadingInCase)),
        }
        let hint = match hint::for_format(&line.bytes).filter(|_| !title.is_header) {
            None if self.is_headless_csv => {
                Some("no column is named start, init, initial, board, state or puzzle; give --start-field")
            }
            None if title.is_header => Some("for CSV, give --input-format csv"),
            format => format,
        };
        self.has_pair_header |= title.is_pair_header;
        self.hint = self.hint.take().or(hint.map(String::from));
        if self.is_headless_csv
            && options.target.is_none()
            && line.bytes.iter().any(|byte| b",;".contains(byte))
        {
            options.note_unknown_header(line.number, &line.bytes);
        } else {
            options.note_title(line.number, &line.bytes);
        }
        self.title = Some(line.number);
        Ok(None)
    }

    fn take_block(
        &mut self,
        mut block: Block,
        line: &Line<'_>,
        precedes_target: bool,
        options: &Options<'_>,
    ) -> Read<Option<Record>> {
        if let Some(label) = line.label {
            self.end_label(label, options)?;
        }
        let label = line.label.or(self.label.take().map(|(label, _)| label)).map(|label| label.role);
        if label.is_none() {
            self.note_lone_label(options);
        }
        if self.is_headless_csv && self.last_was_line && matches!(block, Block::Board(Ok(_))) {
            if self.pairing.arrangement.is_none() {
                options.doubt_first_row(line.number, &line.bytes)?;
            }
            if options.target.is_none()
                && label.is_none()
                && matches!(line.bytes.trim_ascii_end(), [.., b',' | b';'])
            {
                block = Block::Board(Err(Cause::EmptyTarget.at(line.number)));
            }
        }
        let is_row =
            self.has_pair_header && self.last_was_line && options.target.is_none() && label.is_none();
        if is_row
            && matches!(block, Block::Board(Ok(_)))
            && line.has_empty_field_after_board(self.size.or(options.reading.size))
        {
            (block, self.hint) = (Block::Pair(Err(Cause::HalfRow.at(line.number))), None);
        }
        let size = self.size.take();
        self.has_size_lines |= size.is_some();
        if self.pairing.waiting().is_none() {
            self.count.add(1, size.is_some());
            self.count.check_case(line.number)?;
        }
        let is_counted = self.count.is_binding();
        let heading = Heading { line: line.number, label, size, is_counted, precedes_target };
        self.pairing.add(block, heading, options)
    }

    fn note_lone_label(&mut self, options: &Options<'_>) {
        if let Some((title, line)) = self.lone_label.take() {
            options.note_title(line, &title);
        }
    }

    fn finish(&mut self, options: &Options<'_>) -> Read<Option<Record>> {
        match (self.title, self.label) {
            (Some(line), _) if self.count.is_at_top() => return Err(Cause::OnlyWords.stop(line)),
            (_, Some((_, line))) if self.lone_label.is_none() => return Err(Cause::EmptyLabel.stop(line)),
            _ => self.note_lone_label(options),
        }
        if let Some(record) = self.pairing.finish(options)? {
            return Ok(Some(record));
        }
        self.count.check_end(!options.has_singles()).map(|()| None)
    }
}
