//! Moves in a few words each, as in `Move tile 4 left` and `move blank right`.

use super::Notation;
use super::markup::{bare, is_link};
use crate::puzzle::Move;

const TILE: [&str; 1] = ["tile"];
const BLANK: [&str; 4] = ["blank", "gap", "empty", "space"];
const FILLERS: [&str; 3] = ["slide", "the", "to"];

fn is_among(names: &[&str], word: &str) -> bool {
    names.iter().any(|name| bare(word).eq_ignore_ascii_case(name))
}

/// Whether `word` is no move, but may stand before one.
pub(super) fn is_preamble(word: &str) -> bool {
    is_link(word) || [&TILE[..], &BLANK, &FILLERS].into_iter().any(|names| is_among(names, word))
}

/// That of the directions among some `words`, which may say what it is that goes. Otherwise it is the `usual` one.
pub(super) fn notation<'a>(usual: Notation, mut words: impl Iterator<Item = &'a str> + Clone) -> Notation {
    if words.clone().any(|word| is_among(&BLANK, word)) {
        Notation::Any
    } else if words.any(|word| is_among(&TILE, word)) {
        Notation::AnyTile
    } else {
        usual
    }
}

/// Each tile's name with the way that it slides, if `words` are such phrases alone. A word such as `to` is the name
/// where it `is_label`, and its phrase has no other.
pub(super) fn slides<'a>(
    words: impl Iterator<Item = &'a str>,
    is_label: impl Fn(&str) -> bool,
) -> Option<Vec<(&'a str, Move)>> {
    let (mut slides, mut name, mut spare) = (Vec::new(), None, None);
    for word in words.map(bare) {
        match (name.or(spare), word.parse()) {
            _ if is_preamble(word) => spare = spare.or(is_label(word).then_some(word)),
            (Some(tile), Ok(way)) if name.is_some() || !is_label(word) => {
                slides.push((tile, way));
                (name, spare) = (None, None);
            }
            _ if name.is_some() => return None,
            _ => name = Some(word),
        }
    }
    Some(slides).filter(|slides| !slides.is_empty() && name.is_none())
}
