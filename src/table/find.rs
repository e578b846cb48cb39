//! Which table serves a shape when the user names none.

use std::env;
use std::io::ErrorKind;
use std::path::PathBuf;

use etcetera::BaseStrategy;

use super::{Table, format};
use crate::error::Error;
use crate::index::Layout;
use crate::puzzle::Shape;

impl Table {
    /// The table at [`Table::default_path`] if there is one, and else the embedded one.
    ///
    /// # Errors
    ///
    /// [`Error::Missing`] if there is neither, [`Error::WrongTable`] if the file is for another
    /// shape, and those of [`Table::open`].
    pub fn find(shape: Shape) -> Result<Self, Error> {
        let absent = match Self::default_path(shape).and_then(Self::open) {
            Ok(table) => return table.check_shapes(shape, shape).map(|()| table),
            Err(Error::Read { path, source })
                if matches!(source.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
            {
                Error::Missing { shape, path, bytes: format::file_length(Layout::new(shape)) }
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
        let folder = match env::var_os("TILEBASE_DIR").filter(|folder| !folder.is_empty()) {
            Some(folder) => PathBuf::from(folder),
            None => {
                let native = etcetera::base_strategy::choose_native_strategy();
                native.map_err(|_| Error::NoFolder)?.cache_dir().join("tilebase")
            }
        };
        Ok(folder.join(format!("{}.tbl", shape.wide())))
    }
}
