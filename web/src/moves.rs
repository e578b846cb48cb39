//! Playing and rewriting moves, which needs no table.

use tilebase::{Board, Move, Notation};
use wasm_bindgen::prelude::*;

use crate::request::{Request, Result};

#[wasm_bindgen]
pub fn apply(request: &Request) -> Result<String> {
    let (start, steps) = read(request, request.notation()?)?;
    Ok(after(start, &steps).to_string())
}

/// For the page: each move that the blank's steps make in the metric, in the notation.
#[wasm_bindgen(js_name = splitMoves)]
pub fn split_moves(request: &Request) -> Result<Vec<String>> {
    let ((mut board, steps), notation) = (read(request, Notation::Blank)?, request.written_notation()?);
    let spell = |steps: &[Move]| {
        let text = notation.spell(&board, steps);
        board = after(board, steps);
        text
    };
    Ok(request.metric()?.moves(&steps).map(spell).collect())
}

/// For the page: the blank's steps, in the notation.
#[wasm_bindgen]
pub fn spell(request: &Request) -> Result<String> {
    let (start, steps) = read(request, Notation::Blank)?;
    Ok(request.written_notation()?.spell(&start, &steps))
}

fn read(request: &Request, notation: Notation) -> Result<(Board, Vec<Move>)> {
    let start = request.start()?;
    Ok((start, notation.parse(&start, &request.moves()?)?))
}

fn after(start: Board, steps: &[Move]) -> Board {
    steps.iter().fold(start, |board, &step| board.moved(step).unwrap_or(board))
}
