//! Lines whose words are columns, as `--start-field` and its kin make them.

use std::borrow::Cow;
use std::ops::Range;

use super::line::Line;
use crate::input::batch::Record;
use crate::input::error::{Cause, Read};
use crate::input::fields::{self, Columns, Sample, Syntax};
use crate::input::keep::{self, Form, Keep, Kept};
use crate::input::names::Role;
use crate::input::rules::Rules;

fn columns(rules: &Rules) -> Result<Columns, Cause> {
    let mut columns = Columns::default();
    for role in Role::ALL.into_iter().filter(|&role| rules.reads(role)) {
        columns.0[role as usize] = match rules.selector(role) {
            Some(selector) => Some(selector.columns.clone().ok_or(Cause::NameInText(role))?),
            None if rules.needs(role) => return Err(Cause::NoColumn(role)),
            None => None,
        };
    }
    Ok(columns)
}

/// The record on `line`. `width` is the number of words on the first.
pub fn record(line: &Line<'_>, width: &mut Option<usize>, rules: &Rules) -> Read<Record> {
    let columns = columns(rules).map_err(|cause| cause.stop(line.number))?;
    let text = String::from_utf8_lossy(&line.bytes);
    let words: Vec<&str> = text.split_whitespace().collect();
    let join = |columns: Range<usize>| -> Cow<'_, [u8]> {
        let within = words.get(columns.start..columns.end.min(words.len()));
        within.unwrap_or_default().join(" ").into_bytes().into()
    };
    if words.len() > *width.get_or_insert(words.len())
        && columns.of(Role::Moves).is_none_or(|moves| moves.end < words.len())
        && columns.hold_two_records(words.len(), rules, join)
    {
        return Err(Cause::TwoRecords.stop(line.number));
    }
    let record = fields::record(rules, line.number, |role| Ok(columns.of(role).map(join)));
    record.map_err(|cause| cause.spoil(line.number))
}

pub fn keep(line: &Line<'_>, keep: &Keep, kept: &mut Kept) -> Result<(), Cause> {
    let text = String::from_utf8_lossy(&line.bytes);
    let words: Vec<&str> = text.split_whitespace().collect();
    for column in keep::columns(keep, &[], words.len())? {
        kept.push(Form::Text, column.map(|column| words[column].as_bytes()));
    }
    Ok(())
}

/// The last line of `text`, unless it is so wide that it could hold a second record.
pub fn sample<'a>(text: &'a [u8], width: usize, rules: &Rules) -> Option<Sample<'a>> {
    let line = str::from_utf8(text).ok()?.trim_end().rsplit(['\n', '\r']).next()?;
    let words: Vec<&[u8]> = line.split_whitespace().map(str::as_bytes).collect();
    let kept = rules.keep.as_ref().map(|keep| keep::columns(keep, &[], words.len())).transpose().ok()?;
    let columns = columns(rules).ok().filter(|_| words.len() <= width)?;
    Some(columns.sample(Syntax::Words, words, &kept.unwrap_or_default()))
}
