//! The manual's transcripts, and the help.

use crate::common::tilebase;

fn stdout(arguments: &[&str]) -> String {
    String::from_utf8(tilebase().args(arguments).assert().success().get_output().stdout.clone()).unwrap()
}

#[test]
fn the_transcripts_are_true() {
    trycmd::TestCases::new()
        .env("TILEBASE_DIR", concat!(env!("CARGO_TARGET_TMPDIR"), "/no-tables"))
        .case("README.md")
        .case("docs/*.md");
}

#[test]
fn the_recipes_are_true() {
    let manual = std::fs::read_to_string("docs/input.md").unwrap();
    let table = manual.lines().skip_while(|line| !line.starts_with("| Source")).skip(2);
    let rows: Vec<_> = table.take_while(|line| !line.is_empty()).collect();
    assert!(rows.len() > 10);
    for row in rows {
        let [_, arguments, answers] = row.split('`').collect::<Vec<_>>()[..] else { panic!("{row}") };
        let (words, quoted) = arguments.split_once(" \"").unwrap_or((arguments, ""));
        let mut command = tilebase();
        command.current_dir("data/examples").args(words.split(' ')).args(quoted.strip_suffix('"'));
        command.assert().success().stdout(answers.trim_matches(['|', ' ']).replace(' ', "\n") + "\n");
    }
}

#[test]
fn a_commands_own_options_come_before_the_groups() {
    let help = stdout(&["check", "-h"]);
    let landmarks = [
        "--moves <",
        "--input <",
        "Output:",
        "--format",
        "Reading a file:",
        "Tables and speed:",
        "--threads",
    ];
    assert!(landmarks.map(|landmark| help.find(landmark).unwrap()).is_sorted(), "{help}");
}

#[test]
fn every_command_has_an_example_a_manual_section_and_completions() {
    let (help, manual, completions) =
        (stdout(&["--help"]), stdout(&["man"]), stdout(&["completions", "bash"]));
    let listed =
        help.lines().skip_while(|line| *line != "Commands:").skip(1).take_while(|line| !line.is_empty());
    let commands: Vec<_> =
        listed.filter_map(|line| line.split_whitespace().next()).filter(|&name| name != "help").collect();
    assert_eq!(commands.len(), 11, "{commands:?}");
    for command in commands {
        assert!(stdout(&[command, "--help"]).contains(&format!("\n  tilebase {command}")), "{command}");
        assert!(manual.contains(&format!(".SH {}", command.to_uppercase())), "{command}");
    }
    assert!(completions.contains("--keep-going") && manual.contains(r"\-\-keep\-going"));
}
