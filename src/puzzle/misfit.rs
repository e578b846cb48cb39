//! Why some cells are no board.

use std::fmt;

use super::{Shape, Size};

/// Why some cells make no [`Board`](crate::Board).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BoardError {
    /// The cells do not fill the shape.
    WrongLength {
        /// The shape to fill.
        shape: Shape,
        /// The number of cells given.
        found: usize,
    },
    /// A tile's number is too high for the shape.
    NoSuchTile {
        /// The shape to fill.
        shape: Shape,
        /// The number given.
        tile: u8,
    },
    /// One tile stands in the place of another. Either may be 0, the blank.
    Repeated {
        /// The first tile that appears again.
        tile: u8,
        /// The lowest tile that does not appear.
        missing: u8,
    },
}

/// Why some cells make no [`Grid`](super::Grid). It displays as a [`BoardError`] does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GridError(pub(crate) Misfit);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Misfit {
    WrongLength { size: Size, found: usize },
    NoSuchTile { size: Size, tile: u16 },
    Repeated { tile: u16, missing: u16 },
}

impl Misfit {
    /// What is wrong, unless `cells` has each tile of `size` once.
    pub fn find(size: Size, cells: &[u16]) -> Option<Self> {
        if cells.len() != size.cells() {
            return Some(Self::WrongLength { size, found: cells.len() });
        }
        if let Some(&tile) = cells.iter().find(|&&tile| usize::from(tile) >= cells.len()) {
            return Some(Self::NoSuchTile { size, tile });
        }
        let (mut is_seen, mut again) = (vec![false; cells.len()], None);
        for &tile in cells {
            again = again.or(std::mem::replace(&mut is_seen[usize::from(tile)], true).then_some(tile));
        }
        Some(Self::Repeated { tile: again?, missing: is_seen.iter().position(|is_seen| !is_seen)? as u16 })
    }
}

impl BoardError {
    /// The fault in cells that are no board.
    #[cold]
    pub(super) fn diagnose(shape: Shape, cells: &[u8]) -> Self {
        let wide: Vec<u16> = cells.iter().take(shape.cells() + 1).map(|&tile| tile.into()).collect();
        match Misfit::find(shape.into(), &wide) {
            Some(Misfit::NoSuchTile { tile, .. }) => Self::NoSuchTile { shape, tile: tile as u8 },
            Some(Misfit::Repeated { tile, missing }) => {
                Self::Repeated { tile: tile as u8, missing: missing as u8 }
            }
            _ => Self::WrongLength { shape, found: cells.len() },
        }
    }
}

impl fmt::Display for BoardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let misfit = match *self {
            Self::WrongLength { shape, found } => Misfit::WrongLength { size: shape.into(), found },
            Self::NoSuchTile { shape, tile } => Misfit::NoSuchTile { size: shape.into(), tile: tile.into() },
            Self::Repeated { tile, missing } => {
                Misfit::Repeated { tile: tile.into(), missing: missing.into() }
            }
        };
        misfit.fmt(f)
    }
}

impl fmt::Display for GridError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Display for Misfit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::WrongLength { size, found } => {
                write!(f, "a {size} board has {} cells, but this has {found}", size.cells())
            }
            Self::NoSuchTile { size, tile } => {
                write!(f, "there is no tile {tile}: a {size} board has 1 to {} and a blank", size.cells() - 1)
            }
            Self::Repeated { tile: 0, missing } => {
                write!(f, "the blank appears twice and {missing} is missing")
            }
            Self::Repeated { tile, missing: 0 } => {
                write!(f, "tile {tile} appears twice and the blank is missing")
            }
            Self::Repeated { tile, missing } => {
                write!(f, "tile {tile} appears twice and {missing} is missing")
            }
        }
    }
}

impl std::error::Error for BoardError {}

impl std::error::Error for GridError {}
