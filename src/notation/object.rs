//! An answer, or one of its moves, that is a JSON object or a Python dictionary.

use super::claim::is_claim;
use super::heading;

const QUOTES: [char; 2] = ['"', '\''];

/// Each key with its value as written, if `text` is such an object.
pub(super) fn fields(text: &str) -> Option<Vec<(&str, &str)>> {
    let inner =
        text.strip_prefix('{')?.strip_suffix('}').filter(|inner| inner.trim_start().starts_with(QUOTES))?;
    let (mut fields, mut depth, mut quote, mut start) = (Vec::new(), 0usize, None, 0);
    let mut bytes = inner.bytes().chain([b',']).enumerate();
    while let Some((place, byte)) = bytes.next() {
        match (quote, byte) {
            (Some(_), b'\\') => _ = bytes.next(),
            (Some(open), _) => quote = Some(open).filter(|&open| open != byte),
            (None, b'"' | b'\'') => quote = Some(byte),
            (None, b'[' | b'{') => depth += 1,
            (None, b']' | b'}') => depth = depth.checked_sub(1)?,
            (None, b',') if depth == 0 => {
                let field = inner[std::mem::replace(&mut start, place + 1)..place].split_once(':');
                fields.extend(field.map(|(key, value)| (key.trim().trim_matches(QUOTES), value.trim())));
            }
            _ => {}
        }
    }
    Some(fields).filter(|fields| !fields.is_empty())
}

/// The key and the value that hold the answer, unless two are as likely to.
pub(super) fn answer<'a>(fields: &[(&'a str, &'a str)]) -> Option<(&'a str, &'a str)> {
    if let Some(claim) = fields.iter().find_map(|&(key, value)| claim(key, value.trim_matches(QUOTES))) {
        return Some(("", claim));
    }
    let rank = |&(key, value): &(&str, &str)| {
        let heading = heading::of_key(key);
        let tier = match (heading.map(|(_, is_sure)| is_sure), value.bytes().next()?) {
            (Some(true), b'[') if value != "[]" => 0,
            (Some(true), b'"' | b'\'') => 1,
            (Some(true), b'[' | b'{') => 2,
            (Some(false), b'[' | b'{') => 3,
            (None, b'[') => 4,
            (Some(false), b'"' | b'\'') => 5,
            (Some(true), _) => 6,
            _ => return None,
        };
        Some((tier, heading))
    };
    let best = fields.iter().filter_map(rank).min()?;
    let mut likeliest = fields.iter().filter(|field| rank(field) == Some(best));
    let &(key, value) = likeliest.next().filter(|_| likeliest.next().is_none())?;
    Some((key, value.trim_matches(QUOTES)))
}

/// The words in which a field says that there is no solution, if it does.
fn claim<'a>(key: &str, value: &'a str) -> Option<&'a str> {
    let words = heading::words(key);
    let words = words.iter().map(String::as_str).filter(|word| !["is", "puzzle"].contains(word));
    let denial = match Vec::from_iter(words)[..] {
        ["solvable"] => "false",
        ["unsolvable"] | ["not", "solvable"] => "true",
        _ if heading::of_key(key).is_none() || heading::is_aside(key) => return None,
        _ => return is_claim(value).then_some(value),
    };
    value.eq_ignore_ascii_case(denial).then_some("unsolvable")
}

/// With `4 to left` in place of each object such as `{"tile": 4, "direction": "left"}`. Without the `to`, tile 1 could
/// pass for a count.
pub(super) fn with_phrases(text: &str) -> String {
    let phrase = |piece: &str| {
        let (before, object) = piece.split_at(piece.rfind('{')?);
        let fields = fields(object)?;
        let value = |keys: &[&str]| {
            let field =
                fields.iter().find(|(key, _)| keys.iter().any(|known| key.eq_ignore_ascii_case(known)));
            field.map(|(_, value)| *value)
        };
        let way = value(&["direction", "move", "action"])?;
        Some([before, value(&["tile"]).unwrap_or_default(), "to", way].join(" "))
    };
    text.split_inclusive('}').map(|piece| phrase(piece).unwrap_or_else(|| piece.into())).collect()
}
