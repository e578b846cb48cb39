//! What people and models put around an answer, and which says nothing of the moves.
//!
//! There are two rules. A *wrapper* holds the whole answer, and wrappers come off from the outside in. *Marks* stand
//! around one word, and are ignored.

use super::moves::move_of_word;

const LABELS: [&str; 5] = ["moves", "solution", "answer", "final answer", "path"];
/// More wrappers than this are nobody's answer, and each costs a look at both ends.
const MOST_WRAPPERS: usize = 16;
const STOPS: [char; 2] = ['.', '!'];

/// `text` without its wrappers, and without any bold or TeX commands within.
pub(super) fn unwrapped(text: &str) -> String {
    let text = without_commands(&without_bold(text));
    let layers =
        std::iter::successors(Some(text.as_str()), |&text| Some(peeled(text)).filter(|&inner| inner != text));
    layers.take(MOST_WRAPPERS).last().unwrap_or_default().into()
}

/// Without a full stop at its end.
pub(super) fn sentence(text: &str) -> &str {
    text.trim().strip_suffix(STOPS).unwrap_or(text)
}

/// A word without its marks, unless it is nothing else.
pub(super) fn bare(word: &str) -> &str {
    let is_emphasis = |c: char| "*_~$".contains(c);
    let bare =
        word.trim_start_matches(is_emphasis).trim_end_matches(|c| is_emphasis(c) || STOPS.contains(&c));
    if bare.is_empty() { word } else { bare }
}

/// Without each full stop that follows a closing bracket or quote, where it would pass for a word.
pub(super) fn without_stray_stops(text: &str) -> String {
    let pieces = text.split_inclusive(char::is_whitespace).map(|piece| {
        let word = piece
            .trim_end()
            .strip_suffix(STOPS)
            .filter(|word| word.ends_with(['`', ')', ']', '}', '"', '\'']));
        word.unwrap_or(piece)
    });
    pieces.collect::<Vec<_>>().join(" ")
}

fn peeled(text: &str) -> &str {
    let text = unfenced(text);
    unlabelled(text).or_else(|| enclosed(sentence(text))).unwrap_or(text)
}

/// Without the backticks and spaces at its ends, or the language that a code fence names.
fn unfenced(text: &str) -> &str {
    let is_fence = |c: char| c == '`' || c.is_whitespace();
    let text = text.trim_end_matches(is_fence);
    let code = text.trim_start_matches(is_fence);
    let is_fenced = text[..text.len() - code.len()].trim_end_matches([' ', '\t']).ends_with("```");
    let is_language = |word: &str| word.chars().all(char::is_alphabetic) && move_of_word(word).is_none();
    code.split_once('\n')
        .filter(|(word, _)| is_fenced && is_language(word.trim()))
        .map_or(code, |(_, rest)| rest)
}

fn unlabelled(text: &str) -> Option<&str> {
    let (label, rest) = text.split_once(':')?;
    LABELS.iter().any(|known| label.trim_matches([' ', '*']).eq_ignore_ascii_case(known)).then_some(rest)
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
    pieces.fold(first, |plain, piece| match piece.trim_start_matches(char::is_alphabetic) {
        rest if rest.starts_with('{') => plain + rest,
        _ => plain + "\\" + piece,
    })
}
