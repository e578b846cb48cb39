//! Files under `--labels`: no record is dropped or shifted.

use super::{answer, run, run_line};

/// Each has its Manhattan distance from the target, and a way that long. Their rows would make other boards in other company.
const BOARDS: [(&str, &str); 4] =
    [("AAA/BBB/C.C", "1"), ("AAA/.BB/BCC", "3"), ("AAA/BBB/.CC", "2"), ("AAA/BBB/CC.", "0")];
const TARGET: &str = "AAA/BBB/CC.";

/// A file of so many `boards`: its options, what stands above its records, and each record's text.
fn files(count: usize) -> Vec<(&'static str, &'static str, Vec<String>)> {
    let each =
        |write: &dyn Fn(&str) -> String| BOARDS[..count].iter().map(|(board, _)| write(board)).collect();
    let grid = |board: &str| board.replace('/', "\n");
    let list = |board: &str| {
        let rows: Vec<Vec<char>> = board.split('/').map(|row| row.chars().collect()).collect();
        format!("{rows:#?}").replace('\'', "\"").replace(",\n    ]", "\n    ]").replace(",\n]", "\n]")
    };
    vec![
        ("--target standard", "", each(&|board| format!("{board}\n"))),
        ("--target standard", "", each(&|board| format!("{}\n", board.replace('/', "")))),
        ("--target standard", "", each(&|board| format!("{}\n\n", grid(board)))),
        ("--target standard --size 3", "", each(&|board| format!("{}\n", grid(board)))),
        ("--pairs", "", each(&|board| format!("{board} {TARGET}\n"))),
        ("--pairs", "", each(&|board| format!("{board}\n{TARGET}\n"))),
        ("--pairs", "", each(&|board| format!("{}\n\n{}\n\n", grid(board), grid(TARGET)))),
        (
            "--start-field 2 --target-field 3",
            "id start goal\n",
            each(&|board| format!("7 {board} {TARGET}\n")),
        ),
        ("--input-format csv", "id,start,goal\n", each(&|board| format!("7,{board},{TARGET}\n"))),
        ("--input-format csv --target standard", "puzzle\n", each(&|board| format!("{board}\n"))),
        (
            "--input-format csv --start-field 1 --target-field 2",
            "",
            each(&|board| format!("{board};{TARGET}\n")),
        ),
        (
            "--input-format json",
            "",
            each(&|board| format!("{{\"start\":\"{board}\",\"goal\":\"{TARGET}\"}}\n")),
        ),
        (
            "--input-format json",
            "",
            each(&|board| format!("{{\n\"start\": {},\n\"goal\": \"{TARGET}\"\n}}\n", list(board))),
        ),
    ]
}

#[test]
fn a_lost_repeated_or_damaged_line_gives_the_right_answers_or_fails() {
    let mut runs = 0;
    for (options, top, records) in [files(2), files(4)].concat() {
        let (command, expected) = (format!("batch --labels {options}"), BOARDS.map(|(_, distance)| distance));
        let expected = &expected[..records.len()];
        let sound = run_line(&command, &format!("{top}{}", records.concat()));
        assert_eq!(
            (sound.status, sound.stdout.lines().collect::<Vec<_>>()),
            (0, expected.into()),
            "{options} {records:?}"
        );
        let of_record = |(record, text): (usize, &String)| {
            Vec::from_iter(text.lines().map(|line| (Some(record), line.to_owned())))
        };
        let above = top.lines().map(|line| (None, line.to_owned()));
        let lines: Vec<_> = above.chain(records.iter().enumerate().flat_map(of_record)).collect();
        for (place, (record, line)) in lines.iter().enumerate().take(48) {
            let cut: String = line.chars().skip(1).collect();
            // How many times it is there, if it is not damaged.
            for (copies, changed) in [
                (0, String::new()),
                (2, format!("{line}\n{line}\n")),
                (1, format!("{cut}\n")),
                (1, format!("{line}A\n")),
                (0, "\n".into()),
            ] {
                let text = |(other, (_, line)): (usize, &(_, String))| {
                    if other == place { changed.clone() } else { format!("{line}\n") }
                };
                let text: String = lines.iter().enumerate().map(text).collect();
                let outcome = run_line(&command, &text);
                let times = |other: usize| {
                    if Some(other) == *record && records[other].trim_end() == line { copies } else { 1 }
                };
                let left: Vec<&str> =
                    (0..expected.len()).flat_map(|other| vec![expected[other]; times(other)]).collect();
                let is_right = outcome.status == 0 && outcome.stdout.lines().eq(left);
                assert!(is_right || outcome.status == 2, "{options}\n{text}\n{}", outcome.stdout);
                runs += usize::from(is_right);
            }
        }
    }
    assert!(runs > 100, "{runs}");
}

