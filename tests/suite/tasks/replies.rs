//! Grading replies as they come, on the real program.

use std::fs;

use super::{Outcome, answer, run, run_line};

const PAIR: [&str; 3] = ["check", "12345678.", "123.46758"];
const UNSOLVABLE: [&str; 2] = ["check", "21345678."];

fn check(pair: &[&str], moves: &str, options: &[&str]) -> (i32, String) {
    let outcome = run(&[pair, &["--moves", moves], options].concat(), "");
    (outcome.status, outcome.stdout.trim_end().into())
}

fn optimal() -> (i32, String) {
    (0, "optimal: 3 moves".into())
}

#[test]
fn the_manuals_patterns_find_the_last_answer() {
    let manual = include_str!("../../../docs/data-sets.md");
    let rows = manual.lines().filter(|line| line.starts_with("| ") && line.contains("`'"));
    let patterns: Vec<&str> =
        rows.map(|row| row.split_once("`'").unwrap().1.rsplit_once("'`").unwrap().0).collect();
    let replies = [
        "First I tried <answer>uu</answer>, but no. It needs <answer> tags. <answer>Left,\r\nUp, Left</answer>",
        "Not $\\boxed{uu}$. So: $\\boxed{\\text{\\textbf{lul}}}$, which is {short}.",
        "Try\n```\nuu\n```\nNo:\r\n```text\r\nl u l\r\n```\r\nDone.",
        "cost: 3\npath_to_goal: ['Left', 'Up', 'Left']\nnodes_expanded: 10\n",
        "Let me think.\rUp is bad.\r\n**Answer:** L U L\n \n",
    ];
    assert_eq!(patterns.len(), replies.len());
    for (pattern, reply) in patterns.into_iter().zip(replies) {
        assert_eq!(check(&PAIR, reply, &["--notation", "any", "--extract", pattern]), optimal(), "{pattern}");
    }
    assert_eq!(check(&PAIR, "uu l-u-l", &["--extract", r"(\w)-(\w)(x)?-(\w)"]), optimal());
    let (status, row) = check(&PAIR, "lul", &["--extract", "<a>.*", "--format", "jsonl", "--details"]);
    assert!(
        status == 1 && row.contains("matches --extract") && row.ends_with(r#""fault":"missing"}"#),
        "{row}"
    );
    assert_eq!(check(&PAIR, "lul", &["--extract", "(a"]), (2, String::new()));
}

#[test]
fn each_match_in_a_file_answers_the_next_case() {
    let judge = |output: &str| -> Outcome {
        let options = ["--answers", "-", "--notation", "any", "--extract", r"Case \d+: (\d+)\s([dlru]*)"];
        run(&[&["check", "--input", "data/examples/hdu-3567.txt"][..], &options].concat(), output)
    };
    let sample = "Case 1: 2\r\ndd\r\nCase 2: 8\r\nurrulldr\r\n";
    let passed = judge(sample);
    assert_eq!((passed.status, &*passed.stdout), (0, "optimal: 2 moves\noptimal: 8 moves\n"));
    let (short, long) = (judge(&sample[..15]), judge(&format!("{sample}Case 3: 0\n\n")));
    assert!(short.status == 1 && short.stdout.contains("\nillegal: the answer is missing"));
    assert!(long.status == 1 && long.stderr.contains("<stdin>:5: there are more answers than cases"));
}

#[test]
fn a_distance_alone_is_an_answer() {
    let number = |pair: &[&str], said: &str| check(pair, said, &["--notation", "distance"]);
    for said in ["3", " 3.\n", "3.0", "\\boxed{3}", "**3**"] {
        assert_eq!(number(&PAIR, said), optimal(), "{said}");
    }
    assert_eq!(number(&PAIR, "5"), (1, "unsolved: the answer is 5, but the distance is 3".into()));
    assert_eq!(number(&PAIR, "-1"), (1, "unsolved: the pair can be solved, in 3 moves".into()));
    assert_eq!(number(&PAIR, "lul"), (1, "illegal: \"lul\" is not a number of moves".into()));
    assert_eq!([number(&UNSOLVABLE, "-1").0, number(&UNSOLVABLE, "3").0, number(&PAIR, "nan").0], [0, 1, 1]);

    // Its Manhattan distance is 77.
    let far = ["check", "16 24 10 8 12/7 3 14 15 17/6 4 21 9 19/20 13 11 2 1/5 23 18 . 22", "--effort", "0"];
    assert_eq!(["75", "100", "999", "101"].map(|said| number(&far, said).0), [1, 1, 1, 2]);
    assert!(number(&far, "100").1.contains("is odd, and from 77 to"));
}

#[test]
fn named_claims_are_the_only_ones() {
    for notation in ["blank", "any", "distance"] {
        let options = ["--notation", notation, "--claim", "No way.", "--claim", "ÉCHEC"];
        let verdict = |said: &str| check(&UNSOLVABLE, said, &options).1.split(':').next().unwrap().to_owned();
        assert_eq!(
            ["no way", "<a>échec</a>", "-1", "unsolvable"].map(verdict),
            ["optimal", "optimal", "illegal", "illegal"]
        );
    }
    assert_eq!(["[]", ""].map(|said| check(&UNSOLVABLE, said, &["--claim", "[]"]).0), [0, 1]);
}

#[test]
fn a_solution_over_the_limit_keeps_its_verdict_and_fails() {
    assert_eq!(check(&PAIR, "lul", &["--max-moves", "3"]), optimal());
    assert_eq!(
        check(&PAIR, "lul", &["--max-moves", "2"]),
        (1, "optimal: 3 moves; that is over the limit of 2".into())
    );
    let rows = "start,moves\n123.46758,rdr\n123.46758,rlrdr\n21345678.,-1\n";
    let graded = run_line("check --input - --input-format csv --target standard --max-moves 4", rows);
    assert_eq!(
        (graded.status, &*graded.stderr),
        (1, "2 of 3 passed: 2 optimal, 1 solved, 0 unsolved, 0 illegal\n")
    );
}

#[test]
fn a_number_may_name_the_far_tile_of_a_push() {
    let push = |moves: &str, metric: &str| {
        check(&["check", "123456.78"], moves, &["--notation", "numbers", "--metric", metric])
    };
    assert_eq!([push("8", "multi"), push("7 8", "multi")].map(|(_, line)| line), ["optimal: 1 move"; 2]);
    assert!(
        push("8", "single").1.starts_with("illegal: move 1")
            && push("8 7 3", "multi").1.starts_with("illegal: move 3")
    );
}

#[test]
fn a_path_goes_on_into_a_string_of_json() {
    let record = r#"{"meta": "{\"id\": 7, \"question\": [[1,2,3],[0,4,6],[7,5,8]]}"}"#.to_owned() + "\n";
    let options = "batch --input-format json --target standard --start-field meta.question";
    assert_eq!(run_line(options, &record.repeat(500)).stdout, "3\n".repeat(500));
    assert!(
        run_line(&format!("{options} --keep meta.id --format csv"), &record).stdout.contains("\n7,1 2 3/")
    );
}

#[test]
fn any_mark_may_be_named_as_the_blank() {
    assert_eq!(answer(&["query", "--blank", "#", "685/213/4#7"], ""), "23\n");
    assert_eq!(answer(&["query", "--blank", "□", "□71/863/245", "12345678□"], ""), "20\n");
    let batch = |options: &str, input: &str| {
        run_line(&format!("batch --blank # --target standard{options}"), input).stdout
    };
    assert_eq!(batch("", "2\n\n685\n213\n4#7\n\n#71\n863\n245\n"), "23\n20\n");
    assert_eq!(batch("", &"#71863245\n6852134#7\n".repeat(300)), "20\n23\n".repeat(300));
    assert!(batch(" --start-field 2 --keep 1 --format csv", "#1 #71863245\n").contains("\n#1,. 7 1/"));
    assert_eq!(batch(" --input-format csv", "id,start_state\n#1,#71863245\n"), "20\n");
    assert_eq!(
        check(&PAIR, "1234567#8 1234#6758 123#46758", &["--notation", "any", "--blank", "#"]),
        optimal()
    );
    assert_eq!(run_line("query 12345678. --blank ,", "").status, 2);
}

#[test]
fn only_what_is_shown_is_searched_for() {
    // No search of this board would end within its limit.
    let hard = ["check", "159d26ae37bf48c0", "--time-limit", "0.000001"];
    assert_eq!(["banana", "r"].map(|moves| check(&hard, moves, &[]).0), [1, 1]);
    assert_eq!(check(&hard, "banana", &["--format", "csv"]).0, 2);
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, "159d26ae37bf48c0\n").unwrap();
    let silent = ["check", "--target", "standard", "--answers", "-", "--time-limit", "0.000001", "--input"];
    assert_eq!(run(&[&silent[..], &[file.path().to_str().unwrap()]].concat(), "").status, 1);
}

