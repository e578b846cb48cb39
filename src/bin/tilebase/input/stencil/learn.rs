//! Making a stencil of one record, and trying it against the grammar.

use std::ops::Range;

use tilebase::internal::text::{Cursor, is_separator};
use tilebase::{BLANKS, Board};

use super::{Block, MOST_BLOCKS, Stencil};
use crate::input::batch::{Batch, Tiles};
use crate::input::fields::{Sample, Syntax};

/// With more cells, a board has tiles of two digits, or needs a search that dwarfs its reading.
const MOST_CELLS: usize = 10;

/// Where a block lies in the sample, and how many fields the hole after it has.
type Part = (Range<usize>, usize);

/// A board of the sample.
struct Found {
    places: Vec<usize>,
    blanks: [u8; 16],
    is_compact: bool,
}

impl Stencil {
    /// The stencil of `text`, which is the record at `top`, if it has one. `read` is the grammar, given any
    /// text in that record's place.
    pub(in crate::input) fn learn(
        top: Cursor<'_>,
        text: &[u8],
        sample: &Sample<'_>,
        read: impl Fn(&[u8]) -> Option<Batch>,
    ) -> Option<Self> {
        (sample.kept.len() <= MOST_BLOCKS).then_some(())?;
        let expected = read(text)?;
        let case = expected.case(0).ok().filter(|case| case.start.shape().cells() <= MOST_CELLS)?;
        let Tiles::Cells(shape, target_cells) = case.target else { return None };
        let range = |part: &[u8]| {
            let start = part.as_ptr().addr() - text.as_ptr().addr();
            start..start + part.len()
        };
        let span = |fields: &Vec<&[u8]>| Some(range(fields.first()?).start..range(fields.last()?).end);
        let [start_span, target_span, moves] = sample.roles.each_ref().map(span);
        let kept: Vec<Option<Range<usize>>> = sample.kept.iter().map(|field| field.map(range)).collect();
        let board_spans = start_span.iter().chain(&target_span);
        let is_board = |at: usize| board_spans.clone().any(|board| (board.start..=board.end).contains(&at));
        let holes = sample.fields.iter().map(|field| range(field)).filter(|field| !is_board(field.start));
        let is_wanted = |field: &Range<usize>| kept.iter().chain([&moves]).flatten().any(|own| own == field);
        let is_csv = matches!(sample.syntax, Syntax::Csv(_));
        let parts = cut(text.len(), holes.map(|hole| (is_csv && !is_wanted(&hole), hole)));

        let boards_of = |text: &[u8]| Some(read(text)?.case(0).ok()?.boards());
        let start = find(text, start_span?, 0, boards_of)?;
        // In plain text, both boards have the whole record to stand in.
        let unused = target_span.unwrap_or_default().filter(|place| !start.places.contains(place));
        let mut symbols = [[0; 16]; 2];
        let target = find(text, unused, 1, boards_of).unwrap_or_else(|| {
            symbols[1].iter_mut().zip(target_cells).for_each(|(symbol, tile)| *symbol = b'0' + tile);
            Found { places: Vec::new(), blanks: [b'0'; 16], is_compact: true }
        });
        let is_compact = start.places[0] == 0 && start.is_compact && target.is_compact;
        let boards = [start.places, target.places];

        // An empty hole is both the end of one block and the start of the next.
        let marks = |field: Range<usize>| {
            let first = parts.partition_point(|(part, _)| part.end < field.start);
            let last = parts.partition_point(|(part, _)| part.start <= field.end) - 1;
            (first, field.start - parts[first].0.start)..(last, field.end - parts[last].0.start)
        };
        let mut below = top;
        below.advance(text.len());
        let stencil = Self {
            shape,
            text: text.into(),
            syntax: sample.syntax,
            blocks: parts.iter().map(|part| Block::new(text, part, &boards)).collect(),
            blanks: [start.blanks, target.blanks],
            symbols,
            compact: is_compact.then(|| boards.iter().filter_map(|places| places.first().copied()).collect()),
            kept: kept.into_iter().map(|field| field.map(marks)).collect(),
            moves: expected.moves.first().map(|_| moves.map(marks)),
            lines_above: expected.heads[0].line - top.place.line,
            lines: below.place.line - top.place.line,
        };
        // Two copies of this would share a line end.
        let overlaps = text.starts_with(b"\n") && text.ends_with(b"\r");
        let is_usable = !overlaps && sample.roles[2].len() <= 1 && parts.len() <= MOST_BLOCKS;
        let mut fitted = Batch::default();
        (is_usable && stencil.fit(&mut { top }, &mut fitted, 1) && fitted.case(0) == Ok(case))
            .then_some(stencil)
    }
}

