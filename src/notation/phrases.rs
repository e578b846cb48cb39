//! Moves in a few words each, as in `Move tile 4 left` and `move blank right`.

use super::markup::{bare, is_link};
use super::written::MoveError;
use super::{Notation, quoted};
use crate::puzzle::Move;

const TILE: [&str; 1] = ["tile"];
const BLANK: [&str; 4] = ["blank", "gap", "empty", "space"];
const FILLERS: [&str; 3] = ["slide", "the", "to"];
/// These may stand between a tile and its way.
const JOINTS: [&str; 3] = [":", "-", "direction"];

fn is_among(names: &[&str], word: &str) -> bool {
    names.iter().any(|name| bare(word).eq_ignore_ascii_case(name))
}

/// Whether `word` is no move, but may stand before one.
pub(super) fn is_preamble(word: &str) -> bool {
    is_link(word) || [&TILE[..], &BLANK, &FILLERS].into_iter().any(|names| is_among(names, word))
}

/// That of the directions below some `labels`, as in `tile moves:`. Where they do not say, it is the `usual` one.
pub(super) fn below(labels: &str, usual: Notation) -> Notation {
    match [&BLANK[..], &TILE].map(|names| names.iter().any(|name| labels.contains(name))) {
        [true, _] => Notation::Any,
        [_, true] => Notation::AnyTile,
        _ => usual,
    }
}

/// Each of some `words` with the notation of its directions. Those are the blank's or the tile's, whichever was named last,
/// or else is named first, and else the `usual` ones.
pub(super) fn with_notations<'a>(
    usual: Notation,
    words: impl Iterator<Item = &'a str> + Clone,
) -> impl Iterator<Item = (Notation, &'a str)> {
    let named = |word: &str| match is_among(&BLANK, word) {
        true => Some(Notation::Any),
        false => is_among(&TILE, word).then_some(Notation::AnyTile),
    };
    let (mut notation, mut follows_name) = (words.clone().find_map(named).unwrap_or(usual), false);
    words.map(move |word| {
        // `blank tile` is one name.
        notation = named(word).filter(|_| !follows_name).unwrap_or(notation);
        follows_name = named(word).is_some();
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
