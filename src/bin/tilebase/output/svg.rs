//! A solution drawn as an SVG picture, which also reads well when printed in grey.

use std::io::{self, Write};

use super::Frame;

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

/// Draws `frames` in rows. All the text is the program's own, so none needs escaping.
pub fn draw(out: &mut impl Write, frames: &[Frame]) -> io::Result<()> {
    let Some((first, last)) = frames.first().zip(frames.last()) else { return Ok(()) };
    let shape = first.board.shape();
    let (across, down) = (side(shape.cols()) + GAP, CAPTION + side(shape.rows()) + GAP);
    let columns = ((PAGE - GAP) / across).min(frames.len());
    let (width, height) = (GAP + columns * across, GAP + frames.len().div_ceil(columns) * down);
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" font-family="Helvetica, Arial, sans-serif" font-size="16" text-anchor="middle">"#
    )?;
    writeln!(out, "<title>A shortest solution from {} to {}</title>", first.board, last.board)?;
    writeln!(out, r#"<rect width="{width}" height="{height}" fill="{PAPER}"/>"#)?;
    for (index, frame) in frames.iter().enumerate() {
        let (x, y) = (GAP + index % columns * across, GAP + index / columns * down);
        writeln!(out, r#"<g transform="translate({x} {})">"#, y + CAPTION)?;
        draw_frame(out, frame)?;
        writeln!(out, "</g>")?;
    }
    writeln!(out, "</svg>")
}

/// Draws a board with its corner at the origin, and its caption above.
fn draw_frame(out: &mut impl Write, frame: &Frame) -> io::Result<()> {
    let shape = frame.board.shape();
    let (width, height) = (side(shape.cols()), side(shape.rows()));
    writeln!(out, r#"<text x="{}" y="-8" font-size="13" fill="{INK}">{}</text>"#, width / 2, frame.caption)?;
    writeln!(out, r#"<rect width="{width}" height="{height}" rx="6" fill="{TRAY}"/>"#)?;
    for (cell, tile) in frame.board.cells().iter().enumerate().filter(|&(_, &tile)| tile != 0) {
        let (x, y) = (RIM + cell % shape.cols() * PITCH, RIM + cell / shape.cols() * PITCH);
        let (face, ink) = if frame.moved == Some(cell) { (MOVED, PAPER) } else { (PAPER, INK) };
        write!(out, r#"<rect x="{x}" y="{y}" width="{TILE}" height="{TILE}" rx="4" fill="{face}"/>"#)?;
        writeln!(out, r#"<text x="{}" y="{}" fill="{ink}">{tile}</text>"#, x + TILE / 2, y + TILE * 7 / 10)?;
    }
    Ok(())
}

/// The length of a board's side that has this many cells.
const fn side(cells: usize) -> usize {
    2 * RIM + (cells - 1) * PITCH + TILE
}
