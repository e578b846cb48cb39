//! What can be wrong with a record that has fields.

use tilebase::ParseError;
use tilebase::internal::text::{Placed, ROW_NAMES, Role, TextCause, with_flag};

#[derive(Clone, Debug, thiserror::Error)]
pub(super) enum Cause {
    #[error("{}", with_flag(.0))]
    Board(ParseError),
    #[error("in the {}: {}", .0, with_flag(.1))]
    Field(Role, ParseError),
    #[error("in the record's own target: {0}; to read the start alone, give --start-field beside --target")]
    IdleTarget(ParseError),
    #[error("{}, or give --start-field to read the start alone", TextCause::OtherTarget)]
    OtherTarget,

    #[error(
        "there is no start: name a field start, init, initial, board, state or puzzle, or give --start-field"
    )]
    NoStartField,
    #[error("there is no target: name a field target or goal, or give --target-field or --target")]
    NoTargetField,
    #[error("there is no field named moves: name one so, or give --moves-field")]
    NoMovesField,
    #[error("there is no field {1}, which --{0}-field names{note}", note = if .1.contains(".0") { "; the items of a list count from 1" } else { "" })]
    NoSuchField(Role, String),
    #[error("there is no field {0}, which --keep names")]
    NothingToKeep(String),
    #[error(
        "these records have no fields for --keep: give CSV with a header, JSON, or columns with --start-field"
    )]
    NoFieldsToKeep,
    #[error("two fields could be the {0}; rename one, or choose with --{0}-field")]
    TwoFields(Role),
    #[error("text has no named fields: give --{0}-field a column, such as 2 or 2-10, or give --input-format")]
    NameInText(Role),
    #[error("no column holds the {0}: give --{0}-field{other}", other = if *.0 == Role::Target { " or --target" } else { "" })]
    NoColumn(Role),
    #[error("this row holds two records; is a line end missing?")]
    TwoRecords,
    #[error("a quote opens here and never closes")]
    OpenQuote,
    #[error("a quote opens here and takes in the row on line {0}; close it, or remove it")]
    SwallowedRow(u64),
    #[error("a field goes on after its closing quote; write a quote within a field twice")]
    StrayQuote,
    #[error("this row has more fields than the header; put quotes around a field that holds the delimiter")]
    ExtraFields,
    #[error("{}", ROW_NAMES)]
    RowNames,
    #[error(
        "this is a whole table in one object, as pandas' to_json writes by default: save it with orient=\"records\""
    )]
    ByColumns,
    #[error("this is not valid JSON: {0}")]
    Json(String),
    #[error("this is not valid JSON, which has no NaN or Infinity: write null in its place")]
    NotANumber,
    #[error(
        "expected {0}: JSON input is a run of objects, or one array of them; for arrays, give --start-field 1"
    )]
    JsonLayout(&'static str),
    #[error(
        "this looks like one object keyed by id: give each record a line, as `jq -c '.[]'` does; \
         if it is one record, give --start-field a path such as meta.board"
    )]
    KeyedById,
    #[error(
        "the {0} is neither a string nor a list; to reach into an object, give --{0}-field a dotted path"
    )]
    JsonType(Role),
}

impl Cause {
    /// The message without its place, which counts from the record's start and not the file's.
    pub fn json(error: &serde_json::Error) -> Self {
        Self::Json(error.to_string().split(" at line ").next().unwrap_or_default().into())
    }
}

impl Placed for Cause {}