/// Cuts what the `holes` leave of so many bytes into blocks. A hole may join the next, if both say so.
fn cut(length: usize, holes: impl Iterator<Item = (bool, Range<usize>)>) -> Vec<Part> {
    let (mut parts, mut start, mut is_open) = (Vec::<Part>::new(), 0, false);
    for ((joins, hole), fields) in holes.map(|hole| (hole, 1)).chain([((false, length..length), 0)]) {
        if std::mem::replace(&mut is_open, joins) && joins && hole.start == start + 1 {
            parts.last_mut().expect("a hole has gone before").1 += 1;
        } else {
            while hole.start - start > 16 {
                parts.push((start..start + 16, 0));
                start += 16;
            }
            parts.push((start..hole.start, fields));
        }
        start = hole.end;
    }
    parts
}

/// The first of `places` that spell the start, for `role` 0, or the target: on one line, with a byte a cell.
fn find(
    text: &[u8],
    places: impl Iterator<Item = usize> + Clone,
    role: usize,
    read: impl Fn(&[u8]) -> Option<[Board; 2]>,
) -> Option<Found> {
    let (pair, usual) = (read(text)?, BLANKS.iter().map(|&blank| blank as u8));
    let symbol = |tile: u16, blank: u8| if tile == 0 { blank } else { b'0' + tile as u8 };
    let mut candidates = usual.clone().chain((b'!'..=b'~').filter(|&byte| !is_separator(byte.into())));
    let (places, own) = candidates.find_map(|blank| {
        let symbols = places.clone().filter(|&place| text[place].is_ascii_digit() || text[place] == blank);
        let places: Vec<usize> = symbols.take(pair[role].cells().len()).collect();
        let spelled = pair[role].cells().map(|tile| symbol(tile, blank));
        places.iter().map(|&place| text[place]).eq(spelled).then_some((places, blank))
    })?;
    // The grammar must read a blank in every cell. So `.` is none in a JSON list, nor is the `N` of `None`.
    let (mut trial, mut cells) = (text.to_vec(), Vec::from_iter(pair[role].cells()));
    let mut is_read = |blank: u8| {
        cells.rotate_left(1);
        places.iter().zip(&cells).for_each(|(&place, &tile)| trial[place] = symbol(tile, blank));
        read(&trial).is_some_and(|found| {
            found[role].cells().eq(cells.iter().copied()) && found[1 - role] == pair[1 - role]
        })
    };
    let is_trusted = |blank: &u8| places.iter().all(|_| is_read(*blank));
    let (trusted, doubted): (Vec<u8>, Vec<u8>) = usual.chain([own]).partition(is_trusted);
    // A board that may not change, as a target beside `--target`, is fixed text.
    trusted.contains(&own).then_some(())?;
    // An empty slot holds a byte that belongs in another, and so matches nothing.
    let mut blanks = std::array::from_fn(|slot| !(slot as u8));
    trusted.iter().for_each(|&blank| blanks[usize::from(blank % 16)] = blank);
    let written = &text[places[0]..=places[places.len() - 1]];
    let is_compact = written.len() == places.len() && doubted.is_empty() && BLANKS.contains(&own.into());
    memchr::memchr2(b'\n', b'\r', written).is_none().then_some(Found { places, blanks, is_compact })
}

impl Block {
    fn new(text: &[u8], (part, fields): &Part, boards: &[Vec<usize>; 2]) -> Self {
        let (length, picks) = (part.len(), [[u8::MAX; 16]; 2]);
        let mut block = Self { fixed: [0; 16], mask: [0; 16], picks, length, fields: *fields };
        for (byte, place) in part.clone().enumerate() {
            match (0..2).find_map(|role| Some((role, boards[role].iter().position(|&cell| cell == place)?))) {
                Some((role, cell)) => block.picks[role][cell] = byte as u8,
                None => (block.fixed[byte], block.mask[byte]) = (text[place], u8::MAX),
            }
        }
        block
    }
}
