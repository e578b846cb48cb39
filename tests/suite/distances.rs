//! The library's distances, against plain search and published figures.

use crate::common::{Random, bytes, plain_search};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tilebase::{Board, Error, Shape, Table};

fn every_start_matches_plain_search(rows: usize, cols: usize) {
    let shape = Shape::new(rows, cols).unwrap();
    let table = Table::embedded(shape).unwrap();
    let mut random = Random(0x5eed);
    for blank in 0..shape.cells() {
        let cells = random.cells_with_blank(shape.cells(), blank);
        let target = Board::new(shape, &cells).unwrap();
        let (mut pairs, mut expected) = (Vec::new(), Vec::new());
        for (start, distance) in plain_search(rows, cols, &cells) {
            // Swapping tiles 1 and 2 maps the boards that the search found onto all the others.
            let twin: Vec<u8> =
                start.iter().map(|&tile| if matches!(tile, 1 | 2) { 3 - tile } else { tile }).collect();
            pairs.extend([start, twin].map(|start| (Board::new(shape, &start).unwrap(), target.clone())));
            expected.extend([Some(distance), None]);
        }
        assert_eq!(pairs.len(), (1..=shape.cells()).product::<usize>());
        for ((start, target), &expected) in pairs.iter().zip(&expected) {
            assert_eq!(table.distance(start, target).unwrap(), expected, "{start:?} to {target:?}");
            assert_eq!(start.reaches(target), expected.is_some());
        }
        assert!(table.distances(&pairs).unwrap() == expected, "a batch to {target:?}");
    }
}

#[test]
fn every_3x3_start_matches_plain_search() {
    every_start_matches_plain_search(3, 3);
}

#[test]
fn every_smaller_start_matches_plain_search() {
    for (rows, cols) in [(2, 2), (2, 3), (3, 2), (2, 4), (4, 2)] {
        every_start_matches_plain_search(rows, cols);
    }
}

#[test]
fn depth_counts_are_the_published_ones() {
    let published = crate::common::published_counts();
    let small: Vec<_> = published.iter().filter(|row| row.rows * row.cols <= 10).collect();
    assert_eq!(small.len(), 7);
    for row in small {
        let shape = Shape::new(row.rows, row.cols).unwrap();
        let target = Board::new(shape, &Random(7).cells_with_blank(shape.cells(), row.blank)).unwrap();
        assert_eq!(Table::generate(shape).unwrap().depth_counts(&target).unwrap(), row.counts, "{shape}");
    }
}

#[test]
fn shapes_that_disagree_are_errors() {
    let [wide, tall, square] =
        [(2, 3), (3, 2), (3, 3)].map(|(rows, cols)| Board::standard(Shape::new(rows, cols).unwrap()));
    let table = Table::embedded(wide.shape()).unwrap();
    assert!(matches!(table.distance(&wide, &tall), Err(Error::ShapeMismatch { .. })));
    assert!(matches!(table.distance(&square, &square), Err(Error::WrongTable { .. })));
    let pairs =
        |last: &Board| [(&wide, &wide), (&tall, &tall), (last, &wide)].map(|(a, b)| (a.clone(), b.clone()));
    assert_eq!(table.distances(&pairs(&wide)).unwrap(), [Some(0); 3]);
    assert_eq!(table.distances(&pairs(&tall)).unwrap_err().index, 2);
}

#[test]
fn named_targets_fit_every_size() {
    let snail = |rows, cols| bytes(&Board::snail(Shape::new(rows, cols).unwrap()));
    assert_eq!(snail(2, 2), [1, 2, 0, 3]);
    assert_eq!(snail(3, 2), [1, 2, 0, 3, 5, 4]);
    assert_eq!(snail(3, 3), [1, 2, 3, 8, 0, 4, 7, 6, 5]);
    assert_eq!(snail(3, 4), [1, 2, 3, 4, 10, 11, 0, 5, 9, 8, 7, 6]);
    assert_eq!(snail(4, 3), [1, 2, 3, 10, 11, 4, 9, 0, 5, 8, 7, 6]);
}

#[test]
fn tables_cross_threads() {
    let table = std::sync::Arc::new(Table::embedded(Shape::EIGHT_PUZZLE).unwrap());
    let board = Board::snail(Shape::EIGHT_PUZZLE);
    assert_eq!(std::thread::spawn(move || table.distance(&board, &board)).join().unwrap().unwrap(), Some(0));
}

fn three_boards() -> impl Strategy<Value = [Board; 3]> {
    proptest::sample::select(vec![(2, 3), (2, 4), (4, 2), (3, 3)]).prop_flat_map(|(rows, cols)| {
        let shape = Shape::new(rows, cols).unwrap();
        let cells = Just((0..shape.cells() as u8).collect::<Vec<_>>()).prop_shuffle();
        proptest::array::uniform3(cells.prop_map(move |cells| Board::new(shape, &cells).unwrap()))
    })
}

fn distance(start: &Board, target: &Board) -> Option<u8> {
    Table::embedded(start.shape()).unwrap().distance(start, target).unwrap()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(8), failure_persistence: None, ..Default::default() })]

    #[test]
    fn distance_is_a_metric([a, b, c] in three_boards()) {
        prop_assert_eq!(distance(&a, &a), Some(0));
        prop_assert_eq!(distance(&a, &b), distance(&b, &a));
        if let (Some(first), Some(second)) = (distance(&a, &b), distance(&b, &c)) {
            prop_assert!(distance(&a, &c).unwrap() <= first + second);
        }
    }

    #[test]
    fn symmetries_keep_the_distance([a, b, _] in three_boards()) {
        let (rows, cols) = (a.shape().rows(), a.shape().cols());
        let mirror = |board: &Board| {
            let cells: Vec<u8> = bytes(board).chunks(cols).rev().flatten().copied().collect();
            Board::new(board.shape(), &cells).unwrap()
        };
        let transpose = |board: &Board| {
            let cells: Vec<u8> = (0..rows * cols).map(|cell| bytes(board)[cell % rows * cols + cell / rows]).collect();
            Board::new(Shape::new(cols, rows).unwrap(), &cells).unwrap()
        };
        prop_assert_eq!(distance(&mirror(&a), &mirror(&b)), distance(&a, &b));
        prop_assert_eq!(distance(&transpose(&a), &transpose(&b)), distance(&a, &b));
    }
}
