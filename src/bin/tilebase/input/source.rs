//! A file or standard input as a moving window of UTF-8.

use std::fs::{File, Metadata};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;
use same_file::Handle;
use tilebase::internal::text::{Cursor, Place};

use super::ahead::Ahead;
use crate::printable;

/// Small enough to stay in the processor's cache until it is used.
const READ_SIZE: usize = 128 << 10;
/// Past so many bytes of one record, a pipe is read [ahead](Ahead).
const LONG_RECORD: usize = 4 << 20;
const STDIN: &str = "<stdin>";

pub struct Source {
    decoder: Box<dyn Read + Send>,
    /// A regular file, with its length when it was opened.
    file: Option<(Arc<File>, u64)>,
    /// If that file's bytes are the text itself, the offset in it of the window's end.
    end: Option<u64>,
    /// The window is `buffer[position..filled]`.
    buffer: Vec<u8>,
    position: usize,
    filled: usize,
    place: Place,
    is_finished: bool,
    reads_ahead: bool,
}

impl Source {
    /// Opens `path`, where `-` is standard input, and gives its name for messages.
    pub fn open(path: &Path) -> anyhow::Result<(Self, String)> {
        let (name, file) = match path == Path::new("-") {
            true => (STDIN.into(), Ok(redirected_stdin())),
            false => (printable::path(path), File::open(path).map(Some)),
        };
        Ok((file.and_then(Self::new).with_context(|| format!("cannot open {name}"))?, name))
    }

    fn new(file: Option<File>) -> io::Result<Self> {
        let file = file.map(Arc::new);
        let regular = file.clone().and_then(|file| regular_length(&file).map(|length| (file, length)));
        let (first, end) = regular.as_ref().map_or(Ok((Vec::new(), None)), |(file, _)| peek(&**file))?;
        let is_utf16 = matches!(first[..], [0xFE | 0xFF]);
        let rest: Box<dyn Read + Send> =
            file.map_or_else(|| Box::new(io::stdin()) as _, |file| Box::new(file) as _);
        let bytes = io::Cursor::new(first).chain(rest);
        let decoder =
            Box::new(DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes));
        let (file, end) = (regular.filter(|_| end.is_some()), end.filter(|_| !is_utf16));
        Ok(Self {
            decoder,
            file,
            end,
            is_finished: false,
            ..Self::whole(Vec::new(), Cursor::over(b"", 1).place)
        })
    }

    fn whole(buffer: Vec<u8>, place: Place) -> Self {
        let (decoder, filled) = (Box::new(io::empty()), buffer.len());
        Self {
            decoder,
            file: None,
            end: None,
            buffer,
            position: 0,
            filled,
            place,
            is_finished: true,
            reads_ahead: false,
        }
    }

    /// Takes so many bytes as a source of their own, which also holds the `overlap` bytes after them.
    pub fn split_off(&mut self, length: usize, overlap: usize) -> Self {
        let excerpt = Self::whole(self.cursor().rest[..length + overlap].to_vec(), self.place);
        self.take(|cursor| cursor.advance(length));
        excerpt
    }

    pub fn cursor(&self) -> Cursor<'_> {
        let rest = &self.buffer[self.position..self.filled];
        Cursor { rest, place: self.place, is_last: self.is_finished }
    }

    /// Lets `read` take from the window.
    pub fn take<T>(&mut self, read: impl FnOnce(&mut Cursor<'_>) -> T) -> T {
        let mut cursor = self.cursor();
        let outcome = read(&mut cursor);
        (self.position, self.place) = (self.filled - cursor.rest.len(), cursor.place);
        outcome
    }

    /// The file, if it can be read by offset, and the offset of the next byte.
    pub fn plain_file(&self) -> Option<(&Arc<File>, u64)> {
        Some((&self.file.as_ref()?.0, self.end?.checked_sub((self.filled - self.position) as u64)?))
    }

    /// Passes over whole lines unseen. In a [plain file](Self::plain_file) they may outrun the window.
    pub fn skip(&mut self, bytes: u64, lines: u64, after_return: bool) {
        let within = bytes.min((self.filled - self.position) as u64);
        self.end = self.end.map(|end| end + bytes - within);
        self.position += within as usize;
        self.place = Place { line: self.place.line + lines, after_return };
    }

    /// Waits for more input, or for its end.
    pub fn read_more(&mut self) -> io::Result<()> {
        self.buffer.copy_within(self.position..self.filled, 0);
        (self.position, self.filled) = (0, self.filled - self.position);
        // A record that has not all arrived is read again from its start, so a long one is waited for in few steps.
        let wanted = READ_SIZE.max(self.filled / 2);
        if self.filled > LONG_RECORD && self.file.is_none() && !std::mem::replace(&mut self.reads_ahead, true)
        {
            self.decoder = Box::new(Ahead::new(std::mem::replace(&mut self.decoder, Box::new(io::empty())))?);
        }
        if self.buffer.len() < self.filled + wanted {
            self.buffer.resize(self.filled + wanted, 0);
        }
        if let (Some((file, _)), Some(end)) = (&mut self.file, self.end) {
            file.seek(SeekFrom::Start(end))?;
        }
        let count = loop {
            match self.decoder.read(&mut self.buffer[self.filled..][..wanted]) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                result => break result?,
            }
        };
        if let (Some((file, _)), Some(end)) = (&mut self.file, &mut self.end) {
            *end = file.stream_position()?;
        }
        if count == 0
            && let Some((file, length)) = &self.file
            && regular_length(file).is_some_and(|now| now < *length)
        {
            return Err(io::Error::other(
                "it was cut short while being read; run again once nothing writes to it",
            ));
        }
        self.filled += count;
        self.is_finished = count == 0;
        Ok(())
    }
}

