//! A picture as a file.

use std::path::Path;

use super::replace;
use super::writer::failed;
use crate::error::Error;
use crate::notation::{Picture, Storyboard};

impl Picture {
    /// Writes the SVG document to `path`, in one step, so that a full disk leaves the old file whole.
    ///
    /// # Errors
    ///
    /// [`Error::Write`], with the system's reason.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<(), Error> {
        save(path.as_ref(), &self.to_string())
    }
}

impl Storyboard {
    /// As [`Picture::save`].
    pub fn save(&self, path: &Path) -> Result<(), Error> {
        save(path, &self.to_string())
    }
}

fn save(path: &Path, svg: &str) -> Result<(), Error> {
    replace::write(path, svg.as_bytes()).map_err(failed(path))
}
