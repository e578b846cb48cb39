//! From the words of one board to its shape and cells.

use super::cell::{self, Cell};
use super::error::Flaw;
use super::word::{Gap, Word};
use crate::puzzle::{Board, BoardError, MAX_CELLS, Shape};

/// Some of the words of a text.
#[derive(Clone, Copy)]
pub(super) struct Span<'a> {
    pub symbols: &'a [u8],
    pub words: &'a [Word],
}

/// How the words of a span hold its cells.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    /// A word is a cell: `1 2 3`.
    Spaced,
    /// A word is a row or a board, and a symbol is a cell: `123`.
    Compact,
    /// Hyphens part the cells of a word: `1-2-3`.
    Hyphenated,
}

impl<'a> Span<'a> {
    pub fn board(self, size: Option<Shape>) -> Result<Board, Flaw> {
        self.read(size).map_err(|flaw| self.missing_blank(size).unwrap_or(flaw))
    }

    fn read(self, size: Option<Shape>) -> Result<Board, Flaw> {
        let is_misplaced = |gap: Gap| gap.has(Gap::OPENING) != gap.has(Gap::CLOSING) || gap.has(Gap::NESTED);
        if self.words.iter().skip(1).any(|word| is_misplaced(word.gap)) {
            return Err(Flaw::MisplacedBracket);
        }
        let (mut cells, mut count, mut is_mixed) = ([Cell::Blank; MAX_CELLS], 0, false);
        let mut breaks = Breaks::default();
        let form = self.form();
        self.for_each_cell(form, |gap, symbols| {
            match (Cell::read(symbols), cells.get_mut(count)) {
                (None, _) => is_mixed = true,
                (Some(cell), Some(place)) => *place = cell,
                (Some(_), None) => {}
            }
            breaks.note(count, gap, form);
            count += 1;
        });
        let shape = if is_mixed { Err(Flaw::MixedWords) } else { breaks.settled(count).shape(count, size) };
        match shape {
            Err(_) if self.words.iter().any(|word| word.is_empty()) => Err(Flaw::EmptyField),
            shape => cell::board(shape?, &cells[..count]),
        }
    }

    /// The number of cells, and of blanks among them, even where words of several forms are mixed.
    pub fn count(self) -> (usize, usize) {
        let (mut cells, mut blanks, mut sure_blanks) = (0, 0, 0);
        let is_distinct = |rows: &[Word]| {
            let symbols = &self.symbols[rows[0].start.into()..rows[1].end.into()];
            (1..symbols.len()).all(|at| !symbols[..at].contains(&symbols[at]))
        };
        // Two 2x2 boards, such as `02 13 03 12`, also look like four tiles.
        let is_pair = self.words.len() == 4
            && self.words.iter().all(|word| word.len() == 2)
            && self.words.chunks(2).all(is_distinct);
        let is_spaced = self.words_are_cells() && !is_pair;
        for word in self.words.chunks(1) {
            let word = Self { words: word, ..self };
            let form = match word.form() {
                Form::Compact if is_spaced && word.words[0].len() == 2 => Form::Spaced,
                form => form,
            };
            word.for_each_cell(form, |_, symbols| {
                cells += 1;
                let cell = Cell::read(symbols);
                blanks += usize::from(cell.is_some_and(|cell| cell.is_blank(false)));
                sure_blanks += usize::from(cell.is_some_and(|cell| cell.is_blank(true)));
            });
        }
        // No pair has more than two, so more letters than that are tiles.
        (cells, if blanks > 2 { sure_blanks } else { blanks })
    }

    pub fn marks_rows(self) -> bool {
        let (mut breaks, mut count, form) = (Breaks::default(), 0, self.form());
        self.for_each_cell(form, |gap, _| {
            breaks.note(count, gap, form);
            count += 1;
        });
        breaks.settled(count).marks != 0
    }

    /// So they are if any is one symbol, or if all are like `07` and `12`, as three rows cannot be.
    fn words_are_cells(self) -> bool {
        let is_like_tile =
            |&word: &Word| matches!(self.text(word), [first, _] if !(b'2'..=b'9').contains(first));
        self.words.iter().any(|word| word.len() <= 1)
            || self.words.len() > 2 && self.words.iter().all(is_like_tile)
    }

    /// A board has one blank, so two hyphens between other symbols cannot both be that.
    fn form(self) -> Form {
        let inner_hyphens = |word: &Word| match self.text(*word) {
            [_, inner @ .., _] => inner.iter().filter(|&&symbol| symbol == b'-').count(),
            _ => 0,
        };
        if self.words.iter().map(inner_hyphens).sum::<usize>() >= 2 {
            Form::Hyphenated
        } else if self.words_are_cells() {
            Form::Spaced
        } else {
            Form::Compact
        }
    }

    /// Visits each cell's symbols, with the gap before it if it begins a word.
    fn for_each_cell(self, form: Form, mut visit: impl FnMut(Option<Gap>, &'a [u8])) {
        for &word in self.words {
            let (mut gap, mut text) = (Some(word.gap), self.text(word));
            loop {
                // A cell may itself begin with a hyphen.
                let hyphen = || text.iter().skip(1).position(|&symbol| symbol == b'-').map(|at| at + 1);
                let (length, skipped) = match form {
                    Form::Spaced => (text.len(), 0),
                    Form::Compact => (1, 0),
                    Form::Hyphenated => {
                        hyphen().filter(|at| at + 1 < text.len()).map_or((text.len(), 0), |at| (at, 1))
                    }
                };
                visit(gap.take(), &text[..length]);
                text = &text[length + skipped..];
                if text.is_empty() {
                    break;
                }
            }
        }
    }

    fn text(self, word: Word) -> &'a [u8] {
        &self.symbols[word.start.into()..word.end.into()]
    }

