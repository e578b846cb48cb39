//! Boards that have no table, on the real program.

use std::fs;

use super::{answer, run, run_line};

const NEAR: &str = "1 7 2 4 5/6 13 3 15 10/11 12 8 9 0/16 18 14 24 20/21 17 23 22 19";

fn uniform(size: &str, count: usize) -> String {
    run_line(&format!("scramble --size {size} --count {count} --seed 1"), "").stdout
}

fn bounds(text: &str) -> [usize; 2] {
    let (least, most) = text.trim().split_once("..").unwrap();
    [least, most].map(|bound| bound.parse().unwrap())
}

#[test]
fn near_boards_get_exact_answers() {
    assert_eq!(answer(&["query", NEAR], ""), "34\n");
    assert_eq!(answer(&["query", "2 1 8 4 0/6 7 13 3 9/12 11 14 10 5", "--estimate"], ""), "30\n");
    assert_eq!(answer(&["query", &NEAR.replace("1 7", "7 1"), "standard"], ""), "-1\n");
    let solve = |option: &str| answer(&["solve", NEAR, option], "");
    let all = solve("--all");
    let mut firsts: Vec<&str> = all.lines().map(|moves| &moves[..1]).collect();
    firsts.dedup();
    assert!(all.lines().is_sorted() && all.lines().all(|moves| moves.len() == 34));
    assert_eq!(solve("--count").trim(), all.lines().count().to_string());
    assert_eq!(solve("--next").lines().collect::<Vec<_>>(), firsts);
    assert_eq!(solve("--order=urld").trim(), all.lines().last().unwrap());
}

#[test]
fn past_the_budget_a_record_is_an_error_that_gives_both_bounds() {
    let boards = format!("123.46758\n{}123.46758\n", uniform("6x6", 1));
    let batch = |options: &str| run_line(&format!("batch --target standard --effort 0{options}"), &boards);
    let [least, most] = bounds(batch(" --estimate").stdout.lines().nth(1).unwrap());
    let (stopped, kept_going) = (batch(""), batch(" --keep-going"));
    assert_eq!((&*stopped.stdout, stopped.status, &*kept_going.stdout), ("3\n", 2, "3\nerror\n3\n"));
    for said in [&format!(":2: the distance is from {least} to {most}"), "--estimate", "--effort"] {
        assert!(stopped.stderr.contains(said), "{}", stopped.stderr);
    }
}

#[test]
fn estimates_add_two_fields_and_do_not_depend_on_the_threads() {
    let unsolvable = NEAR.replace("1 7", "7 1");
    let boards = format!("123.46758\n{unsolvable}\n1 2 3 4/5 6 7 8/9 10 0 11\n{}", uniform("5x5", 3));
    let rows = |threads: &str| {
        run_line(
            &format!("batch --target standard --estimate --solve --format csv --threads {threads}"),
            &boards,
        )
        .stdout
    };
    let csv = rows("1");
    let fields: Vec<Vec<&str>> = csv.lines().map(|row| row.split(',').skip(2).collect()).collect();
    let known = [
        ["distance", "least", "most", "\"moves\""],
        ["3", "3", "3", "rdr"],
        ["-1", "", "", "unsolvable"],
        ["1", "1", "1", "r"],
    ];
    assert_eq!(fields[..4], known);
    assert!(fields[4..].iter().all(|row| row[0].is_empty() && row[3].len().to_string() == row[2]));
    assert_eq!((fields.len(), rows("2")), (7, csv));

    for misuse in
        ["solve 123.46758 --next", "solve 123.46758 --count", "solve 123.46758 --all", "batch --details"]
    {
        assert!(run_line(&format!("{misuse} --estimate"), "").stderr.contains("cannot be used with"));
    }
}

#[test]
fn an_estimate_that_runs_out_of_time_still_answers() {
    let board = uniform("7x7", 1);
    let query =
        |options: &str| bounds(&run_line(&format!("query --input - --estimate {options}"), &board).stdout);
    let ([least, most], [plain_least, plain_most]) =
        (query("--effort 200 --time-limit 0.2"), query("--effort 0"));
    assert!([plain_least, least, most, plain_most].is_sorted());
}

