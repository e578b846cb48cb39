//! One board or one pair, from a field that someone has typed or pasted into.

use super::cursor::Cursor;
use super::error::Halt;
use super::options::{Lone, Notes, Options};
use super::pairing::Record;
use super::reader::TextReader;
use crate::{Board, Shape};

/// The first board of `text`, and its target if it has another. The error is in words that name no option.
pub fn read_pasted(text: &str, size: Option<Shape>) -> Result<(Board, Option<Board>), String> {
    let options = Options {
        size,
        blank: Default::default(),
        target: None,
        pairs: true,
        lone: Lone::Itself,
        skip_headings: false,
        has_skipped_lines: false,
        notes: &Unheard,
    };
    let (mut reader, mut cursor) = (TextReader::default(), Cursor::over(text.as_bytes(), 1));
    let mut read = || {
        reader.read(&mut cursor, &options, None).map_err(|halt| match halt {
            Halt::Spoiled(problem) | Halt::Stop(problem) => problem.in_plain_words(),
            Halt::Starved => unreachable!("all the text is there"),
        })
    };
    let Record { start, target, .. } = read()?.ok_or("there is no board here")?;
    match read()? {
        Some(_) => Err("there are more than two boards here".into()),
        None => Ok((start, Some(target).filter(|_| !reader.ended_alone()))),
    }
}

/// Whoever pastes a board sees how it has been read.
struct Unheard;

impl Notes for Unheard {
    fn note(&self, _: u64, _: &str) {}
}
