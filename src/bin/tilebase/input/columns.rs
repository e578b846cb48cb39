//! Lines whose words are columns, as `--start-field` and its kin make them.

use std::borrow::Cow;
use std::ops::Range;

use tilebase::internal::text::{ColumnReader, Name, Placed, Read, Record, Role, TextReader};

use super::error::Cause;
use super::fields::{self, Columns, Sample, Syntax};
use super::keep::{self, Form, Kept};
use super::rules::Rules;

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

pub struct Words<'a> {
    pub rules: &'a Rules,
    pub kept: &'a mut Kept,
}

impl Words<'_> {
    pub fn if_wanted(&mut self) -> Option<&mut dyn ColumnReader> {
        self.rules.selectors.iter().any(Option::is_some).then_some(self)
    }
}

impl ColumnReader for Words<'_> {
    fn record(&self, text: &[u8], line: u64, width: &mut Option<usize>) -> Read<Record> {
        let (rules, text) = (self.rules, String::from_utf8_lossy(text));
        let columns = columns(rules).map_err(|cause| cause.stop(line))?;
        let words: Vec<&str> = text.split_whitespace().collect();
        let join = |columns: Range<usize>| -> Cow<'_, [u8]> {
            let within = words.get(columns.start..columns.end.min(words.len()));
            within.unwrap_or_default().join(" ").into_bytes().into()
        };
        if words.len() > *width.get_or_insert(words.len())
            && columns.of(Role::Moves).is_none_or(|moves| moves.end < words.len())
            && columns.hold_two_records(words.len(), rules, join)
        {
            return Err(Cause::TwoRecords.stop(line));
        }
        // No moves at all are written as nothing after a space, as an empty field is after a comma.
        let fields = words.len() + usize::from(text.ends_with([' ', '\t']));
        let is_there = |role: Role, columns: &Range<usize>| role != Role::Moves || columns.start < fields;
        let field = |role: Role| Ok(columns.of(role).filter(|columns| is_there(role, columns)).map(join));
        fields::record(rules, line, field).map_err(|cause| cause.spoil(line))
    }

    fn is_header(&self, text: &[u8]) -> bool {
        let mut words = text.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty());
        let start = self.rules.selector(Role::Start).and_then(|start| start.columns.clone());
        start
            .filter(|columns| columns.len() == 1)
            .and_then(|columns| Name::read(words.nth(columns.start)?))
            .is_some()
    }

    fn keep(&mut self, text: &[u8], line: u64) -> Read<()> {
        let Some(keep) = &self.rules.keep else { return Ok(()) };
        let text = String::from_utf8_lossy(text);
        let words: Vec<&str> = text.split_whitespace().collect();
        for column in keep::columns(keep, &[], words.len()).map_err(|cause| cause.stop(line))? {
            self.kept.push(Form::Text, column.map(|column| words[column].as_bytes()));
        }
        Ok(())
    }
}

/// The record that `reader` has just read from `text`. Whether a `#` begins a comment depends on all that is around it.
pub fn sample<'a>(reader: &TextReader, text: &'a [u8], rules: &Rules) -> Option<Sample<'a>> {
    match reader.columns {
        _ if text.contains(&b'#') && !rules.blank.is('#') || reader.room() == 0 => None,
        Some(width) => last_line(text, width, rules),
        None => {
            let whole_line = Columns([Some(0..1), rules.target.is_none().then_some(0..1), None]);
            Some(whole_line.sample(Syntax::Words, vec![text], &[]))
        }
    }
}

/// Unless it is so wide that it could hold a second record.
fn last_line<'a>(text: &'a [u8], width: usize, rules: &Rules) -> Option<Sample<'a>> {
    let line = str::from_utf8(text).ok()?.trim_end().rsplit(['\n', '\r']).next()?;
    let words: Vec<&[u8]> = line.split_whitespace().map(str::as_bytes).collect();
    let kept = rules.keep.as_ref().map(|keep| keep::columns(keep, &[], words.len())).transpose().ok()?;
    let columns = columns(rules).ok().filter(|_| words.len() <= width)?;
    columns.of(Role::Moves).is_none_or(|moves| moves.start < words.len()).then_some(())?;
    Some(columns.sample(Syntax::Words, words, &kept.unwrap_or_default()))
}
