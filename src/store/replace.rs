//! Replacing a file in one step, so that readers see the old one or the new one, whole.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use tempfile::NamedTempFile;

const PARTIAL_PREFIX: &str = ".tilebase-";
const PARTIAL_SUFFIX: &str = ".partial";
/// Where to give up on a loop of links.
const MOST_LINKS: usize = 40;

/// A file being written beside its destination. Dropping it removes it.
pub(super) struct Replacement {
    partial: NamedTempFile,
    destination: PathBuf,
}

impl Replacement {
    pub fn begin(path: &Path) -> io::Result<Self> {
        let destination = behind_links(std::path::absolute(path)?);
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

/// Where `path` leads, even if nothing is there yet: a link to another disk should stay a link.
fn behind_links(path: PathBuf) -> PathBuf {
    let follow = |link: &PathBuf| Some(folder_of(link).join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path), follow).take(MOST_LINKS).last().unwrap_or_default()
}

fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

/// Removes what killed writers left. A live writer holds a lock, which it takes within moments of
/// making its file, and before the first byte.
fn remove_abandoned(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name();
        let is_partial = name
            .to_str()
            .is_some_and(|name| name.starts_with(PARTIAL_PREFIX) && name.ends_with(PARTIAL_SUFFIX));
        if is_partial
            && entry.metadata().is_ok_and(|found| found.is_file() && (found.len() > 0 || is_stale(&found)))
            && File::open(entry.path()).is_ok_and(|file| file.try_lock().is_ok())
        {
            let _ = fs::remove_file(entry.path());
        }
    }
}

fn is_stale(file: &fs::Metadata) -> bool {
    file.modified().is_ok_and(|time| time.elapsed().is_ok_and(|age| age > Duration::from_secs(60)))
}
