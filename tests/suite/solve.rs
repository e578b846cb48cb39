//! Solutions and grades from the library, against plain search.

use std::collections::HashMap;

use crate::common::{bytes, plain_search, slide};
use tilebase::{
    AnswerFault, Board, Error, Fault, Generator, Grade, Move, Notation, Order, Shape, Solver, Table, Verdict,
};

type Distances = HashMap<Vec<u8>, u8>;

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

fn table() -> Table {
    Table::embedded(Shape::EIGHT_PUZZLE).unwrap()
}

fn solver() -> Solver {
    table().into()
}

/// Every shortest solution, sorted by the letters of `order`.
fn plain_solutions(distances: &Distances, cells: &[u8], cols: usize, order: &str) -> Vec<String> {
    if distances[cells] == 0 {
        return vec![String::new()];
    }
    let mut solutions = Vec::new();
    for letter in order.chars() {
        if let Some(next) = slide(cells, cols, letter).filter(|next| distances[next] < distances[cells]) {
            let rests = plain_solutions(distances, &next, cols, order);
            solutions.extend(rests.iter().map(|rest| format!("{letter}{rest}")));
        }
    }
    solutions
}

/// Compares about `samples` starts with plain search, in every way that the library offers.
fn compare_with_plain_search(target: &Board, letters: &str, samples: usize) {
    let (shape, order) = (target.shape(), letters.parse::<Order>().unwrap());
    let solver = Solver::from(Table::embedded(shape).unwrap());
    let distances = plain_search(shape.rows(), shape.cols(), &bytes(target));
    let mut starts: Vec<&Vec<u8>> = distances.keys().collect();
    starts.sort();
    for cells in starts.into_iter().step_by(distances.len().div_ceil(samples)) {
        let start = Board::new(shape, cells).unwrap();
        let spell = |moves: Vec<Move>| Notation::Blank.spell(&start, &moves);
        let expected = plain_solutions(&distances, cells, shape.cols(), letters);
        let mut firsts: Vec<char> = expected.iter().filter_map(|moves| moves.chars().next()).collect();
        firsts.dedup();

        let all = solver.solutions(&start, target, order).unwrap();
        assert_eq!(all.map(|moves| spell(moves.unwrap())).collect::<Vec<_>>(), expected, "{start} {target}");
        assert_eq!(spell(solver.solve(&start, target, order).unwrap().unwrap()), expected[0]);
        assert_eq!(solver.count_solutions(&start, target).unwrap(), expected.len() as u64);
        let next = solver.next_moves(&start, target, order).unwrap().unwrap();
        assert_eq!(spell(next), String::from_iter(firsts));
    }
}

#[test]
fn solutions_match_plain_search_for_every_blank_cell_of_every_embedded_shape() {
    for (rows, cols) in [(2, 2), (2, 3), (3, 2), (2, 4), (4, 2), (3, 3)] {
        let shape = Shape::new(rows, cols).unwrap();
        let mut cells: Vec<u8> = (0..shape.cells() as u8).rev().collect();
        for letters in ["dlru", "udlr", "rdul"].into_iter().cycle().take(shape.cells()) {
            cells.rotate_left(1);
            compare_with_plain_search(&Board::new(shape, &cells).unwrap(), letters, 400);
        }
    }
}

#[test]
fn counts_match_the_published_ones() {
    let (table, solver, target) = (table(), solver(), board("12345678."));
    let count = |start: Board| solver.count_solutions(&start, &target).unwrap();
    assert_eq!((count(board("867254301")), count(board("087632541"))), (40, 64));
    assert_eq!(table.boards(&target, 1..).unwrap().map(|(start, _)| count(start)).sum::<u64>(), 500_880);
}

#[test]
fn an_unsolvable_pair_has_no_solutions() {
    let (solver, start, target) = (solver(), board("21345678."), board("12345678."));
    assert_eq!(solver.solve(&start, &target, Order::default()).unwrap(), None);
    assert_eq!(solver.next_moves(&start, &target, Order::default()).unwrap(), None);
    assert_eq!(solver.solutions(&start, &target, Order::default()).unwrap().count(), 0);
    assert_eq!(solver.count_solutions(&start, &target).unwrap(), 0);
}

#[test]
fn boards_of_another_shape_are_errors() {
    let (solver, small, large) = (solver(), board("1 2 3/4 5 0"), board("12345678."));
    assert!(solver.solve(&small, &large, Order::default()).is_err());
    assert!(solver.count_solutions(&small, &small).is_err());
    assert!(solver.check(&large, &small, "", Notation::Blank).is_err());
    assert!(table().depth_counts(&small).is_err());
}

