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

#[cfg(unix)]
#[test]
fn the_setters_recipe_passes_a_right_program_and_fails_a_wrong_one() {
    use std::os::unix::fs::PermissionsExt;
    use std::path::Path;

    let manual = std::fs::read_to_string("docs/commands.md").unwrap();
    let recipe = manual.split_once("## Setting the contest").unwrap().1.split("```").nth(1).unwrap();
    let programs = Path::new(env!("CARGO_BIN_EXE_tilebase")).parent().unwrap();
    for (contestant, verdicts) in [
        ("exec tilebase", [5, 0]),
        ("echo -1", [1, 4]),
        ("tilebase; exit 139", [0, 5]),
        ("tilebase; echo 0", [0, 5]),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let file = |name: &str| folder.path().join(name);
        std::fs::write(file("contestant"), format!("#!/bin/sh\n{contestant}\n")).unwrap();
        std::fs::set_permissions(file("contestant"), PermissionsExt::from_mode(0o755)).unwrap();
        let mut shell = assert_cmd::Command::new("sh");
        shell.env("PATH", format!("{}:{}", programs.display(), std::env::var("PATH").unwrap()));
        let output =
            shell.current_dir(&folder).args(["-c", recipe.strip_prefix("sh").unwrap()]).output().unwrap();
        let lines = String::from_utf8(output.stdout).unwrap();
        assert_eq!(
            ["accepted", "rejected"].map(|verdict| lines.matches(verdict).count()),
            verdicts,
            "{lines}"
        );
        let read = |name: &str| std::fs::read_to_string(file(name)).unwrap();
        assert!(["30\n", "31\n"].contains(&&*read("1.out")) && read("2.out") == "-1\n");
        assert_eq!(read("3.in").lines().map(str::len).collect::<Vec<_>>(), [9, 9]);
    }
}
