//! From the words of one board to its size and cells.

use smallvec::SmallVec;

use super::breaks::{Breaks, unmarked};
use super::cell::{self, Cell};
use super::error::Flaw;
use super::word::{Gap, Word};
use crate::puzzle::{Board, BoardError, PACKED_CELLS, Shape, ShapeError};

/// A pair of compact boards has no more rows than this, so any more words are cells.
const MOST_COMPACT_ROWS: usize = 12;
/// In a compact row every tile is one digit, so it has no more cells than this.
const LONGEST_COMPACT_ROW: usize = 5;

/// A shorter list is printed on one line.
const FEWEST_WRAPPED: usize = 25;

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
        match self.read(size) {
            Err(flaw @ Flaw::Ragged { .. }) if self.words.len() >= FEWEST_WRAPPED => {
                self.unwrapped(size).or(Err(flaw))
            }
            board => board,
        }
        .map_err(|flaw| self.missing_blank(size).unwrap_or(flaw))
    }

    /// Without the line ends that fall within a list, where NumPy and others wrap a long one.
    #[cold]
    fn unwrapped(self, size: Option<Shape>) -> Result<Board, Flaw> {
        let join = |&word: &Word| {
            if word.gap.has(Gap::ENCLOSED) { Word { gap: word.gap.without(Gap::LINE), ..word } } else { word }
        };
        Span { words: &self.words.iter().map(join).collect::<Vec<_>>(), ..self }.read(size)
    }

    fn read(self, size: Option<Shape>) -> Result<Board, Flaw> {
        let is_misplaced = |gap: Gap| gap.has(Gap::OPENING) != gap.has(Gap::CLOSING) || gap.has(Gap::NESTED);
        if self.words.iter().skip(1).any(|word| is_misplaced(word.gap)) {
            return Err(Flaw::MisplacedBracket);
        }
        let (mut cells, mut breaks) = (SmallVec::<[Cell; PACKED_CELLS]>::new(), Breaks::default());
        let (form, mut mixed) = (self.form(), None);
        self.for_each_cell(form, |gap, symbols| {
            breaks.note(cells.len(), gap, form == Form::Compact);
            let cell = Cell::read(symbols);
            // On a small board, `456` is three tiles that have lost their spaces.
            if cell.is_none() || symbols.len() > 2 && self.symbols.len() < 4 * PACKED_CELLS {
                mixed = Some(symbols);
            }
            cells.push(cell.unwrap_or(Cell::Blank));
        });
        let size = breaks.size(cells.len(), size);
        match if let Some(symbols) = mixed { Err(misfit(symbols, size)) } else { size } {
            Err(_) if self.words.iter().any(|word| word.is_empty()) => Err(Flaw::EmptyField),
            size => cell::board(size?, &cells),
        }
    }

    /// The tiles, with 0 for anything else, if the words could be one row of a grid of any size.
    pub fn row(self) -> Option<Vec<u16>> {
        let form = match (self.words, self.form()) {
            ([word], Form::Compact) => Some(Form::Compact).filter(|_| word.len() <= LONGEST_COMPACT_ROW)?,
            (_, Form::Compact) => Form::Spaced,
            (_, form) => form,
        };
        let mut tiles = Vec::new();
        self.for_each_cell(form, |_, symbols| {
            tiles.push(Cell::read(symbols).map(|cell| match cell {
                Cell::Tile(tile) => tile,
                Cell::Letter(letter) => char::from(letter).to_digit(16).unwrap_or(0) as u16,
                _ => 0,
            }))
        });
        tiles.into_iter().collect::<Option<_>>().filter(|_| !self.marks_rows_as(form))
    }

    /// The number of cells, and of blanks among them, even where words of several forms are mixed.
    pub fn count(self) -> (usize, usize) {
        let (mut cells, mut blanks, mut sure_blanks) = (0, 0, 0);
        let is_distinct = |rows: &[Word]| {
            let symbols = &self.symbols[rows[0].start as usize..rows[1].end()];
            (1..symbols.len()).all(|at| !symbols[..at].contains(&symbols[at]))
        };
        // Two 2x2 boards, such as `02 13 03 12`, also look like four tiles.
        let is_pair = self.words.len() == 4
            && self.words.iter().all(|word| word.len() == 2)
            && self.words.chunks(2).all(is_distinct);
        // Among as few words as two small boards have, no tile has three digits.
        let digits = if self.words.len() > 2 * PACKED_CELLS { 2..=5 } else { 2..=2 };
        let is_spaced = self.words_are_cells() && !is_pair;
        for word in self.words.chunks(1) {
            let word = Self { words: word, ..self };
            let form = match word.form() {
                Form::Compact if is_spaced && digits.contains(&word.words[0].len()) => Form::Spaced,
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
        self.marks_rows_as(self.form())
    }

    fn marks_rows_as(self, form: Form) -> bool {
        let (mut breaks, mut count) = (Breaks::default(), 0);
        self.for_each_cell(form, |gap, _| {
            breaks.note(count, gap, form == Form::Compact);
            count += 1;
        });
        breaks.mark_rows(count)
    }

    /// So they are if any is one symbol, or if all are like `07` and `12`, as three rows cannot be.
    fn words_are_cells(self) -> bool {
        let is_like_tile =
            |&word: &Word| matches!(self.text(word), [first, _] if !(b'2'..=b'9').contains(first));
        self.words.len() > MOST_COMPACT_ROWS
            || self.words.iter().any(|word| word.len() <= 1)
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
        &self.symbols[word.start as usize..word.end()]
    }

    /// The flaw, if every tile is here and nothing else.
    fn missing_blank(self, size: Option<Shape>) -> Option<Flaw> {
        let is_row = |word: &Word| word.len() > 2 && self.words.len() <= PACKED_CELLS;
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
        let mut tiles: Vec<u16> = tiles.collect::<Option<_>>()?;
        tiles.sort_unstable();
        let cells = tiles.len() + 1;
        let fits = size
            .map_or(cells == unmarked(cells, None).pow(2) || self.marks_rows(), |size| cells == size.cells());
        (fits && tiles.into_iter().map(usize::from).eq(1..cells)).then(|| match (self.words, form) {
            ([word], Form::Compact) => Flaw::LostBlank(String::from_utf8_lossy(self.text(*word)).into()),
            _ => Flaw::NoBlank,
        })
    }
}

/// Why some `symbols` are no cell. Where the words fill a board of some `size` as they are, none has lost its spaces.
#[cold]
fn misfit(symbols: &[u8], size: Result<Shape, Flaw>) -> Flaw {
    match (size, str::from_utf8(symbols).ok().and_then(|number| number.parse().ok())) {
        (Err(flaw @ Flaw::Shape(ShapeError::TooLarge { .. })), _) => flaw,
        (Ok(shape), Some(tile)) if tile > shape.cells() as i64 => {
            Flaw::Board(BoardError::NoSuchTile { shape, tile })
        }
        _ => Flaw::MixedWords,
    }
}
