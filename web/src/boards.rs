//! Boards as numbers, in bulk, and at random.

use js_sys::{Array, Int16Array, Uint8Array};
use tilebase::internal::text::read_pasted;
use tilebase::{Board, Cells, Difficulty, Draw, Shape, Solver, Style};
use wasm_bindgen::prelude::*;

use crate::failure::{Failure, Result};
use crate::request::Request;

/// The pairs copied in at once. The module's memory never shrinks, so it should not hold a whole batch.
const RUN: usize = 4096;

/// Running out of memory would end the module, where this is only an error.
const MOST_SCRAMBLES: u64 = 1_000_000;
/// Large boards may have as many cells in all as that many of 5x5.
const MOST_SCRAMBLED_CELLS: u64 = 25 * MOST_SCRAMBLES;

/// With more, a tile would not fit in a byte.
const MOST_CELLS: usize = 256;

#[wasm_bindgen(js_name = toGrid, unchecked_return_type = "number[][]")]
pub fn to_grid(request: &Request) -> Result<Array> {
    let board = request.lone_target("")?;
    let cells: Vec<JsValue> = board.cells().map(JsValue::from).collect();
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
    if request.has_labels()? {
        return labelled(
            request,
            shape,
            &starts.to_vec(),
            targets.map(|targets| targets.to_vec()).as_deref(),
        );
    }
    let targets = match targets {
        Some(targets) if targets.length() == starts.length() => Targets::Each(targets),
        Some(target) if target.length() as usize == cells => {
            board(shape, &target.to_vec(), "target: ").map(|_| Targets::One(target.to_vec()))?
        }
        Some(targets) => {
            return Err(Failure::new(&format!(
                "the starts have {length} cells but the targets {}: give one target, or one each",
                targets.length()
            )));
        }
        None => {
            Targets::One(request.target("target: ")?.board(shape)?.cells().map(|tile| tile as u8).collect())
        }
    };

    let (solver, count) = (request.solver()?, length / cells);
    let table = (!solver.searches(shape)).then(|| solver.tables().get(shape)).transpose()?;
    let distances = Int16Array::new_with_length(count as u32);
    let (mut start_cells, mut target_cells, mut answers) = (Vec::new(), Vec::new(), [0; RUN]);
    for first in (0..count).step_by(RUN) {
        let answers = &mut answers[..RUN.min(count - first)];
        let run = first * cells..(first + answers.len()) * cells;
        let copy = |boards: &Uint8Array, buffer: &mut Vec<u8>| {
            buffer.resize(run.len(), 0);
            boards.subarray(run.start as u32, run.end as u32).copy_to(buffer);
        };
        copy(starts, &mut start_cells);
        let (targets, stride) = match &targets {
            Targets::One(target) => (target, 0),
            Targets::Each(targets) => {
                copy(targets, &mut target_cells);
                (&target_cells, cells)
            }
        };
        let place = |index: usize| format!("pair {}: ", first + index);
        let widened: Vec<i16> = match table {
            Some(table) => {
                let found = table.distances_raw(
                    shape,
                    Cells::numbers(&start_cells, cells),
                    Cells::numbers(targets, stride),
                    answers,
                );
                found.map_err(|failure| Failure::at(&place(failure.index), failure.error))?;
                answers.iter().map(|&answer| answer.into()).collect()
            }
            None => {
                let pair = |index: usize| [&start_cells[index * cells..], &targets[index * stride..]];
                (0..answers.len())
                    .map(|index| searched(&solver, shape, pair(index), &place(index)))
                    .collect::<Result<_>>()?
            }
        };
        distances.subarray(first as u32, (first + widened.len()) as u32).copy_from(&widened);
    }
    Ok(distances)
}

/// One pair after another, where the numbers are labels.
fn labelled(request: &Request, shape: Shape, starts: &[u8], targets: Option<&[u8]>) -> Result<Int16Array> {
    if targets.is_some_and(|targets| ![starts.len(), shape.cells()].contains(&targets.len())) {
        return Err(Failure::new("give one target, or one for each start"));
    }
    let text = |cells: &[u8], index: usize| {
        format!(
            "{:?}",
            Vec::from_iter(
                cells[index * shape.cells() % cells.len()..][..shape.cells()].chunks(shape.cols())
            )
        )
    };
    let (solver, common) = (request.solver()?, request.get("target"));
    let distance = |index: usize| {
        let (place, own) = (format!("pair {index}: "), targets.map(|targets| text(targets, index)));
        let (start, target, labels) = request.labelled(
            &text(starts, index),
            own.as_ref().or(common.as_ref()).map(String::as_str),
            &place,
        )?;
        let distance = solver
            .with_labels(&labels)
            .distance(&start, &target)
            .map_err(|error| Failure::at(&place, error))?;
        let too_far =
            || Failure::new(&format!("{place}the distance is too large for an Int16Array: call distance"));
        distance.map_or(Ok(-1), |distance| i16::try_from(distance).map_err(|_| too_far()))
    };
    Ok((0..starts.len() / shape.cells()).map(distance).collect::<Result<Vec<_>>>()?.as_slice().into())
}

/// The distance of the `pair` that two runs of cells begin with.
fn searched(solver: &Solver, shape: Shape, pair: [&[u8]; 2], place: &str) -> Result<i16> {
    let distance = solver.distance(&board(shape, pair[0], place)?, &board(shape, pair[1], place)?);
    Ok(distance.map_err(|error| Failure::at(place, error))?.map_or(-1, |distance| distance as i16))
}

fn board(shape: Shape, cells: &[u8], place: &str) -> Result<Board> {
    Board::new(shape, &cells[..shape.cells()]).map_err(|error| Failure::at(place, error))
}

enum Targets {
    One(Vec<u8>),
    Each(Uint8Array),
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
    let draw = Draw { difficulty, avoids_table: true, ..Draw::new(target, count, seed) };
    Ok(request.solver()?.draw(&draw)?.map(spell).collect())
}
