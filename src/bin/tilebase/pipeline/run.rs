//! Runs of compact records, all laid out alike, which the kernel reads where they lie.

use tilebase::{Board, Cells, Shape, Table, Target};

use super::spacing::Spacing;
use crate::input::{Arrangement, Opening, Record};

/// The records answered between two looks at the output buffer.
const STEP: usize = 2048;
/// More spaces than this in a row are left to the plain reader.
const MAX_SPACES: usize = 32;

/// The arrangement that a run's first record sets for the rest.
pub struct Run {
    shape: Shape,
    /// What follows the start: a separator, or a line's end.
    after_start: Vec<u8>,
    target: TargetForm,
    /// Present if the cells stand apart, as in `1 2 3 0 4 6 7 5 8`.
    spacing: Option<Spacing>,
    /// The length of a record.
    pub stride: usize,
}

enum TargetForm {
    Shared(Board),
    /// Each record's own, followed by these bytes.
    Own(Vec<u8>),
}

impl Run {
    /// The run of the first record, if it looks compact or evenly spaced. The kernel judges the
    /// cells themselves.
    pub fn of(opening: &Opening<'_>, shared_target: Option<&Target>) -> Option<Self> {
        let (shape, cells) = (opening.shape, opening.shape.cells());
        // Larger boards have tiles of two digits, or need a search.
        if cells > 10 {
            return None;
        }
        let gap = opening.bytes.get(1).copied().filter(|byte| b" \t,".contains(byte));
        let rest = past_board(opening.bytes, cells, gap)?;
        let after_start =
            if opening.arrangement == Arrangement::OneLine { separator(rest) } else { line_end(rest) }?;
        let second = opening.bytes.len() - rest.len() + after_start.len();
        let (target, stride, starts) = if opening.arrangement == Arrangement::Singles {
            (TargetForm::Shared(shared_target?.board(shape).ok()?), second, &[0][..])
        } else {
            let rest = past_board(&opening.bytes[second..], cells, gap)?;
            let ending = line_end(rest)?;
            (
                TargetForm::Own(ending.to_vec()),
                opening.bytes.len() - rest.len() + ending.len(),
                &[0, second][..],
            )
        };
        let spacing = gap.map(|_| Spacing::of(&opening.bytes[..stride], starts, cells));
        Some(Self { shape, after_start: after_start.to_vec(), target, spacing, stride })
    }

    /// Appends a line for each whole record, up to the first that does not fit the run, and
    /// returns their number. Whatever is wrong with that one is for the plain reader to say.
    pub fn answer(&self, table: &Table, bytes: &[u8], lines: &mut Vec<u8>) -> usize {
        let records = bytes.len() / self.stride;
        let mut answers = [0; STEP];
        let mut squeezed = Vec::new();
        for first in (0..records).step_by(STEP) {
            let (bytes, answers) = (&bytes[first * self.stride..], &mut answers[..STEP.min(records - first)]);
            // Where squeezing stops short, the kernel finds a board missing.
            let (starts, targets) = match &self.spacing {
                Some(spacing) => {
                    spacing.squeeze(&bytes[..answers.len() * self.stride], &mut squeezed);
                    self.boards(&squeezed, spacing.stride(), false)
                }
                None => self.boards(bytes, self.stride, true),
            };
            let outcome = table.distances_raw(self.shape, starts, targets, answers);
            let good = outcome.map_or_else(|failure| failure.index, |()| answers.len());
            super::lines::append(&answers[..good], lines);
            if good < answers.len() {
                return first + good;
            }
        }
        records
    }

