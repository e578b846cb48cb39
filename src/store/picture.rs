//! A picture as a file.

use std::path::Path;

use super::replace;
use super::writer::{failed, to_be_replaced};
use crate::error::Error;
use crate::notation::Picture;

/// The bytes of declarations and comments that may stand above the first element.
const MOST_PROLOGUE: usize = 1 << 14;

impl Picture {
    /// Writes the SVG document to `path`, in one step, so that a full disk leaves the old file whole.
    ///
    /// # Errors
    ///
    /// [`Error::Occupied`] if a file that is no SVG is there, or [`Error::Write`], with the system's reason.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<(), Error> {
        let path = path.as_ref();
        if !is_replaceable(&to_be_replaced(path, MOST_PROLOGUE)?) {
            return Err(Error::Occupied { path: path.into(), what: "an SVG picture" });
        }
        replace::write(path, self.to_string().as_bytes()).map_err(failed(path))
    }
}

/// Whether a file that begins so is empty, or is XML whose first element is `svg`.
fn is_replaceable(head: &[u8]) -> bool {
    let head = String::from_utf8_lossy(head);
    let tags = head.trim_start_matches('\u{FEFF}').trim_start().strip_prefix('<');
    let root = tags.and_then(|tags| tags.split('<').find(|tag| !tag.starts_with(['?', '!'])));
    head.is_empty() || root.is_some_and(|root| root.starts_with("svg"))
}
