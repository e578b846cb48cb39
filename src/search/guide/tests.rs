//! The change of a move, against whole scores that follow the definition.

use super::motifs::{FAMILIES, Family};
use super::placing::CONFLICT;
use super::weights::ties;
use super::*;
use crate::puzzle::{Board, Shape};

/// A class of the outside or the blank, or else a way home.
type Content = Result<Steps, usize>;

/// Every weight differs from its neighbours, so a wrong slot shows.
fn noise() -> Weights {
    let (mut weights, noise) = (Weights::read(include_bytes!("../../../data/guide.bin")), |number: u32| {
        (number.wrapping_mul(0x9e37_79b9) >> 22) as i16 - 512
    });
    weights.set(&ties(), &Vec::from_iter((0..1 << 16).map(noise)));
    weights
}

fn slot(family: &Family, number: usize, contents: &[Content]) -> Option<usize> {
    let class = |content: &Content| content.map_or_else(|mark| mark, |steps| family.grain.class(steps));
    let index = match (family.is_relative, contents) {
        (true, &[Ok(first), Ok(second)]) => family.grain.class([0, 1].map(|axis| second[axis] - first[axis])),
        (true, _) => return None,
        _ => contents.iter().enumerate().map(|(place, content)| class(content) * family.unit(place)).sum(),
    };
    Some(family.table(number) + index)
}

fn whole_score(weights: &Weights, task: &Task) -> i32 {
    let (ground, cells, mut slots) =
        (Ground::new(task.shape, task.blank_home()), 0..task.shape.cells(), Vec::new());
    let (place, home) = (|cell: usize| ground.place(cell), |cell: usize| ground.place(task.home(cell)));
    let way =
        |cell: usize| (cell != task.blank).then(|| [0, 1].map(|axis| home(cell)[axis] - place(cell)[axis]));
    let places = task.places();
    let layers: [&dyn Fn(usize) -> Content; 2] =
        [&|cell| way(cell).ok_or(BLANK_CLASS), &|home| way(places[home].into()).ok_or(0)];
    for (families, content) in FAMILIES.iter().zip(layers) {
        for (family, (number, motif)) in families
            .iter()
            .flat_map(|family| family.motifs.iter().enumerate().map(move |motif| (family, motif)))
        {
            for first in
                (-2..ground.sides[0]).flat_map(|long| (-2..=ground.sides[1]).map(move |short| [long, short]))
            {
                let contents = motif.iter().map(|&steps| ground.cell(first, steps).map_or(Err(0), content));
                slots.extend(slot(family, number, &Vec::from_iter(contents)));
            }
        }
    }
    for cell in cells.clone() {
        ground.slots(home(cell), place(cell), |slot| slots.push(slot));
        for (other, axis) in (0..cell).flat_map(|other| [(other, 0), (other, 1)]) {
            let is_in_line = |one: usize| {
                way(one).is_some_and(|way| way[axis] == 0) && place(one)[axis] == place(cell)[axis]
            };
            if is_in_line(cell) && is_in_line(other) && home(cell)[1 - axis] < home(other)[1 - axis] {
                slots.push(CONFLICT.slot([ground.margin(place(cell), axis)]));
            }
        }
    }
    slots.into_iter().map(|slot| i32::from(weights.0[slot])).sum()
}

/// With the tiles in a jumble that depends on the shape.
fn jumbled(rows: usize, cols: usize) -> (Board, Board) {
    let shape = Shape::new(rows, cols).unwrap();
    let mut tiles: Vec<u16> = (0..shape.cells() as u16).collect();
    tiles.sort_by_key(|&tile| (u32::from(tile) + cols as u32).wrapping_mul(0x9e37_79b9).wrapping_pow(3));
    (Board::new(shape, &tiles).unwrap(), Board::snail(shape))
}

#[test]
fn a_moves_change_is_the_difference_of_two_whole_scores() {
    let weights = noise();
    for (rows, cols) in [(2, 2), (2, 9), (4, 3), (5, 5), (7, 8), (6, 42), (16, 16)] {
        let (mut start, target) = jumbled(rows, cols);
        let task = Task::new(&start, &target);
        let (guide, mut score) = (Guide::new(&weights, &task), whole_score(&weights, &task));
        let mut board = [guide.board(&task), vec![0; MOST_CELLS]].concat();
        for step in (1..200usize).map(|turn| Move::ALL[(turn * turn / 7 + turn / 3) % 4]) {
            let gap = start.blank() as u8;
            let Some(_) = start.play(step) else { continue };
            score += guide.change(&board, gap, start.blank() as u8, step as usize);
            guide.slide(&mut board, gap, start.blank() as u8);
            assert_eq!(score, whole_score(&weights, &Task::new(&start, &target)), "{rows}x{cols}");
        }
    }
}

#[test]
fn a_mirror_image_has_the_same_score() {
    let (weights, (start, target)) = (noise(), jumbled(6, 6));
    let images: [fn(usize) -> usize; 3] =
        [|cell| cell, |cell| cell / 6 * 6 + 5 - cell % 6, |cell| cell % 6 * 6 + cell / 6];
    let scores = images.map(|image| {
        let [start, target] =
            [&start, &target].map(|board| Board::from_fn(board.shape(), |cell| board.tile(image(cell))));
        whole_score(&weights, &Task::new(&start, &target))
    });
    assert_eq!(scores, [scores[0]; 3]);
}

#[test]
fn the_file_has_each_weight() {
    assert_eq!(
        include_bytes!("../../../data/guide.bin").len(),
        2 * (1 + usize::from(*ties().last().unwrap()))
    );
}
