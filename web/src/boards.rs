//! Boards as numbers, in bulk, and at random.

use js_sys::{Array, Int16Array, Uint8Array};
use tilebase::internal::text::read_pasted;
use tilebase::{Board, Cells, Difficulty, Draw, Reading, Style, Target};
use wasm_bindgen::prelude::*;

use crate::failure::{Failure, Result};
use crate::request::{Request, unparsable};

/// The pairs copied in at once. The module's memory never shrinks, so it should not hold a whole batch.
const RUN: usize = 4096;

/// Running out of memory would end the module, where this is only an error.
const MOST_SCRAMBLES: u64 = 1_000_000;
/// Large boards may have as many cells in all as that many of 5x5.
const MOST_SCRAMBLED_CELLS: u64 = 25 * MOST_SCRAMBLES;

/// With more, a tile would not fit in a byte.
const MOST_CELLS: usize = 256;

#[wasm_bindgen(js_name = toGrid, unchecked_return_type = "(number | string)[][]")]
pub fn to_grid(request: &Request) -> Result<Array> {
    let board = request.lone_target("")?;
    let cells: Vec<JsValue> = board
        .cells()
        .map(|tile| if board.is_labelled() { (&*board.label(tile)).into() } else { tile.into() })
        .collect();
    Ok(cells.chunks(board.shape().cols()).map(Array::from_iter).collect())
}

/// For the page: the board in some text, and any target after it.
#[wasm_bindgen(js_name = readPasted)]
pub fn pasted(request: &Request) -> Result<Vec<String>> {
    let read = read_pasted(&request.get("text").unwrap_or_default(), request.size()?);
    let (board, target) = read.map_err(|message| Failure::new(&message))?;
    Ok([board].iter().chain(&target).map(Board::to_string).collect())
}

/// Without `targets`, the request has one for all.
#[wasm_bindgen]
pub fn distances(request: &Request, starts: &Uint8Array, targets: Option<Uint8Array>) -> Result<Int16Array> {
    let shape = request.size()?.unwrap_or_default();
    let (cells, length) = (shape.cells(), starts.length() as usize);
    if cells > MOST_CELLS {
        return Err(Failure::new(&format!(
            "arrays hold boards of up to {MOST_CELLS} cells, but these are {shape}: ask about one board at a time"
        )));
    } else if !length.is_multiple_of(cells) {
        return Err(Failure::new(&format!(
            "starts: {length} cells are no whole number of {shape} boards; for another size, give it"
        )));
    }
    let given = targets.as_ref().map_or(length, |targets| targets.length() as usize);
    if ![length, cells].contains(&given) {
        return Err(Failure::new(&format!(
            "the starts have {length} cells but the targets {given}: give one target, or one each"
        )));
    }
    let (reading, solver) = (Reading { size: Some(shape), ..request.reading()? }, request.solver()?);
    let read = |cells: &[u8], place: &str| {
        let row = cells.iter().map(|cell| Some(cell.to_string().into())).collect();
        reading.board_of(&vec![row]).map_err(unparsable(place))
    };
    let (each, common) = match targets {
        Some(target) if given != length => (None, Target::Board(read(&target.to_vec(), "target: ")?)),
        each => (each, request.target("target: ")?),
    };
    let (distances, count) = (Int16Array::new_with_length((length / cells) as u32), length / cells);
    let common_cells: Vec<u8> = common.board(shape)?.cells().map(|tile| tile as u8).collect();
    for first in (0..count).step_by(RUN) {
        let mut answers = vec![0; RUN.min(count - first)];
        let [from, to] = [first, first + answers.len()];
        let run = |boards: &Uint8Array| boards.subarray((from * cells) as u32, (to * cells) as u32).to_vec();
        let (starts, own) = (run(starts), each.as_ref().map(run));
        let place = |index: usize| format!("pair {}: ", first + index);
        // As labels, the numbers may repeat, and so are not the bytes of a board.
        if reading.has_labels {
            for (index, answer) in answers.iter_mut().enumerate() {
                let board = |boards: &[u8]| read(&boards[index * cells..][..cells], &place(index));
                let (start, own) = (board(&starts)?, own.as_deref().map(board).transpose()?);
                let target = own.map_or_else(|| common.clone(), Target::Board).board_for(&start);
                let distance = solver.short_distance(&start, &target.map_err(unparsable(&place(index)))?);
                *answer = distance.map_err(|error| Failure::at(&place(index), error))?;
            }
        } else {
            let targets =
                own.as_ref().map_or(Cells::numbers(&common_cells, 0), |own| Cells::numbers(own, cells));
            let found =
                solver.distances_raw::<false>(shape, [Cells::numbers(&starts, cells), targets], &mut answers);
            found.map_err(|failure| Failure::at(&place(failure.index), failure.error))?;
        }
        distances.subarray(from as u32, to as u32).copy_from(&answers);
    }
    Ok(distances)
}

#[wasm_bindgen]
pub fn scramble(request: &Request, unsolvable: bool) -> Result<Vec<String>> {
    let natural = |name: &str| {
        let number = request.get(name).and_then(|text| text.parse::<u64>().ok());
        number.ok_or_else(|| Failure::new(&format!("the {name} must be a whole number from 0 to 2**64 - 1")))
    };
    let (count, seed) = (natural("count")?, natural("seed")?);
    let (target, style) = (request.lone_target("target: ")?, request.setting::<Style>("style")?);
    let most = MOST_SCRAMBLES.min(MOST_SCRAMBLED_CELLS / target.shape().cells() as u64);
    if count > most {
        return Err(Failure::new(&format!("the limit is {most} boards for one scramble of this size")));
    }
    let difficulty = match (request.setting("distance")?, unsolvable) {
        (Some(_), true) => {
            return Err(Failure::new("an unsolvable board has no distance: ask for one or the other"));
        }
        (None, true) => Difficulty::Unsolvable,
        (difficulty, false) => difficulty.unwrap_or_default(),
    };
    let spell = |(start, _): (Board, Board)| {
        style.map_or_else(|| start.to_string(), |style| start.display(style, '.').to_string())
    };
    let draw = Draw { difficulty, ..Draw::new(target, count, seed) };
    Ok(request.solver()?.draw(&draw)?.map(spell).collect())
}