#[test]
fn check_passes_or_fails_only_on_proof() {
    let board = uniform("5x5", 1);
    let solve = |effort: &str| run(&["solve", board.trim(), "--estimate", "--effort", effort], "");
    let (long, short) = (solve("0"), solve("1"));
    assert!(short.stderr.contains(&format!("this solution has {} moves", short.stdout.trim().len())));
    let check = |moves: &str, options: &[&str]| {
        run(&[&["check", board.trim(), "--moves", moves, "--effort", "0"], options].concat(), "")
    };
    let plain = check(&short.stdout, &[]);
    assert!(plain.status == 0 && plain.stdout.starts_with("solved: "));
    assert!(plain.stdout.ends_with(&format!(" to {} moves\n", short.stdout.trim().len())));

    let undecided = check(&short.stdout, &["--optimal"]);
    assert!(undecided.status == 2 && undecided.stdout.is_empty() && undecided.stderr.contains("cannot tell"));
    assert_eq!(check(&format!("{}ud", long.stdout.trim()), &["--optimal"]).status, 1);
}

#[test]
fn check_reads_back_the_longest_solutions_from_a_file() {
    let (folder, board) = (tempfile::tempdir().unwrap(), uniform("128x128", 1));
    for (format, notation) in [("csv", "words"), ("jsonl", "numbers")] {
        let options = format!("--estimate --effort 0 --notation {notation}");
        let solved =
            run_line(&format!("batch --target standard --solve --format {format} {options}"), &board).stdout;
        let path = folder.path().join(format!("solved.{format}"));
        fs::write(&path, &solved).unwrap();
        let graded =
            run(&["check", "--input", path.to_str().unwrap(), "--effort", "0", "--notation", notation], "");
        assert!(solved.len() > 20_000_000 && graded.status == 0, "{}", graded.stderr);
    }
}

#[test]
fn scramble_writes_a_distance_only_where_it_has_one() {
    let refused = run_line("scramble --size 5x5 --format csv", "");
    assert!(refused.status == 2 && refused.stdout.is_empty() && refused.stderr.contains("--estimate"));
    let bounded = run_line("scramble --size 5x5 --format jsonl --estimate --effort 0", "").stdout;
    assert!(bounded.contains(r#""distance":null,"least":"#));
    let exact =
        run_line("scramble --size 3x6 --pairs --per-distance 1 --distance 39..40 --seed 1 --format csv", "")
            .stdout;
    assert_eq!(answer(&["batch", "--input-format", "csv"], &exact), "39\n40\n");
    assert!(run_line("scramble --size 3x4 --distance 5", "").stderr.contains("generate --size 3x4"));
}

#[test]
fn pushes_are_counted_with_no_table() {
    let check = "check 123456789abc0def --moves lll --notation tile --metric multi";
    assert_eq!(run_line(check, "").stdout, "optimal: 1 move\n");
    let [solution, bounds] = ["solve", "query"]
        .map(|job| run_line(&format!("{job} fe169b4c0a73d852 --metric multi --estimate"), "").stdout);
    let (least, most) = bounds.trim().split_once("..").unwrap();
    assert!((least.parse().unwrap()..=most.parse().unwrap()).contains(&31));
    let grade = run_line(&format!("check fe169b4c0a73d852 --metric multi --moves {}", solution.trim()), "");
    assert_eq!(
        grade.stdout,
        format!("solved: {most} moves; a shortest solution has {least} to {most} moves\n")
    );
    let number = run_line("check 123456789abc0def --metric multi --notation distance --moves 2", "");
    assert_eq!(number.stdout, "unsolved: the answer is 2, but the distance is 1\n");
    assert!(run_line("scramble --size 4x4 --metric multi --distance 30", "").stderr.contains("generate"));
    assert!(run_line("scramble --size 4x4 --metric multi --format csv", "").stderr.contains("--estimate"));
}

#[test]
fn what_keeps_its_sizes_says_so() {
    for command in ["stats", "export", "generate --metric multi"] {
        let outcome = run_line(&format!("{command} --size 5x5"), "");
        assert!(
            outcome.status == 2 && outcome.stdout.is_empty() && outcome.stderr.contains("12 cells"),
            "{}",
            outcome.stderr
        );
    }
    let drawn = run_line("solve --input - --estimate --effort 0 --show", &uniform("10x10", 1));
    assert!(drawn.status == 2 && drawn.stderr.contains("1000 frames"));
}

#[test]
fn building_a_table_takes_no_time_from_easy_boards() {
    let boards = super::run_line("scramble --size 2x7 --distance 30 --count 3000 --seed 1", "").stdout;
    let outcome =
        super::run_line("batch --target standard --time-limit 0.5 --keep-going --threads 1 -q", &boards);
    assert_eq!(outcome.stdout, "30\n".repeat(3000));
}
