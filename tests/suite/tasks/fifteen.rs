//! The 15-puzzle, on the real program.

use super::{answer, run, run_line};

const HARDEST: &str = "0 12 9 13 15 11 10 14 3 7 2 5 4 8 6 1";

#[test]
fn published_boards_get_their_published_answers() {
    assert_eq!(answer(&["query", "fe169b4c0a73d852"], ""), "52\n");
    assert_eq!(answer(&["solve", "FE169B4C.A73D852", "--count"], ""), "2\n");
    assert_eq!(answer(&["query", "213456789abcdef0"], ""), "-1\n");
}

#[test]
fn every_spelling_is_read_with_no_size() {
    for board in [
        "123456789abc0def",
        "123456789abcGdef",
        "1 2 3 4 5 6 7 8 9 10 11 12 b 13 14 15",
        "1 2 3 4 5 6 7 8 9 a b c 0 d e f",
        "1,2,3,4,5,6,7,8,9,10,11,12,16,13,14,15",
        "1-2-3-4\n5-6-7-8\n9-10-11-12\n0-13-14-15",
        "1234\n5678\n9abc\nxdef",
        "4\n1 2 3 4\n5 6 7 8\n9 10 11 12\n0 13 14 15",
        "4 4\n01 02 03 04\n05 06 07 08\n09 10 11 12\n00 13 14 15",
        "| 1 | 2 | 3 | 4 |\n| 5 | 6 | 7 | 8 |\n| 9 | 10 | 11 | 12 |\n|   | 13 | 14 | 15 |",
        "[[ 1  2  3  4]\n [ 5  6  7  8]\n [ 9 10 11 12]\n [-1 13 14 15]]",
    ] {
        let boards = format!("123.46758\n{board}\n123.46758\n{board}\n");
        assert_eq!(answer(&["batch", "--target", "standard"], &boards), "3\n3\n3\n3\n", "{board}");
        assert_eq!(answer(&["batch"], &format!("{board}\n123456789abcdef0\n")), "3\n", "{board}");
        if !board.contains('\n') {
            assert_eq!(answer(&["batch"], &format!("{board} {board}\n")), "0\n", "{board}");
        }
    }
    for grid in ["face\n1234\n5678\n9bd0\n", "15 10 12 14\n1 2 3 4\n5 6 7 8\n9 11 13 0\n"] {
        assert_eq!(answer(&["batch", "--target", "face123456789b0d"], grid), "1\n");
    }
    assert_eq!(run(&["batch"], "face\n12345678.\n123.46758\n").stdout, "3\n");
}

#[test]
fn a_bad_record_costs_one_answer() {
    let answers = |input: &str| {
        run(&["batch", "--target", "standard", "--keep-going"], input).stdout.replace('\n', " ")
    };
    assert_eq!(answers("123.46758\n1 2 3 4\n123.46758\n1234\n123.46758\n"), "3 error 3 error 3 ");
    assert_eq!(answers("123456789abc0dee\n123456789abc0def\n"), "error 3 ");
    let grid = "1 2 3 4\n5 6 7 8\n9 10 11 12\n0 13 14 15\n\n";
    assert_eq!(
        answers(&[&grid.replace("3 4", "3"), grid, &grid.replace("15", "14"), grid].concat()),
        "error 3 error 3 "
    );
}

#[test]
fn batch_keeps_the_order_on_any_number_of_threads() {
    let draw = |size: &str, format: &str| {
        answer(
            &[
                "scramble",
                "--size",
                size,
                "--pairs",
                "--distance",
                "1..30",
                "--count",
                "40",
                "--seed",
                "1",
                "--format",
                format,
            ],
            "",
        )
    };
    let pairs = [draw("3x3", "jsonl"), draw("4x4", "jsonl"), draw("3x3", "jsonl")].concat();
    for threads in ["1", "2", "5"] {
        assert_eq!(
            answer(&["batch", "--input-format", "json", "--format", "jsonl", "--threads", threads], &pairs),
            pairs
        );
    }
}

#[test]
fn a_time_limit_gives_up_on_one_board() {
    let boards = format!("123456789abc0def\n{HARDEST}\n123.46758\n");
    let batch = ["batch", "--target", "standard", "--time-limit", "0.5"];
    let (stopped, kept_going) =
        (run(&batch, &boards), run(&[&batch[..], &["--keep-going"]].concat(), &boards));
    assert_eq!((stopped.stdout.as_str(), stopped.status), ("3\n", 2));
    assert_eq!((kept_going.stdout.as_str(), kept_going.status), ("3\nerror\n3\n", 2));
    assert!(stopped.stderr.contains(":2: gave up") && stopped.stderr.contains("generate --size 4x4"));
    let estimate = answer(&["query", HARDEST, "--estimate", "--time-limit", "0.01"], "");
    let (least, most) = estimate.trim().split_once("..").unwrap();
    assert!(least.parse::<u8>().unwrap() < 80 && (80..90).contains(&most.parse().unwrap()), "{estimate}");
    for command in [&["query"][..], &["solve", "--all"], &["check", "--moves", "d"]] {
        assert!(run(&[command, &[HARDEST, "--time-limit", "0.01"]].concat(), "").stderr.contains("gave up"));
    }
}

#[test]
fn an_estimate_has_a_budget() {
    let bounds = |effort: &str| {
        let text = answer(&["query", "159d26ae37bf48c0", "--estimate", "--effort", effort], "");
        let (least, most) = text.trim().split_once("..").unwrap();
        [least, most].map(|bound| bound.parse::<u8>().unwrap())
    };
    let ([manhattan, by_lines], [least, most]) = (bounds("0"), bounds("1"));
    assert!(manhattan == 40 && [manhattan + 2, least, 72, most, by_lines - 2].is_sorted());
}

#[test]
fn an_illegal_answer_is_graded_with_no_search() {
    let graded = run(&["check", HARDEST, "--moves", "banana", "--time-limit", "0.01"], "");
    assert!(graded.status == 1 && graded.stdout.starts_with("illegal"), "{}", graded.stderr);
}

#[test]
fn a_scramble_has_a_time_limit_for_each_board() {
    let late = run_line("scramble --size 4x4 --distance 64 --count 1000 --time-limit 0.001", "");
    assert!(late.status == 2 && late.stderr.contains("gave up"), "{}", late.stderr);
}

#[test]
fn a_long_search_gets_advice_once_unless_it_is_quiet() {
    let boards = "0c9dfbae37254861\n".repeat(4);
    let notes = |quiet: &str| {
        let options = format!("batch --target standard --keep-going --threads 1 --time-limit 0.9{quiet}");
        run_line(&options, &boards).stderr.matches("note: this is taking long; `tilebase generate").count()
    };
    assert_eq!(["", " --quiet"].map(notes), [1, 0]);
}

#[test]
fn a_hard_board_has_the_same_solution_on_any_number_of_threads() {
    for board in run_line("scramble --size 4x4 --distance 58 --count 3 --seed 1", "").stdout.lines() {
        let ask = |command: &str, option: &str| answer(&[command, board, "--quiet", option], "");
        assert_eq!(ask("query", "--threads=2"), "58\n");
        let first = ask("solve", "--threads=1");
        assert_eq!((first.trim().len(), ask("solve", "--threads=2")), (58, first));
    }
}

#[test]
fn what_cannot_be_done_says_why() {
    for command in ["stats", "export", "scramble --distance max"] {
        let outcome = run(&format!("{command} --size 4x4").split(' ').collect::<Vec<_>>(), "");
        assert!(outcome.status == 2 && outcome.stdout.is_empty() && outcome.stderr.contains("every board"));
    }
}
