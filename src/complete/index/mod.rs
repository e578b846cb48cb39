//! From a pair of boards to its slot in a table.
//!
//! A table holds the distances to a few *goals*, one for each place of the blank that symmetry
//! cannot fold onto another. A [`Lens`] reflects and relabels a pair so that its target is one of
//! them, and the Lehmer code of the start then names the slot.

mod cursor;
mod layout;
pub(crate) mod lehmer;
mod lens;
mod nibbles;
mod symmetry;

pub(crate) use cursor::Cursor;
pub(crate) use layout::Layout;
pub(crate) use lens::Lens;
pub(crate) use symmetry::Symmetry;

/// The most cells of a shape that has a complete table.
pub(crate) const MAX_TABLE_CELLS: usize = 12;
