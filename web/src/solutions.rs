//! The questions about one pair.

use js_sys::{Object, Reflect};
use wasm_bindgen::prelude::*;

use crate::request::{Request, Result};

#[wasm_bindgen]
pub fn distance(request: &Request) -> Result<Option<u8>> {
    let (start, target) = request.pair()?;
    Ok(request.table(start.shape())?.distance(&start, &target)?)
}

#[wasm_bindgen(js_name = isSolvable)]
pub fn is_solvable(request: &Request) -> Result<bool> {
    request.pair().map(|(start, target)| start.reaches(&target))
}

#[wasm_bindgen]
pub fn solve(request: &Request) -> Result<Option<String>> {
    let ((start, target), notation) = (request.pair()?, request.written_notation()?);
    let moves = request.table(start.shape())?.solve(&start, &target, request.order()?)?;
    Ok(moves.map(|moves| notation.spell(&start, &moves)))
}

#[wasm_bindgen(js_name = nextMoves)]
pub fn next_moves(request: &Request) -> Result<Option<Vec<String>>> {
    let ((start, target), notation) = (request.pair()?, request.written_notation()?);
    let best = request.table(start.shape())?.next_slides(&start, &target, request.order()?)?;
    Ok(best.map(|best| best.iter().map(|slide| notation.spell(&start, slide)).collect()))
}

/// The counts are far below 2⁵³.
#[wasm_bindgen(js_name = countSolutions)]
pub fn count_solutions(request: &Request) -> Result<f64> {
    let (start, target) = request.pair()?;
    Ok(request.table(start.shape())?.count_solutions(&start, &target)? as f64)
}

#[wasm_bindgen]
pub fn check(request: &Request) -> Result<Object> {
    let ((start, target), moves, notation) = (request.pair()?, request.moves()?, request.notation()?);
    let grade = request.table(start.shape())?.check(&start, &target, &moves, notation)?;
    let fields = [
        ("verdict", grade.verdict().to_string().into()),
        ("reason", grade.reason().into()),
        ("distance", or_null(grade.distance())),
        ("played", or_null(grade.played())),
        ("wasted", or_null(grade.wasted())),
        ("remaining", or_null(grade.remaining())),
        ("mistake", or_null(grade.mistake())),
        ("fault", or_null(grade.fault().map(|fault| fault.to_string()))),
        ("solvesIfSwapped", grade.solves_if_swapped().into()),
    ];
    let object = Object::new();
    for (name, value) in fields {
        Reflect::set(&object, &name.into(), &value).expect_throw("a new object takes any field");
    }
    Ok(object)
}

fn or_null(value: Option<impl Into<JsValue>>) -> JsValue {
    value.map_or(JsValue::NULL, Into::into)
}
