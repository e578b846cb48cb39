//! Which table serves a shape when the user names none.

use std::io::ErrorKind;
use std::path::PathBuf;

use super::{Table, header_of};
use crate::error::Error;
use crate::puzzle::Shape;
use crate::store::folder;

impl Table {
    /// The table at [`Table::default_path`] if there is one, and else the embedded one.
    ///
    /// # Errors
    ///
    /// [`Error::Missing`] if there is neither, [`Error::WrongTable`] if the file is for another
    /// shape, and those of [`Table::open`].
    pub fn find(shape: Shape) -> Result<Self, Error> {
        let absent = match Self::default_path(shape).and_then(Self::open) {
            Ok(table) => return table.engine_of(shape).map(drop).map(|()| table),
            Err(Error::Read { path, source })
                if matches!(source.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
            {
                Error::Missing { shape, path, bytes: header_of(shape).file_length() }
            }
            // A folder that this user may not enter, as under a judge, holds no table of theirs.
            Err(Error::Read { path, source }) if !path.exists() => Error::Read { path, source },
            Err(Error::NoFolder) => Error::NoFolder,
            Err(error) => return Err(error),
        };
        Self::embedded(shape).ok_or(absent)
    }

    /// Where the generated table of a shape belongs: in `$TILEBASE_DIR` if that is set, and else
    /// under `tilebase` in the user's cache folder.
    ///
    /// # Errors
    ///
    /// [`Error::NoFolder`] if the variable is not set and the user has no home.
    pub fn default_path(shape: Shape) -> Result<PathBuf, Error> {
        folder::path_of(&header_of(shape))
    }
}