#[test]
fn matches_must_cover_a_file_of_answers() {
    let cases = tempfile::NamedTempFile::new().unwrap();
    fs::write(&cases, "21345678.\n21345678.\n").unwrap();
    let judge = |output: &str| {
        let options =
            ["check", "--target", "standard", "--answers", "-", "--extract", "<a>(.*?)</a>", "--input"];
        run(&[&options[..], &[cases.path().to_str().unwrap()]].concat(), output)
    };
    assert_eq!(judge(" <a>-1</a>\r\n\r\n<a>-1</a>\n").status, 0);
    for (output, passed, line) in [
        ("<a>-1</a> yes, <a>-1</a>\nno idea\n", 1, 1),
        ("\nrubbish <a>-1</a>\n<a>-1</a>\n", 0, 2),
        ("<a>-1</a>\n<a>-1</a>\n\nrubbish", 2, 4),
    ] {
        let Outcome { status, stderr, .. } = judge(output);
        assert!(status == 1 && stderr.starts_with(&format!("{passed} of 2 passed")), "{stderr}");
        assert!(stderr.contains(&format!("<stdin>:{line}: --extract does not match")), "{stderr}");
    }
}

#[test]
fn a_pattern_finds_no_answer_by_accident() {
    let verdict =
        |reply: &str, pattern: &str| check(&["check", "12345678."], reply, &["--extract", pattern]).1;
    assert!(verdict("uuuuuu I cannot", "([udlr]*)").starts_with("illegal: move 3"));
    assert!(verdict("I cannot", r"\s*([udlr]*)").starts_with("illegal: the answer is missing"));
    assert_eq!(
        verdict("it is unsolvable", "<a>(.*?)</a>|unsolvable"),
        "unsolved: the pair can be solved, in 0 moves"
    );
    assert_eq!(verdict("<a></a>", "<a>(.*?)</a>"), "optimal: 0 moves");
    let manual = include_str!("../../../docs/data-sets.md");
    let help = answer(&["check", "--help"], "");
    assert!([manual, &help].iter().all(|text| text.contains("'.*<answer>(.*?)</answer>'")));
}

