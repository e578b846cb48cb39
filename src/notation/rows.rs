//! From rows of cells, wherever they came from, to a board.

use std::borrow::Cow;

use super::error::{Flaw, ParseError, quoted};
use super::label;
use super::word::is_placeholder;
use crate::puzzle::{Board, BoardError, FREE, Shape, is_same_label};

/// More than any board has, so that a side of 129 is named, yet a huge one is refused at once.
pub const MOST_CELLS: usize = 2 * Shape::MAX_SIDE * Shape::MAX_SIDE;

const MOST_FLOATS_TRIED: usize = 256;

/// The cells of a board, for [`Reading::board_of`](crate::Reading::board_of). A flat list is one row, and `None` is the blank.
pub type Rows<'a> = Vec<Vec<Option<Cow<'a, str>>>>;

pub(super) fn numbered(rows: &Rows<'_>, size: Option<Shape>) -> Result<Board, ParseError> {
    let tile = |cell: &Option<Cow<'_, str>>| match cell.as_deref() {
        None | Some("" | "-1") => Some(0),
        Some(word) => word.parse::<i64>().ok(),
    };
    // The grammar knows every other blank, and the rows that are written as one item.
    let parsed = || {
        let row = |row: &Vec<Option<Cow<'_, str>>>| {
            Vec::from_iter(row.iter().map(|cell| cell.as_deref().unwrap_or("."))).join(",")
        };
        Board::parse(Vec::from_iter(rows.iter().map(row)).join("/"), size)
    };
    let Some(tiles) = rows.iter().flatten().map(tile).collect::<Option<Vec<_>>>() else { return parsed() };
    let board = shape(rows, size).and_then(|shape| Board::new(shape, &tiles).map_err(Flaw::Board));
    board.or_else(|flaw| parsed().or(Err(flaw.into())))
}

pub(super) fn labelled(rows: &Rows<'_>, size: Option<Shape>, blank: Option<&str>) -> Result<Board, Flaw> {
    let named = blank.map(label::checked).transpose()?;
    let cells = rows.iter().flatten().map(|cell| label::checked(cell.as_deref().or(blank).unwrap_or(".")));
    let cells = cells.collect::<Result<Vec<_>, _>>()?;
    let (shape, blank) = (shape(rows, size)?, named.as_deref().map_or_else(|| usual_blank(&cells), Ok)?);
    // A frame writes a column as floats once it has a gap, and the tile 2 would then be two kinds.
    let wholes: Vec<&str> =
        cells.iter().filter_map(|cell| cell.strip_suffix(".0")).take(MOST_FLOATS_TRIED).collect();
    if cells.iter().any(|cell| wholes.contains(&&**cell)) {
        return Err(Flaw::Float);
    }
    let mut blanks = (0..cells.len()).filter(|&cell| is_same_label(&cells[cell], blank));
    match (blanks.next().or_else(|| cells.iter().position(|cell| cell == FREE)), blanks.count()) {
        (Some(cell), 0) => Ok(Board::labelled(shape, &cells, cell)),
        (first, more) => {
            Err(Flaw::Blanks { blank: quoted(blank.as_bytes()), found: first.iter().len() + more })
        }
    }
}

/// `.`, or else `0`, unless another cell looks as much like a blank. Beside free cells, a `0` is what its start makes it.
fn usual_blank(cells: &[Cow<'_, str>]) -> Result<&'static str, Flaw> {
    let count = |label: &str| cells.iter().filter(|cell| *cell == label).count();
    if count(".") + count(FREE) > 0 || count("0") == 0 {
        return Ok(".");
    }
    let words = cells.iter().filter(|cell| cell.parse::<u16>().is_err());
    let is_lone_word = words.clone().count() == 1;
    let is_rival = |word: &&Cow<'_, str>| match &***word {
        "_" | "*" | "-" | "-1" => count(word) == 1,
        word => is_placeholder(word.as_bytes()) || is_lone_word && word.eq_ignore_ascii_case("x"),
    };
    { words }.find(is_rival).map_or(Ok("0"), |rival| Err(Flaw::DoubtfulBlank(quoted(rival.as_bytes()))))
}

fn shape(rows: &Rows<'_>, size: Option<Shape>) -> Result<Shape, Flaw> {
    let cols = rows.first().ok_or(Flaw::Empty)?.len();
    if let Some(other) = rows.iter().map(Vec::len).find(|&other| other != cols) {
        return Err(Flaw::Ragged { first: cols, other });
    }
    let side = cols.isqrt().max(Shape::default().rows());
    let shape = match (rows.len(), size) {
        (1, Some(size)) => size,
        (1, None) => Shape::new(side, side).map_err(Flaw::Shape)?,
        (rows, _) => Shape::new(rows, cols).map_err(Flaw::Shape)?,
    };
    let misfit = Flaw::Board(BoardError::WrongLength { shape, found: cols });
    match size {
        Some(given) if given != shape => Err(Flaw::SizeConflict { marked: shape, given }),
        _ if rows.len() * cols == shape.cells() => Ok(shape),
        Some(_) => Err(misfit),
        None => Err(Flaw::NeedsSize(misfit.into())),
    }
}
