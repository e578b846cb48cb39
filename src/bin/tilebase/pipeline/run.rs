//! Runs of compact records, all laid out alike, which the kernel reads where they lie.

use tilebase::{Board, Cells, Shape, Table, Target};

use crate::input::{Layout, Opening};

/// The records answered between two looks at the output buffer.
const STEP: usize = 2048;
/// More spaces than this in a row are left to the plain reader.
const MAX_SPACES: usize = 32;

/// The layout that a run's first record sets for the rest.
pub struct Run {
    shape: Shape,
    /// What follows the start: a separator, or a line's end.
    after_start: Vec<u8>,
    target: TargetForm,
    /// The length of a record.
    pub stride: usize,
}

enum TargetForm {
    Shared(Board),
    /// Each record's own, followed by these bytes.
    Own(Vec<u8>),
}

impl Run {
    /// The run of the first record, if it looks compact. The kernel judges the cells themselves.
    pub fn of(opening: &Opening<'_>, shared_target: Option<&Target>) -> Option<Self> {
        let cells = opening.shape.cells();
        let rest = past_word(opening.bytes, cells)?;
        let after_start = if opening.layout == Layout::OneLine { separator(rest) } else { line_end(rest) }?;
        let (target, length) = if opening.layout == Layout::Singles {
            (TargetForm::Shared(shared_target?.board(opening.shape).ok()?), 0)
        } else {
            let ending = line_end(past_word(&rest[after_start.len()..], cells)?)?;
            (TargetForm::Own(ending.to_vec()), cells + ending.len())
        };
        Some(Self {
            shape: opening.shape,
            after_start: after_start.to_vec(),
            target,
            stride: cells + after_start.len() + length,
        })
    }

    /// Appends a line for each whole record, up to the first that does not fit the run, and
    /// returns their number. Whatever is wrong with that one is for the plain reader to say.
    pub fn answer(&self, table: &Table, bytes: &[u8], lines: &mut Vec<u8>) -> usize {
        let Self { shape, after_start, target, stride } = self;
        let records = bytes.len() / stride;
        let mut answers = [0; STEP];
        for first in (0..records).step_by(STEP) {
            let (bytes, answers) = (&bytes[first * stride..], &mut answers[..STEP.min(records - first)]);
            let targets = match target {
                TargetForm::Own(ending) => {
                    Cells::text(&bytes[shape.cells() + after_start.len()..], *stride, ending)
                }
                TargetForm::Shared(board) => Cells::numbers(board.cells(), 0),
            };
            let outcome =
                table.distances_raw(*shape, Cells::text(bytes, *stride, after_start), targets, answers);
            let good = outcome.map_or_else(|failure| failure.index, |()| answers.len());
            super::lines::append(&answers[..good], lines);
            if good < answers.len() {
                return first + good;
            }
        }
        records
    }
}

fn past_word(bytes: &[u8], length: usize) -> Option<&[u8]> {
    let (word, rest) = bytes.split_at_checked(length)?;
    word.iter().all(|byte| byte.is_ascii_graphic() && !b",/[(".contains(byte)).then_some(rest)
}

fn spaces(bytes: &[u8]) -> usize {
    bytes.iter().take(MAX_SPACES).take_while(|byte| b" \t".contains(byte)).count()
}

fn separator(bytes: &[u8]) -> Option<&[u8]> {
    let mut length = spaces(bytes);
    if matches!(bytes.get(length), Some(b',' | b';')) {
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
