//! The kernel, at every vector level that this processor has, against the plain lookup.

use proptest::prelude::*;
use proptest::test_runner::{RngAlgorithm, TestRng};

use fearless_simd::Level;

use super::*;
use crate::complete::index::Lens;
use crate::notation::BLANKS;
use crate::puzzle::Board;
use crate::puzzle::Metric;

fn levels() -> Vec<Level> {
    let best = Level::new();
    #[allow(unused_mut)]
    let mut levels = vec![best, Level::baseline()];
    #[cfg(target_arch = "x86_64")]
    levels
        .extend([best.as_avx2().map(Level::Avx2), best.as_sse4_2().map(Level::Sse4_2)].into_iter().flatten());
    levels
}

fn shapes() -> impl Iterator<Item = Shape> {
    (0..49).filter_map(|sides| Shape::new(sides / 7, sides % 7).ok()).filter(|shape| shape.cells() <= 12)
}

fn seeded() -> TestRng {
    TestRng::deterministic_rng(RngAlgorithm::ChaCha)
}

fn numbers(board: &Board) -> Vec<u8> {
    board.packed()[..board.shape().cells()].to_vec()
}

fn random_board(shape: Shape, random: &mut TestRng) -> Board {
    let mut cells: Vec<u8> = (0..shape.cells() as u8).collect();
    for last in 1..cells.len() {
        cells.swap(last, random.next_u32() as usize % (last + 1));
    }
    Board::new(shape, &cells).unwrap()
}

/// Pairs as lines of text, each board with a blank of its own.
fn random_lines(shape: Shape, pairs: usize, endings: [&[u8]; 2], random: &mut TestRng) -> Vec<u8> {
    let mut text = Vec::new();
    for ending in endings.iter().cycle().take(2 * pairs) {
        let blank = BLANKS[random.next_u32() as usize % BLANKS.len()] as u8;
        text.extend(
            random_board(shape, random).cells().map(|tile| if tile == 0 { blank } else { b'0' + tile as u8 }),
        );
        text.extend(*ending);
    }
    text
}

