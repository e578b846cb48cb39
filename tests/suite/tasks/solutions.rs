//! `solve`, `batch --solve` and `check`, on the real program.

use std::fs;

use super::{answer, run};
use crate::common::tilebase;

const PAIR: [&str; 2] = ["12345678.", "123.46758"];

fn solve(options: &[&str]) -> String {
    answer(&[&["solve"], options].concat(), "")
}

#[test]
fn the_judges_samples_are_solved_as_published() {
    assert_eq!(solve(&["2 3 4 1 5 x 7 6 8", "--order", "udlr"]), "ullddrurdllurdruldr\n");
    let hdu_3567 = "2\n12X453786\n12345678X\n564178X23\n7568X4123\n";
    assert_eq!(answer(&["batch", "--solve"], hdu_3567), "2 dd\n8 urrulldr\n");
}

#[test]
fn each_notation_is_written() {
    for (notation, moves) in [
        ("blank", "lul"),
        ("words", "Left Up Left"),
        ("tile", "RDR"),
        ("tile-words", "Right Down Right"),
        ("numbers", "8 5 4"),
    ] {
        assert_eq!(solve(&[PAIR[0], PAIR[1], "--notation", notation]), format!("{moves}\n"));
        let pairs = "12345678. 123.46758\n12345678. 12345678.\n12345678. 21345678.\n";
        assert_eq!(
            answer(&["batch", "--solve", "--notation", notation], pairs),
            format!("3 {moves}\n0\n-1\n")
        );
    }
    assert_eq!(solve(&["12X453786", "--notation", "tile"]), "U2\n");
}

#[test]
fn solved_and_unsolvable_pairs_have_answers() {
    assert_eq!([solve(&["12345678."]), solve(&["21345678.", "standard"])], ["\n", "unsolvable\n"]);
    for (option, solved, unsolvable) in
        [("--all", "\n", "unsolvable\n"), ("--next", "", "unsolvable\n"), ("--count", "1\n", "0\n")]
    {
        assert_eq!(
            [solve(&["12345678.", option]), solve(&["21345678.", "standard", option])],
            [solved, unsolvable]
        );
    }
}

#[test]
fn all_count_and_next_agree() {
    let all = solve(&["087632541", "--all"]);
    let all: Vec<&str> = all.lines().collect();
    assert_eq!((all.len(), solve(&["087632541", "--count"]).as_str()), (64, "64\n"));
    assert!(all.is_sorted_by(|a, b| a < b));
    assert_eq!(solve(&["087632541", "--next", "--order", "urld"]), "r\nd\n");
    assert_eq!(run(&["solve", "087632541", "--all", "--count"], "").status, 2);
}

#[test]
fn show_marks_each_moved_tile_and_wraps() {
    let drawing = solve(&["867254301", "--show"]);
    let mut marked: Vec<&str> = drawing.split('[').skip(1).map(|rest| &rest[..1]).collect();
    let mut tiles: Vec<String> =
        solve(&["867254301", "--notation", "numbers"]).split_whitespace().map(Into::into).collect();
    tiles.sort();
    marked.sort();
    assert_eq!(marked, tiles);
    assert!(drawing.lines().all(|line| line.chars().count() <= 80));
    assert!(!drawing.contains('\x1b'));
}

#[test]
fn svg_writes_a_board_for_each_step() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("solution.svg");
    assert_eq!(solve(&[PAIR[0], PAIR[1], "--svg", path.to_str().unwrap()]), "lul\n");
    assert_eq!(fs::read_to_string(&path).unwrap().matches("<g ").count(), 4);

    let failed = run(&["solve", PAIR[0], "--svg", path.join("below").to_str().unwrap()], "");
    assert_eq!(failed.status, 2);
    assert!(failed.stderr.contains("solution.svg") && !failed.stderr.contains("standard output"));
}

#[test]
fn the_picture_in_the_docs_is_current() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("solution.svg");
    solve(&["138.42765", "--notation", "words", "--svg", path.to_str().unwrap()]);
    assert!(fs::read_to_string(path).unwrap().lines().eq(include_str!("../../../docs/solution.svg").lines()));
}

