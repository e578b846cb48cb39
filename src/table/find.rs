//! Where a table comes from: the library, a search, a file, or the table folder.
//!
//! The constructors that take no [`Metric`] are for single moves, and never give another kind.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::Table;
use crate::complete::Complete;
use crate::error::Error;
use crate::patterns::Patterns;
use crate::puzzle::{Metric, Shape};
use crate::solve::Engine;
use crate::store::{Header, Kind, Store, folder};

/// The header of the file that is generated for `shape`.
pub(super) fn header_of(shape: Shape, metric: Metric) -> Result<Header, Error> {
    match (shape, metric) {
        (Shape::FIFTEEN_PUZZLE, Metric::Single) => Ok(Patterns::header()),
        (Shape::FIFTEEN_PUZZLE, _) => Err(Error::SingleOnly { shape }),
        _ if !shape.has_table() => Err(Error::TooLarge { shape }),
        _ => Ok(Complete::header(shape, metric)),
    }
}

impl Table {
    /// The table that is built into the library, for shapes of up to 9 cells and for 4x4, where it
    /// gives the same answers as a generated one, more slowly.
    pub fn embedded(shape: Shape) -> Option<Self> {
        Self::embedded_with(shape, Metric::Single)
    }

    /// As [`embedded`](Self::embedded), in either metric. 4x4 has only the single one.
    pub fn embedded_with(shape: Shape, metric: Metric) -> Option<Self> {
        let engine = match header_of(shape, metric).ok()?.kind {
            Kind::Patterns => Engine::Patterns(Patterns::embedded()),
            Kind::Complete | Kind::MultiTile => Engine::Complete(Complete::embedded(shape, metric)?),
        };
        Some(Self { engine })
    }

    /// Searches the whole shape now, on all cores, and keeps the table in memory: nearly 1 GB
    /// for 3x4. To keep it on disk, use a [`Generator`](crate::Generator).
    pub fn generate(shape: Shape) -> Self {
        Self::generate_with(shape, Metric::Single).expect("every shape has the single metric")
    }

    /// As [`generate`](Self::generate), in either metric.
    ///
    /// # Errors
    ///
    /// [`Error::SingleOnly`] for the multi-tile metric on 4x4.
    pub fn generate_with(shape: Shape, metric: Metric) -> Result<Self, Error> {
        let engine = match header_of(shape, metric)?.kind {
            Kind::Patterns => Engine::Patterns(Patterns::generate()),
            Kind::Complete | Kind::MultiTile => Engine::Complete(Complete::generate(shape, metric)),
        };
        Ok(Self { engine })
    }

    /// Maps a table file. This reads only its header and index: each block of distances is
    /// checked against its checksum the first time that it is used.
    ///
    /// While it is open, the file may be removed, or replaced by a rename as [`Generator`](crate::Generator)
    /// does. It must not be changed in place: the system ends a process whose mapped file is cut short.
    ///
    /// # Errors
    ///
    /// [`Error::Read`] if the file cannot be read, [`Error::Unsound`] if it is no whole table, and
    /// [`Error::WrongMetric`] if it is a multi-tile one.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, Error> {
        Self::open_with(path, Metric::Single)
    }

    /// As [`open`](Self::open), for a table of this metric.
    ///
    /// # Errors
    ///
    /// The same, with [`Error::WrongMetric`] for a table of the other.
    pub fn open_with(path: impl AsRef<Path>, metric: Metric) -> Result<Self, Error> {
        let expected = |kind: Kind, shape: Shape| {
            header_of(shape, kind.metric()).ok().filter(|header| header.kind == kind)
        };
        let store = Store::open(path.as_ref(), expected)?;
        let engine = match store.header().kind {
            kind if kind.metric() != metric => {
                return Err(Error::WrongMetric { path: path.as_ref().into(), table: kind.metric() });
            }
            Kind::Patterns => Engine::Patterns(Patterns::new(store)),
            Kind::Complete | Kind::MultiTile => Engine::Complete(Complete::new(store)),
        };
        Ok(Self { engine })
    }

    /// The table at [`Table::default_path`] if there is one, and else the embedded one.
    ///
    /// # Errors
    ///
    /// [`Error::Missing`] if there is neither, [`Error::WrongTable`] if the file is for another
    /// shape, and those of [`Table::open`].
    pub fn find(shape: Shape) -> Result<Self, Error> {
        Self::find_with(shape, Metric::Single)
    }

    /// As [`find`](Self::find), in either metric. WebAssembly has no files, so there it gives the embedded
    /// table, which for 2x5 too is searched when it is first needed.
    ///
    /// # Errors
    ///
    /// Also [`Error::SingleOnly`] for the multi-tile metric on 4x4.
    pub fn find_with(shape: Shape, metric: Metric) -> Result<Self, Error> {
        let header = header_of(shape, metric)?;
        if cfg!(target_family = "wasm") {
            let what = "cells, or 4x4, in WebAssembly: a 12-cell table takes up to a gigabyte, so use the program for those";
            return Self::embedded_with(shape, metric).ok_or(Error::Limit { most: 10, what });
        }
        let absent = match folder::path_of(&header).and_then(|path| Self::open_with(path, metric)) {
            Ok(table) => return table.engine_of(shape).map(drop).map(|()| table),
            Err(Error::Read { path, source })
                if matches!(source.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
            {
                Error::Missing { shape, metric, path, bytes: header.file_length() }
            }
            // A folder that this user may not enter, as under a judge, holds no table of theirs.
            Err(Error::Read { path, source }) if !path.exists() => Error::Read { path, source },
            Err(Error::NoFolder) => Error::NoFolder,
            // A file in the folder that no longer looks like a table is still meant for this shape.
            Err(Error::Unsound { path, shape: None, fault, .. }) => {
                return Err(Error::Unsound { path, shape: Some(shape), metric, fault });
            }
            Err(error) => return Err(error),
        };
        Self::embedded_with(shape, metric).ok_or(absent)
    }

    /// Where the generated table of a shape belongs: in `$TILEBASE_DIR` if that is set, and else
    /// under `tilebase` in the user's cache folder.
    ///
    /// # Errors
    ///
    /// [`Error::NoFolder`] if the variable is not set and the user has no home.
    pub fn default_path(shape: Shape) -> Result<PathBuf, Error> {
        Self::default_path_with(shape, Metric::Single)
    }

    /// As [`default_path`](Self::default_path), in either metric. Each has a name of its own.
    ///
    /// # Errors
    ///
    /// Also [`Error::SingleOnly`] for the multi-tile metric on 4x4.
    pub fn default_path_with(shape: Shape, metric: Metric) -> Result<PathBuf, Error> {
        folder::path_of(&header_of(shape, metric)?)
    }
}
