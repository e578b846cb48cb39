//! Users' text, made safe for a terminal.

use std::path::Path;

const MOST_CHARACTERS: usize = 40;

pub fn path(path: &Path) -> String {
    escaped(&path.to_string_lossy())
}

/// The beginning of `text`, in quotes.
pub fn excerpt(text: &[u8]) -> String {
    let text = String::from_utf8_lossy(text.trim_ascii());
    let shown: String = text.chars().take(MOST_CHARACTERS).collect();
    format!("\"{}{}\"", shown.escape_debug(), if shown.len() < text.len() { "..." } else { "" })
}

pub fn escaped(text: &str) -> String {
    text.chars()
        .map(|c| if c.is_control() { c.escape_default().to_string() } else { c.to_string() })
        .collect()
}
