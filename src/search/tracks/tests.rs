//! Both searches in the multi-tile metric, and the table of tracks, on shapes that have every board's distance.

use fearless_simd::{dispatch, u8x16};

use super::*;
use crate::puzzle::{Board, Bounds, Colouring, Metric, Order};
use crate::search::Aid;
use crate::search::crew::End;
use crate::search::pass::{Aim, Size};
use crate::search::task::Task;
use crate::search::{Rigour, Searcher, Studies, Watch};
use crate::{Difficulty, Reading, Solver, Table};
use fearless_simd::prelude::*;

const SQUARE: [&str; 4] = ["AAB/BCC/DD.", "ABC/ABC/DD.", "AAB/BC./CDD", "ABC/DD./ABC"];
const OBLONG: [&str; 4] = ["AAABB/CCDD.", "AA/AB/BC/CD/D.", "AB/AB/AC/C./DD", "AA/AB/B./CC/DD"];

fn tracks(pictures: &[&str], forge: impl Fn(&mut [u8])) -> Tracks {
    let parts = Box::leak(Parts::new(pictures).into());
    let mut body = parts.body(NonZeroUsize::new(3).unwrap()).unwrap();
    forge(&mut body);
    Tracks { parts, store: Store::in_memory(Tracks::HEADER, body).into(), level: Level::new() }
}

fn searcher(shape: Shape, tracks: Option<&Tracks>) -> Searcher<'_> {
    Searcher::new(shape, Aid::Multi(tracks), Rigour::Exact, 1, Watch::default())
}

#[test]
fn the_words_of_a_file_are_as_many_as_its_header_says() {
    assert_eq!(FIFTEEN.words.count, WORD_COUNT);
    let sorted = |part: &Part| {
        let mut letters = part.word.clone();
        letters.sort_unstable();
        letters
    };
    assert!(FIFTEEN.parts.iter().all(|part| sorted(part) == sorted(&FIFTEEN.parts[0])));
}

#[test]
fn a_rank_is_a_place_in_dictionary_order() {
    let words = Words::like(&Part::new("AAAB/BBCC/CDD.").word);
    let all = words.by_head().flat_map(|(head, tails)| tails.iter().map(move |&tail| [head, tail].concat()));
    let all: Vec<Vec<u8>> = all.collect();
    assert!(all.is_sorted_by(|word, next| word < next) && all.len() == 165 * 56 * 10);
    for (level, (rank, word)) in
        [Level::new(), Level::baseline()].into_iter().cycle().zip(all.iter().enumerate())
    {
        assert_eq!(dispatch!(level, simd => words.rank(u8x16::from_slice(simd, word))), rank);
    }
}

/// The census of labels has each board's distance from the goal's row, and a track's follows from its boards'. From a
/// board that is d pushes from that row, the chain has d tracks and then the row, so the track before it is d + 1 steps away.
#[test]
fn every_entry_agrees_with_the_census_of_the_same_colours() {
    for picture in SQUARE.into_iter().chain(OBLONG) {
        let (table, part) = (tracks(&[picture], |_| ()), Part::new(picture));
        let target = Reading::LABELS.board(picture).unwrap();
        let colouring = Colouring::new(&target, &target).unwrap();
        let mut nearest = vec![[usize::MAX; 8]; table.parts.words.count];
        let pushes = Metric::Multi.pushes(part.shape, target.blank(), [crate::Move::Left]);
        for goal in pushes.map(|push| target.pushed(push)).chain([target.clone()]) {
            let (goal, studies) = (Colouring::new(&target, &goal).unwrap().goal, Studies::default());
            assert_eq!(goal.kinds, colouring.goal.kinds);
            let study = studies.of(&goal, Metric::Multi);
            let census = study.census(&Watch::default()).unwrap().unwrap();
            for (rank, distance) in census.distances().enumerate() {
                let (board, numbered) = (study.board(rank), colouring.numbered(&target));
                let letter = |cell: u8| {
                    let home = numbered.cells().position(|tile| tile == board.tile(cell.into())).unwrap();
                    words::letter(target.label(target.tile(home)).as_bytes()[0].saturating_sub(b'A'))
                };
                for axis in 0..2 {
                    let (bit, cells) = part.track(board.blank(), axis);
                    let word = cells.map(letter);
                    let rank = dispatch!(Level::new(), simd => table.parts.words.rank(u8x16::from_slice(simd, &word)));
                    let nearest = &mut nearest[rank][bit.ilog2() as usize];
                    *nearest = distance.unwrap().min(*nearest);
                }
            }
        }
        for (byte, nearest) in table.store.unchecked().iter().zip(nearest) {
            for (line, pushes) in nearest.into_iter().enumerate().take(part.shape.rows() + part.shape.cols())
            {
                let is_row = line < part.shape.rows();
                let steps = if pushes == 0 { usize::from(!is_row) } else { pushes + 1 };
                assert_eq!(
                    (steps % 2 == 0, steps >> 1 & 1),
                    (is_row, usize::from(byte >> line & 1)),
                    "{picture}"
                );
            }
        }
    }
}