fn assert_agrees_with_plain_lookup(table: &Complete, shape: Shape, pairs: [Cells<'_>; 2], count: usize) {
    let plain = |index| {
        let [start, target] = pairs.map(|boards| boards.skip(index).first(shape).ok());
        Some(table.distance(&start?, &target?).unwrap().map_or(-1, |distance| distance as i8))
    };
    let expected: Vec<i8> = (0..count).map_while(plain).collect();
    for level in levels() {
        let mut answers = vec![99; count];
        let good = Complete { level, ..table.clone() }
            .distances(shape, pairs, &mut answers)
            .map_or_else(|bad| bad.index, |()| count);
        assert_eq!(answers[..good], expected, "{shape} at {level:?}");
    }
}

fn text_pairs<'a>(shape: Shape, text: &'a [u8], endings: [&'a [u8]; 2]) -> [Cells<'a>; 2] {
    let second = shape.cells() + endings[0].len();
    let stride = second + shape.cells() + endings[1].len();
    [
        Cells::text(text, stride, endings[0]),
        Cells::text(text.get(second..).unwrap_or_default(), stride, endings[1]),
    ]
}

#[test]
fn slots_match_the_lens_on_every_shape() {
    let mut random = seeded();
    for (shape, level) in shapes().flat_map(|shape| levels().into_iter().map(move |level| (shape, level))) {
        let boards: Vec<Board> = (0..2 * RUN).map(|_| random_board(shape, &mut random)).collect();
        let bytes: Vec<u8> = boards.iter().flat_map(numbers).collect();
        let pairs = [0, shape.cells()].map(|offset| Cells::numbers(&bytes[offset..], 2 * shape.cells()));
        let (mut slots, mut marks) = ([0; RUN], [9; RUN]);
        assert_eq!(kernel::locate(level, shape, pairs, &mut slots, &mut marks), RUN);
        for (index, pair) in boards.chunks(2).enumerate() {
            let expected = Lens::new(&pair[1]).slot(&pair[0]).map_or((0, -1), |slot| (slot as u32, 0));
            assert_eq!((slots[index], marks[index]), expected, "{pair:?} at {level:?}");
            let single = fearless_simd::dispatch!(level, simd => kernel::single::slot(simd, shape, &pair[0], &pair[1]));
            assert_eq!(single, Lens::new(&pair[1]).slot(&pair[0]), "{pair:?} at {level:?}");
        }
    }
}

#[test]
fn every_length_around_a_vector_and_a_run_agrees() {
    let mut random = seeded();
    for shape in shapes().filter(|shape| shape.cells() <= 9) {
        let table = Complete::embedded(shape, Metric::Single).unwrap();
        for count in (0..=2 * MAX_LANES + 1).chain(RUN - 1..=RUN + 1) {
            let endings: [&[u8]; 2] =
                [[&b" "[..], b"\n"], [b"\r\n", b"\r\n"], [b" , ", b"   \r\n"]][count % 3];
            let text = random_lines(shape, count, endings, &mut random);
            assert_agrees_with_plain_lookup(&table, shape, text_pairs(shape, &text, endings), count);
            // One pair more than the bytes hold.
            assert_agrees_with_plain_lookup(&table, shape, text_pairs(shape, &text, endings), count + 1);
        }
    }
}

#[test]
fn every_wrong_byte_is_caught_as_the_plain_reader_catches_it() {
    let mut random = seeded();
    for shape in [Shape::EIGHT_PUZZLE, Shape::new(2, 3).unwrap()] {
        let table = Complete::embedded(shape, Metric::Single).unwrap();
        let (count, endings): (usize, [&[u8]; 2]) = (MAX_LANES + 2, [b" ", b"  \r\n"]);
        let text = random_lines(shape, count, endings, &mut random);
        let numbers: Vec<u8> =
            (0..2 * count).flat_map(|_| numbers(&random_board(shape, &mut random))).collect();
        let damaged = |clean: &[u8], place: usize, byte: u8| {
            let (mut bytes, stride) = (clean.to_vec(), clean.len() / count);
            bytes[(place + usize::from(byte)) % count * stride + place % stride] = byte;
            bytes
        };
        for (place, byte) in
            (0..text.len() / count).flat_map(|place| (0..=u8::MAX).map(move |byte| (place, byte)))
        {
            assert_agrees_with_plain_lookup(
                &table,
                shape,
                text_pairs(shape, &damaged(&text, place, byte), endings),
                count,
            );
            let numbers = damaged(&numbers, place, byte);
            let pairs =
                [0, shape.cells()].map(|offset| Cells::numbers(&numbers[offset..], 2 * shape.cells()));
            assert_agrees_with_plain_lookup(&table, shape, pairs, count);
        }
    }
}

/// Several faults at once could cancel in a check that catches each alone.
#[test]
fn every_string_of_small_numbers_is_judged_as_the_plain_reader_judges_it() {
    let shape = Shape::new(2, 2).unwrap();
    let table = Complete::embedded(shape, Metric::Single).unwrap();
    let strings = || (0..625).map(|n: usize| [1, 5, 25, 125].map(|weight| (n / weight % 5) as u8));
    for (start, target) in strings().flat_map(|start| strings().step_by(7).map(move |target| (start, target)))
    {
        assert_agrees_with_plain_lookup(
            &table,
            shape,
            [Cells::numbers(&start, 0), Cells::numbers(&target, 0)],
            1,
        );
    }
}

#[test]
fn text_has_no_tile_past_9() {
    let pairs = [Cells::text(b"123456789:;0", 0, b""); 2];
    for level in levels() {
        assert_eq!(kernel::locate(level, Shape::new(3, 4).unwrap(), pairs, &mut [0; MAX_LANES], &mut [0]), 0);
    }
}

#[test]
fn any_stride_is_safe() {
    let shape = Shape::EIGHT_PUZZLE;
    let (table, target) = (Complete::embedded(shape, Metric::Single).unwrap(), Board::snail(shape));
    let bytes = numbers(&Board::standard(shape)).repeat(100);
    for stride in [0, 1, 8, 9, 18, 900, usize::MAX / 2, usize::MAX] {
        assert_agrees_with_plain_lookup(
            &table,
            shape,
            [Cells::numbers(&bytes, stride), Cells::numbers(target.packed(), 0)],
            70,
        );
    }
}
