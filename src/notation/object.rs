//! An answer that is a JSON object, or a Python dictionary.

const QUOTES: [char; 2] = ['"', '\''];

/// Each key with its value as written, if `text` is such an object.
fn fields(text: &str) -> Option<Vec<(&str, &str)>> {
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
    Some(fields)
}

/// The key and the value that hold the answer, unless two are as likely to. A key that `is_label` goes before any other,
/// since those may hold what was tried.
pub(super) fn answer(text: &str, is_label: fn(&str) -> bool) -> Option<(&str, &str)> {
    let fields = fields(text)?;
    if fields.iter().any(|(key, value)| {
        key.ends_with("solvable") && !key.contains("unsolvable") && value.eq_ignore_ascii_case("false")
    }) {
        return Some(("", "unsolvable"));
    }
    let rank = |&(key, value): &(&str, &str)| match (is_label(key), value.bytes().next()?) {
        (true, b'[') if value != "[]" => Some(0),
        (true, b'"' | b'\'') => Some(1),
        (true, b'[') => Some(2),
        (false, b'[') => Some(3),
        (true, _) => Some(4),
        _ => None,
    };
    let best = fields.iter().filter_map(rank).min()?;
    let mut likeliest = fields.iter().filter(|field| rank(field) == Some(best));
    let &(key, value) = likeliest.next().filter(|_| likeliest.next().is_none())?;
    Some((key, value.trim_matches(QUOTES)))
}