/// Fails if what the program writes would be added to `path`, and so be read in its turn, without end.
pub fn ensure_not_output(path: &Path) -> anyhow::Result<()> {
    let (name, input) = match path == Path::new("-") {
        true => (STDIN.into(), redirected_stdin()),
        // Opening a named pipe would use up its writer.
        false => (printable::path(path), path.is_file().then(|| File::open(path).ok()).flatten()),
    };
    let Some(Ok(input)) = input.map(Handle::from_file) else { return Ok(()) };
    let is_output = [Handle::stdout(), Handle::stderr()].into_iter().flatten().any(|output| output == input);
    ensure!(!is_output, "{name}: this input is also the output; write to another file");
    Ok(())
}

fn regular_length(file: &File) -> Option<u64> {
    file.metadata().ok().filter(Metadata::is_file).map(|metadata| metadata.len())
}

/// Takes the first byte, if there is one, and says where `file` then stands if it can be read by offset. On Windows a
/// pipe may claim to be a file, and to seek, but its position does not follow what is read.
fn peek(mut file: impl Read + Seek) -> io::Result<(Vec<u8>, Option<u64>)> {
    let (before, mut first) = (file.stream_position().ok(), Vec::new());
    file.by_ref().take(1).read_to_end(&mut first)?;
    let after = file.stream_position().ok().filter(|&after| before.map(|before| before + 1) == Some(after));
    Ok((first, after))
}

/// Standard input, if it is a regular file.
fn redirected_stdin() -> Option<File> {
    #[cfg(unix)]
    let handle = std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned();
    #[cfg(windows)]
    let handle = std::os::windows::io::AsHandle::as_handle(&io::stdin()).try_clone_to_owned();
    Some(File::from(handle.ok()?)).filter(|file| regular_length(file).is_some())
}

#[cfg(test)]
mod tests {
    use super::*;

    struct Pipe(&'static [u8]);

    impl Read for Pipe {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.0.read(buffer)
        }
    }

    impl Seek for Pipe {
        fn seek(&mut self, _: SeekFrom) -> io::Result<u64> {
            Ok(0)
        }
    }

    #[test]
    fn a_pipe_that_claims_to_seek_loses_no_byte_and_is_no_file() {
        assert_eq!(peek(Pipe(b"123")).unwrap(), (b"1".to_vec(), None));
        assert_eq!(peek(io::Cursor::new(b"123")).unwrap(), (b"1".to_vec(), Some(1)));
    }
}