    /// The whole compact records of `bytes`, from line `first`, up to the first that does not fit the run.
    pub fn records<'a>(&'a self, bytes: &'a [u8], first: u64) -> impl Iterator<Item = Record> + 'a {
        let cells = self.shape.cells();
        let has_two_lines = matches!(self.target, TargetForm::Own(_)) && self.after_start.ends_with(b"\n");
        let lines = (first..).step_by(1 + usize::from(has_two_lines));
        let board = move |text: &[u8], ending: &[u8]| {
            let ends_alike = text[cells..].iter().zip(ending).all(|(byte, expected)| byte == expected);
            Board::parse(&text[..cells], Some(self.shape)).ok().filter(|_| ends_alike)
        };
        bytes.chunks_exact(self.stride).zip(lines).map_while(move |(record, line)| {
            let start = board(record, &self.after_start)?;
            let target = match &self.target {
                TargetForm::Own(ending) => board(&record[cells + self.after_start.len()..], ending)?,
                TargetForm::Shared(target) => *target,
            };
            Some(Record { start, target, moves: None, line })
        })
    }

    /// The starts and the targets of compact records, with their punctuation or without.
    fn boards<'a>(&'a self, bytes: &'a [u8], stride: usize, punctuated: bool) -> (Cells<'a>, Cells<'a>) {
        let kept = |ending: &'a [u8]| if punctuated { ending } else { &[] };
        let after_start = kept(&self.after_start);
        let targets = match &self.target {
            TargetForm::Own(ending) => {
                let rest = bytes.get(self.shape.cells() + after_start.len()..).unwrap_or_default();
                Cells::text(rest, stride, kept(ending))
            }
            TargetForm::Shared(board) => Cells::numbers(board.cells(), 0),
        };
        (Cells::text(bytes, stride, after_start), targets)
    }
}

/// What follows `cells` likely cells, which have `gap` or nothing between them.
fn past_board(bytes: &[u8], cells: usize, gap: Option<u8>) -> Option<&[u8]> {
    let (board, rest) = bytes.split_at_checked(if gap.is_some() { 2 * cells - 1 } else { cells })?;
    let fits = |(place, byte): (usize, &u8)| match gap {
        Some(gap) if place % 2 == 1 => *byte == gap,
        _ => byte.is_ascii_graphic() && !b",/[(".contains(byte),
    };
    board.iter().enumerate().all(fits).then_some(rest)
}

fn spaces(bytes: &[u8]) -> usize {
    bytes.iter().take(MAX_SPACES).take_while(|&&byte| byte == b' ').count()
}

/// A tab counts as a comma does, since in a spreadsheet's file a second one is an empty field.
fn separator(bytes: &[u8]) -> Option<&[u8]> {
    let mut length = spaces(bytes);
    if matches!(bytes.get(length), Some(b',' | b';' | b'\t')) {
        length += 1 + spaces(&bytes[length + 1..]);
    }
    (length > 0).then(|| &bytes[..length])
}

fn line_end(bytes: &[u8]) -> Option<&[u8]> {
    let spaces = spaces(bytes);
    match bytes[spaces..] {
        [b'\n', ..] => Some(&bytes[..spaces + 1]),
        [b'\r', b'\n', ..] => Some(&bytes[..spaces + 2]),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_run_takes_every_like_record_and_stops_at_the_first_other() {
        for (record, arrangement, rows, answer) in [
            ("12345678. 123.46758\n", Arrangement::OneLine, 3, "3\n"),
            ("12345678x\r\n123x46758  \r\n", Arrangement::TwoLines, 3, "3\n"),
            ("2 3 4 1 5 x 7 6 8\n", Arrangement::Singles, 3, "19\n"),
            ("412503\t123450\n", Arrangement::OneLine, 2, "5\n"),
        ] {
            let text = [record.repeat(STEP + 5), "#".into(), record.repeat(2)].concat();
            let shape = Shape::new(rows, 3).unwrap();
            let opening =
                Opening { bytes: text.as_bytes(), line: 1, arrangement, shape, most: u64::MAX, file: None };
            let run = Run::of(&opening, Some(&Target::Standard)).unwrap();
            let mut lines = Vec::new();
            assert_eq!(run.answer(&Table::embedded(shape).unwrap(), opening.bytes, &mut lines), STEP + 5);
            assert_eq!(lines, answer.repeat(STEP + 5).as_bytes());
        }
    }
}
