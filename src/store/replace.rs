//! Replacing a file in one step, so that readers see the old one or the new one, whole.

use std::fs::{self, File};
use std::io::{self, Write};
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
        let destination = behind_links(path)?;
        if destination.exists() && !destination.is_file() {
            return Err(io::Error::other("it is not a regular file; name one"));
        }
        #[cfg(windows)]
        ensure_closed(&destination)?;
        let folder = folder_of(&destination);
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

    pub fn commit(mut self) -> io::Result<()> {
        self.file().sync_all()?;
        // Some file systems have no modes to keep.
        let _ =
            fs::metadata(&self.destination).and_then(|old| self.file().set_permissions(old.permissions()));
        fs::rename(self.partial.path(), &self.destination)?;
        self.partial.disable_cleanup(true);
        // The new file is in place either way. Unsynced, a power cut may bring back the old one, whole.
        let _ = File::open(folder_of(&self.destination)).and_then(|folder| folder.sync_all());
        Ok(())
    }
}

/// As [`fs::write`], but in one step wherever the system allows that.
pub(super) fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    match File::options().write(true).open(path) {
        Ok(mut device) if !behind_links(path)?.is_file() => return device.write_all(bytes),
        Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error),
        _ => {}
    }
    let replaced = Replacement::begin(path)
        .and_then(|replacement| replacement.file().write_all(bytes).and_then(|()| replacement.commit()));
    match replaced.as_ref().map_err(io::Error::kind) {
        // The file may be written, but its folder may not, or something holds it in place.
        Err(
            io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem | io::ErrorKind::ResourceBusy,
        ) => fs::write(path, bytes),
        _ => replaced,
    }
}

/// Windows may refuse to replace a file that is open, which is better learned before the work than after.
#[cfg(windows)]
fn ensure_closed(path: &Path) -> io::Result<()> {
    use std::os::windows::fs::OpenOptionsExt;

    const SHARING_VIOLATION: i32 = 32;
    match File::options().read(true).share_mode(0).open(path) {
        Err(error) if error.raw_os_error() == Some(SHARING_VIOLATION) => {
            Err(io::Error::new(io::ErrorKind::ResourceBusy, "a program has it open; close that first"))
        }
        _ => Ok(()),
    }
}

/// Makes the folders that a file at `path` needs.
pub(super) fn make_folders(path: &Path) -> io::Result<()> {
    fs::create_dir_all(folder_of(&behind_links(path)?))
}

/// Where `path` leads, even if nothing is there yet: a link to another disk should stay a link.
fn behind_links(path: &Path) -> io::Result<PathBuf> {
    let follow = |link: &PathBuf| Some(folder_of(link).join(fs::read_link(link).ok()?));
    let links = std::iter::successors(Some(std::path::absolute(path)?), follow);
    Ok(links.take(MOST_LINKS).last().unwrap_or_default())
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
            && lock(&entry.path()).is_some()
        {
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// NFS gives an exclusive lock only on a file that is open for writing.
fn lock(path: &Path) -> Option<File> {
    File::options().write(true).open(path).ok().filter(|file| file.try_lock().is_ok())
}

fn is_stale(file: &fs::Metadata) -> bool {
    file.modified().is_ok_and(|time| time.elapsed().is_ok_and(|age| age > Duration::from_secs(60)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lock_is_taken_through_a_handle_that_can_write() {
        let file = NamedTempFile::new().unwrap();
        let mut locked = lock(file.path()).unwrap();
        locked.write_all(b"x").unwrap();
        assert!(lock(file.path()).is_none());
    }
}
