//! `batch` as a user runs it: the fast path, threads, pipes and faults.

use std::fs;
use std::io::{BufRead, BufReader, Write};

use crate::common::{Random, Running, bytes, compact, program, tilebase};
use tempfile::NamedTempFile;
use tilebase::{Board, Shape, Table};

/// Random records, each spelled by `spell`, and their answers by the single lookup.
fn records(
    count: usize,
    target: Option<Board>,
    spell: impl Fn(String, String) -> String,
) -> (Vec<String>, Vec<String>) {
    let (table, mut random) = (Table::embedded(Shape::EIGHT_PUZZLE).unwrap(), Random(99));
    let record = |_| {
        let [start, own] = [(); 2].map(|()| Board::new(Shape::EIGHT_PUZZLE, &random.cells(9)).unwrap());
        let distance = table.distance(&start, target.as_ref().unwrap_or(&own)).unwrap();
        let [start, own] =
            [start, own].map(|board| compact(&bytes(&board), tilebase::BLANKS[random.below(7)]));
        (spell(start, own), format!("{}\n", distance.map_or(-1, i16::from)))
    };
    (0..count).map(record).unzip()
}

fn one_line(start: String, target: String) -> String {
    format!("{start} {target}\n")
}

fn saved(text: &str) -> NamedTempFile {
    let file = NamedTempFile::new().unwrap();
    fs::write(&file, text).unwrap();
    file
}

/// Runs `batch` on the text as a file, with each speed setting, and through a pipe. All must
/// agree, and this gives their status, stdout and stderr.
fn batch(text: &str, flags: &[&str]) -> (i32, String, String) {
    let file = saved(text);
    let name = file.path().to_str().unwrap();
    let outcome = |command: &mut assert_cmd::Command| {
        let output = command.output().unwrap();
        let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        (output.status.code().unwrap(), stdout, stderr.replace(name, "FILE").replace("<stdin>", "FILE"))
    };
    let piped = outcome(tilebase().arg("batch").args(flags).write_stdin(text));
    for speed in [["--threads", "1"], ["--threads", "3"], ["--kernel", "portable"]] {
        assert!(outcome(tilebase().args(["batch", name]).args(flags).args(speed)) == piped, "{speed:?}");
    }
    piped
}

fn assert_answers(text: &str, flags: &[&str], answers: &[String]) {
    let (status, stdout, stderr) = batch(text, flags);
    assert_eq!((status, stderr.as_str()), (0, ""));
    assert!(stdout == answers.concat());
}

#[test]
fn long_files_are_answered_in_order_in_every_layout() {
    for (between, after) in
        [(" ", "\n"), ("\n", "\n"), ("\r\n", "\r\n"), (", ", "   \r\n"), ("\t", "\n\n"), (";", "\r")]
    {
        let (lines, answers) =
            records(250_000, None, |start, target| format!("{start}{between}{target}{after}"));
        assert_answers(lines.concat().trim_end(), &["--pairs"], &answers);
    }
    let (lines, answers) = records(500_000, Some(Board::snail(Shape::EIGHT_PUZZLE)), |start, _| start + "\n");
    assert_answers(&lines.concat(), &["--target", "snail"], &answers);
}

#[test]
fn a_run_resumes_after_lines_of_another_form() {
    let (mut lines, answers) = records(300_000, None, one_line);
    for (index, line) in lines.iter_mut().enumerate().step_by(49_999) {
        *line = format!("# case {index}\n\n{}\r\n", line.trim_end());
    }
    assert_answers(&format!("\u{feff}300000\n{}", lines.concat()), &[], &answers);
}

#[test]
fn a_count_holds_on_the_fast_path() {
    let (lines, answers) = records(300_000, None, one_line);
    let (status, stdout, stderr) = batch(&format!("250000\n{}", lines.concat()), &[]);
    assert!(status == 2 && stdout == answers[..250_000].concat() && stderr.contains("250000"), "{stderr}");
}

#[test]
fn a_bad_board_deep_in_a_run_gets_its_line_and_cause() {
    let (clean, answers) = records(300_000, None, one_line);
    for (index, bad, cause) in [
        (1, "12345675. 12345678.\n", "tile 5 appears twice and 8 is missing"),
        (64, "12345678. 1234567?.\n", "?"),
        (131_071, "12345678. 12345..78\n", "blank"),
        (299_999, "12345678. 1234567.\n", "cells"),
    ] {
        let (mut lines, mut expected) = (clean.clone(), answers.clone());
        lines[index] = bad.into();
        let (status, stdout, stderr) = batch(&lines.concat(), &[]);
        assert!(status == 2 && stdout == answers[..index].concat());
        assert!(stderr.contains(&format!("FILE:{}: ", index + 1)) && stderr.contains(cause), "{stderr}");

        expected[index] = "error\n".into();
        let (status, stdout, _) = batch(&lines.concat(), &["--keep-going"]);
        assert!(status == 2 && stdout == expected.concat());
    }
}

