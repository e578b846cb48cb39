//! Carrying fields through, figures as fields, a whole class, and balanced sets.

use std::io::Write;

use super::{answer, run_line};
use crate::common::{Running, program};

const B: &str = "1 2 3/. 4 6/7 5 8,1 2 3/4 5 6/7 8 .";

#[test]
fn kept_json_keeps_its_types_and_digits() {
    let records = "{\"id\": 1.50, \"goal\": \"standard\", \"board\": \"123.46758\", \"m\": {\"a\": [1,\n  2e400]}}\n\
                   {\"id\": \"=x\", \"goal\": \"standard\", \"board\": \"bad\", \"new\": 1}\n";
    let kept = run_line("batch --input-format json --format jsonl --keep all --keep-going", records).stdout;
    let lines: Vec<&str> = kept.lines().collect();
    assert!(lines[0].starts_with(
        r#"{"id":1.50,"input_goal":"standard","input_board":"123.46758","m":{"a": [1,2e400]},"start":"#
    ));
    assert!(lines[1].starts_with(
        r#"{"id":"=x","input_goal":"standard","input_board":"bad","m":null,"start":null,"target":null,"distance":null,"least":null,"most":null,"error":"<stdin>:3: in"#
    ));
    assert_eq!(answer(&["batch", "--input-format", "json"], lines[0]), "3\n");

    let absent = run_line("batch --input-format json --format csv --keep id,new", records);
    assert!(absent.status == 2 && absent.stdout.is_empty() && absent.stderr.contains("no field \"new\""));
    assert!(run_line("batch --keep id", "").stderr.contains("--format csv"));
    assert!(run_line("batch --keep id --format csv", "123.46758 123.46758\n").stderr.contains("no fields"));
}

#[test]
fn kept_text_never_becomes_a_formula() {
    let rows = "=n,start,distance\n@a,123.46758,-1\n\"-1+1,\"\"b\"\"\",123.46758,+2.5\n";
    let outcome =
        run_line("batch --input-format csv --target standard --format csv --keep =n,distance", rows);
    let expected = format!(
        "\"'=n\",\"input_distance\",start,target,distance\n'@a,-1,{B},3\n\"'-1+1,\"\"b\"\"\",+2.5,{B},3\n"
    );
    assert_eq!((outcome.stdout, outcome.stderr.lines().count()), (expected, 1));
    let json = answer(
        &["batch", "--input-format", "csv", "--target", "standard", "--format", "jsonl", "--keep", "=n"],
        rows,
    );
    assert!(json.starts_with(r#"{"=n":"@a","#));
}

#[test]
fn details_follow_the_other_fields() {
    let pairs = "867254301 12345678.\n12345678. 12345678.\n21345678. 12345678.\n";
    let rows = answer(&["batch", "--details", "--notation", "words", "--format", "csv"], pairs);
    let ends: Vec<&str> = rows.lines().map(|row| row.splitn(3, ',').last().unwrap()).collect();
    assert_eq!(ends, ["distance,\"next\",solutions", "31,Left Right Up,40", "0,\"\",1", "-1,,0"]);
    let exported = run_line("export --size 2x2 --solve --details --format jsonl", "").stdout;
    assert!(exported.ends_with(
        "{\"start\":\". 3/2 1\",\"distance\":6,\"moves\":\"druldr\",\"next\":\"d r\",\"solutions\":2}\n"
    ));

    let records = ["\"udrdr\"", "\"r\"", "\"ll\"", "\"Right away\"", "null"]
        .map(|moves| format!("{{\"start\":\"123.46758\",\"moves\":{moves}}}\n"));
    let graded = run_line(
        "check --input - --input-format json --target standard --details --format csv",
        &records.concat(),
    )
    .stdout;
    let details = [
        ",played,wasted,remaining,mistake,fault",
        ",5,2,0,1,",
        ",1,,2,,",
        ",,,,1,blocked",
        ",,,,2,unreadable",
        "or -1\",,,,,missing",
    ];
    assert!(
        graded.lines().count() == 6 && graded.lines().zip(details).all(|(row, end)| row.ends_with(end)),
        "{graded}"
    );
}

#[test]
fn answers_are_graded_line_by_line() {
    let judge = |answers: &str| {
        let outcome =
            run_line("check --input data/examples/three-pairs.txt --answers - --notation any", answers);
        (outcome.stdout.lines().map(|line| &line[..1]).collect::<String>(), outcome.status)
    };
    assert_eq!(judge("3 lul\r\n0\r\n-1\r\n\r\n"), ("ooo".into(), 0));
    assert_eq!(judge("lul\n\n"), ("ooi".into(), 1));
    assert_eq!(judge("lul\n\n-1\nlul\n"), ("ooo".into(), 1));

    let class = run_line("check --input data/examples/damaged.txt --answers - --keep-going", "lul\nu\n-1\n");
    assert_eq!(class.stdout, "optimal: 3 moves\nerror\nunsolved: the pair can be solved, in 22 moves\n");
    assert!(class.status == 2 && class.stderr.contains("1 of 3 passed"));
    assert!(
        run_line("check --input - --input-format csv", "start,goal,moves\n").stderr.contains("no record")
    );
}

#[test]
fn check_gives_its_verdict_though_nobody_reads_it() {
    for (last, status) in [("rdr", 0), ("r", 1)] {
        let mut command = program();
        command.args(["check", "--input", "-", "--input-format", "csv", "--target", "standard"]);
        let mut child = Running::piped(&mut command);
        drop((child.stdout.take(), child.stderr.take()));
        let rows = format!("start,moves\n{}123.46758,{last}\n", "123.46758,rdr\n".repeat(20_000));
        child.stdin.take().unwrap().write_all(rows.as_bytes()).unwrap();
        assert_eq!(child.finish().status.code(), Some(status));
    }
}

#[test]
fn a_balanced_set_has_each_distance_nearest_first() {
    let distances = |options: &str| -> Vec<u8> {
        let rows = run_line(&format!("scramble --seed 1 --format csv --per-distance {options}"), "").stdout;
        rows.lines().skip(1).map(|row| row.rsplit(',').next().unwrap().parse().unwrap()).collect()
    };
    assert_eq!(distances("3 --size 2x2"), [0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6]);
    assert_eq!(distances("3 --distance 30..99"), [30, 30, 30, 31, 31]);
    assert_eq!(distances("2 --distance 0..1 --pairs"), [0, 0, 1, 1]);
    assert_eq!(distances("3 --distance 0..2 --size 4x4"), [0, 1, 1, 2, 2, 2]);
    for (options, said) in [
        ("--per-distance 1 --distance 40", "the greatest distance is 31"),
        ("--distance 31 --target snail", "the greatest distance is 30"),
        ("--per-distance 1 --size 4x4", "needs a range"),
        ("--format csv --blank 0", "CSV and JSON Lines ignore them"),
    ] {
        assert!(run_line(&format!("scramble {options}"), "").stderr.contains(said), "{options}");
    }
}
