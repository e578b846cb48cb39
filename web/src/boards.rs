//! Boards as numbers, in bulk, and at random.

use js_sys::{Array, Int16Array, Uint8Array};
use tilebase::{Board, Cells, Difficulty, Style};
use wasm_bindgen::prelude::*;

use crate::request::{Request, Result};

/// The pairs copied in at once. The module's memory never shrinks, so it should not hold a whole batch.
const RUN: usize = 4096;

/// Running out of memory would end the module, where this is only an error.
const MOST_SCRAMBLES: u64 = 1_000_000;

#[wasm_bindgen(js_name = toGrid, unchecked_return_type = "number[][]")]
pub fn to_grid(request: &Request) -> Result<Array> {
    let board = request.lone_target("")?;
    let row = |cells: &[u8]| cells.iter().map(|&tile| JsValue::from(tile)).collect::<Array>();
    Ok(board.cells().chunks(board.shape().cols()).map(row).collect())
}

/// Without `targets`, the request has one for all.
#[wasm_bindgen]
pub fn distances(request: &Request, starts: &Uint8Array, targets: Option<Uint8Array>) -> Result<Int16Array> {
    let shape = request.size()?.unwrap_or_default();
    let (cells, length) = (shape.cells(), starts.length() as usize);
    if !length.is_multiple_of(cells) {
        return Err(JsError::new(&format!(
            "starts: {length} cells are no whole number of {shape} boards; for another size, give it"
        )));
    }
    let targets = match targets {
        Some(targets) if targets.length() == starts.length() => Targets::Each(targets),
        Some(target) if target.length() as usize == cells => Targets::One(
            Board::new(shape, &target.to_vec()).map_err(|error| JsError::new(&format!("target: {error}")))?,
        ),
        Some(targets) => {
            return Err(JsError::new(&format!(
                "the starts have {length} cells but the targets {}: give one target, or one each",
                targets.length()
            )));
        }
        None => Targets::One(request.target("target: ")?.board(shape)?),
    };

    let (table, count) = (request.table(shape)?, length / cells);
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
        let targets = match &targets {
            Targets::One(target) => Cells::numbers(target.cells(), 0),
            Targets::Each(targets) => {
                copy(targets, &mut target_cells);
                Cells::numbers(&target_cells, cells)
            }
        };
        table
            .distances_raw(shape, Cells::numbers(&start_cells, cells), targets, answers)
            .map_err(|failure| JsError::new(&format!("pair {}: {}", first + failure.index, failure.error)))?;
        let widened: Vec<i16> = answers.iter().map(|&answer| answer.into()).collect();
        distances.subarray(first as u32, (first + widened.len()) as u32).copy_from(&widened);
    }
    Ok(distances)
}

enum Targets {
    One(Board),
    Each(Uint8Array),
}

#[wasm_bindgen]
pub fn scramble(request: &Request, unsolvable: bool) -> Result<Vec<String>> {
    let natural = |name: &str| {
        let number = request.get(name).and_then(|text| text.parse::<u64>().ok());
        number.ok_or_else(|| JsError::new(&format!("the {name} must be a whole number from 0 to 2**64 - 1")))
    };
    let (count, seed) = (natural("count")?, natural("seed")?);
    if count > MOST_SCRAMBLES {
        return Err(JsError::new(&format!("the limit is {MOST_SCRAMBLES} boards for one scramble")));
    }
    let difficulty = match (request.setting("distance")?, unsolvable) {
        (Some(_), true) => {
            return Err(JsError::new("an unsolvable board has no distance: ask for one or the other"));
        }
        (None, true) => Difficulty::Unsolvable,
        (difficulty, false) => difficulty.unwrap_or_default(),
    };
    let (target, style) = (request.lone_target("target: ")?, request.setting::<Style>("style")?);
    let spell = |(start, _): (Board, Board)| {
        style.map_or_else(|| start.to_string(), |style| start.display(style, '.').to_string())
    };
    Ok(request.table(target.shape())?.scramble(&target, &difficulty, count, seed)?.map(spell).collect())
}
