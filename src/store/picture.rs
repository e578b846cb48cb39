//! A picture as a file.

use std::path::Path;

use super::replace;
use super::writer::failed;
use crate::error::Error;
use crate::notation::Picture;

impl Picture {
    /// Writes the SVG document to `path`, in one step, so that a full disk leaves the old file whole.
    ///
    /// # Errors
    ///
    /// [`Error::Write`], with the system's reason.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<(), Error> {
        replace::write(path.as_ref(), self.to_string().as_bytes()).map_err(failed(path.as_ref()))
    }
}
