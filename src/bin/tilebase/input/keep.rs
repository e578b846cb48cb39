//! The input's fields that are carried through to the output.

use std::collections::{HashMap, HashSet};
use std::ops::Range;
use std::str::FromStr;
use std::sync::{Arc, OnceLock};

use tilebase::internal::text::{Name, Role};

use super::error::Cause;
use super::selector::find_name;
use crate::printable::excerpt;

/// Each further field of one name gets one more prefix. Past so many it gets its number, or a wide sheet's names would
/// fill gigabytes.
const MOST_PREFIXES: usize = 256;
const PREFIX: &str = "input_";

/// Which fields to keep. Its clones share the names, which the first header or record fixes.
#[derive(Clone)]
pub struct Keep {
    /// `None` for all.
    wanted: Option<Vec<String>>,
    names: Arc<OnceLock<Vec<String>>>,
}

impl FromStr for Keep {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let wanted: Vec<String> = text.split(',').map(|name| name.trim().into()).collect();
        if wanted.iter().any(String::is_empty) {
            return Err("give names separated by commas, or all");
        }
        Ok(Self { wanted: (text != "all").then_some(wanted), names: Arc::default() })
    }
}

impl Keep {
    /// The names in the input, if they are known yet.
    pub fn names(&self) -> Option<&[String]> {
        self.names.get().or(self.wanted.as_ref()).map(Vec::as_slice)
    }

    pub const fn is_all(&self) -> bool {
        self.wanted.is_none()
    }

    /// Whether the names are still to be fixed.
    pub fn is_open(&self) -> bool {
        self.names.get().is_none()
    }

    /// The names, given all those of a record and whether it `has` one, should it be the first.
    pub(super) fn fix(
        &self,
        all: impl FnOnce() -> Vec<String>,
        has: impl Fn(&str) -> bool,
    ) -> Result<&[String], Cause> {
        if self.is_open()
            && let Some(absent) = self.wanted.iter().flatten().find(|name| !has(name))
        {
            return Err(Cause::NothingToKeep(excerpt(absent.as_bytes())));
        }
        Ok(self.names.get_or_init(|| self.wanted.clone().unwrap_or_else(all)))
    }

    /// The names to write before `fields`, changed where the output would else not read back.
    pub fn names_beside(&self, fields: &[String]) -> Vec<String> {
        let role = |name: &str| Name::read(name.as_bytes()).map(|name| name.role);
        let roles: Vec<Role> = fields.iter().filter_map(|field| role(field)).collect();
        let clashes = |name: &str| {
            fields.iter().any(|field| name.trim().eq_ignore_ascii_case(field))
                || role(name).is_some_and(|role| roles.contains(&role))
        };
        let given: HashSet<&String> = self.names().unwrap_or_default().iter().collect();
        let (mut taken, mut prefixes) = (HashSet::new(), HashMap::new());
        let unique = |own: &String| {
            let tried: &mut usize = prefixes.entry(own.clone()).or_default();
            loop {
                let name = match std::mem::replace(tried, *tried + 1) {
                    count @ ..=MOST_PREFIXES => PREFIX.repeat(count) + own,
                    count => format!("{PREFIX}{count}_{own}"),
                };
                if !clashes(&name) && (name == *own || !given.contains(&name)) && taken.insert(name.clone()) {
                    return name;
                }
            }
        };
        self.names().unwrap_or_default().iter().map(unique).collect()
    }
}

/// The kept values of some records, end to end.
#[derive(Default)]
pub struct Kept {
    bytes: Vec<u8>,
    pub(super) values: Vec<(Form, Range<usize>)>,
}

/// Those of one record.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct KeptValues<'a> {
    bytes: &'a [u8],
    values: &'a [(Form, Range<usize>)],
}

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Text,
    Json,
    /// The record has no such field.
    Gap,
}

impl Kept {
    #[inline]
    pub fn push(&mut self, form: Form, value: Option<&[u8]>) {
        let start = self.bytes.len();
        self.bytes.extend_from_slice(value.unwrap_or_default());
        self.values.push((if value.is_some() { form } else { Form::Gap }, start..self.bytes.len()));
    }

    #[inline]
    pub fn values(&self, places: Range<usize>) -> KeptValues<'_> {
        KeptValues { bytes: &self.bytes, values: &self.values[places] }
    }
}

impl<'a> KeptValues<'a> {
    /// The place of the first value that is not UTF-8.
    #[inline]
    pub fn first_not_utf8(self) -> Option<usize> {
        let is_utf8 = |bytes: &[u8]| bytes.is_ascii() || str::from_utf8(bytes).is_ok();
        self.values.iter().position(|(_, bytes)| !is_utf8(&self.bytes[bytes.clone()]))
    }

    /// The value in `place`, which is a gap past the last.
    #[inline]
    pub fn get(self, place: usize) -> (Form, &'a [u8]) {
        self.values.get(place).map_or((Form::Gap, b""), |(form, bytes)| (*form, &self.bytes[bytes.clone()]))
    }
}

/// The column of each name to keep, in rows of `width` fields under these `names`. A number names a column too.
pub(super) fn columns(keep: &Keep, names: &[Vec<u8>], width: usize) -> Result<Vec<Option<usize>>, Cause> {
    let own: Vec<String> = match names {
        [] => (1..=width).map(|column| column.to_string()).collect(),
        names => names.iter().map(|name| String::from_utf8_lossy(name).into()).collect(),
    };
    let column = |name: &str| {
        find_name(own.iter(), name)
            .or_else(|| name.parse::<usize>().ok()?.checked_sub(1).filter(|&column| column < width))
    };
    let kept = keep.fix(|| own.clone(), |name| column(name).is_some())?;
    if kept == own {
        return Ok((0..width).map(Some).collect());
    }
    // Two columns may have one name, and then go in order.
    let mut unused: HashMap<&str, Vec<usize>> = HashMap::new();
    own.iter().enumerate().rev().for_each(|(column, name)| unused.entry(name).or_default().push(column));
    let next = |name: &String| match unused.get_mut(name.as_str()).map(Vec::pop) {
        Some(column) if column.is_some() || keep.is_all() => column,
        // In another case it is the same field, unless that has been named too.
        None if keep.is_all() => find_name(own.iter(), name).filter(|&column| !kept.contains(&own[column])),
        _ => column(name),
    };
    Ok(kept.iter().map(next).collect())
}
