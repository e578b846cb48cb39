//! Why some numbers are no shape or no board, or two boards no pair.

use super::Shape;

/// Why rows and columns make no [`Shape`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ShapeError {
    /// A side is shorter than 2.
    #[error("{rows}x{cols} is too small: a board has at least 2 rows and 2 columns")]
    TooNarrow {
        /// The rows asked for.
        rows: usize,
        /// The columns asked for.
        cols: usize,
    },
    /// A side is longer than [`Shape::MAX_SIDE`].
    #[error("{rows}x{cols} is too large: the limit is {most} rows and {most} columns", most = Shape::MAX_SIDE)]
    TooLarge {
        /// The rows asked for.
        rows: usize,
        /// The columns asked for.
        cols: usize,
    },
}

/// Why some cells make no [`Board`](super::Board).
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// The cells do not fill the shape.
    #[error("a {shape} board has {} cells, but this has {found}", shape.cells())]
    WrongLength {
        /// The shape to fill.
        shape: Shape,
        /// The number of cells given.
        found: usize,
    },
    /// A tile's number is outside those of the shape.
    #[error("there is no tile {tile}: a {shape} board has 1 to {} and a blank", shape.cells() - 1)]
    NoSuchTile {
        /// The shape to fill.
        shape: Shape,
        /// The number given.
        tile: i64,
    },
    /// One tile stands in the place of another. Either may be 0, the blank.
    #[error("{} appears twice and {} is missing", tile_name((*tile).into(), "tile "), tile_name((*missing).into(), ""))]
    Repeated {
        /// The first tile that appears again.
        tile: u16,
        /// The lowest tile that does not appear.
        missing: u16,
    },
}

impl BoardError {
    /// What is wrong, unless `cells` has each tile of `shape` once.
    #[inline(never)]
    pub(super) fn find(shape: Shape, cells: &[impl Copy + Into<i64>]) -> Option<Self> {
        let mut tiles = cells.iter().map(|&tile| tile.into());
        if cells.len() != shape.cells() {
            return Some(Self::WrongLength { shape, found: cells.len() });
        } else if let Some(tile) = tiles.clone().find(|tile| !(0..cells.len() as i64).contains(tile)) {
            return Some(Self::NoSuchTile { shape, tile });
        }
        let mut is_seen = vec![false; cells.len()];
        let again = tiles.find(|&tile| std::mem::replace(&mut is_seen[tile as usize], true))?;
        tiles.for_each(|tile| is_seen[tile as usize] = true);
        Some(Self::Repeated {
            tile: again as u16,
            missing: is_seen.iter().position(|is_seen| !is_seen)? as u16,
        })
    }
}

/// Why two boards that have labels make no pair.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LabelError {
    /// The start has a free cell.
    #[error("only a target may have ?, which stands for any tile")]
    FreeStart,
    /// The target of a scramble has one.
    #[error(
        "a target with ? does not say which tiles to scramble: give a tile for each cell, and ask for distances afterwards"
    )]
    FreeScramble,
    /// A scramble asks for unsolvable boards, and there are none.
    #[error("where two tiles are alike, every board is solvable")]
    AllSolvable,
    /// The target asks for more tiles of some label than there are.
    #[error("the start has {} of the tile \"{label}\", but the target has {}", counts[0], counts[1])]
    OtherTiles {
        /// That label.
        label: String,
        /// How many the start has, and how many the target.
        counts: [usize; 2],
    },
}

/// For a message: the blank, or the number after the word for its `kind`.
pub(crate) fn tile_name(tile: usize, kind: &str) -> String {
    if tile == 0 { "the blank".into() } else { format!("{kind}{tile}") }
}