#[test]
fn no_line_is_dropped() {
    let (wrong, right) =
        ("ABC/DEF/G.H,ABC/DEF/GH.,l\n".repeat(100), "ABC/DEF/G.H,ABC/DEF/GH.,r\n".repeat(50));
    let check = "check --labels --input - --input-format csv";
    let columns = format!("{check} --start-field 1 --target-field 2 --moves-field 3");
    assert!(run_line(&columns, &(wrong + &right)).stderr.starts_with("50 of 150 passed"));
    let twice = "puzzle,moves\nABCDEFG.H,l\n\u{FEFF}puzzle,moves\nABCDEFG.H,r\n";
    assert!(run_line(&format!("{check} --target standard"), twice).stderr.starts_with("1 of 2 passed"));

    let words = "batch --labels --start-field 1 --target standard";
    assert_eq!(run_line(words, "#BCDEFG.H\n*****.***\n").stdout, "1\n1\n");
    assert_eq!(run_line(&format!("{words} --blank #"), "#B/AC\nAB/#C\n").stdout, "2\n1\n");

    let csv = "batch --labels --input-format csv";
    let titled = run_line(csv, "# my ⭐ list\n,,\nstart;goal\n⭐🔵/.⭐;⭐🔵/⭐.\n");
    assert!(titled.stdout == "1\n" && titled.stderr.contains(":1: note: skipped"), "{}", titled.stderr);
    assert_eq!(run_line(csv, "Puzzle\nstart,goal\nAB/.C,AB/C.\n").stdout, "1\n");
    assert_eq!(run_line(csv, "AB/CD,AB/C.\nstart,goal\nAB/.C,AB/C.\n").status, 2);
    let unknown = run_line(&format!("{csv} --start-field 1 --target-field 2"), "from,to\nAB/.C,AB/C.\n");
    assert!(unknown.status == 2 && unknown.stderr.contains("--skip-lines 1"), "{}", unknown.stderr);
}

#[test]
fn no_record_shifts() {
    for (options, text, printed, cause) in [
        ("--target standard", "AAB\nAB.\nBBA\nAAB\nB.A\nAAB\nA.B\nBBA\n", "", "a row lost"),
        ("--target standard", "AAA\nBBB\nC.C\n\nAAAA\nBBBB\nCCCC\nDD.D\n", "1\n", "earlier one is 3x3"),
        (
            "--target standard --keep-going",
            "ABCDEFGH\nABCDEFG.H\nABCDEFGH\nABCDEFGH.\n",
            "error\n1\nerror\n0\n",
            "has 8",
        ),
        ("--target standard --keep-going", "AAA\nBB\nC.C\n\nAAA\nBBB\nC.C\n", "error\n1\n", "rows differ"),
        (
            "--pairs --keep-going",
            "AB/.C AB/C.\nAB/.C\nAB/.C\nAB/C. AB/C.\n",
            "1\nerror\nerror\n0\n",
            "one board",
        ),
        ("--pairs --keep-going", "# two boards\nAB/.C\nAB/C.\n", "", "has 3"),
        ("--pairs", "AB/.C\n", "", "no target"),
        ("--size 2 --target AA/B. --keep-going", "AA\n.B\nB.\nBB\nAA\nB.\n", "1\n", "of the tile"),
        ("--target standard --start-field 2", "puzzle ABCDEFGxH\npuzzle ABCDEFG.H\n", "", "one blank"),
        ("--target standard --start-field 1 --input-format csv", "ABCDEFGH,goal\nABCDEFG.H,x\n", "", "has 8"),
        ("--input-format csv", "start,goal,note\nAB/.C,AB/C.,easyAB/C.,AB/C.,y\n", "", "line end"),
        ("--target standard --keep-going", "[[a b]\n [. c\nab/.c\n", "", "never closes"),
    ] {
        let outcome = run_line(&format!("batch --labels {options}"), text);
        assert_eq!((outcome.status, &*outcome.stdout), (2, printed), "{text}");
        assert!(outcome.stderr.contains(cause), "{}", outcome.stderr);
    }
    assert_eq!(answer(&["batch", "--labels"], "AAA\nBBB\nC.C\nAAA\nBBB\nCC.\n"), "1\n");
}

#[test]
fn lists_and_columns_are_cells() {
    let json = "{\n \"start\": [\n  [0, \"\\\\\"],\n  [\n   null,\n   \"\\ud83d\\udd35\"\n  ]\n ],\n \"goal\": \"0\\\\/🔵.\"\n}";
    let solved = answer(&["batch", "--labels", "--input-format", "json", "--format", "csv"], json);
    assert_eq!(solved, "start,target,distance\n0 \\/. 🔵,0 \\/🔵 .,1\n");
    assert_eq!(answer(&["query", "--labels"], "[[1 1 2]\n [2 2 3]\n [3 0 3]]\n"), "1\n");
    let words = "batch --labels --size 2 --start-field 1-4 --target standard --input-format csv";
    assert_eq!(run_line(words, "a,puzzle,,z\na,puzzle,z,\n").stdout, "1\n0\n");
    let columns = "batch --labels --size 2 --start-field 1-4 --target-field 5-8 --input-format";
    assert_eq!(run_line(&format!("{columns} csv"), "0,b,,c,0,b,c,\n").stdout, "1\n");
    assert_eq!(
        run_line(&format!("{columns} json"), "[0,\"b\",null,\"c\",0,\"b\",\"c\",null]\n").stdout,
        "1\n"
    );
}

#[test]
fn a_huge_line_is_refused() {
    for line in ["A", "A ", "A/"].map(|cell| cell.repeat(1 << 20)) {
        let outcome = run(&["batch", "--labels", "--target", "standard"], &line);
        assert!(outcome.status == 2 && outcome.stderr.contains("too many cells"), "{}", outcome.stderr);
    }
}
