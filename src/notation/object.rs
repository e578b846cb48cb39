//! An answer that is a JSON object, or a Python dictionary.

/// The one list among its values, if `text` is such an object.
pub(super) fn only_list(text: &str) -> Option<&str> {
    let fields = text
        .strip_prefix('{')?
        .strip_suffix('}')
        .filter(|fields| fields.trim_start().starts_with(['"', '\'']))?;
    let (mut lists, mut opened, mut quote) = (Vec::new(), Vec::new(), None);
    let mut bytes = fields.bytes().enumerate();
    while let Some((place, byte)) = bytes.next() {
        match (quote, byte) {
            (Some(_), b'\\') => _ = bytes.next(),
            (Some(open), _) => quote = Some(open).filter(|&open| open != byte),
            (None, b'"' | b'\'') => quote = Some(byte),
            (None, b'[' | b'{') => opened.push(place),
            (None, b']' | b'}') => {
                let start = opened.pop()?;
                let is_value = opened.is_empty() && fields[..start].trim_end().ends_with(':');
                lists.extend((is_value && byte == b']').then(|| &fields[start..=place]));
            }
            _ => {}
        }
    }
    if let [list] = lists[..] { Some(list) } else { None }
}
