//! `generate` and `verify` as a user runs them, and how other commands find their table.

use std::fs;
use std::path::Path;

use crate::common::tilebase;

/// The status, and stdout followed by stderr, of a command with this table folder.
fn run(folder: &Path, arguments: &[&str]) -> (i32, String) {
    let output = tilebase().env("TILEBASE_DIR", folder).current_dir(folder).args(arguments).output().unwrap();
    (output.status.code().unwrap(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

fn assert_says(folder: &Path, arguments: &[&str], status: i32, words: &str) {
    let outcome = run(folder, arguments);
    assert!(outcome.0 == status && outcome.1.contains(words), "{arguments:?}: {outcome:?}");
}

#[test]
fn no_answer_needs_a_table_and_none_is_written_unasked() {
    let folder = tempfile::tempdir().unwrap();
    let (folder, query) = (folder.path(), ["query", "1 2/3 4/5 6/7 8/0 9"]);
    assert_eq!(run(folder, &query), (0, "1\n".into()));
    assert_eq!(run(folder, &["query", "1 2 3 4/5 6 7 8/9 10 0 11"]), (0, "1\n".into()));
    assert_says(folder, &["stats", "--size", "2x5"], 0, "55");
    assert_eq!(fs::read_dir(folder).unwrap().count(), 0);
    assert_says(folder, &["generate", "--size", "2x5"], 0, "2x5.tbl: 5.44 MB");
    assert_eq!(run(folder, &query), (0, "1\n".into()));
    assert_says(folder, &["verify", "--size", "5x2"], 0, "a sound 2x5 table");
}

#[test]
fn what_needs_every_distance_on_12_cells_asks_for_the_table() {
    let folder = tempfile::tempdir().unwrap();
    for job in [&["stats"][..], &["export"], &["scramble", "--distance", "9"]] {
        let remedy = "run `tilebase generate --size 4x3` once, which takes 958.1 MB of disk";
        assert_says(folder.path(), &[job, &["--size", "4x3"]].concat(), 2, remedy);
    }
    let stats = ["stats", "--size", "3x4", "--metric", "multi"];
    assert_says(folder.path(), &stats, 2, "`tilebase generate --size 3x4 --metric multi`");
}

#[test]
fn the_folders_table_comes_before_the_embedded_one() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    assert_says(folder, &["verify"], 0, "built in");
    assert_says(folder, &["generate"], 0, "3x3.tbl");
    assert_says(folder, &["verify"], 0, "3x3.tbl");

    let mut bytes = fs::read(folder.join("3x3.tbl")).unwrap();
    bytes[100] ^= 1;
    fs::write(folder.join("3x3.tbl"), bytes).unwrap();
    let remedy = "damaged; make a new one with `tilebase generate --size 3x3`";
    assert_says(folder, &["verify"], 1, remedy);
    assert_says(folder, &["query", "12345678."], 2, remedy);
    assert_says(folder, &["generate"], 0, "Wrote");
    fs::write(folder.join("3x3.tbl"), [0; 4096]).unwrap();
    assert_says(folder, &["query", "12345678."], 2, "`tilebase generate --size 3x3 --force`");
    assert_says(folder, &["generate", "--size", "3x3", "--force"], 0, "Wrote");
    assert_eq!(run(folder, &["query", "12345678."]), (0, "0\n".into()));
}

#[test]
fn both_metrics_live_in_one_folder() {
    let folder = tempfile::tempdir().unwrap();
    let (folder, query) = (folder.path(), ["query", "1 2 3 4 5/0 6 7 8 9", "--metric", "multi"]);
    assert_says(folder, &["generate", "--size", "2x5"], 0, "2x5.tbl");
    assert_says(folder, &["generate", "--size", "2x5", "--metric", "multi"], 0, "2x5-multi.tbl");
    assert_eq!([run(folder, &query), run(folder, &query[..2])], [(0, "1\n".into()), (0, "4\n".into())]);
    assert_says(folder, &[&query[..], &["--table", "2x5.tbl"]].concat(), 2, "for the single metric");
    assert_says(folder, &["verify", "2x5-multi.tbl"], 0, "a sound 2x5 multi-tile table");
    assert_says(folder, &["generate", "--size", "5x5", "--metric", "multi"], 2, "no table in the multi-tile");
}

#[test]
fn a_named_table_serves_its_own_size_alone() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    assert_says(folder, &["generate", "--size", "2x3", "--output", "small"], 0, "Wrote");
    assert_eq!(run(folder, &["query", "--table", "small", "412/503"]), (0, "5\n".into()));
    assert_says(folder, &["query", "--table", "small", "123.46758"], 2, "is for 2x3 but the board is 3x3");
    assert_says(folder, &["verify", "absent"], 2, "cannot read absent");
}

#[test]
fn another_kind_of_file_is_neither_sound_nor_overwritten() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    fs::write(folder.join("notes"), "my notes").unwrap();
    assert_says(folder, &["verify", "notes"], 1, "not a table");
    assert_says(folder, &["generate", "--output", "notes"], 2, "--force");
    assert_eq!(fs::read(folder.join("notes")).unwrap(), b"my notes");
    assert_says(folder, &["generate", "--output", "notes", "--force"], 0, "Wrote");
}

#[test]
fn a_size_that_has_no_table_is_refused_by_name() {
    let folder = tempfile::tempdir().unwrap();
    let limit = "2x13 is too large for a table: the limit is 25 cells";
    assert_says(folder.path(), &["generate", "--size", "2x13"], 2, limit);
}

#[test]
fn generate_takes_its_size_as_an_argument() {
    let folder = tempfile::tempdir().unwrap();
    tilebase().env("TILEBASE_DIR", folder.path()).args(["generate", "2x3"]).assert().success();
    assert!(folder.path().join("2x3.tbl").is_file());
    tilebase().args(["generate", "2x3", "--size", "2x4"]).assert().code(2);
}