    /// The flaw, if every tile is here and nothing else.
    fn missing_blank(self, size: Option<Shape>) -> Option<Flaw> {
        let is_row = |word: &Word| word.len() > 2;
        let form = if self.words.iter().any(is_row) && self.form() == Form::Spaced {
            Form::Compact
        } else {
            self.form()
        };
        let mut tiles = Vec::new();
        self.words.iter().all(|word| !word.is_empty()).then_some(())?;
        self.for_each_cell(form, |_, symbols| tiles.push(Cell::read(symbols)));
        let tiles =
            tiles.iter().map(|cell| if let Some(Cell::Tile(tile)) = cell { Some(*tile) } else { None });
        let mut tiles: Vec<u8> = tiles.collect::<Option<_>>()?;
        tiles.sort_unstable();
        let cells = tiles.len() + 1;
        let fits = size.map_or(cells == unmarked(cells, None).cells() || self.marks_rows(), |size| {
            cells == size.cells()
        });
        (fits && tiles.into_iter().map(usize::from).eq(1..cells)).then(|| match (self.words, form) {
            ([word], Form::Compact) => Flaw::LostBlank(String::from_utf8_lossy(self.text(*word)).into()),
            _ => Flaw::NoBlank,
        })
    }
}

/// Where rows end: bit `i` is the gap before cell `i`.
#[derive(Clone, Copy, Default)]
struct Breaks {
    /// Those that give the board its shape.
    marks: u128,
    /// Those that must fit it.
    lines: u128,
}

impl Breaks {
    fn note(&mut self, cell: usize, gap: Option<Gap>, form: Form) {
        match gap.filter(|_| cell > 0) {
            Some(gap) if form == Form::Compact || gap.has(Gap::ROW | Gap::LINE) => {
                self.marks |= u128::from(gap.has(Gap::ROW)) << cell.min(127);
                self.lines |= u128::from(gap.has(Gap::LINE) || form == Form::Compact) << cell.min(127);
            }
            _ => {}
        }
    }

    /// No row has just one cell, so what follows every cell merely separates cells.
    fn settled(mut self, cells: usize) -> Self {
        let is_everywhere = |breaks: u128| breaks.count_ones() as usize + 1 == cells;
        if is_everywhere(self.lines) {
            self.lines = 0;
        }
        if is_everywhere(self.marks | self.lines) {
            self.marks = 0;
        }
        self
    }

    /// The shape that so many cells fill exactly.
    fn shape(self, cells: usize, size: Option<Shape>) -> Result<Shape, Flaw> {
        let breaks = self.marks | self.lines;
        let cols = if breaks == 0 { None } else { Some(row_length(breaks, cells)?) };
        if let Some(cols) = cols.filter(|_| self.marks != 0) {
            let marked = Shape::new(cells / cols, cols).map_err(Flaw::Shape)?;
            return match size {
                _ if self.marks != breaks => Err(Flaw::MixedWords),
                Some(given) if given != marked => Err(Flaw::SizeConflict { marked, given }),
                _ => Ok(marked),
            };
        }
        let shape = size.unwrap_or(unmarked(cells, cols));
        if cells == shape.cells() && cols.is_none_or(|cols| cols == shape.cols()) {
            Ok(shape)
        } else {
            Err(misfit(cells, cols, size))
        }
    }
}

/// The shape meant by so many cells, perhaps in lines of `cols`, with no size and no marked rows.
const fn unmarked(cells: usize, cols: Option<usize>) -> Shape {
    if cells > 12 && !matches!(cols, Some(3)) { Shape::FIFTEEN_PUZZLE } else { Shape::EIGHT_PUZZLE }
}

/// The number of cells in each of the rows that `breaks` part.
fn row_length(mut breaks: u128, cells: usize) -> Result<usize, Flaw> {
    let (first, mut start) = (breaks.trailing_zeros() as usize, 0);
    while start < cells {
        let end = if breaks == 0 { cells } else { breaks.trailing_zeros() as usize };
        if end - start != first {
            return Err(Flaw::Ragged { first, other: end - start });
        }
        (start, breaks) = (end, breaks & breaks.wrapping_sub(1));
    }
    Ok(first)
}

/// Why `cells` cells, in rows of `cols` or in no rows, are not of the size expected.
fn misfit(cells: usize, cols: Option<usize>, size: Option<Shape>) -> Flaw {
    let shape = size.unwrap_or(unmarked(cells, cols));
    if cells > 12 {
        let square = Some(cells.isqrt()).filter(|side| side * side == cells);
        if let Some(Err(error)) = cols.or(square).map(|cols| Shape::new(cells / cols, cols)) {
            return Flaw::Shape(error);
        }
    }
    let flaw = match cols {
        Some(found) if found != shape.cols() => Flaw::RowLength { shape, found },
        _ => Flaw::Board(BoardError::WrongLength { shape, found: cells }),
    };
    let fits_another = matches!(cells, 4 | 6 | 8 | 10 | 12);
    if size.is_none() && fits_another { Flaw::NeedsSize(Box::new(flaw)) } else { flaw }
}
