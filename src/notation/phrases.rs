//! Moves in a few words each, as in `Move tile 4 left` and `move blank right`.

use super::heading::BLANK;
use super::marks::{bare, is_link};
use super::written::MoveError;
use super::{Notation, quoted};
use crate::puzzle::Move;

const TILE: [&str; 1] = ["tile"];
const FILLERS: [&str; 3] = ["slide", "the", "to"];
/// These may stand between a tile and its way.
const JOINTS: [&str; 2] = [":", "-"];

fn is_among(names: &[&str], word: &str) -> bool {
    names.iter().any(|name| word.eq_ignore_ascii_case(name))
}

/// Whether `word` is no move, but may stand before one.
pub(super) fn is_preamble(word: &str) -> bool {
    let name = bare(word);
    is_link(word) || [&TILE[..], &BLANK, &FILLERS].into_iter().any(|names| is_among(names, name))
}

/// Each of some `words` with the notation of its directions. Those are the blank's or the tile's, whichever was named last,
/// or else is named first, and else the `usual` ones.
pub(super) fn with_notations<'a>(
    usual: Notation,
    words: impl Iterator<Item = &'a str> + Clone,
) -> impl Iterator<Item = (Notation, &'a str)> {
    // A phrase has one subject: `blank tile` is one name, and in `left to the gap` the gap stays where it is.
    let (mut follows_name, mut follows_to) = (false, false);
    let subjects = words.map(move |word| {
        let name = bare(word);
        let named = match is_among(&BLANK, name) {
            true => Some(Notation::Any),
            false => is_among(&TILE, name).then_some(Notation::AnyTile),
        };
        follows_to = is_among(&["to"], name) || follows_to && !is_among(&["move", "slide"], name);
        let is_subject = !std::mem::replace(&mut follows_name, named.is_some()) && !follows_to;
        (named.filter(|_| is_subject), word)
    });
    let mut notation = subjects.clone().find_map(|(named, _)| named).unwrap_or(usual);
    subjects.map(move |(named, word)| {
        notation = named.unwrap_or(notation);
        (notation, word)
    })
}

/// Each tile's name with the way that it slides, if `words` are such phrases alone. A word such as `to` is the name
/// where it `is_label`, and its phrase has no other.
pub(super) fn slides<'a>(
    words: impl Iterator<Item = &'a str>,
    is_label: impl Fn(&str) -> bool,
) -> Result<Vec<(&'a str, Move)>, MoveError> {
    let (mut slides, mut name, mut spare) = (Vec::new(), None, None);
    let fault = |before: usize, word: &str, why: &str| MoveError {
        number: before + 1,
        reason: format!("{} {why}", quoted(word.as_bytes())),
    };
    for word in words.map(bare) {
        match (name.or(spare), word.parse()) {
            _ if is_preamble(word) || is_among(&JOINTS, word) => {
                spare = spare.or(is_label(word).then_some(word))
            }
            (Some(tile), Ok(way)) if name.is_some() || !is_label(word) => {
                slides.push((tile, way));
                (name, spare) = (None, None);
            }
            _ if name.is_some() => return Err(fault(slides.len(), word, "is not a direction")),
            _ => name = word.strip_suffix(':').filter(|_| !is_label(word)).or(Some(word)),
        }
    }
    if let Some(name) = name { Err(fault(slides.len(), name, "has no direction")) } else { Ok(slides) }
}
