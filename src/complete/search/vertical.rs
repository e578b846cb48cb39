//! Vertical moves, on ranks.
//!
//! On width w, the blank's move down rotates a *window* of w tiles in reading order. The tiles
//! before and after the window keep their Lehmer digits, and the window's new digits depend on
//! its old ones alone. So rank = (before × windows + window) × tail + after, and only `window`
//! changes.

use super::bitmap::{self, PAGE_BYTES, PAGE_TILES, Scratch};
use crate::complete::index::Layout;
use crate::complete::index::lehmer::{self, factorial};

/// What one vertical move does to the slots of a cell.
pub(super) enum Rotation {
    /// The window starts among the tiles that a page shares, so long runs of slots move together.
    Runs {
        run_bytes: usize,
        /// For each window after the move, the window before it.
        sources: Vec<usize>,
    },
    /// The window lies in the last tiles, so each page is shuffled within itself.
    Shuffle {
        /// The slot after the move, for each before it: where the page's own digits have an even
        /// sum, and where they have an odd one. Halving hides a digit that parity gives back.
        images: [Vec<u16>; 2],
        tiles: usize,
    },
}

impl Rotation {
    /// The blank's move down from `cell`, and its move back up.
    pub fn both_ways(layout: Layout, cell: usize) -> [Self; 2] {
        let (tiles, width) = (layout.tiles(), layout.shape.cols());
        let choices = tiles - cell;
        let tail = factorial(choices - width);
        let rotated = |rotate: fn(&mut [u8], usize)| -> Vec<usize> {
            let rotate_window = |window| {
                let (mut labels, _) = lehmer::decode(window, width, choices);
                rotate(&mut labels[..width], 1);
                lehmer::encode(labels.into_iter().take(width), choices).rank
            };
            (0..factorial(choices) / tail).map(rotate_window).collect()
        };
        let (down, up) = (rotated(<[u8]>::rotate_right), rotated(<[u8]>::rotate_left));
        if choices > PAGE_TILES {
            [up, down].map(|sources| Self::Runs { run_bytes: tail / 2 / 8, sources })
        } else {
            let odd = parities(tiles.min(PAGE_TILES));
            [down, up].map(|windows| Self::Shuffle { images: page_images(&windows, tail, &odd), tiles })
        }
    }

    /// Gathers the boards of one page that the move reaches from `from`, whose parity is `odd`.
    #[inline]
    pub fn pull(&self, from: &[u8], odd: bool, page: usize, reached: &mut Scratch) {
        match *self {
            Self::Runs { run_bytes, ref sources } => {
                let piece = run_bytes.min(PAGE_BYTES);
                for offset in (0..PAGE_BYTES).step_by(piece) {
                    let byte = page * PAGE_BYTES + offset;
                    let window = byte / run_bytes % sources.len();
                    let source = byte + sources[window] * run_bytes - window * run_bytes;
                    reached.merge(offset, &from[source..source + piece]);
                }
            }
            Self::Shuffle { ref images, tiles } => {
                let (_, page_is_odd) = lehmer::decode(page, tiles.saturating_sub(PAGE_TILES), tiles);
                let images = images[usize::from(odd != page_is_odd)].as_slice();
                bitmap::for_each_one(bitmap::page(from, page), |slot| reached.set(images[slot]));
            }
        }
    }
}

/// For each rank of so many tiles, whether its digits have an odd sum.
fn parities(tiles: usize) -> Vec<bool> {
    (2..=tiles).fold(vec![false], |tails, radix| {
        let flipped: Vec<bool> = tails.iter().map(|odd| !odd).collect();
        [tails.as_slice(), &flipped].into_iter().cycle().take(radix).collect::<Vec<_>>().concat()
    })
}

fn page_images(windows: &[usize], tail: usize, odd: &[bool]) -> [Vec<u16>; 2] {
    let mut images = [vec![0; odd.len() / 2], vec![0; odd.len() / 2]];
    for before in (0..odd.len()).step_by(windows.len() * tail) {
        for (window, image) in windows.iter().enumerate() {
            for after in before..before + tail {
                let rank = after + window * tail;
                images[usize::from(odd[rank])][rank / 2] = ((after + image * tail) / 2) as u16;
            }
        }
    }
    images
}
