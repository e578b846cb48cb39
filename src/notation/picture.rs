//! A solution as a row of boards, and as an SVG picture that also reads well when printed in grey.

use std::fmt::{self, Write};

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::Notation;
use crate::error::Error;
use crate::puzzle::{Board, Metric, Move};

/// The side of a tile of up to two digits.
const TILE: usize = 30;
/// The width of a digit, of the widest letter, and of an emoji or an ideograph.
const GLYPHS: [usize; 3] = [9, 16, 20];
/// Between tiles.
const SEAM: usize = 2;
/// Around the tiles of a board.
const RIM: usize = 4;
const CAPTION: usize = 22;
/// Between boards, and around them all.
const GAP: usize = 18;
/// The widest picture, which fits across a page, unless one board is wider.
const PAGE: usize = 800;
const MOST_FRAMES: usize = 1000;

const INK: &str = "#1f2937";
const TRAY: &str = "#cbd5e1";
const MOVED: &str = "#1d4ed8";
const PAPER: &str = "#ffffff";

/// The boards along a solution. It displays as an SVG document, with each moved tile in blue.
///
/// ```
/// use tilebase::{Metric, Move, Notation, Picture};
///
/// let picture = Picture::new(&"1234567.8".parse()?, &[Move::Right], Notation::Words, Metric::Single)?;
/// assert!(picture.to_string().starts_with("<svg"));
/// assert_eq!(picture.frames()[1].0, "1. Right");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Picture {
    frames: Vec<(String, Board)>,
    is_shortest: bool,
}

impl Picture {
    /// The picture of `steps`, played from `start` for as long as they can be, with a frame for each move.
    ///
    /// # Errors
    ///
    /// [`Error::Limit`] past 1,000 frames.
    pub fn new(start: &Board, steps: &[Move], notation: Notation, metric: Metric) -> Result<Self, Error> {
        if steps.len() >= MOST_FRAMES {
            let what = "frames for a picture, which are the start and one for each move";
            return Err(Error::Limit { most: MOST_FRAMES as u64, what });
        }
        let mut moves = (1..).zip(metric.moves(steps));
        let after = |(_, board): &(String, Board)| {
            let ((number, steps), mut next): ((usize, _), _) = (moves.next()?, board.clone());
            steps.iter().try_for_each(|&step| next.play(step).map(drop))?;
            Some((format!("{number}. {}", notation.spell(board, steps)), next))
        };
        let frames = std::iter::successors(Some(("start".into(), start.clone())), after).collect();
        Ok(Self { frames, is_shortest: true })
    }

    /// Whether its title calls the solution a shortest one, as it does by default.
    #[must_use]
    pub fn shortest(self, is_shortest: bool) -> Self {
        Self { is_shortest, ..self }
    }

    /// Whether the tile in a `cell` of a `frame` has just moved. One may take the place of another like it.
    #[doc(hidden)]
    pub fn has_moved(&self, frame: usize, cell: usize) -> bool {
        let shape = self.frames[frame].1.shape();
        let [from, to] = [frame.saturating_sub(1), frame].map(|frame| self.frames[frame].1.blank());
        cell != to && shape.apart(from, cell) + shape.apart(cell, to) == shape.apart(from, to)
    }

    /// Each board, with its caption: `start`, or the move that led to it.
    pub fn frames(&self) -> &[(String, Board)] {
        &self.frames
    }
}

impl fmt::Display for Picture {
    /// Draws the frames in rows.
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let frames = &self.frames;
        let Some(((_, first), (_, last))) = frames.first().zip(frames.last()) else { return Ok(()) };
        let [_, width, height] = lengths(first);
        let (across, down) = (width + GAP, CAPTION + height + GAP);
        let columns = ((PAGE - GAP) / across).clamp(1, frames.len());
        let (width, height) = (GAP + columns * across, GAP + frames.len().div_ceil(columns) * down);
        writeln!(
            out,
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" font-family="Helvetica, Arial, sans-serif" font-size="16" text-anchor="middle">"#
        )?;
        let [first, last] = [first, last].map(|board| escaped(&board.to_string()));
        let title = if self.is_shortest { "A shortest solution" } else { "A solution" };
        writeln!(out, "<title>{title} from {first} to {last}</title>")?;
        writeln!(out, r#"<rect width="{width}" height="{height}" fill="{PAPER}"/>"#)?;
        for (index, (caption, board)) in frames.iter().enumerate() {
            let (x, y) = (GAP + index % columns * across, GAP + index / columns * down);
            writeln!(out, r#"<g transform="translate({x} {})">"#, y + CAPTION)?;
            draw_frame(out, &escaped(caption), board, |cell| self.has_moved(index, cell))?;
            writeln!(out, "</g>")?;
        }
        writeln!(out, "</svg>")
    }
}

/// Draws a board with its corner at the origin, and its caption above.
fn draw_frame(
    out: &mut impl Write,
    caption: &str,
    board: &Board,
    has_moved: impl Fn(usize) -> bool,
) -> fmt::Result {
    let ([side, width, height], cols) = (lengths(board), board.shape().cols());
    writeln!(out, r#"<text x="{}" y="-8" font-size="13" fill="{INK}">{caption}</text>"#, width / 2)?;
    writeln!(out, r#"<rect width="{width}" height="{height}" rx="6" fill="{TRAY}"/>"#)?;
    for (cell, tile) in board.cells().enumerate().filter(|&(_, tile)| tile != 0) {
        let (x, y) = (RIM + cell % cols * (side + SEAM), RIM + cell / cols * (side + SEAM));
        let (face, ink) = if has_moved(cell) { (MOVED, PAPER) } else { (PAPER, INK) };
        write!(out, r#"<rect x="{x}" y="{y}" width="{side}" height="{side}" rx="4" fill="{face}"/>"#)?;
        let (x, y) = (x + side / 2, y + side / 2 + TILE / 5);
        writeln!(out, r#"<text x="{x}" y="{y}" fill="{ink}">{}</text>"#, escaped(&board.label(tile)))?;
    }
    Ok(())
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

/// The side of a tile, and the width and the height of the board.
fn lengths(board: &Board) -> [usize; 3] {
    let glyph = |c: &str| GLYPHS[if c.width() > 1 { 2 } else { usize::from(c.parse::<u8>().is_err()) }];
    let widths = board.cells().map(|tile| board.label(tile).graphemes(true).map(glyph).sum::<usize>());
    let (shape, side) = (board.shape(), TILE + widths.max().unwrap_or(0).saturating_sub(2 * GLYPHS[0]));
    let [width, height] = [shape.cols(), shape.rows()].map(|cells| 2 * RIM + cells * (side + SEAM) - SEAM);
    [side, width, height]
}
