//! Replacing a file in one step, so that readers see the old one or the new one, whole.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

const PARTIAL_PREFIX: &str = ".tilebase-";
const PARTIAL_SUFFIX: &str = ".partial";

/// A file being written beside its destination. Dropping it removes it.
pub(super) struct Replacement {
    partial: NamedTempFile,
    destination: PathBuf,
}

impl Replacement {
    pub fn begin(path: &Path) -> io::Result<Self> {
        // A link to a table on another disk should still lead there afterwards.
        let destination = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        if destination.exists() && !destination.is_file() {
            return Err(io::Error::other("it is not a regular file; name one"));
        }
        let folder = folder_of(&destination);
        fs::create_dir_all(folder)?;
        remove_abandoned(folder);
        // Made by hand, so that it has the usual permissions and not a temporary file's.
        let partial = tempfile::Builder::new()
            .prefix(PARTIAL_PREFIX)
            .suffix(PARTIAL_SUFFIX)
            .make_in(folder, |path| File::create_new(path))?;
        // Where locks do not work, nothing is taken for abandoned either.
        let _ = partial.as_file().lock();
        Ok(Self { partial, destination })
    }

    pub fn file(&self) -> &File {
        self.partial.as_file()
    }

    pub fn commit(self) -> io::Result<()> {
        self.partial.as_file().sync_all()?;
        self.partial.persist(&self.destination)?;
        // Only Unix can, and needs to, sync the rename itself.
        if cfg!(unix) {
            File::open(folder_of(&self.destination))?.sync_all()?;
        }
        Ok(())
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

/// Removes what killed writers left. A live writer locks its file before the first byte.
fn remove_abandoned(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name();
        let is_partial = name
            .to_str()
            .is_some_and(|name| name.starts_with(PARTIAL_PREFIX) && name.ends_with(PARTIAL_SUFFIX));
        if is_partial
            && entry.metadata().is_ok_and(|found| found.is_file() && found.len() > 0)
            && File::open(entry.path()).is_ok_and(|file| file.try_lock().is_ok())
        {
            let _ = fs::remove_file(entry.path());
        }
    }
}
