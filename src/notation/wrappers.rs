//! What people and models put around a whole answer. Wrappers come off from the outside in.

use super::marks::sentence;
use super::moves::spells_moves;
use super::{Notation, heading, object};

/// Of the TeX commands that take no argument, these are arrows, and those are spaces.
const ARROWS: [(&str, &str); 5] =
    [("downarrow", "↓"), ("leftarrow", "←"), ("rightarrow", "→"), ("uparrow", "↑"), ("to", "→")];
const SPACES: [char; 4] = [',', ';', '!', ' '];
/// More wrappers than this are nobody's answer, and each costs a look at both ends.
const MOST_WRAPPERS: usize = 16;

/// `text` without its wrappers, and without any bold or TeX commands within.
pub(super) fn unwrapped(text: &str) -> String {
    headed(text).1
}

/// The same, after the notation of its directions, if a heading says whose they are.
pub(super) fn headed(text: &str) -> (Option<Notation>, String) {
    let text = without_commands(&without_bold(text)).replace(['“', '”', '‘', '’'], "\"");
    let (mut notation, mut text) = (None, text.as_str());
    for _ in 1..MOST_WRAPPERS {
        let (heading, inner) = peeled(text);
        notation = heading::notation(heading).or(notation);
        if std::mem::replace(&mut text, inner).len() == inner.len() {
            break;
        }
    }
    (notation, object::with_phrases(text))
}

/// Any heading of the outer wrapper, and what is within it.
fn peeled(text: &str) -> (&str, &str) {
    let text = unfenced(text.strip_suffix("\n---").unwrap_or(text));
    match object::fields(text) {
        Some(fields) => object::answer(&fields).unwrap_or(("", text)),
        None => heading::split(text).unwrap_or_else(|| ("", enclosed(sentence(text)).unwrap_or(text))),
    }
}

/// Without the backticks and spaces at its ends, or the language that a code fence names.
fn unfenced(text: &str) -> &str {
    // Fewer than three tildes strike their text out.
    let has_tildes = text.trim_start().starts_with("~~~");
    let is_fence = |c: char| c == '`' || c == '~' && has_tildes || c.is_whitespace();
    let text = text.trim_end_matches(is_fence);
    let code = text.trim_start_matches(is_fence);
    let opening = text[..text.len() - code.len()].trim_end_matches([' ', '\t']);
    let is_fenced = opening.ends_with("```") || opening.ends_with("~~~");
    let is_language = |word: &str| word.chars().all(char::is_alphabetic) && !spells_moves(word);
    code.split_once('\n')
        .filter(|(word, _)| is_fenced && is_language(word.trim()))
        .map_or(code, |(_, rest)| rest)
}

/// What stands between an opening mark and its own closing one.
fn enclosed(text: &str) -> Option<&str> {
    let tag = text.strip_prefix('<').and_then(|rest| rest.split_once('>')).map(|(name, _)| name);
    let tags = tag.map(|name| [format!("<{name}>"), format!("</{name}>")]);
    let mut pairs = [["$", "$"], [r"\(", r"\)"], [r"\[", r"\]"], ["{", "}"]]
        .into_iter()
        .chain(tags.as_ref().map(|tags| tags.each_ref().map(String::as_str)));
    pairs.find_map(|[open, close]| text.strip_prefix(open)?.strip_suffix(close))
}

/// `**` on its own is left, as it may be a blank.
fn without_bold(text: &str) -> String {
    let is_gap = |c: char| c.is_whitespace() || ",;/|".contains(c);
    let is_alone = |piece: &str| piece.trim_end_matches(is_gap) == "**";
    let text = text.trim().trim_start_matches("**").trim_end_matches("**");
    text.split_inclusive(is_gap)
        .map(|piece| if is_alone(piece) { piece.into() } else { piece.replace("**", "") })
        .collect()
}

/// `\boxed{l}` becomes `{l}`.
fn without_commands(text: &str) -> String {
    let mut pieces = text.split('\\');
    let first = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(first, |plain, piece| {
        let rest = piece.trim_start_matches(char::is_alphabetic);
        let arrow = ARROWS.iter().find(|(name, _)| *name == &piece[..piece.len() - rest.len()]);
        match (arrow, piece.strip_prefix(SPACES)) {
            (Some((_, arrow)), _) => plain + arrow + rest,
            (_, Some(rest)) => plain + " " + rest,
            _ if rest.starts_with('{') => plain + rest,
            _ => plain + "\\" + piece,
        }
    })
}
