//! Users' text, made safe for a terminal.

use std::path::Path;

use tilebase::internal::quoted;

pub fn path(path: &Path) -> String {
    escaped(&path.to_string_lossy())
}

/// The beginning of `text`, in quotes.
pub fn excerpt(text: &[u8]) -> String {
    quoted(text.trim_ascii())
}

pub fn escaped(text: &str) -> String {
    text.chars()
        .map(|c| if c.is_control() { c.escape_default().to_string() } else { c.to_string() })
        .collect()
}
