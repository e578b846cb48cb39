//! The questions about one pair.

use js_sys::{Object, Reflect};
use tilebase::{AnswerForm, Grade, Pattern, Rubric, Wanted};
use wasm_bindgen::prelude::*;

use crate::failure::{Failure, Result};
use crate::request::Request;

#[wasm_bindgen]
pub fn distance(request: &Request) -> Result<Option<usize>> {
    let (start, target) = request.pair()?;
    Ok(request.solver()?.distance(&start, &target)?)
}

#[wasm_bindgen(js_name = isSolvable)]
pub fn is_solvable(request: &Request) -> Result<bool> {
    request.pair().map(|(start, target)| start.reaches(&target))
}

#[wasm_bindgen]
pub fn solve(request: &Request) -> Result<Option<String>> {
    let ((start, target), notation) = (request.pair()?, request.written_notation()?);
    let moves = request.solver()?.solve(&start, &target, request.order()?)?;
    Ok(moves.map(|solution| notation.spell(&start, &solution)))
}

#[wasm_bindgen]
pub fn estimate(request: &Request) -> Result<Option<Object>> {
    let ((start, target), notation) = (request.pair()?, request.written_notation()?);
    Ok(request.solver()?.estimate_in(&start, &target, request.order()?)?.map(|found| {
        let moves = notation.spell(&start, found.moves());
        object(&[("least", found.least().into()), ("most", found.most().into()), ("moves", moves.into())])
    }))
}

#[wasm_bindgen(js_name = nextMoves)]
pub fn next_moves(request: &Request) -> Result<Option<Vec<String>>> {
    let ((start, target), notation) = (request.pair()?, request.written_notation()?);
    let best = request.solver()?.next_slides(&start, &target, request.order()?)?;
    Ok(best.map(|best| best.iter().map(|slide| notation.spell(&start, slide)).collect()))
}

#[wasm_bindgen(js_name = countSolutions)]
pub fn count_solutions(request: &Request) -> Result<f64> {
    let (start, target) = request.pair()?;
    let count = request.solver()?.count_solutions(&start, &target)?;
    if count > 1 << f64::MANTISSA_DIGITS {
        return Err(Failure::new(&format!("there are {count} solutions, which is more than a number holds")));
    }
    Ok(count as f64)
}

/// Unless it `is_whole`, a grade may lack the figures that would take a search of their own.
#[wasm_bindgen]
pub fn check(
    request: &Request,
    claims: Option<Vec<String>>,
    is_missing: bool,
    is_whole: bool,
) -> Result<Object> {
    let ((start, target), moves) = (request.pair()?, (!is_missing).then(|| request.moves()).transpose()?);
    let moves = match request.get("extract").map(|pattern| pattern.parse::<Pattern>()) {
        Some(pattern) => {
            let pattern = pattern.map_err(|error| Failure::at("extract: ", error))?;
            moves.and_then(|reply| pattern.last(&reply))
        }
        None => moves,
    };
    let solver = request.solver()?;
    let form = request.setting("notation")?.unwrap_or_default();
    let most_moves =
        request.setting("maxMoves").map_err(|_| Failure::new("maxMoves must be a whole number"))?;
    if most_moves.is_some() && form == AnswerForm::Distance {
        return Err(Failure::new(
            "maxMoves limits a solution, but with the notation distance an answer has none",
        ));
    }
    let rubric = Rubric {
        form,
        most_moves,
        needs_optimal: request.setting("optimal")?.unwrap_or_default(),
        claims: claims.as_deref(),
        wanted: if is_whole || !solver.searches_from(&start) { Wanted::All } else { Wanted::Reason },
        ..Rubric::default()
    };
    let grade = solver.grade(&start, &target, moves.as_deref(), rubric)?;
    Ok(fields(&grade))
}

/// For the page: what a replay alone tells of an answer. The request has an effort of 0, so that nothing is searched.
#[wasm_bindgen]
pub fn replay(request: &Request) -> Result<Object> {
    let ((start, target), form) = (request.pair()?, request.setting("notation")?.unwrap_or_default());
    let rubric = Rubric { form, is_estimate: true, wanted: Wanted::Reason, ..Rubric::default() };
    Ok(fields(&request.solver()?.grade(&start, &target, Some(&request.moves()?), rubric)?))
}

fn fields(grade: &Grade) -> Object {
    object(&[
        ("verdict", grade.verdict().to_string().into()),
        ("passed", grade.passes().into()),
        ("reason", grade.reason().into()),
        ("distance", or_null(grade.distance())),
        ("least", or_null(grade.least())),
        ("most", or_null(grade.most())),
        ("played", or_null(grade.played())),
        ("wasted", or_null(grade.wasted())),
        ("remaining", or_null(grade.remaining())),
        ("mistake", or_null(grade.mistake())),
        ("fault", or_null(grade.fault().map(|fault| fault.to_string()))),
        ("solvesIfSwapped", grade.solves_if_swapped().into()),
    ])
}

fn object(fields: &[(&str, JsValue)]) -> Object {
    let object = Object::new();
    for (name, value) in fields {
        Reflect::set(&object, &(*name).into(), value).expect_throw("a new object takes any field");
    }
    object
}

fn or_null(value: Option<impl Into<JsValue>>) -> JsValue {
    value.map_or(JsValue::NULL, Into::into)
}