#[test]
fn a_forged_table_is_reported_and_never_followed_astray() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("2x3.tbl");
    let (start, target) = (board("4 1 2/5 0 3"), board("1 2 3/4 5 0"));
    Generator::new(start.shape()).write(&path).unwrap();
    let mut file = std::fs::read(&path).unwrap();
    for distance in [0, 1, 255] {
        // One block of distances, after its checksum and the header's: see `docs/table-format.md`.
        file[36..].fill(distance);
        for (covered, place) in [(36..file.len(), 28), (0..32, 32)] {
            let checksum = crc32fast::hash(&file[covered]);
            file[place..place + 4].copy_from_slice(&checksum.to_le_bytes());
        }
        std::fs::write(&path, &file).unwrap();
        let solver = Solver::from(Table::open(&path).unwrap());
        let listed = solver.solutions(&start, &target, Order::default());
        for error in [
            listed.and_then(Iterator::collect::<Result<Vec<_>, _>>).err(),
            solver.solve(&start, &target, Order::default()).err(),
            solver.next_moves(&start, &target, Order::default()).err(),
            solver.count_solutions(&start, &target).err(),
        ] {
            assert!(matches!(error, Some(Error::Unsound { fault: Fault::Value(_), .. })), "{error:?}");
        }
    }
}

#[test]
fn an_order_has_each_direction_once() {
    assert_eq!("DLRU".parse(), Ok(Order::default()));
    for text in ["", "udl", "udll", "udlru", "udlx", "udlé"] {
        assert!(text.parse::<Order>().is_err(), "{text}");
    }
}

const NOTATIONS: [Notation; 7] = {
    use Notation::*;
    [Blank, Words, Tile, Numbers, TileWords, Any, AnyTile]
};

#[test]
fn any_notation_takes_each_form_as_it_is() {
    for answer in [
        "lul",
        "L -> U -> L",
        "l → u → l",
        "L-U-L",
        "left; up; left.",
        "LeftUpLeft",
        "1. Left\n2. Up\n3. Left",
        "1) 8 2) 5 3) 4",
        "Step 1: l\nStep 2: u\nStep 3: l.",
        "- left\n- up\n- left",
        "Moves: l u l",
        "**Solution:** `lul`",
        "```text\nl u l\n```",
        "```\nlul\n```",
        "```lul```",
        "```lu\nl\n```",
        "```LeftUp\nLeft\n```",
        "```ruby\nlul\n```",
        "```Left\nUp\nLeft\n```",
        "1. Left.\n2. Up.\n3. Left.",
        "1. **Left**\n2. **Up**\n3. **Left**",
        "**Step 1:** `Left`.\n**Step 2:** `Up`.\n**Step 3:** *Left*!",
        "1. 8.\n2. 5.\n3. 4.",
        "**Moves**: **lul**.",
        "<answer>lul</answer>",
        "<final_answer>\nMoves: $\\boxed{\\text{L} \\to \\text{U} \\to \\text{L}}$.\n</final_answer>",
        "\\[ \\boxed{8, 5, 4} \\]",
        "← ↑ ←",
        "⬅\u{FE0F} ⬆\u{FE0F} ⬅\u{FE0F}",
        "\\boxed{\\leftarrow \\uparrow \\leftarrow}",
        "\\boxed{8,\\,5,\\ 4}",
        "Shortest move sequence: “L ⇒ U ⇒ L”",
        "### Answer\n+ Left\n+ Up\n+ Left\n\n---\n",
        "~~~text\n1. Left\n1. Up\n1. Left\n~~~",
        "1.←\n2.↑\n3.←",
        "1234567.8 -> 1234.6758 -> 123.46758.",
        "1. [1,2,3,4,5,6,7,0,8].\n2. [1,2,3,4,0,6,7,5,8].\n3. [1,2,3,0,4,6,7,5,8].",
        "**12345678***, **1234567*8**, **1234*6758**, **123*46758**",
        "8 5 4",
        "8, 5, 4.",
        "8+5 4",
        "3 lul",
        "LUL (3 moves)",
        "<answer>**8 5 4** (3 steps).</answer>",
        "left, up, and left",
        "Move left, move up, then move left.",
        "[Action.LEFT, Action.UP, Action.LEFT]",
        "3 Left Up Left",
        "12345678. -> 1234567.8 -> 1234.6758 -> 123.46758",
        "123456708 123406758 123046758",
        "[[1,2,3],[4,5,6],[7,0,8]], [[1,2,3],[4,0,6],[7,5,8]], [[1,2,3],[0,4,6],[7,5,8]]",
        "1 2 3\n4 5 6\n7 0 8\n\n1 2 3\n4 0 6\n7 5 8\n\n1 2 3\n0 4 6\n7 5 8\n",
    ] {
        assert_eq!(grade(answer, Notation::Any).to_string(), "optimal: 3 moves", "{answer}");
    }
    assert_eq!(grade("Right, Down, Right", Notation::AnyTile).verdict(), Verdict::Optimal);
    assert_eq!(grade("0", Notation::Any).played(), Some(0));
    for claim in [
        "-1",
        "Unsolvable.",
        "not solvable",
        "This puzzle is not solvable.",
        "No solution",
        "impossible",
        "No solution exists.",
        "*Unsolvable.*",
        "The puzzle is _not solvable_.",
    ] {
        assert_eq!(grade(claim, Notation::Any).reason(), "the pair can be solved, in 3 moves", "{claim}");
    }
    for (answer, fault) in [
        ("rdr", AnswerFault::Blocked),
        ("3 8 5 4", AnswerFault::Blocked),
        ("1234.6758 123.46758", AnswerFault::Blocked),
        ("4 lul", AnswerFault::Unreadable),
        ("lul (4 moves)", AnswerFault::Unreadable),
        ("8 5 4 (2 moves)", AnswerFault::Unreadable),
        ("move", AnswerFault::Unreadable),
        ("left, up, left and", AnswerFault::Unreadable),
        ("left, up, and not left", AnswerFault::Unreadable),
        ("Never.LEFT", AnswerFault::Unreadable),
        ("l 5 4", AnswerFault::Unreadable),
        ("1. l 3. u 4. l", AnswerFault::Unreadable),
        ("I think it is lul", AnswerFault::Unreadable),
        ("lul, or it is impossible", AnswerFault::Unreadable),
        ("→", AnswerFault::Blocked),
        ("```right\nlul\n```", AnswerFault::Blocked),
        ("```uuuuuu\nlul\n```", AnswerFault::Blocked),
        ("<think>uu</think><answer>lul</answer>", AnswerFault::Unreadable),
        ("<left><up><left>", AnswerFault::Unreadable),
        ("l ← l", AnswerFault::Unreadable),
        ("No solution: lul", AnswerFault::Unreadable),
        ("8 . 5 4", AnswerFault::Unreadable),
    ] {
        assert_eq!(grade(answer, Notation::Any).fault(), Some(fault), "{answer}");
    }
}

