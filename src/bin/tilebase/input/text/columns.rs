//! Lines whose words are columns, as `--start-field` and its kin make them.

use std::borrow::Cow;
use std::ops::Range;

use super::line::Line;
use crate::input::error::{Cause, Read};
use crate::input::fields::{self, Columns};
use crate::input::keep::{self, Form, Keep, Kept};
use crate::input::names::Role;
use crate::input::record::Record;
use crate::input::rules::Rules;

/// The record on `line`. `width` is the number of words on the first.
pub fn record(line: &Line<'_>, width: &mut Option<usize>, rules: &Rules) -> Read<Record> {
    let mut columns = Columns::default();
    for role in Role::ALL.into_iter().filter(|&role| rules.reads(role)) {
        columns.0[role as usize] = match rules.selector(role) {
            Some(selector) => {
                Some(selector.columns.clone().ok_or_else(|| Cause::NameInText(role).stop(line.number))?)
            }
            None if rules.needs(role) => return Err(Cause::NoColumn(role).stop(line.number)),
            None => None,
        };
    }
    let text = String::from_utf8_lossy(&line.bytes);
    let words: Vec<&str> = text.split_whitespace().collect();
    let join = |columns: Range<usize>| -> Cow<'_, [u8]> {
        words
            .get(columns.start..columns.end.min(words.len()))
            .unwrap_or_default()
            .join(" ")
            .into_bytes()
            .into()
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
