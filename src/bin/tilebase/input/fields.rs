//! Records with fields, in any format: which field is which, and the record that they make.

use std::borrow::Cow;
use std::ops::Range;

use tilebase::{Board, Target};

use super::error::Cause;
use super::names::{Name, Role};
use super::record::Record;
use super::rules::Rules;

/// The field whose name is best for `role`. `counts` says whether one with a joined name does.
#[inline]
pub fn best<T: Copy>(
    role: Role,
    named: impl Iterator<Item = (Name, T)> + Clone,
    counts: impl Fn(T) -> bool,
) -> Result<Option<T>, Cause> {
    let named = named.filter(move |(name, _)| name.role == role);
    let has_exact = named.clone().any(|(name, _)| !name.is_joined);
    let (mut best, mut is_tied) = (None, false);
    for (name, field) in named.filter(|&(name, field)| !name.is_joined || !has_exact && counts(field)) {
        match best {
            Some((rank, _)) if rank <= name.rank => is_tied |= rank == name.rank,
            _ => (best, is_tied) = (Some((name.rank, field)), false),
        }
    }
    if is_tied { Err(Cause::TwoFields(role)) } else { Ok(best.map(|(_, field)| field)) }
}

/// The record on `line`, where `field` gives the text of each role that is present.
#[inline]
pub fn record<'a>(
    rules: &Rules,
    line: u64,
    field: impl Fn(Role) -> Result<Option<Cow<'a, [u8]>>, Cause>,
) -> Result<Record, Cause> {
    let start = field(Role::Start)?.ok_or_else(|| rules.absent(Role::Start))?;
    let start = Board::parse(start, rules.size).map_err(|error| Cause::Field(Role::Start, error))?;
    let target = match rules.target {
        Some(target) => target,
        None => match field(Role::Target)? {
            Some(text) => {
                Target::parse(text, rules.size).map_err(|error| Cause::Field(Role::Target, error))?
            }
            None if rules.needs(Role::Target) => return Err(rules.absent(Role::Target)),
            None => {
                rules.note(
                    line,
                    "no field gives a target, so it is standard; see --target and --target-field",
                );
                Target::Standard
            }
        },
    };
    let moves = if rules.needs(Role::Moves) { field(Role::Moves)? } else { None };
    let moves = moves.map(|moves| String::from_utf8_lossy(&moves).into());
    Ok(Record { start, target: target.board(start.shape()).map_err(Cause::Board)?, moves, line })
}

/// Which columns hold each role, in a file of rows.
#[derive(Clone, Default)]
pub struct Columns(pub [Option<Range<usize>>; 3]);

impl Columns {
    #[inline]
    pub fn of(&self, role: Role) -> Option<Range<usize>> {
        self.0[role as usize].clone()
    }

    /// Whether a row of `width` fields holds a second record after the first, as when a line end is
    /// lost. `text` gives the text of some columns.
    #[cold]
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
            cells => columns.end <= width && Board::parse(cells, rules.size).is_ok(),
        };
        let mut shifts = end.unwrap_or(width) - first.unwrap_or(0)..width;
        shifts.any(|shift| boards().all(|used| is_board(used.start + shift..used.end.saturating_add(shift))))
    }
}
