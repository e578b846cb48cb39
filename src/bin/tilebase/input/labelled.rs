//! Records under `--labels`. Their text has no titles, counts or comments, since any word may be a label.

use tilebase::internal::text::{Cursor, Placed, Read, Record, TextCause, labelled_rows};
use tilebase::{Labels, ParseError, Shape};

use super::error::Cause;
use super::rules::Rules;

/// No board has fewer cells, and so none has fewer characters.
const SMALLEST_BOARD: usize = 4;

/// What the options say of labelled boards.
#[derive(Clone)]
pub struct Labelling {
    pub blank: Option<String>,
    pub target: Option<String>,
}

impl Labelling {
    /// With the target of the options if it has none of its `own`.
    pub fn record(
        &self,
        start: &str,
        own: Option<&str>,
        size: Option<Shape>,
        line: u64,
    ) -> Result<Record, ParseError> {
        let (start, target, labels) =
            Labels::read(start, own.or(self.target.as_deref()), size, self.blank.as_deref())?;
        Ok(Record { start, target, labels, moves: None, line })
    }

    /// As [`record`](Self::record), where the two targets must agree.
    pub(super) fn agreed(
        &self,
        start: &str,
        own: Option<&str>,
        size: Option<Shape>,
        line: u64,
    ) -> Result<Record, Cause> {
        let record = self.record(start, own, size, line).map_err(Cause::Board)?;
        let given = own.and(self.target.as_ref()).map(|_| self.record(start, None, size, line));
        match given.is_some_and(|given| !given.is_ok_and(|given| given.labels == record.labels)) {
            true => Err(Cause::OtherTarget),
            false => Ok(record),
        }
    }

    /// The next record of a text: a pair on one line, or a board, or else one board and then another.
    pub(super) fn read(
        &self,
        cursor: &mut Cursor<'_>,
        rules: &Rules,
        is_first: bool,
    ) -> Read<Option<Record>> {
        let mut below = *cursor;
        let Some((line, start)) = board(&mut below, rules.size)? else { return Ok(None) };
        let (start, target) = match halves(&start) {
            Some((start, target)) => (start, Some(target.to_owned())),
            None if self.target.is_some() && !rules.pairs => (&*start, None),
            None => match board(&mut below, rules.size)? {
                None if is_first => (&*start, None),
                None => return Err(TextCause::NoTarget.stop(line)),
                Some((second, target)) if halves(&target).is_some() => {
                    return Err(TextCause::PairAmongBoards.stop(second));
                }
                Some((second, _))
                    if !rules.pairs && (!is_first || board(&mut { below }, rules.size)?.is_some()) =>
                {
                    return Err(TextCause::PairsOrSingles { start: line, target: second }.stop(line));
                }
                Some((_, target)) => (&*start, Some(target)),
            },
        };
        *cursor = below;
        self.agreed(start, target.as_deref(), rules.size, line).map(Some).map_err(|cause| cause.spoil(line))
    }
}

/// The next line that is not empty, with its number, and with the other rows of its grid if it is one row.
fn board(cursor: &mut Cursor<'_>, size: Option<Shape>) -> Read<Option<(u64, String)>> {
    let (line, mut text) = loop {
        cursor.finish_line_end();
        match (cursor.place.line, cursor.next_line()?.map(String::from_utf8_lossy)) {
            (_, None) => return Ok(None),
            (line, Some(text)) if !text.trim().is_empty() => break (line, text.trim().to_owned()),
            _ => {}
        }
    };
    let rows = match (&labelled_rows(&text)[..], size) {
        ([row], Some(size)) if row.len() == size.cols() => size.rows(),
        ([row], None) if (3..=8).contains(&row.len()) => row.len(),
        _ => 1,
    };
    for _ in 1..if halves(&text).is_some() { 1 } else { rows } {
        let Some(row) = cursor.next_line()? else { break };
        text = format!("{text}/{}", String::from_utf8_lossy(row));
    }
    Ok(Some((line, text)))
}

/// The two boards of a line that has one tab, or just two words.
fn halves(line: &str) -> Option<(&str, &str)> {
    let (start, target) = line
        .split_once('\t')
        .or_else(|| line.split_once(' ').filter(|(_, rest)| !rest.trim().contains(' ')))?;
    let is_board = |text: &str| labelled_rows(text).concat().len() >= SMALLEST_BOARD;
    (!target.contains('\t') && is_board(start) && is_board(target)).then_some((start, target))
}