/// Threads read excerpts of CSV and JSON, which end wherever a read does.
#[test]
fn fields_give_the_same_output_on_any_number_of_threads() {
    let csv = |start, target| format!("{start},{target},\"a\r\n\"\"b\"\"\"\r\n");
    let json = |start, target| format!("{{\"start\": \"{start}\",\n\"goal\": \"{target}\"}}\n");
    let samples = [
        ("csv", "start,goal,note\n", records(30_000, None, csv), ["12345678.,x,\n", "\"a\"b,x,\n"]),
        ("json", "", records(30_000, None, json), ["{\"start\": [{}\n", "{\"meta\":\n"]),
    ];
    for (format, top, (mut lines, mut answers), bad) in samples {
        for (index, bad) in (3..30_000).step_by(7).zip(bad.iter().cycle()) {
            (lines[index], answers[index]) = (bad.to_string(), "error\n".into());
        }
        let text = format!("{top}{}", lines.concat());
        let (status, stdout, stderr) = batch(&text, &["--input-format", format, "--keep-going"]);
        assert!(status == 2 && stdout == answers.concat(), "{format}");
        let last = 1 + format!("{top}{}", lines[..29_998].concat()).lines().count();
        assert!(stderr.contains(&format!("FILE:{last}: ")), "{format}");
    }
}

#[test]
fn files_are_answered_one_after_another() {
    let (first, last) = (saved("12345678.\n123.46758"), saved("13524678. 46758123.\n"));
    let mut command = tilebase();
    command.arg("batch").arg(first.path()).arg("-").arg(last.path());
    command.write_stdin("12345678. 21345678.\n").assert().success().stdout("3\n-1\n22\n");
}

#[test]
fn a_notation_with_nothing_to_write_is_refused() {
    tilebase().args(["batch", "--notation", "tile"]).assert().code(2);
}

#[test]
fn no_command_means_batch() {
    tilebase().write_stdin("12345678.\n123.46758\n").assert().success().stdout("3\n");
}

#[test]
fn each_answer_comes_before_the_next_question() {
    for (arguments, between) in [("batch", " "), ("batch --pairs", "\n"), ("", "\n")] {
        let mut child = Running::piped(program().args(arguments.split_whitespace()));
        let (mut questions, mut replies) =
            (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()));
        let (lines, answers) = records(20, None, |start, target| format!("{start}{between}{target}\n"));
        for (line, answer) in lines.iter().zip(answers) {
            questions.write_all(line.as_bytes()).unwrap();
            let mut reply = String::new();
            replies.read_line(&mut reply).unwrap();
            assert_eq!(reply, answer);
        }
        drop(questions);
        assert!(child.finish().status.success());
    }
}

#[test]
fn a_bad_record_ends_it_though_more_input_may_come() {
    let mut child = Running::piped(program().arg("batch"));
    child.stdin.as_mut().unwrap().write_all(b"12345678. 123.46758\n12345678. 123.46755\n").unwrap();
    let output = child.finish();
    assert_eq!((output.status.code(), output.stdout.as_slice()), (Some(2), &b"3\n"[..]));
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let file = saved(&records(300_000, None, one_line).0.concat());
    let mut child = Running::piped(program().arg("batch").arg(file.path()));
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
    let output = child.finish();
    assert_eq!((output.status.code(), output.stderr.as_slice()), (Some(0), &b""[..]));
}

#[cfg(target_os = "linux")]
#[test]
fn a_failed_write_is_status_2() {
    let file = saved("12345678. 123.46758\n");
    let output = program()
        .arg("batch")
        .arg(file.path())
        .stdout(fs::File::create("/dev/full").unwrap())
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("cannot write"));
    let help =
        program().arg("batch").arg("--help").stdout(fs::File::create("/dev/full").unwrap()).output().unwrap();
    assert_eq!(help.status.code(), Some(2));
}

#[test]
fn a_kept_field_keeps_its_spaces_after_a_row_that_quotes_it() {
    let ids = ["a", " \"q\""].into_iter().chain([" abc"; 200]);
    let rows: String = ids.map(|id| format!("12345678.,123.46758,{id}\n")).collect();
    let mut batch = tilebase();
    batch.args(["batch", "--input-format", "csv", "--format", "jsonl", "--keep", "id"]);
    let output = batch.write_stdin(format!("start,goal,id\n{rows}")).output().unwrap();
    assert_eq!(String::from_utf8(output.stdout).unwrap().matches(r#""id":" abc""#).count(), 200);
}
