//! Text that a spreadsheet would run. It is written with an apostrophe before it, which comes off when it is read.

use std::borrow::Cow;

#[inline]
pub fn is_formula(text: &[u8]) -> bool {
    let is_number = || {
        let text = str::from_utf8(text.trim_ascii()).unwrap_or_default();
        text.parse::<f64>().is_ok() && text.contains(|c: char| c.is_ascii_digit())
    };
    match text.trim_ascii_start() {
        _ if matches!(text, [b'\t' | b'\r', ..]) => true,
        [b'=' | b'+' | b'-' | b'@', ..] => !is_number(),
        wide @ [0xEF, ..] => ["＝", "＋", "－", "＠"].iter().any(|sign| wide.starts_with(sign.as_bytes())),
        _ => false,
    }
}

#[inline]
pub fn without_apostrophe(field: Cow<'_, [u8]>) -> Cow<'_, [u8]> {
    match &*field {
        [b'\'', text @ ..] if is_formula(text) => text.to_vec().into(),
        _ => field,
    }
}
