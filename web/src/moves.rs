//! Playing and rewriting moves, which needs no table.

use tilebase::{Board, Move, Notation};
use wasm_bindgen::prelude::*;

use crate::failure::Result;
use crate::request::Request;

#[wasm_bindgen]
pub fn apply(request: &Request) -> Result<String> {
    let start = request.start()?;
    Ok(start.after(&request.notation()?.parse(&start, &request.moves()?)?).to_string())
}

/// For the page: each move that the blank's steps make in the metric, in the notation.
#[wasm_bindgen(js_name = splitMoves)]
pub fn split_moves(request: &Request) -> Result<Vec<String>> {
    let ((mut board, steps), notation) = (steps(request)?, request.written_notation()?);
    let spell = |steps: &[Move]| {
        let text = notation.spell(&board, steps);
        steps.iter().for_each(|&step| _ = board.play(step));
        text
    };
    Ok(request.metric()?.moves(&steps).map(spell).collect())
}

/// For the page: the blank's steps, in the notation.
#[wasm_bindgen]
pub fn spell(request: &Request) -> Result<String> {
    let (start, steps) = steps(request)?;
    Ok(request.written_notation()?.spell(&start, &steps))
}

/// For the page: from where some of the blank's steps lead to where others do.
#[wasm_bindgen(js_name = wayBetween)]
pub fn way(behind: &str, ahead: &str) -> String {
    let steps =
        |letters: &str| letters.matches(char::is_alphabetic).flat_map(str::parse).collect::<Vec<Move>>();
    Move::between(&steps(behind), &steps(ahead)).iter().map(Move::to_string).collect()
}

fn steps(request: &Request) -> Result<(Board, Vec<Move>)> {
    let start = request.start()?;
    let steps = Notation::Blank.parse(&start, &request.moves()?)?;
    Ok((start, steps))
}
