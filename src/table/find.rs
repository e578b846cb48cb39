//! Where a table comes from: the library, a search, a file, or the table folder.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::{Contents, Table};
use crate::complete::Complete;
use crate::error::Error;
use crate::puzzle::{Metric, Shape};
use crate::search::Tracks;
use crate::search::patterns::Patterns;
use crate::store::{Header, Kind, Store, folder};

/// A table of up to so many cells is searched in a moment, so none is ever missing.
const MOST_CELLS_UNASKED: usize = 10;

/// What a table is for: a [`Shape`], with single moves, or a shape and a [`Metric`] as a tuple.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    shape: Shape,
    metric: Metric,
}

impl From<Shape> for Puzzle {
    fn from(shape: Shape) -> Self {
        Self { shape, metric: Metric::Single }
    }
}

impl From<(Shape, Metric)> for Puzzle {
    fn from((shape, metric): (Shape, Metric)) -> Self {
        Self { shape, metric }
    }
}

impl Puzzle {
    /// That of its table.
    pub(super) const fn kind(self) -> Result<Kind, Error> {
        match self {
            Self { shape, metric: Metric::Single } if shape.has_complete_table() => Ok(Kind::Complete),
            Self { shape, .. } if shape.has_complete_table() => Ok(Kind::MultiTile),
            Self { shape: Shape::FIFTEEN_PUZZLE, metric: Metric::Multi } if Tracks::ARE_SERVED => {
                Ok(Kind::Tracks)
            }
            Self { shape, metric: Metric::Multi } => Err(Error::SingleOnly { shape }),
            Self { shape, .. } if shape.has_table() => Ok(Kind::Patterns),
            Self { shape, .. } => Err(Error::TooLarge { shape }),
        }
    }

    /// That of the file that is generated for it.
    pub(super) fn header(self) -> Result<Header, Error> {
        Ok(match self.kind()? {
            Kind::Patterns => Patterns::header(self.shape),
            Kind::Tracks => Tracks::HEADER,
            Kind::Complete | Kind::MultiTile => Complete::header(self.shape, self.metric),
        })
    }

    fn path(self) -> Result<PathBuf, Error> {
        self.kind().and_then(|_| folder::path_of(self.shape, self.metric))
    }

    /// The error for a job that needs its table, where there is none.
    pub(super) fn missing(self) -> Error {
        let Self { shape, metric } = self;
        let missing = self.header().and_then(|header| {
            if cfg!(target_family = "wasm") {
                let what = "cells for this job in WebAssembly: a 12-cell table takes up to a gigabyte, so use the program";
                return Err(Error::Limit { most: 10, what });
            }
            Ok(Error::Missing { shape, metric, path: self.path()?, bytes: header.file_length() })
        });
        missing.unwrap_or_else(|error| error)
    }
}

impl Table {
    /// The table that is built into the library, for shapes of up to 9 cells, and for 4x4 in single moves, where it
    /// gives the same answers as a generated one, more slowly.
    pub fn embedded(puzzle: impl Into<Puzzle>) -> Option<Self> {
        let puzzle = puzzle.into();
        let contents = match puzzle.kind().ok()? {
            Kind::Patterns if puzzle.shape == Shape::FIFTEEN_PUZZLE => {
                Contents::Patterns(Patterns::embedded())
            }
            _ => Contents::Complete(Complete::embedded(puzzle.shape, puzzle.metric)?),
        };
        Some(Self { contents })
    }

    /// Searches the whole shape now, on all cores, and keeps the table in memory: nearly 1 GB
    /// for 3x4. To keep it on disk, use a [`Generator`](crate::Generator).
    ///
    /// # Errors
    ///
    /// [`Error::TooLarge`] or [`Error::SingleOnly`] if there is no such table.
    pub fn generate(puzzle: impl Into<Puzzle>) -> Result<Self, Error> {
        let puzzle = puzzle.into();
        let contents = match puzzle.kind()? {
            Kind::Patterns => Contents::Patterns(Patterns::generate(puzzle.shape)),
            Kind::Tracks => Contents::Tracks(Tracks::generate()?),
            _ => Contents::Complete(Complete::generate(puzzle.shape, puzzle.metric)),
        };
        Ok(Self { contents })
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
            Puzzle { shape, metric: kind.metric() }.header().ok().filter(|header| header.kind == kind)
        };
        let store = Store::open(path.as_ref(), expected)?;
        let contents = match store.header().kind {
            kind if kind.metric() != metric => {
                return Err(Error::WrongMetric { path: path.as_ref().into(), table: kind.metric() });
            }
            Kind::Patterns => Contents::Patterns(Patterns::new(store)),
            Kind::Tracks => Contents::Tracks(Tracks::new(store)),
            Kind::Complete | Kind::MultiTile => Contents::Complete(Complete::new(store)),
        };
        Ok(Self { contents })
    }

    /// The table at [`Table::default_path`] if there is one, and else the embedded one. One of 10 cells is searched
    /// now if need be, which takes a moment and writes nothing.
    ///
    /// # Errors
    ///
    /// [`Error::Missing`] if there is none, [`Error::WrongTable`] if the file is for another shape, and those of
    /// [`Table::generate`] and [`Table::open`].
    pub fn find(puzzle: impl Into<Puzzle>) -> Result<Self, Error> {
        let puzzle = puzzle.into();
        Self::at_hand(puzzle)?.ok_or_else(|| puzzle.missing())
    }

    pub(super) fn at_hand(puzzle @ Puzzle { shape, metric }: Puzzle) -> Result<Option<Self>, Error> {
        // WebAssembly has no files.
        let path = puzzle.kind().map(|_| puzzle.path())?.ok().filter(|_| !cfg!(target_family = "wasm"));
        match path.map(|path| Self::open_with(path, metric)) {
            Some(Ok(table)) => return table.contents_of(shape).map(drop).map(|()| Some(table)),
            // A folder that this user may not enter, as under a judge, holds no table of theirs.
            Some(Err(Error::Read { path, source }))
                if source.kind() == ErrorKind::NotFound || !path.exists() => {}
            // A file in the folder that no longer looks like a table is still meant for this shape.
            Some(Err(Error::Unsound { path, shape: None, fault, .. })) => {
                return Err(Error::Unsound { path, shape: Some(shape), metric, fault });
            }
            Some(Err(error)) => return Err(error),
            None => {}
        }
        if puzzle == Shape::FIFTEEN_PUZZLE.into() {
            crate::memory::ensure_available(Patterns::embedded_memory())?;
        }
        match Self::embedded(puzzle) {
            None if shape.cells() <= MOST_CELLS_UNASKED => Self::generate(puzzle).map(Some),
            embedded => Ok(embedded),
        }
    }

    /// Where a generated table belongs: in `$TILEBASE_DIR` if that is set, and else under `tilebase` in the user's
    /// cache folder.
    ///
    /// # Errors
    ///
    /// [`Error::NoFolder`] if the variable is not set and the user has no home, and those of [`Table::generate`].
    pub fn default_path(puzzle: impl Into<Puzzle>) -> Result<PathBuf, Error> {
        puzzle.into().path()
    }
}
