//! A picture as a file.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::replace;
use super::writer::failed;
use crate::error::Error;
use crate::notation::Picture;

/// The bytes of declarations and comments that may stand above the first element.
const MOST_PROLOGUE: u64 = 1 << 14;

impl Picture {
    /// Writes the SVG document to `path`, in one step, so that a full disk leaves the old file whole.
    ///
    /// # Errors
    ///
    /// [`Error::Occupied`] if a file that is no SVG is there, or [`Error::Write`], with the system's reason.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<(), Error> {
        let path = path.as_ref();
        if path.is_file() && !is_replaceable(path).map_err(failed(path))? {
            return Err(Error::Occupied { path: path.into(), what: "an SVG picture" });
        }
        replace::write(path, self.to_string().as_bytes()).map_err(failed(path))
    }
}

/// Whether the file is empty, or is XML whose first element is `svg`.
fn is_replaceable(path: &Path) -> io::Result<bool> {
    let mut head = Vec::new();
    File::open(path)?.take(MOST_PROLOGUE).read_to_end(&mut head)?;
    let head = String::from_utf8_lossy(&head);
    let tags = head.trim_start_matches('\u{FEFF}').trim_start().strip_prefix('<');
    let root = tags.and_then(|tags| tags.split('<').find(|tag| !tag.starts_with(['?', '!'])));
    Ok(head.is_empty() || root.is_some_and(|root| root.starts_with("svg")))
}
