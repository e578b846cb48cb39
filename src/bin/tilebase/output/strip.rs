//! A solution drawn in text: boards side by side, with the moved tile in brackets.

use std::io::{self, Write};

use anstream::{AutoStream, ColorChoice};
use clap::builder::styling::{AnsiColor, Style};

use tilebase::{Board, Picture};

const MOVED: Style = AnsiColor::Yellow.on_default().bold();
const GAP: usize = 2;

/// Draws `picture` for standard output, in as many bands as its width needs.
pub fn draw(out: &mut impl Write, picture: &Picture) -> io::Result<()> {
    let colour = AutoStream::choice(&io::stdout()) != ColorChoice::Never;
    let mark = if colour { MOVED } else { Style::new() };
    let frames = picture.frames();
    let drawings: Vec<Drawing> = (frames.iter().zip(frames.iter().take(1).chain(frames)))
        .map(|((caption, board), (_, before))| Drawing::new(caption, [board, before], mark))
        .collect();
    let pitch = drawings.iter().map(Drawing::width).max().unwrap_or(0) + GAP;
    for band in drawings.chunks(((super::width() + GAP) / pitch).max(1)) {
        writeln!(out)?;
        let captions: String = band.iter().map(|drawing| format!("{:pitch$}", drawing.caption)).collect();
        writeln!(out, "{}", captions.trim_end())?;
        let gap = " ".repeat(pitch - band[0].box_width);
        for row in 0..band[0].lines.len() {
            let lines: Vec<&str> = band.iter().map(|drawing| drawing.lines[row].as_str()).collect();
            writeln!(out, "{}", lines.join(&gap))?;
        }
    }
    Ok(())
}

/// One board in its box.
struct Drawing<'a> {
    caption: &'a str,
    lines: Vec<String>,
    /// The columns that each line takes, whatever colour codes it holds.
    box_width: usize,
}

impl<'a> Drawing<'a> {
    fn new(caption: &'a str, [board, before]: [&Board; 2], mark: Style) -> Self {
        let size = board.shape();
        let digits = board.cells().map(|tile| board.label(tile).chars().count()).max().unwrap_or(0);
        let cell = |(tile, former): (u16, u16)| match tile {
            1.. if former != tile => format!("{mark}[{:>digits$}]{mark:#}", board.label(tile)),
            _ => format!(" {:>digits$} ", board.label(tile)),
        };
        let cells: Vec<String> = board.cells().zip(before.cells()).map(cell).collect();
        let inner = size.cols() * (digits + 2);
        let mut lines = vec![format!("┌{}┐", "─".repeat(inner))];
        lines.extend(cells.chunks(size.cols()).map(|row| format!("│{}│", row.concat())));
        lines.push(format!("└{}┘", "─".repeat(inner)));
        Self { caption, lines, box_width: inner + 2 }
    }

    fn width(&self) -> usize {
        self.box_width.max(self.caption.chars().count())
    }
}
