//! A solution as a row of boards, and as an SVG picture that also reads well when printed in grey.

use std::fmt::{self, Write};

use super::Notation;
use crate::puzzle::{Board, Metric, Move};

const TILE: usize = 30;
/// From one tile to the next.
const PITCH: usize = TILE + 2;
/// Around the tiles of a board.
const RIM: usize = 4;
const CAPTION: usize = 22;
/// Between boards, and around them all.
const GAP: usize = 18;
/// The widest picture, which fits across a page.
const PAGE: usize = 800;

const INK: &str = "#1f2937";
const TRAY: &str = "#cbd5e1";
const MOVED: &str = "#1d4ed8";
const PAPER: &str = "#ffffff";

/// The boards along a shortest solution. It displays as an SVG document, with each moved tile in blue.
///
/// ```
/// use tilebase::{Metric, Move, Notation, Picture};
///
/// let picture = Picture::new(&"1234567.8".parse()?, &[Move::Right], Notation::Words, Metric::Single);
/// assert!(picture.to_string().starts_with("<svg"));
/// assert_eq!(picture.frames()[1].0, "1. Right");
/// # Ok::<(), tilebase::ParseError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Picture {
    frames: Vec<(String, Board)>,
}

impl Picture {
    /// The picture of `steps`, played from `start` for as long as they can be, with a frame for each move.
    pub fn new(start: &Board, steps: &[Move], notation: Notation, metric: Metric) -> Self {
        let mut moves = (1..).zip(metric.moves(steps));
        let after = |(_, board): &(String, Board)| {
            let (number, steps): (usize, _) = moves.next()?;
            let next = steps.iter().try_fold(*board, |board, &step| board.moved(step))?;
            Some((format!("{number}. {}", notation.spell(board, steps)), next))
        };
        Self { frames: std::iter::successors(Some(("start".into(), *start)), after).collect() }
    }

    /// Each board, with its caption: `start`, or the move that led to it.
    pub fn frames(&self) -> &[(String, Board)] {
        &self.frames
    }
}

impl fmt::Display for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        draw(f, &self.frames)
    }
}

/// Draws `frames` in rows. All the text is the library's own, so none needs escaping.
fn draw(out: &mut impl Write, frames: &[(String, Board)]) -> fmt::Result {
    let Some(((_, first), (_, last))) = frames.first().zip(frames.last()) else { return Ok(()) };
    let shape = first.shape();
    let (across, down) = (side(shape.cols()) + GAP, CAPTION + side(shape.rows()) + GAP);
    let columns = ((PAGE - GAP) / across).min(frames.len());
    let (width, height) = (GAP + columns * across, GAP + frames.len().div_ceil(columns) * down);
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" font-family="Helvetica, Arial, sans-serif" font-size="16" text-anchor="middle">"#
    )?;
    writeln!(out, "<title>A shortest solution from {first} to {last}</title>")?;
    writeln!(out, r#"<rect width="{width}" height="{height}" fill="{PAPER}"/>"#)?;
    for (index, (caption, board)) in frames.iter().enumerate() {
        let (x, y) = (GAP + index % columns * across, GAP + index / columns * down);
        writeln!(out, r#"<g transform="translate({x} {})">"#, y + CAPTION)?;
        draw_frame(out, caption, board, &frames[index.saturating_sub(1)].1)?;
        writeln!(out, "</g>")?;
    }
    writeln!(out, "</svg>")
}

/// Draws a board with its corner at the origin, and its caption above.
fn draw_frame(out: &mut impl Write, caption: &str, board: &Board, before: &Board) -> fmt::Result {
    let shape = board.shape();
    let (width, height) = (side(shape.cols()), side(shape.rows()));
    writeln!(out, r#"<text x="{}" y="-8" font-size="13" fill="{INK}">{caption}</text>"#, width / 2)?;
    writeln!(out, r#"<rect width="{width}" height="{height}" rx="6" fill="{TRAY}"/>"#)?;
    for (cell, tile) in board.cells().iter().enumerate().filter(|&(_, &tile)| tile != 0) {
        let (x, y) = (RIM + cell % shape.cols() * PITCH, RIM + cell / shape.cols() * PITCH);
        let (face, ink) = if before.cells()[cell] != *tile { (MOVED, PAPER) } else { (PAPER, INK) };
        write!(out, r#"<rect x="{x}" y="{y}" width="{TILE}" height="{TILE}" rx="4" fill="{face}"/>"#)?;
        writeln!(out, r#"<text x="{}" y="{}" fill="{ink}">{tile}</text>"#, x + TILE / 2, y + TILE * 7 / 10)?;
    }
    Ok(())
}

/// The length of a board's side that has this many cells.
const fn side(cells: usize) -> usize {
    2 * RIM + (cells - 1) * PITCH + TILE
}
