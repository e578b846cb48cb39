//! `scramble`, `stats` and `export`, on the real program.

use std::collections::HashMap;
use std::io::Read;
use std::process::{Command, Stdio};

use super::{answer, run};
use crate::common::{Running, compact, plain_search, program};

fn words(line: &str) -> Vec<&str> {
    line.split(' ').collect()
}

fn output(line: &str) -> String {
    answer(&words(line), "")
}

/// Users keep seeds in place of boards, so these lines must never change.
#[test]
fn a_seed_gives_the_same_boards_in_every_release() {
    for (options, boards) in [
        ("--seed 0", "2145.8367\n6572.1348\n"),
        ("--seed 1 --distance 20..25", "3726185.4\n526847.13\n"),
        ("--seed 2 --target snail --distance max", "58.367421\n.51268347\n"),
        ("--seed 3 --unsolvable", ".61827534\n52.683714\n"),
        ("--seed 4 --pairs", "243178.65 2167.4385\n7358124.6 .26138475\n"),
        (
            "--seed 18446744073709551615 --pairs --size 4x2 --distance 9",
            "43.51672 .3654172\n3651.274 5.231674\n",
        ),
    ] {
        assert_eq!(output(&format!("scramble --count 2 {options}")), boards);
    }
}

#[test]
fn runs_without_a_seed_differ() {
    assert_ne!(output("scramble --count 5"), output("scramble --count 5"));
}

#[test]
fn batch_reads_back_every_style_and_format() {
    let texts = ["compact", "spaced", "slash", "grid"].map(|style| ("text", "text", style));
    let spellings = texts.into_iter().chain([("csv", "csv", "compact"), ("jsonl", "json", "compact")]);
    for (format, input_format, style) in spellings {
        for (size, blank) in
            ["2x2", "2x3", "4x2", "3x3"].into_iter().flat_map(|size| ["0", ".", "-"].map(|b| (size, b)))
        {
            for (drawn, read) in [("--pairs", " --pairs"), ("--target snail", " --target snail")] {
                let spelling = if format == "text" {
                    format!("--style {style} --blank {blank}")
                } else {
                    format!("--format {format}")
                };
                let boards = output(&format!(
                    "scramble --seed 2 --count 2 --distance 5 --size {size} {drawn} {spelling}"
                ));
                let batch = format!("batch --size {size} --input-format {input_format}{read}");
                assert_eq!(answer(&words(&batch), &boards), "5\n5\n", "{boards}");
            }
        }
    }
}

#[test]
fn unsolvable_boards_are_unsolvable() {
    assert_eq!(answer(&["batch"], &output("scramble --unsolvable --pairs --count 99")), "-1\n".repeat(99));
}

#[test]
fn impossible_requests_say_why() {
    for (options, cause) in [
        ("--distance max --count 3", "there are 2"),
        ("--distance 32", "there are 0"),
        ("--distance 9..3", "rising range"),
        ("--distance 3 --unsolvable", "cannot be used with"),
        ("--pairs --target snail", "cannot be used with"),
        ("--blank ?", "one of . 0 x"),
        ("--size 3x129", "too large"),
        ("--size 3x4 --distance 9", "tilebase generate --size 3x4"),
        ("--size 2x3 --target 123/456/780", "2x3"),
    ] {
        let outcome = run(&words(&format!("scramble {options}")), "");
        assert_eq!((outcome.stdout.as_str(), outcome.status), ("", 2));
        assert!(outcome.stderr.contains(cause), "{}", outcome.stderr);
    }
}

#[test]
fn stats_gives_the_published_figures() {
    let report = output("stats");
    for figure in ["      24   24047  ███", "181440", "21.97", "2 at 31 moves", "8672543.1", "64785.321"]
    {
        assert!(report.contains(figure), "{figure}");
    }
    assert!(output("stats --target snail").contains("and 128 more"));
    assert!(output("stats --target snail --format jsonl").ends_with("{\"distance\":30,\"boards\":148}\n"));
    assert_eq!(
        output("stats --size 2x2 --format csv"),
        "distance,boards\n0,1\n1,2\n2,2\n3,2\n4,2\n5,2\n6,1\n"
    );
}

#[test]
fn export_matches_plain_search() {
    let exported = output("export --target 53/10/24");
    let (header, records) = exported.split_once('\n').unwrap();
    assert_eq!((header, records.lines().count()), ("start,distance", 360));
    let records = records.lines().map(|record| record.split_once(',').unwrap());
    let found: HashMap<String, u8> =
        records.map(|(board, distance)| (board.replace([' ', '/'], ""), distance.parse().unwrap())).collect();
    let expected = plain_search(3, 2, &[5, 3, 1, 0, 2, 4]);
    assert_eq!(
        found,
        expected.into_iter().map(|(cells, distance)| (compact(&cells, '.'), distance)).collect()
    );
}

fn spawnable(line: &str) -> Command {
    let mut command = program();
    command.args(words(line)).stderr(Stdio::piped());
    command
}

#[test]
fn a_closed_pipe_ends_a_listing_quietly() {
    for line in ["export", "scramble --count 100000"] {
        let mut child = Running::piped(&mut spawnable(line));
        child.stdout.take().unwrap().read_exact(&mut [0]).unwrap();
        let outcome = child.finish();
        assert!(outcome.status.success() && outcome.stderr.is_empty());
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_failed_write_is_an_error() {
    for line in ["export", "scramble", "stats", "solve 123.46758", "check 123.46758 --moves rdr"] {
        let outcome = spawnable(line).stdout(std::fs::File::create("/dev/full").unwrap()).output().unwrap();
        assert_eq!(outcome.status.code(), Some(2));
        assert!(String::from_utf8(outcome.stderr).unwrap().contains("cannot write to standard output"));
    }
}
