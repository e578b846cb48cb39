//! What a user calls the tiles of a board.

use std::borrow::Cow;
use std::sync::Arc;

use super::{Board, Shape};

/// In a target: any tile. It also stands in for a blank that the target does not place.
pub(crate) const FREE: &str = "?";

/// By tile: the blank's, and then the others in ascending order.
pub(super) type Labels = Arc<[String]>;

impl Board {
    /// The board of these `labels`, in reading order, whose `blank` is in that cell.
    pub(crate) fn labelled(shape: Shape, labels: &[impl AsRef<str>], blank: usize) -> Self {
        let label = |cell: usize| labels[cell].as_ref();
        let mut cells: Vec<usize> = (0..labels.len()).filter(|&cell| cell != blank).collect();
        cells.sort_by_cached_key(|&cell| String::from_iter(gist(label(cell))));
        let (mut tiles, mut names) = (vec![0; labels.len()], vec![label(blank).to_owned()]);
        for alike in cells.chunk_by(|&one, &other| is_same_label(label(one), label(other))) {
            alike.iter().for_each(|&cell| tiles[cell] = names.len() as u16);
            names.push(label(alike[0]).into());
        }
        Self::wide(shape, tiles.into(), Some(names.into()))
    }

    /// Another board of the same labels, with `tile(cell)` in each cell.
    pub(crate) fn with_tiles(&self, tile: impl Fn(usize) -> u16) -> Self {
        Self::wide(self.shape(), (0..self.shape().cells()).map(tile).collect(), self.labels().cloned())
    }

    /// Whether it was [read with labels](crate::Reading).
    #[inline]
    pub fn is_labelled(&self) -> bool {
        self.labels().is_some()
    }

    /// What a tile is called, or the blank, which is 0. With no labels, that is its number, or `.`.
    pub fn label(&self, tile: u16) -> Cow<'_, str> {
        match self.labels().and_then(|labels| labels.get(usize::from(tile))) {
            Some(label) => label.into(),
            None if tile == 0 => ".".into(),
            None => tile.to_string().into(),
        }
    }

    /// The tile that has this `label`, or 0 if the blank has.
    pub(crate) fn tile_named(&self, label: &str) -> Option<u16> {
        let Some(labels) = self.labels() else {
            return label.parse().ok().filter(|&tile| usize::from(tile) < self.shape().cells());
        };
        let tile = labels[1..].binary_search_by(|known| gist(known).cmp(gist(label)));
        tile.ok().map(|place| place as u16 + 1).or(is_same_label(&labels[0], label).then_some(0))
    }
}

pub(crate) fn is_same_label(one: &str, other: &str) -> bool {
    gist(one).eq(gist(other))
}

/// An emoji is the same with or without the selector that asks for it in colour.
fn gist(label: &str) -> impl Iterator<Item = char> {
    label.chars().filter(|c| !matches!(c, '\u{FE0E}' | '\u{FE0F}'))
}
