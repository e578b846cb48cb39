//! The one list of names, for fields and for labels.

use std::fmt;

/// The best name of each role comes first.
const NAMES: [(&str, Role); 10] = [
    ("start", Role::Start),
    ("init", Role::Start),
    ("initial", Role::Start),
    ("board", Role::Start),
    ("state", Role::Start),
    ("puzzle", Role::Start),
    ("target", Role::Target),
    ("goal", Role::Target),
    (VAGUE, Role::Target),
    ("moves", Role::Moves),
];

/// It may as well name a score or an exam.
const VAGUE: &str = "final";

/// What may be joined to the name of a board, on either side.
const JOINED: [&str; 3] = ["state", "board", "puzzle"];

/// What a field holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Start,
    Target,
    Moves,
}

impl Role {
    pub const ALL: [Self; 3] = [Self::Start, Self::Target, Self::Moves];
}

impl fmt::Display for Role {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["start", "target", "moves"][*self as usize])
    }
}

#[derive(Clone, Copy)]
pub struct Name {
    pub role: Role,
    /// As `goal_state` and `final` are. Such a name counts only for something like a board.
    pub is_vague: bool,
    /// Among the names of a role, the least wins. `target` and `goal` tie.
    pub rank: usize,
}

impl Name {
    #[inline]
    pub fn read(text: &[u8]) -> Option<Self> {
        let text = text.trim_ascii();
        Self::exact(text).or_else(|| if text.len() > "state".len() { Self::joined(text) } else { None })
    }

    fn exact(text: &[u8]) -> Option<Self> {
        let place = NAMES.iter().position(|(name, _)| text.eq_ignore_ascii_case(name.as_bytes()))?;
        let (name, role) = NAMES[place];
        let rank = if role == Role::Start { place } else { 0 };
        Some(Self { role, is_vague: name == VAGUE, rank: if name == VAGUE { 2 * NAMES.len() } else { rank } })
    }

    fn joined(text: &[u8]) -> Option<Self> {
        let name = |joined: &str| {
            let is_joined = |part: &[u8]| part.eq_ignore_ascii_case(joined.as_bytes());
            let rest = text.len().checked_sub(joined.len())?;
            let name = match (text.split_at(rest), text.split_at(joined.len())) {
                ((name, end), _) if is_joined(end) => name,
                (_, (beginning, name)) if is_joined(beginning) => name,
                _ => return None,
            };
            let name = str::from_utf8(name).ok()?.trim_matches(['_', '-', ' ']);
            Self::exact(name.as_bytes()).filter(|name| name.role != Role::Moves)
        };
        let name = JOINED.into_iter().filter_map(name).min_by_key(|name| name.rank)?;
        Some(Self { is_vague: true, rank: name.rank + NAMES.len(), ..name })
    }
}

/// Whether a row is a header by its names, though its other fields look like cells, as `x0` to `x8` do. A label has
/// a board beside it instead.
pub fn names_roles(row: &[u8]) -> bool {
    let fields = || {
        row.split(|byte| b",;\t".contains(byte))
            .map(|field| field.trim_ascii())
            .map(|field| field.strip_prefix(b"\"").and_then(|rest| rest.strip_suffix(b"\"")).unwrap_or(field))
    };
    let names = |role: Role| fields().filter_map(Name::read).any(|name| name.role == role);
    let digits = |field: &[u8]| field.iter().filter(|byte| byte.is_ascii_digit()).count();
    let has_numbers = fields().any(|field| field.first().is_some_and(u8::is_ascii_digit));
    names(Role::Start) && fields().all(|field| digits(field) <= 2) && (names(Role::Target) || !has_numbers)
}
