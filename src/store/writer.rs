//! Writing a table file, a part at a time.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;

use super::format::{self, HeadBuilder, Header};
use super::replace::{self, Replacement};
use crate::error::Error;

/// Dropped unfinished, it leaves the old file as it was.
pub(crate) struct Writer<'a> {
    path: &'a Path,
    replacement: Replacement,
    head: HeadBuilder,
}

impl<'a> Writer<'a> {
    /// `force` allows replacing a file that is not a table.
    pub fn begin(path: &'a Path, header: &Header, force: bool) -> Result<Self, Error> {
        if !force && !format::begins_like_a_table(&to_be_replaced(path, format::SIGNATURE_LENGTH)?) {
            return Err(Error::Occupied { path: path.into(), what: "a table" });
        }
        replace::make_folders(path).map_err(failed(path))?;
        let replacement = Replacement::begin(path).map_err(failed(path))?;
        replacement.file().seek(SeekFrom::Start(header.head_length() as u64)).map_err(failed(path))?;
        Ok(Self { path, replacement, head: HeadBuilder::new(header) })
    }

    pub fn append(&mut self, bytes: &[u8]) -> Result<(), Error> {
        self.head.cover(bytes);
        self.replacement.file().write_all(bytes).map_err(failed(self.path))
    }

    pub fn finish(self) -> Result<(), Error> {
        let mut file = self.replacement.file();
        file.rewind().and_then(|()| file.write_all(&self.head.finish())).map_err(failed(self.path))?;
        self.replacement.commit().map_err(failed(self.path))
    }
}

pub(super) fn failed(path: &Path) -> impl Fn(io::Error) -> Error {
    move |source| Error::Write { path: path.into(), source }
}

/// The first bytes, up to `most`, of the file at `path`. Where there is no file, they are those of an empty one.
pub(super) fn to_be_replaced(path: &Path, most: usize) -> Result<Vec<u8>, Error> {
    let mut start = Vec::new();
    if path.is_file() {
        File::open(path)
            .and_then(|file| file.take(most as u64).read_to_end(&mut start))
            .map_err(failed(path))?;
    }
    Ok(start)
}
