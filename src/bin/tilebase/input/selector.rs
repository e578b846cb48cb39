//! Fields that the user names.

use std::ops::Range;
use std::str::FromStr;

/// A field that the user names: by name, by a dotted path, or by column.
#[derive(Clone, Debug)]
pub struct Selector {
    pub(super) text: String,
    /// Counted from 0.
    pub(super) columns: Option<Range<usize>>,
}

impl FromStr for Selector {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (first, last) = text.split_once('-').unwrap_or((text, text));
        let last = if last.is_empty() { Ok(u32::MAX) } else { last.parse() };
        let columns = match (first.parse::<u32>(), last) {
            (Ok(first @ 1..), Ok(last)) if first <= last => Some(first as usize - 1..last as usize),
            (Ok(_), Ok(_)) => return Err("columns are counted from 1, and a range rises, as in 2-10"),
            _ => None,
        };
        Ok(Self { text: text.into(), columns })
    }
}

/// The place of the name that is `wanted`: exactly so, or else in any case.
pub fn find_name<N: AsRef<[u8]>>(mut names: impl Iterator<Item = N> + Clone, wanted: &str) -> Option<usize> {
    let exact = names.clone().position(|name| name.as_ref() == wanted.as_bytes());
    exact
        .or_else(|| names.position(|name| name.as_ref().trim_ascii().eq_ignore_ascii_case(wanted.as_bytes())))
}