#[test]
fn a_row_that_ends_before_its_moves_has_no_answer() {
    for (options, rows) in [
        ("--input-format csv", "start,moves\n12345678.,\n12345678.\n"),
        ("--start-field 1 --moves-field 2-", "12345678. \n12345678.\n"),
    ] {
        let graded = run_line(&format!("check --input - --target standard {options}"), rows);
        assert!(graded.stdout.starts_with("optimal: 0 moves\nillegal: the answer is missing"), "{rows}");
    }
}

#[test]
fn half_an_emoji_spoils_no_reply() {
    let record = r#"{"start": "123.46758", "moves": "ok \ud83d\nrdr\n\udc00"}"#.to_owned() + "\n";
    let options = r"check --input - --input-format json --target standard --extract \n([udlr]+)";
    assert_eq!(run_line(options, &record.repeat(100)).stdout, "optimal: 3 moves\n".repeat(100));
    let kept = run_line(&format!("{options} --keep moves --format csv"), &record).stdout;
    assert!(kept.contains("\"ok \u{FFFD}\nrdr\n\u{FFFD}\""), "{kept}");
}

#[test]
fn rows_say_which_have_passed_a_limit() {
    let rows = "start,moves\n123.46758,rdr\n123.46758,rlrdr\nnone,\n";
    let options = "check --input - --input-format csv --target standard --max-moves 4 --keep-going";
    let graded = run_line(&format!("{options} --format jsonl"), rows).stdout;
    let ends =
        [r#""passed":true,"least":3"#, r#""passed":false,"least":3"#, r#""passed":false,"least":null"#];
    assert!(
        graded.lines().count() == 3 && graded.lines().zip(ends).all(|(row, end)| row.contains(end)),
        "{graded}"
    );
}

#[test]
fn any_form_is_the_default_and_blank_is_strict() {
    for answer in ["Left Up Left", "8 5 4", answer(&["batch", "--solve"], "12345678. 123.46758").trim()] {
        assert_eq!(check(&PAIR, answer, &[]), optimal(), "{answer}");
        assert_eq!(check(&PAIR, answer, &["--notation", "blank"]).0, 1, "{answer}");
    }
}

#[test]
fn a_reply_that_was_kept_with_an_apostrophe_grades_the_same() {
    let records = r#"{"board": "1234567.8", "reply": "- Right"}"#.repeat(200);
    let grade = "check --input - --target standard --moves-field reply --input-format";
    let kept = run_line(&format!("{grade} json --keep reply --format csv"), &records);
    assert!(kept.status == 0 && kept.stdout.contains("\n'- Right,"));
    assert_eq!(run_line(&format!("{grade} csv"), &kept.stdout).stdout, "optimal: 1 move\n".repeat(200));
}
