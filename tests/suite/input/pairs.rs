//! Which boards make a pair, and which target a record has.

use std::io::{BufRead, BufReader, Write};

use super::{run, with_boards};
use crate::common::{Running, program};

const SINGLES: &str = "batch --target standard --keep-going";

#[test]
fn boards_that_follow_each_other_are_not_guessed_to_be_pairs() {
    let grids = "1 2 3\n4 5 6\n7 8 0\n\n1 2 3\n0 4 6\n7 5 8\n\n";
    let sized = "3\n1 2 3\n4 5 6\n7 8 0\n3\n1 2 3\n0 4 6\n7 5 8\n";
    for two in ["<A>\n<B>\n", grids, sized] {
        run("batch", two).gives("3");
        let four = two.repeat(2);
        run("batch --pairs", &four).gives("3 3");
        run("", &four).gives("3 3");
        run(SINGLES, &four).gives("0 3 0 3");
        for args in ["batch", "batch --keep-going", "check --input - --answers Cargo.toml"] {
            run(args, &four).fails("", "give --pairs if the one on line");
            run(args, &four).fails("", "or --target standard if");
        }
    }
    run("batch --keep-going", "<A>\n123.46755\n<C>\n<D>\n").fails("", ":2: tile 5 appears twice");
    run("batch --keep-going", "<A>\n123.46755\n").fails("error", ":2: tile 5 appears twice");
}

#[test]
fn a_count_or_labels_make_them_pairs() {
    run("batch", "2\n<A>\n<B>\n<C>\n<D>\n").gives("3 22");
    run("batch", "Start: <A>\nGoal: <B>\nStart: <C>\nGoal: <D>\n").gives("3 22");
    // The size at the top turns out to be the count too.
    run("batch", &format!("3\n{}", "1 2 3\n4 5 6\n7 8 0\n1 2 3\n0 4 6\n7 5 8\n".repeat(3))).gives("3 3 3");
}

#[test]
fn a_record_with_another_target_than_the_flags_is_bad() {
    let json =
        r#"{"start": "<B>", "goal": "<A>"} {"start": "<B>", "goal": "<B>"} {"start": "<A>", "goal": null}"#;
    for (options, input) in [
        ("", "<B> <A>\n<B> <B>\n<A>\n"),
        ("--pairs", "<B>\n<A>\n<B>\n<B>\n<A>\n<A>\n"),
        ("", "Start: <B>\nGoal: <A>\nStart:\n<B>\nGoal:\n<B>\nStart: <A>\n"),
        ("", "3\nGoal: <A>\nStart: <B>\nGoal: <B>\nStart: <B>\nStart: <A>\n"),
        ("--start-field 1 --target-field 2", "<B> standard\n<B> <B>\n<A> <A>\n"),
        ("--input-format csv", "start,target\n<B>,standard\n<B>,<B>\n<A>,\n"),
        ("--input-format csv", "<B>,<A>\n<B>,<B>\n<A>,<A>\n"),
        ("--input-format json", json),
    ] {
        run(&format!("{SINGLES} {options}"), input).fails("3 error 0", "own target is not the one");
    }
    let rows = "start,target\n<B>,<B>\n<B>,nonsense\n";
    run(&format!("{SINGLES} --input-format csv"), rows).fails("error error", "give --start-field");
    run(&format!("{SINGLES} --input-format csv --start-field start"), rows).gives("3 3");
    run("query --input - --target standard", "Start: <B>\nGoal: <B>\n").fails("", "own target");
}

#[test]
fn a_long_run_of_the_flags_target_hides_no_other() {
    for (format, top, record) in [("text", "", "<B> @\n"), ("csv", "start,goal\n", "<B>,@\n")] {
        let [same, other] = ["<A>", "<C>"].map(|target| record.replace('@', target));
        run(
            &format!("{SINGLES} --input-format {format}"),
            &format!("{top}{}{other}{same}", same.repeat(3000)),
        )
        .fails(&format!("{}error 3", "3 ".repeat(3000)), "own target");
    }
}

#[test]
fn a_line_that_is_a_whole_board_is_answered_at_once() {
    for (args, questions) in [
        ("", [("1 2 3 4 5 6 7 8 0\n1 2 3 x 4 6 7 5 8\n", "3"), ("<C>\n<D>\n", "22")]),
        (SINGLES, [("1 2 3 0 4 6 7 5 8\n", "3"), ("1 2 3 4 5 6 7 8 8\n", "error")]),
        (SINGLES, [("1 2 3 4 5 6 7 8 8\n", "error"), ("1,2,3,4,5,6,7,,8\n", "1")]),
        (SINGLES, [("9\n1 2 3 0 4 6 7 5 8\n", "3"), ("1 2 3 4 5 6 7 9 8\n", "1")]),
    ] {
        let mut child = Running::piped(program().args(args.split_whitespace()));
        let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
        for (question, answer) in questions {
            child.stdin.as_mut().unwrap().write_all(with_boards(question).as_bytes()).unwrap();
            assert_eq!(answers.next().unwrap().unwrap(), answer, "{question:?}");
        }
    }
}
