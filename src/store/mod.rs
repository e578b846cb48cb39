//! Checksummed blocks of bytes, in a file or in memory.

pub(crate) mod folder;
mod format;
mod mapped;
mod picture;
mod replace;
mod resident;
mod writer;

use std::borrow::Cow;
use std::ops::Range;
use std::path::Path;

pub(crate) use self::format::{Header, Kind};
use self::mapped::Mapped;
pub(crate) use self::mapped::prefetch;
pub(crate) use self::resident::Resident;
pub(crate) use self::writer::Writer;
use crate::error::{Error, Fault};
use crate::progress::Sink;

/// The body of a table. Nothing is read from a file until its block has passed its checksum.
pub(crate) struct Store {
    header: Header,
    place: Place,
}

enum Place {
    Memory(Cow<'static, [u8]>),
    File(Mapped),
}

impl Store {
    pub fn in_memory(header: Header, body: impl Into<Cow<'static, [u8]>>) -> Self {
        Self { header, place: Place::Memory(body.into()) }
    }

    /// Maps a file, which must have the header that `expected` gives for its kind and shape.
    pub fn open(path: &Path, expected: format::Expected) -> Result<Self, Error> {
        let (header, file) = Mapped::open(path, expected)?;
        Ok(Self { header, place: Place::File(file) })
    }

    pub const fn header(&self) -> &Header {
        &self.header
    }

    pub fn path(&self) -> Option<&Path> {
        match &self.place {
            Place::Memory(_) => None,
            Place::File(file) => Some(&file.path),
        }
    }

    #[inline(always)]
    pub fn byte(&self, place: usize) -> Result<u8, Error> {
        match &self.place {
            Place::Memory(body) => Ok(body[place]),
            Place::File(file) => file.byte(place).map_err(|fault| self.unsound(fault)),
        }
    }

    /// Checks the blocks of those `bytes` that lie in the [unchecked](Self::unchecked) body.
    #[inline(always)]
    pub fn vouch_for<'a>(&self, bytes: impl IntoIterator<Item = &'a u8>) -> Result<(), Error> {
        let Place::File(file) = &self.place else { return Ok(()) };
        let body = file.body();
        for byte in bytes {
            let place = std::ptr::from_ref(byte).addr().wrapping_sub(body.as_ptr().addr());
            if place < body.len() {
                file.ensure_intact_at(place).map_err(|fault| self.unsound(fault))?;
            }
        }
        Ok(())
    }

    /// The whole body, of which no byte may be read until it has been vouched for.
    pub fn unchecked(&self) -> &[u8] {
        match &self.place {
            Place::Memory(body) => body,
            Place::File(file) => file.body(),
        }
    }

    pub fn bytes(&self, places: Range<usize>) -> Result<&[u8], Error> {
        match &self.place {
            Place::Memory(body) => Ok(&body[places]),
            Place::File(file) => file.bytes(places).map_err(|fault| self.unsound(fault)),
        }
    }

    /// The whole body, once none of it needs checking.
    #[inline]
    pub fn trusted(&self) -> Option<&[u8]> {
        match &self.place {
            Place::Memory(body) => Some(body),
            Place::File(file) => file.all_checked(),
        }
    }

    /// Holds a table of bits against a new search. Checking each bit against its neighbours would take the same search, to
    /// learn the distance that the bit stands for.
    pub fn compare(&self, search: impl FnOnce(Sink<'_>) -> Result<(), Error>) -> Result<(), Error> {
        let (body, mut offset) = (self.bytes(0..self.header.length)?, 0);
        search(&mut |bits| {
            let wrong = bits.iter().zip(&body[offset..]).position(|(right, found)| right != found);
            let wrong = wrong.map(|byte| 8 * (offset + byte));
            offset += bits.len();
            wrong.map_or(Ok(()), |bit| Err(self.unsound(Fault::Value(bit))))
        })
    }

    #[cold]
    pub fn unsound(&self, fault: Fault) -> Error {
        let path = self.path().unwrap_or(Path::new("the table in memory")).to_owned();
        let Header { shape, kind, .. } = self.header;
        Error::Unsound { path, shape: Some(shape.wide()), metric: kind.metric(), fault }
    }
}
