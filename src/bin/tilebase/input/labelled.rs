//! Records under `--labels`. Their text has no titles, counts or comments, since any word may be a label.

use tilebase::Shape;
use tilebase::internal::text::{Cursor, Placed, Read, Record, TextCause, labelled_rows};

use super::fields;
use super::rules::Rules;

/// No board has fewer cells, and so none has fewer characters.
const SMALLEST_BOARD: usize = 4;

/// The next record of a text: a pair on one line, or a board, or else one board and then another.
pub fn read(cursor: &mut Cursor<'_>, rules: &Rules, is_first: bool) -> Read<Option<Record>> {
    let mut below = *cursor;
    let Some((line, start)) = board(&mut below, rules.reading.size)? else { return Ok(None) };
    let (start, target) = match halves(&start) {
        Some((start, target)) => (start, Some(target.to_owned())),
        None if rules.target.is_some() && !rules.pairs => (&*start, None),
        None => match board(&mut below, rules.reading.size)? {
            None if is_first => (&*start, None),
            None => return Err(TextCause::NoTarget.stop(line)),
            Some((second, target)) if halves(&target).is_some() => {
                return Err(TextCause::PairAmongBoards.stop(second));
            }
            Some((second, _))
                if !rules.pairs && (!is_first || board(&mut { below }, rules.reading.size)?.is_some()) =>
            {
                return Err(TextCause::PairsOrSingles { start: line, target: second }.stop(line));
            }
            Some((_, target)) => (&*start, Some(target)),
        },
    };
    *cursor = below;
    let texts = [Some(start), target.as_deref(), None];
    let rules = Rules { assumes_target: true, quiet: true, ..rules.clone() };
    let record =
        fields::record(&rules, line, |role| Ok(texts[role as usize].map(|text| text.as_bytes().into())));
    record.map(Some).map_err(|cause| cause.spoil(line))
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
