//! One label: what people see, and nothing else.

use std::borrow::Cow;

use unicode_segmentation::UnicodeSegmentation;

use super::error::{Flaw, quoted};

pub(super) const MOST_CHARACTERS: usize = 40;
/// A character may take on any number of accents.
pub(super) const MOST_BYTES: usize = 32 * MOST_CHARACTERS;

/// The label that `word` is, [composed].
pub(super) fn checked(word: &str) -> Result<Cow<'_, str>, Flaw> {
    let is_short = word.len() <= MOST_CHARACTERS
        || word.len() <= MOST_BYTES && word.graphemes(true).count() <= MOST_CHARACTERS;
    // A quote that is left over opens an item of a list that is not one word, such as `"New York"`.
    let is_parted = word.starts_with('\'')
        || word.contains(|c: char| c.is_whitespace() || ",;/[]()\"\u{FFFD}".contains(c));
    if !is_short || is_parted || word.is_empty() {
        return Err(Flaw::BadLabel(quoted(word.as_bytes())));
    }
    let is_unseen = |&(place, c): &(usize, char)| {
        let follows_glyph = word[..place].ends_with(|c: char| !c.is_ascii());
        match c {
            // These shape the character before them, or join it to the next, as in many emoji.
            '\u{FE00}'..='\u{FE0F}' => place == 0,
            '\u{E0020}'..='\u{E01EF}' => !follows_glyph,
            '\u{200C}' | '\u{200D}' => !follows_glyph || place + c.len_utf8() == word.len(),
            '\u{AD}' | '\u{34F}' | '\u{61C}' | '\u{115F}' | '\u{1160}' | '\u{180E}' | '\u{3164}'
            | '\u{FEFF}' | '\u{FFA0}' => true,
            _ => {
                c.is_control()
                    || matches!(c, '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{206F}' | '\u{FFF0}'..='\u{FFFB}' | '\u{FFFE}' | '\u{FFFF}')
            }
        }
    };
    word.char_indices()
        .find(is_unseen)
        .map_or_else(|| Ok(composed(word)), |(_, c)| Err(Flaw::Invisible(name(c), c.into())))
}

/// In Unicode's form C, where `é` has one spelling.
pub(super) fn composed(word: &str) -> Cow<'_, str> {
    #[cfg(all(target_family = "wasm", target_os = "unknown"))]
    let composed = || String::from(js_sys::JsString::from(word).normalize("NFC"));
    #[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
    let composed = || String::from_iter(unicode_normalization::UnicodeNormalization::nfc(word));
    if word.is_ascii() { word.into() } else { composed().into() }
}

const fn name(invisible: char) -> &'static str {
    match invisible {
        '\u{AD}' => "a soft hyphen",
        '\u{200B}' => "a zero-width space",
        '\u{200C}' => "a zero-width non-joiner",
        '\u{200D}' => "a zero-width joiner",
        '\u{2060}' => "a word joiner",
        '\u{FEFF}' => "a byte-order mark",
        '\u{FE00}'..='\u{FE0F}' => "a variation selector",
        '\u{61C}' | '\u{200E}'..='\u{202E}' | '\u{2066}'..='\u{2069}' => "a mark of the text's direction",
        _ => "a control character",
    }
}
