//! One board or one pair, from a field that someone has typed or pasted into.

use super::cursor::Cursor;
use super::error::{Cause, Halt};
use super::options::{Lone, Notes, Options};
use super::pairing::Record;
use super::reader::TextReader;
use super::slip::slip;
use crate::{Board, BoardText, Reading, Shape};

type Pasted = (Board, Option<Board>);

/// The first board of `text`, and its target if it has another. They have the `likely` shape if they fit it. The error
/// is in words that name no option, and nothing that only a file has.
pub fn read_pasted(text: &str, likely: Option<Shape>) -> Result<Pasted, String> {
    // `13524678` also fits 2x4, with 8 for the blank, which is too much to guess.
    let likely = likely.filter(|_| !Board::parse(text, None).is_err_and(|error| error.has_lost_blank()));
    let is_meant = BoardText::new(text.as_bytes()).is_ok_and(|cells| {
        !cells.marks_rows()
            && text.trim().lines().count() == 1
            && likely.map(Shape::cells) == Some(cells.cells())
    });
    let unsized_read = |fault: String| read(text, None).map_err(|other| if is_meant { fault } else { other });
    read(text, likely).or_else(unsized_read).map_err(|fault| slip(text, likely).unwrap_or(fault))
}

fn read(text: &str, size: Option<Shape>) -> Result<Pasted, String> {
    let options = Options {
        reading: &Reading { size, ..Reading::default() },
        blank: Default::default(),
        target: None,
        pairs: true,
        lone: Lone::Itself,
        skip_headings: false,
        has_skipped_lines: false,
        notes: &Unheard,
    };
    let (mut reader, mut cursor) = (TextReader::default(), Cursor::over(text.as_bytes(), 1));
    let mut read =
        || reader.read(&mut cursor, &options, None).map_err(|halt| in_plain_words(&halt, text, size));
    let Record { start, target, .. } = read()?.ok_or("there is no board here")?;
    match read()? {
        Some(_) => Err("there are more than two boards here".into()),
        None => Ok((start, Some(target).filter(|_| !reader.pairing.ended_alone))),
    }
}

/// Any cause that is about counts, titles or records gives way to what is wrong with `text` as one board.
fn in_plain_words(halt: &Halt, text: &str, size: Option<Shape>) -> String {
    let (Halt::Spoiled(problem) | Halt::Stop(problem)) = halt else { unreachable!("all the text is there") };
    match (problem.cause(), Board::parse(text, size)) {
        (Some(Cause::Board(error)), _) => error.to_string(),
        (Some(Cause::Size(error)), _) => error.to_string(),
        (Some(Cause::UnsizedGrid { rows, cols }), _) => {
            format!(
                "this grid may have lost a row: if not, put its size on a line above it, as in {rows} {cols}"
            )
        }
        (_, Err(error)) => error.to_string(),
        (_, Ok(_)) => {
            "this may be more than one board: write it on one line, with a slash between rows".into()
        }
    }
}

/// Whoever pastes a board sees how it has been read.
struct Unheard;

impl Notes for Unheard {
    fn note(&self, _: u64, _: &str) {}
}