#[test]
fn prose_fails_at_its_first_word() {
    assert!(grade("Let me think", Notation::Any).reason().starts_with("move 1: \"Let\" is not a move;"));
    assert!(grade("l u Done.", Notation::Any).reason().starts_with("move 3: \"Done\" is not a move;"));
}

#[test]
fn a_typo_among_tiles_is_blamed_on_itself() {
    for (answer, fault) in
        [("8 5 l 4", "move 3: \"l\""), ("B 5 4", "move 1: \"B\""), ("l u 4", "move 3: \"4\"")]
    {
        assert!(grade(answer, Notation::Any).reason().starts_with(fault), "{answer}");
    }
}

#[test]
fn a_board_is_not_the_number_of_an_item() {
    let start = board(".1a23456789bcdef");
    for list in ["1.a23456789bcdef 1a.23456789bcdef", "1.a2/3456/789b/cdef\n1a.2/3456/789b/cdef"] {
        assert_eq!(Notation::Any.parse(&start, list), Ok(vec![Move::Right; 2]), "{list}");
    }
    let numbered =
        Notation::Any.parse(&board(".2a13456789bcdef"), "1. 2.a13456789bcdef\n2. 2a.13456789bcdef");
    assert_eq!(numbered, Ok(vec![Move::Right; 2]));
}

#[test]
fn long_answers_are_read_in_one_pass_and_have_one_limit() {
    // At a quadratic cost, these would outlast any patience.
    for junk in ["` ", "``` ", "$", "Moves: ", "<a>", "**", "\\a", "1. "] {
        let answer = format!("{0}lul\n{0}", junk.repeat(300_000));
        assert!(matches!(grade(&answer, Notation::Any).played(), None | Some(3)), "{junk}");
    }
    let boards = "1234567.8 12345678. ".repeat(200_000);
    assert_eq!(grade(&boards, Notation::Any).played(), Some(400_000));
    let reason = grade("Moves: l10000001", Notation::Any).reason();
    assert_eq!(reason, "move 10000001: a solution has at most 10000000 moves");
}

#[test]
fn a_move_reads_back_and_a_message_quotes_its_whole_word() {
    for step in Move::ALL {
        assert_eq!([step.to_string(), format!("{step:?}")].map(|text| text.parse()), [Ok(step), Ok(step)]);
    }
    assert!(grade("Right", Notation::Blank).reason().contains("\"Right\" is not a move"));
}

/// The grade of an answer whose one shortest solution is `lul`.
fn grade(answer: &str, notation: Notation) -> Grade {
    solver().check(&board("12345678."), &board("123.46758"), answer, notation).unwrap()
}