#[test]
fn answers_are_those_of_the_complete_tables_for_every_blank() {
    let orders = ["dlru", "urld", "ldur"].map(|order| order.parse::<Order>().unwrap());
    for (rows, cols, pictures) in [(3, 3, SQUARE), (2, 5, OBLONG), (5, 2, OBLONG)] {
        let (shape, table) = (Shape::new(rows, cols).unwrap(), tracks(&pictures, |_| ()));
        let solver = Solver::from(Table::generate((shape, Metric::Multi)).unwrap());
        for (blank, order) in (0..shape.cells()).zip(orders.into_iter().cycle()) {
            let target = Board::in_order(shape, blank);
            let draws = [(Difficulty::Solvable, 4), (Difficulty::Within(0..=3), 8)];
            for start in
                draws.iter().flat_map(|(kind, count)| solver.scramble(&target, kind, *count, 1).unwrap())
            {
                let first = solver.solve(&start, &target, order).unwrap().unwrap();
                let distance = Metric::Multi.count(&first);
                for searcher in [Some(&table), None].map(|table| searcher(shape, table)) {
                    let within = |most| searcher.distance_within(&start, &target, most).unwrap();
                    assert_eq!(
                        searcher.solve(&start, &target, order).unwrap().moves,
                        first,
                        "{start} {target}"
                    );
                    assert_eq!(searcher.bounds(&start, &target, None).unwrap(), Bounds::exactly(distance));
                    assert!(
                        within(distance) == Some(Some(distance))
                            && (distance == 0 || within(distance - 1) == Some(None))
                    );
                    let any = searcher.solve(&start, &target, Order::ANY).unwrap().moves;
                    assert_eq!((Metric::Multi.count(&any), start.after(&any)), (distance, target.clone()));
                }
            }
        }
    }
}

#[test]
fn a_forged_table_is_an_error() {
    let (start, target): (Board, Board) = ("867254301".parse().unwrap(), "123456780".parse().unwrap());
    for byte in [0, 0x55, u8::MAX] {
        let table = tracks(&SQUARE, |body| body.fill(byte));
        let root = Root::new(&table, &Task::new(&start, &target), Order::ANY);
        assert!(matches!(root, Err(Error::Unsound { fault: Fault::Contradiction, .. })));
    }
}

/// Its walks come out right, but its distances rise wherever they should fall.
#[test]
fn an_inverted_table_is_caught_in_a_long_pass() {
    let table = tracks(&OBLONG, |body| body.iter_mut().for_each(|byte| *byte = !*byte));
    let (start, target): (Board, Board) =
        ("6 7 8 9 0/1 2 3 5 4".parse().unwrap(), "1 2 3 4 5/6 7 8 9 0".parse().unwrap());
    let root = Root::new(&table, &Task::new(&start, &target), Order::ANY).unwrap();
    let ending = root.pass(60, Aim::Any, Size::default(), &Watch::default());
    assert!(matches!(ending, Err(Error::Unsound { fault: Fault::Contradiction, .. })), "{ending:?}");
}
