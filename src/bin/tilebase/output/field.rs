//! The fields of a row, and what they hold.

use tilebase::Bounds;

use crate::input::Tiles;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Start,
    Target,
    Distance,
    Least,
    Most,
    Moves,
    Next,
    Solutions,
    Nodes,
    Seconds,
    Verdict,
    Reason,
    Played,
    Wasted,
    Remaining,
    Mistake,
    Fault,
    Passed,
    Boards,
    Error,
}

impl Field {
    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    /// Whether its values may need quotes.
    pub const fn is_free_text(self) -> bool {
        matches!(self, Self::Moves | Self::Next | Self::Reason | Self::Error)
    }
}

/// The fields that only some runs of a command write.
#[derive(Clone, Copy, Default)]
pub struct Shown {
    pub target: bool,
    pub bounds: bool,
    pub error: bool,
    pub timing: bool,
}

impl Shown {
    /// Those of a record's row, around a job's `own` groups, which are written if they are wanted.
    pub fn fields(self, own: &[(&[Field], bool)]) -> Vec<Field> {
        use Field::*;
        let first = [
            (&[Start][..], true),
            (&[Target], self.target),
            (&[Distance], true),
            (&[Least, Most], self.bounds),
        ];
        // A board that is given up has bounds too.
        let last = [
            (&[Nodes, Seconds][..], self.timing),
            (&[Least, Most], self.error && !self.bounds),
            (&[Error], self.error),
        ];
        let groups = first.iter().chain(own).chain(&last);
        groups.filter(|(_, is_wanted)| *is_wanted).flat_map(|(fields, _)| *fields).copied().collect()
    }
}

#[derive(Clone, Copy)]
pub enum Value<'a> {
    Board(Tiles<'a>),
    /// `None`, for an unsolvable pair, is written -1.
    Distance(Option<usize>),
    Count(u64),
    Seconds(f64),
    Flag(bool),
    Text(&'a str),
    Missing,
}

impl<'a> Value<'a> {
    pub fn count(count: Option<usize>) -> Self {
        count.map_or(Self::Missing, |count| Self::Count(count as u64))
    }

    /// What a pair and its `bounds` give for a `field`. An unsolvable pair has none.
    #[inline(always)]
    pub fn of_pair(field: Field, [start, target]: [Tiles<'a>; 2], bounds: Option<Bounds>) -> Self {
        match (field, bounds) {
            (Field::Start, _) => Self::Board(start),
            (Field::Target, _) => Self::Board(target),
            (Field::Distance, None) => Self::Distance(None),
            (Field::Distance, Some(Bounds { least, most })) if least == most => Self::Distance(Some(most)),
            (Field::Least, Some(bounds)) => Self::Count(bounds.least as u64),
            (Field::Most, Some(bounds)) => Self::Count(bounds.most as u64),
            _ => Self::Missing,
        }
    }
}
