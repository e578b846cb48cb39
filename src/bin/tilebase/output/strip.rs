//! A solution drawn in text: boards side by side, with the moved tile in brackets.

use std::io::{self, Write};

use anstream::{AutoStream, ColorChoice};
use clap::builder::styling::{AnsiColor, Style};

use tilebase::{Board, Picture};
use unicode_width::UnicodeWidthStr;

const MOVED: Style = AnsiColor::Yellow.on_default().bold();
const GAP: usize = 2;

/// Draws `picture` for standard output, in as many bands as its width needs.
pub fn draw(out: &mut impl Write, picture: &Picture) -> io::Result<()> {
    let colour = AutoStream::choice(&io::stdout()) != ColorChoice::Never;
    let mark = if colour { MOVED } else { Style::new() };
    let frames = picture.frames();
    let widest = frames[0].1.cells().map(|tile| frames[0].1.label(tile).width()).max().unwrap_or(0);
    let (cols, padded) =
        (frames[0].1.shape().cols(), |text: &str, width: usize| " ".repeat(width - text.width()));
    let (inner, captions) = (cols * (widest + 2), frames.iter().map(|(caption, _)| caption.width()));
    let pitch = captions.fold(inner + 2, usize::max) + GAP;
    let drawing = |(frame, (caption, board)): (usize, &(String, Board))| {
        let cell = |(cell, tile): (usize, u16)| match (padded(&board.label(tile), widest), board.label(tile))
        {
            (pad, label) if picture.has_moved(frame, cell) => format!("{mark}[{pad}{label}]{mark:#}"),
            (pad, label) => format!(" {pad}{label} "),
        };
        let cells: Vec<String> = board.cells().enumerate().map(cell).collect();
        let rows = cells.chunks(cols).map(|row| format!("│{}│", row.concat()));
        let lines = [format!("┌{}┐", "─".repeat(inner))]
            .into_iter()
            .chain(rows)
            .chain([format!("└{}┘", "─".repeat(inner))]);
        let lines = lines.map(|line| line + &" ".repeat(pitch - inner - 2));
        [caption.clone() + &padded(caption, pitch)].into_iter().chain(lines).collect()
    };
    let drawings: Vec<Vec<String>> = frames.iter().enumerate().map(drawing).collect();
    for band in drawings.chunks(((super::width() + GAP) / pitch).max(1)) {
        writeln!(out)?;
        for row in 0..band[0].len() {
            writeln!(out, "{}", String::from_iter(band.iter().map(|lines| &*lines[row])).trim_end())?;
        }
    }
    Ok(())
}