#[test]
fn every_notation_reads_back_what_it_writes() {
    let (table, solver, target) = (table(), solver(), board("1238.4765"));
    for (start, _) in table.boards(&target, ..).unwrap().step_by(499) {
        for moves in solver.solutions(&start, &target, Order::default()).unwrap().map(Result::unwrap) {
            for notation in NOTATIONS {
                let text = notation.spell(&start, &moves);
                let any = if matches!(notation, Notation::Tile | Notation::TileWords | Notation::AnyTile) {
                    Notation::AnyTile
                } else {
                    Notation::Any
                };
                assert_eq!(any.parse(&start, &text).as_ref(), Ok(&moves), "{text}");
                let grade = solver.check(&start, &target, &text, notation).unwrap();
                assert_eq!(grade.verdict(), Verdict::Optimal, "{start} {text}");
            }
        }
    }
}

#[test]
fn moves_are_read_in_any_case_and_with_any_separators() {
    for (notation, answers) in [
        (Notation::Blank, &["LUL", " l, u,l\n", "l1u1l1", "['l', 'u', 'l']"][..]),
        (Notation::Words, &["left UP Left", r#"["Left","Up","Left"]"#]),
        (Notation::Tile, &["rdr", "R D\u{a0}R"]),
        (Notation::Numbers, &["8,5,4", "(8, 5, 4)"]),
    ] {
        for answer in answers {
            assert_eq!(grade(answer, notation).verdict(), Verdict::Optimal, "{answer}");
        }
    }
}

#[test]
fn a_grade_gives_its_figures() {
    let figures = |answer| {
        let grade = grade(answer, Notation::Blank);
        assert_eq!(grade.distance(), Some(3));
        (grade.verdict(), grade.wasted(), grade.remaining(), grade.mistake())
    };
    assert_eq!(figures("lul"), (Verdict::Optimal, Some(0), Some(0), None));
    assert_eq!(figures("llrulud"), (Verdict::Solved, Some(4), Some(0), Some(2)));
    assert_eq!(figures("lulrl"), (Verdict::Solved, Some(2), Some(0), Some(4)));
    assert_eq!(figures(""), (Verdict::Unsolved, None, Some(3), None));
    assert_eq!(figures("l2"), (Verdict::Unsolved, None, Some(3), Some(2)));
    assert_eq!(figures("-1"), (Verdict::Unsolved, None, Some(3), None));
    assert_eq!(figures("l3"), (Verdict::Illegal, None, None, Some(3)));
    assert_eq!(figures("l2é"), (Verdict::Illegal, None, None, Some(3)));
}

#[test]
fn unreadable_answers_are_illegal() {
    for (notation, answers) in [
        (Notation::Blank, &["l0", "2l", "l 2", "Left", "lul.", "-1 l"][..]),
        (Notation::Words, &["l u l", "LeftUp", "Left2"]),
        (Notation::Numbers, &["854", "0", "9", "1", "l", "-8"]),
    ] {
        for answer in answers {
            assert_eq!(grade(answer, notation).verdict(), Verdict::Illegal, "{answer}");
        }
    }
}

#[test]
fn swapped_directions_are_noticed_only_when_they_would_pass() {
    assert!(grade("rdr", Notation::Blank).solves_if_swapped());
    assert!(grade("LUL", Notation::Tile).solves_if_swapped());
    assert!(grade("Right Down Right", Notation::Words).solves_if_swapped());
    assert!(!grade("rd", Notation::Blank).solves_if_swapped());
    assert!(!grade("lul", Notation::Blank).solves_if_swapped());
}

#[test]
fn a_solution_has_at_most_ten_million_moves() {
    let most = "lr".repeat(5_000_000);
    assert_eq!(grade(&most, Notation::Blank).verdict(), Verdict::Unsolved);
    for answer in [most + "l", "l10000001".into(), format!("ul{}", "9".repeat(40))] {
        let grade = grade(&answer, Notation::Blank);
        assert_eq!(grade.to_string(), "illegal: move 10000001: a solution has at most 10000000 moves");
    }
}

proptest::proptest! {
    #![proptest_config(proptest::test_runner::Config {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        ..Default::default()
    })]

    #[test]
    fn any_answer_gets_one_printable_line(answer in "([udlrUL0-9 ,-]|Up|(?s:.)){0,12}") {
        for notation in NOTATIONS {
            assert!(!grade(&answer, notation).to_string().contains(char::is_control));
        }
    }
}

#[test]
fn words_read_as_letters_get_a_hint() {
    let (start, target): (Board, Board) = ("12345678.".parse().unwrap(), "123.46758".parse().unwrap());
    let grade = solver().check(&start, &target, "Left Up Left", Notation::Blank);
    assert!(grade.unwrap().reason().ends_with("reads in the words notation"));
}
