//! Telling a title, which may be skipped, from a damaged board, which may not.

use super::damage::InForce;
use super::error::Cause;
use super::names::{Name, Role};
use super::words::prose;
use crate::Target;

/// A line of words.
pub struct Title {
    /// Whether it has delimiters and names a start, as a CSV header does.
    pub is_header: bool,
    /// Whether it also names a target.
    pub is_pair_header: bool,
    /// How skipping it would change what the boards mean.
    pub objection: Option<Cause>,
}

impl Title {
    pub fn read(bytes: &[u8], size: InForce) -> Option<Self> {
        let line = String::from_utf8_lossy(bytes);
        let words = prose(&line).filter(|_| !size.holds_board(bytes) && !line.contains('#'))?;
        let role = |word: &str| Name::read(word.as_bytes()).map(|name| name.role);
        let unlabelled: Vec<&str> = words.iter().copied().filter(|word| role(word).is_none()).collect();
        // In `goal state`, the second word names no start.
        let is_start = |at: usize| {
            role(words[at]) == Some(Role::Start)
                && (at == 0 || role(&words[at - 1..=at].join(" ")) != Some(Role::Target))
        };
        let start = (0..words.len()).find(|&at| is_start(at));
        let is_header = start.is_some() && line.contains([',', ';', '\t']);
        let target = words.iter().position(|word| role(word) == Some(Role::Target));
        let begins_with_target =
            Name::read(words[0].as_bytes()).is_some_and(|name| name.role == Role::Target && !name.is_vague);
        let objection = match target {
            _ if bytes.starts_with(b"\x93NUMPY") => Some(Cause::NumPyFile),
            _ if unlabelled.join("-").parse::<Target>().is_ok() => Some(Cause::TargetName),
            Some(target)
                if Some(target) < start || begins_with_target && !line.contains(char::is_numeric) =>
            {
                Some(Cause::TargetFirst)
            }
            _ => None,
        };
        Some(Self { is_header, is_pair_header: is_header && target.is_some(), objection })
    }
}