#[test]
fn each_verdict_has_its_line_and_its_status() {
    for (moves, line, statuses) in [
        ("lul", "optimal: 3 moves", [0, 0]),
        ("ludul", "solved: 5 moves, 2 wasted; the first wasteful one is move 3", [0, 1]),
        ("l", "unsolved: 2 moves left after 1 played", [1, 1]),
        ("-1", "unsolved: the pair can be solved, in 3 moves", [1, 1]),
        ("ld", "illegal: move 2: the blank cannot go down from 1234567.8", [1, 1]),
        (
            "l \x1b",
            "illegal: move 2: \"\\u{1b}\" is not a move; give directions, tiles or boards alone, with no other words",
            [1, 1],
        ),
    ] {
        for (options, status) in [&[][..], &["--optimal"]].into_iter().zip(statuses) {
            let outcome = run(&[&["check", PAIR[0], PAIR[1], "--moves", moves], options].concat(), "");
            assert_eq!((outcome.stdout.trim_end(), outcome.status), (line, status));
        }
    }
    for claim in ["-1", "Unsolvable"] {
        assert!(answer(&["check", "-21345678", "--moves", claim], "").starts_with("optimal"));
    }
    assert!(run(&["check", PAIR[0], PAIR[1], "--moves", "RDR"], "").stdout.contains("directions swapped"));
    assert_eq!(run(&["check", PAIR[0]], "").status, 2);
}

#[test]
fn a_file_gets_a_verdict_a_record_and_totals() {
    let records = r#"
        {"start": "123.46758", "moves": "rdr"}
        {"start": "123.46758", "moves": "I think it is rdr"}
        {"start": "123.46758", "moves": ["u", "d", "r", "d", "r"]}
        {"start": "123.46758", "moves": null}
        {"start": "21345678.", "moves": -1}
        {"start": "1 2/. 3", "moves": "r"}"#;
    let outcome = run(&["check", "--input", "-", "--input-format", "json", "--target", "standard"], records);
    let verdicts: Vec<&str> = outcome.stdout.lines().filter_map(|line| line.split(':').next()).collect();
    assert_eq!(verdicts, ["optimal", "illegal", "solved", "illegal", "optimal", "optimal"]);
    assert_eq!(outcome.stderr, "4 of 6 passed: 3 optimal, 1 solved, 0 unsolved, 2 illegal\n");
    assert_eq!(outcome.status, 1);
}

#[test]
fn a_bad_board_in_a_file_is_bad_input() {
    let records = "start,target,moves\n123.46758,standard,rdr\n123.46755,standard,rdr\n";
    let outcome = run(&["check", "--input", "-", "--input-format", "csv"], records);
    assert_eq!((outcome.stdout.as_str(), outcome.status), ("optimal: 3 moves\n", 2));
    assert!(outcome.stderr.contains(":3: "), "{}", outcome.stderr);
}

#[test]
fn an_answer_never_becomes_a_spreadsheet_formula() {
    let outcome = run(&["check", PAIR[0], "--moves", "=1;=2", "--notation=blank", "--format", "csv"], "");
    let record = outcome.stdout.lines().nth(1).unwrap();
    assert!(record.contains(r#",0,illegal,"move 1: ""=1;=2"" is not"#), "{record}");
}

#[test]
fn check_passes_what_batch_solves() {
    let pairs = answer(&["scramble", "--pairs", "--count", "50", "--seed", "1"], "")
        + "12345678. 12345678.\n12345678. 21345678.\n";
    for (format, input_format) in [("csv", "csv"), ("jsonl", "json")] {
        for notation in ["blank", "words", "tile", "numbers"] {
            let solved = answer(&["batch", "--solve", "--format", format, "--notation", notation], &pairs);
            let check = ["check", "--input", "-", "--input-format", input_format, "--notation", notation];
            let outcome = run(&check, &solved);
            assert!(outcome.stderr.starts_with("52 of 52 passed: 52 optimal"), "{}", outcome.stderr);
            assert_eq!(outcome.status, 0);
        }
    }
}

#[test]
fn every_command_works_on_a_generated_table() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("2x5.tbl");
    let path = path.to_str().unwrap();
    tilebase().args(["generate", "--size", "2x5", "--output", path]).assert().success();
    let on_table = |args: &[&str]| answer(&[args, &["--table", path, "--size", "5x2"]].concat(), "");
    let board = on_table(&["scramble", "--distance", "max"]);
    let moves = on_table(&["solve", board.trim()]);
    assert_eq!(on_table(&["check", board.trim(), "--moves", &moves]), "optimal: 55 moves\n");
    assert!(on_table(&["stats", "--format", "csv"]).ends_with("54,20\n55,2\n"));
}
