//! The named fields of CSV and JSON.

use tilebase::{Board, Shape, Target};

use super::error::Cause;
use super::record::Rules;

/// The names of the start, the best first.
const START_NAMES: [&str; 6] = ["start", "init", "initial", "board", "state", "puzzle"];

/// What a field's name says that it holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// The start, unless a name of lower rank is present.
    Start {
        rank: usize,
    },
    Target,
    Moves,
}

impl Role {
    pub fn of(name: &[u8]) -> Option<Self> {
        let name = name.trim_ascii();
        let is = |known: &str| name.eq_ignore_ascii_case(known.as_bytes());
        if is("target") || is("goal") {
            Some(Self::Target)
        } else if let Some(rank) = START_NAMES.into_iter().position(is) {
            Some(Self::Start { rank })
        } else {
            is("moves").then_some(Self::Moves)
        }
    }
}

/// The best field so far for one role.
#[derive(Clone, Copy)]
struct Candidate<T> {
    value: T,
    rank: usize,
    is_tied: bool,
}

/// The named fields seen in a header or an object. A `T` is a column or a value.
#[derive(Clone, Copy)]
pub struct Candidates<T> {
    start: Option<Candidate<T>>,
    target: Option<Candidate<T>>,
    moves: Option<Candidate<T>>,
}

/// The fields that a record is made from.
#[derive(Clone, Copy)]
pub struct Fields<T> {
    pub start: T,
    pub target: TargetField<T>,
    pub moves: Option<T>,
}

#[derive(Clone, Copy)]
pub enum TargetField<T> {
    Own(T),
    Given(Target),
}

impl<T: Copy> Candidates<T> {
    pub const NONE: Self = Self { start: None, target: None, moves: None };

    pub fn add(&mut self, role: Role, value: T) {
        let (best, rank) = match role {
            Role::Start { rank } => (&mut self.start, rank),
            Role::Target => (&mut self.target, 0),
            Role::Moves => (&mut self.moves, 0),
        };
        match best {
            Some(best) if best.rank <= rank => best.is_tied |= best.rank == rank,
            _ => *best = Some(Candidate { value, rank, is_tied: false }),
        }
    }

    /// Gives the moves this value, unless they have one.
    pub fn default_moves(&mut self, value: T) {
        self.moves.get_or_insert(Candidate { value, rank: 0, is_tied: false });
    }

    pub fn has_start(&self) -> bool {
        self.start.is_some()
    }

    pub fn has_target(&self) -> bool {
        self.target.is_some()
    }

    pub fn choose(self, rules: &Rules) -> Result<Fields<T>, Cause> {
        let only = |candidate: Candidate<T>, role| match candidate.is_tied {
            true => Err(Cause::TwoFields(role)),
            false => Ok(candidate.value),
        };
        let start = only(self.start.ok_or(Cause::NoStartField)?, "start")?;
        let target = match (rules.target, self.target, rules.default_target) {
            (None, Some(own), _) => TargetField::Own(only(own, "target")?),
            (Some(target), _, _) | (None, None, Some(target)) => TargetField::Given(target),
            (None, None, None) => return Err(Cause::NoTargetField),
        };
        let moves = rules.needs_moves.then(|| only(self.moves.ok_or(Cause::NoMovesField)?, "moves"));
        Ok(Fields { start, target, moves: moves.transpose()? })
    }
}

impl<T: Copy> Fields<T> {
    /// The start and the target, where `text` gives the text of a field, which it knows by role.
    #[inline]
    pub fn boards<S: AsRef<[u8]>>(
        &self,
        size: Option<Shape>,
        text: impl Fn(T, &'static str) -> Result<S, Cause>,
    ) -> Result<(Board, Board), Cause> {
        let start = Board::parse(text(self.start, "start")?, size).map_err(|e| Cause::Field("start", e))?;
        let target = match self.target {
            TargetField::Given(target) => target,
            TargetField::Own(field) => {
                Target::parse(text(field, "target")?, size).map_err(|e| Cause::Field("target", e))?
            }
        };
        Ok((start, target.board(start.shape()).map_err(Cause::Board)?))
    }
}
