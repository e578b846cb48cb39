//! A file or standard input as a window of UTF-8 that knows its line.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::error::{Cause, Result};

/// The most bytes in a line or a record.
pub const LIMIT: usize = 1 << 20;

/// Small enough to stay in the processor's cache until it is used.
const READ_SIZE: usize = 128 << 10;

/// A place in the input.
#[derive(Clone, Copy, Default)]
pub struct Mark {
    /// Bytes of UTF-8 before it.
    pub offset: u64,
    /// Line ends before it.
    lines: u64,
    /// Whether a line feed here would belong to the line end before it.
    after_return: bool,
}

pub struct Source<'a> {
    decoder: Box<dyn Read>,
    /// The file, if its bytes are the text itself, and the offset in it of the window's end.
    plain_file: Option<(Arc<File>, u64)>,
    before_wait: &'a dyn Fn() -> io::Result<()>,
    /// The window is `buffer[..filled]`, and starts `dropped` bytes into the input.
    buffer: Vec<u8>,
    filled: usize,
    dropped: u64,
    here: Mark,
    last_line: Mark,
    /// Whether the window keeps what has been read, so that any [`Mark`] can be returned to.
    pub keeps_all: bool,
    is_finished: bool,
}

impl<'a> Source<'a> {
    /// Opens `path`, or standard input for `None`.
    pub fn open(path: Option<&Path>, before_wait: &'a dyn Fn() -> io::Result<()>) -> io::Result<Self> {
        let file = match path {
            Some(path) => Some(Arc::new(File::open(path)?)),
            None => redirected_stdin().map(Arc::new),
        };
        let (bytes, plain_file): (Box<dyn Read>, _) = match file {
            Some(file) => (Box::new(Arc::clone(&file)), plain_offset(&file)?.map(|offset| (file, offset))),
            None => (Box::new(io::stdin()), None),
        };
        Ok(Self {
            decoder: Box::new(
                DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes),
            ),
            plain_file,
            before_wait,
            buffer: Vec::new(),
            filled: 0,
            dropped: 0,
            here: Mark::default(),
            last_line: Mark::default(),
            keeps_all: false,
            is_finished: false,
        })
    }

    /// The number of the line that the next byte is on.
    pub fn line(&self) -> u64 {
        self.here.lines + 1
    }

    pub fn mark(&self) -> Mark {
        self.here
    }

    /// Undoes a call of [`next_line`](Self::next_line) that has just returned a line.
    pub fn put_back_line(&mut self) {
        self.here = self.last_line;
    }

    /// Returns to a `mark` that was made under [`keeps_all`](Self::keeps_all).
    pub fn rewind(&mut self, mark: Mark) {
        self.here = mark;
    }

    /// The bytes that have arrived and are not yet consumed.
    pub fn unread(&self) -> &[u8] {
        &self.buffer[self.position()..self.filled]
    }

    /// The bytes of a range from [`next_line`](Self::next_line), until the next read.
    pub fn bytes(&self, range: Range<usize>) -> &[u8] {
        &self.buffer[range]
    }

    pub fn bytes_mut(&mut self, range: Range<usize>) -> &mut [u8] {
        &mut self.buffer[range]
    }

    /// Whether the last line's end may have a second byte that is not yet consumed.
    pub fn is_within_line_end(&self) -> bool {
        self.here.after_return && self.unread().first().is_none_or(|&byte| byte == b'\n')
    }

    /// The file, if it can be read by offset, and the offset of the next byte.
    pub fn plain_file(&self) -> Option<(&File, u64)> {
        let (file, end) = self.plain_file.as_ref()?;
        Some((file, end.checked_sub(self.unread().len() as u64)?))
    }

    /// Consumes a line, and returns it without its end: LF, CRLF or CR.
    #[inline]
    pub fn next_line(&mut self) -> Result<Option<Range<usize>>> {
        let mut searched = 0;
        let length = loop {
            if self.here.after_return && self.unread().starts_with(b"\n") {
                self.consume(1);
            }
            let unread = self.unread();
            match memchr::memchr2(b'\n', b'\r', &unread[searched..]) {
                Some(found) => break searched + found,
                None => searched = unread.len(),
            }
            if searched > LIMIT || !self.read_more()? {
                break searched;
            }
        };
        if length > LIMIT {
            return Err(Cause::TooLong.at(self.line()));
        }
        // A lone CR ends its line at once: waiting to see whether LF follows would stall a conversation.
        let (end, after_return) = match self.unread()[length..] {
            [] if length == 0 => return Ok(None),
            [] => (0, false),
            [b'\r', b'\n', ..] => (2, false),
            [byte, ..] => (1, byte == b'\r'),
        };
        let start = self.position();
        self.last_line = self.here;
        let offset = self.here.offset + (length + end) as u64;
        self.here = Mark { offset, lines: self.here.lines + 1, after_return };
        Ok(Some(start..start + length))
    }

    /// Consumes `count` of the unread bytes.
    pub fn consume(&mut self, count: usize) {
        let bytes = &self.buffer[self.position()..][..count];
        let follows_return =
            |at: usize| if at == 0 { self.here.after_return } else { bytes[at - 1] == b'\r' };
        let ends =
            memchr::memchr2_iter(b'\n', b'\r', bytes).filter(|&at| bytes[at] == b'\r' || !follows_return(at));
        self.here = Mark {
            offset: self.here.offset + count as u64,
            lines: self.here.lines + ends.count() as u64,
            after_return: follows_return(count),
        };
    }

    /// Passes over whole lines unseen. In a [plain file](Self::plain_file) they may outrun the window.
    pub fn skip(&mut self, lines: u64, bytes: u64) -> io::Result<()> {
        if let Some(beyond) = bytes.checked_sub(self.unread().len() as u64).filter(|&beyond| beyond > 0) {
            let (_, end) = self.plain_file.as_mut().ok_or(io::ErrorKind::NotSeekable)?;
            *end += beyond;
            (self.dropped, self.filled) = (self.here.offset + bytes, 0);
        }
        self.here =
            Mark { offset: self.here.offset + bytes, lines: self.here.lines + lines, after_return: false };
        Ok(())
    }

    /// Adds to the unread bytes, or returns `false` at the end of the input.
    pub fn read_more(&mut self) -> Result<bool> {
        if self.is_finished {
            return Ok(false);
        }
        if !self.keeps_all {
            let consumed = self.position();
            self.buffer.copy_within(consumed..self.filled, 0);
            (self.dropped, self.filled) = (self.here.offset, self.filled - consumed);
        }
        if self.buffer.len() < self.filled + READ_SIZE {
            self.buffer.resize(self.filled + READ_SIZE, 0);
        }
        if self.plain_file.is_none() {
            (self.before_wait)().map_err(|error| Cause::Write(error).at(self.line()))?;
        }
        let count = self.read().map_err(|error| Cause::Read(error).at(self.line()))?;
        self.filled += count;
        self.is_finished = count == 0;
        Ok(count > 0)
    }

    fn read(&mut self) -> io::Result<usize> {
        if let Some((file, end)) = &mut self.plain_file {
            file.seek(SeekFrom::Start(*end))?;
        }
        let count = loop {
            match self.decoder.read(&mut self.buffer[self.filled..][..READ_SIZE]) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                result => break result?,
            }
        };
        if let Some((file, end)) = &mut self.plain_file {
            *end = file.stream_position()?;
        }
        Ok(count)
    }

    fn position(&self) -> usize {
        (self.here.offset - self.dropped) as usize
    }
}

/// Where `file` stands, if it is a regular file and not UTF-16, so that others can read it by offset.
fn plain_offset(mut file: &File) -> io::Result<Option<u64>> {
    if !file.metadata()?.is_file() {
        return Ok(None);
    }
    let offset = file.stream_position()?;
    let mut first = [0];
    let is_utf16 = file.read(&mut first)? == 1 && matches!(first, [0xFE | 0xFF]);
    file.seek(SeekFrom::Start(offset))?;
    Ok((!is_utf16).then_some(offset))
}

/// Standard input, if it is a regular file.
fn redirected_stdin() -> Option<File> {
    #[cfg(unix)]
    let handle = std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned();
    #[cfg(windows)]
    let handle = std::os::windows::io::AsHandle::as_handle(&io::stdin()).try_clone_to_owned();
    let file = File::from(handle.ok()?);
    file.metadata().ok()?.is_file().then_some(file)
}
