//! Records with fields, in any format: which field is which, and the record that they make.

use std::borrow::Cow;
use std::ops::Range;

use tilebase::internal::text::{Name, Notes, Record, Role};

use super::error::Cause;
use super::rules::Rules;

/// A row may hold millions of moves, so a second record is looked for only until so many fields have been read.
const MOST_FIELDS_TRIED: usize = 1 << 16;

/// The field whose name is best for `role`. `counts` says whether one with a vague name does.
pub fn best<T: Copy>(
    role: Role,
    named: impl Iterator<Item = (Name, T)> + Clone,
    counts: impl Fn(T) -> bool,
) -> Result<Option<T>, Cause> {
    let named = named.filter(move |(name, _)| name.role == role);
    let has_exact = named.clone().any(|(name, _)| !name.is_vague);
    let (mut best, mut is_tied) = (None, false);
    for (name, field) in named.filter(|&(name, field)| !name.is_vague || !has_exact && counts(field)) {
        match best {
            Some((rank, _)) if rank <= name.rank => is_tied |= rank == name.rank,
            _ => (best, is_tied) = (Some((name.rank, field)), false),
        }
    }
    if is_tied { Err(Cause::TwoFields(role)) } else { Ok(best.map(|(_, field)| field)) }
}

/// The record on `line`, where `field` gives the text of each role that is present.
pub fn record<'a>(
    rules: &Rules,
    line: u64,
    field: impl Fn(Role) -> Result<Option<Cow<'a, [u8]>>, Cause>,
) -> Result<Record, Cause> {
    let start = field(Role::Start)?.ok_or_else(|| rules.absent(Role::Start))?;
    let own = || match if rules.reads(Role::Target) { field(Role::Target)? } else { None } {
        Some(text) => Ok(Some(text).filter(|text| rules.target.is_none() || !rules.is_missing(text))),
        None if rules.needs(Role::Target) && rules.target.is_none() => Err(rules.absent(Role::Target)),
        None if rules.target.is_none() => {
            rules.note(line, "no field gives a target, so it is standard; see --target and --target-field");
            Ok(None)
        }
        None => Ok(None),
    };
    let start = rules.board(start).map_err(|error| Cause::Field(Role::Start, error))?;
    let target = match (&rules.target, own()?) {
        (None, Some(own)) => rules.target(own).map_err(|error| Cause::Field(Role::Target, error))?,
        (Some(_), Some(own)) => rules.target(own).map_err(Cause::IdleTarget)?,
        (given, None) => given.clone().unwrap_or_default(),
    };
    let target = target.board_for(&start).map_err(Cause::Board)?;
    rules.for_text().admit_target(&start, &target).map_err(|_| Cause::OtherTarget)?;
    let moves = if rules.needs(Role::Moves) { field(Role::Moves)? } else { None };
    Ok(Record { start, target, moves: moves.map(|moves| String::from_utf8_lossy(&moves).into()), line })
}

/// Which columns hold each role, in a file of rows.
#[derive(Clone, Default)]
pub struct Columns(pub [Option<Range<usize>>; 3]);

impl Columns {
    pub fn of(&self, role: Role) -> Option<Range<usize>> {
        self.0[role as usize].clone()
    }

    /// The sample of a row of these `fields`, of which some are `kept`.
    pub fn sample<'a>(&self, syntax: Syntax, fields: Vec<&'a [u8]>, kept: &[Option<usize>]) -> Sample<'a> {
        let within =
            |columns: Range<usize>| fields.iter().take(columns.end).skip(columns.start).copied().collect();
        let roles = Role::ALL.map(|role| within(self.of(role).unwrap_or_default()));
        let kept = kept.iter().map(|&column| fields.get(column?).copied()).collect();
        Sample { syntax, fields, roles, kept }
    }

    /// Whether a row of `width` fields holds a second record after the first, as when a line end is
    /// lost. `text` gives the text of some columns.
    pub fn hold_two_records<'a>(
        &self,
        width: usize,
        rules: &Rules,
        text: impl Fn(Range<usize>) -> Cow<'a, [u8]>,
    ) -> bool {
        let boards = || [Role::Start, Role::Target].into_iter().filter_map(|role| self.of(role));
        let (first, end) = (boards().map(|used| used.start).min(), boards().map(|used| used.end).max());
        let is_board = |columns: Range<usize>| match text(columns.clone()) {
            field if columns.len() == 1 => rules.is_like_board(&field),
            cells => columns.end <= width && rules.is_board(&cells),
        };
        let span = end.unwrap_or(width) - first.unwrap_or(0);
        let mut shifts = (span..width).take(MOST_FIELDS_TRIED / span.max(1));
        shifts.any(|shift| boards().all(|used| is_board(used.start + shift..used.end.saturating_add(shift))))
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Syntax {
    Words,
    Csv(u8),
    Json,
}

/// The fields of a record, for a stencil. Each is a part of the record's own text, as it is written.
pub struct Sample<'a> {
    pub syntax: Syntax,
    /// In order, those whose values decide nothing unless they are a board.
    pub fields: Vec<&'a [u8]>,
    pub roles: [Vec<&'a [u8]>; 3],
    pub kept: Vec<Option<&'a [u8]>>,
}
