//! The program where the system turns against it: signals, full disks, short memory and odd names.

use std::fs::{self, File, Permissions};
use std::io::Read;
use std::os::fd::OwnedFd;
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::net::UnixStream;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Child, Command, Output, Stdio};

use crate::common::{Running, program};

const PROGRAM: &str = env!("CARGO_BIN_EXE_tilebase");

/// The program in `folder`, which is its table folder too, after some shell commands.
fn after(setup: &str, folder: &Path, arguments: &str) -> Command {
    // Tests that run in the background would pass their ignored signals on.
    let mut shell = Command::new("env");
    shell.args(["--default-signal", "sh", "-c", &format!("{setup}; exec \"$0\" {arguments}"), PROGRAM]);
    shell.env("TILEBASE_DIR", folder).current_dir(folder);
    shell
}

#[track_caller]
fn assert_says(output: &Output, status: i32, words: &str) {
    let stderr = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.code() == Some(status) && stderr.contains(words), "{}: {stderr}", output.status);
}

fn files_in(folder: &Path) -> usize {
    fs::read_dir(folder).unwrap().count()
}

/// A `generate` that has begun its partial file.
fn generating(setup: &str, folder: &Path, size: &str) -> Child {
    let mut child =
        after(setup, folder, &format!("generate --size {size}")).stderr(Stdio::null()).spawn().unwrap();
    while files_in(folder) == 0 {
        assert!(child.try_wait().unwrap().is_none());
        std::thread::yield_now();
    }
    child
}

fn send(signal: i32, child: &Child) {
    assert!(
        Command::new("sh")
            .args(["-c", &format!("kill -{signal} {}", child.id())])
            .status()
            .unwrap()
            .success()
    );
}

#[test]
fn generate_cleans_up_and_then_dies_by_the_signal() {
    for signal in [1, 2, 15] {
        let folder = tempfile::tempdir().unwrap();
        let mut child = generating(":", folder.path(), "3x4");
        send(signal, &child);
        assert_eq!((child.wait().unwrap().signal(), files_in(folder.path())), (Some(signal), 0));
    }
}

#[test]
fn an_ignored_signal_stays_ignored() {
    let folder = tempfile::tempdir().unwrap();
    let mut child = generating("trap '' HUP INT", folder.path(), "2x5");
    [1, 2].into_iter().for_each(|signal| send(signal, &child));
    assert!(child.wait().unwrap().success() && folder.path().join("2x5.tbl").is_file());
}

#[test]
fn a_folder_that_cannot_be_synced_still_gets_its_table() {
    let folder = tempfile::tempdir().unwrap();
    let (copy, unreadable) = (folder.path().join("tilebase"), folder.path().join("box"));
    // A copy made here could be open for writing in another test's new child, and then would not run.
    assert!(Command::new("cp").arg(PROGRAM).arg(&copy).status().unwrap().success());
    fs::create_dir(&unreadable).unwrap();
    for (path, mode) in [(folder.path(), 0o755), (&copy, 0o755), (&unreadable, 0o333)] {
        fs::set_permissions(path, Permissions::from_mode(mode)).unwrap();
    }
    let mut generate = Command::new(&copy);
    if copy.metadata().unwrap().uid() == 0 {
        generate.uid(65534);
    }
    assert_says(&generate.arg("generate").env("TILEBASE_DIR", &unreadable).output().unwrap(), 0, "Wrote");
    fs::set_permissions(&unreadable, Permissions::from_mode(0o755)).unwrap();
    assert!(unreadable.join("3x3.tbl").is_file());
}

#[test]
fn a_replaced_file_keeps_its_mode_and_survives_a_full_disk() {
    for arguments in ["generate --output old", "solve 867254301 --svg old"] {
        let folder = tempfile::tempdir().unwrap();
        let (folder, path) = (folder.path(), folder.path().join("old"));
        assert_says(&after(":", folder, arguments).output().unwrap(), 0, "");
        fs::set_permissions(&path, Permissions::from_mode(0o640)).unwrap();
        assert_says(&after(":", folder, arguments).output().unwrap(), 0, "");
        assert_eq!(path.metadata().unwrap().mode() & 0o777, 0o640);

        let old = fs::read(&path).unwrap();
        assert_says(
            &after("trap '' XFSZ; ulimit -f 1", folder, arguments).output().unwrap(),
            2,
            "cannot write old",
        );
        assert!(fs::read(&path).unwrap() == old && files_in(folder) == 1);
    }
}

#[test]
fn a_picture_replaces_only_a_picture() {
    let folder = tempfile::tempdir().unwrap();
    let (folder, path) = (folder.path(), folder.path().join("old"));
    let solve = || after(":", folder, "solve 123.46758 --svg old").output().unwrap();
    for other in [&b"123.46758\n"[..], b"<html><svg></svg></html>", include_bytes!("../../Cargo.lock")] {
        fs::write(&path, other).unwrap();
        assert_says(&solve(), 2, "old exists and is not an SVG picture");
        assert!(fs::read(&path).unwrap() == other);
    }
    for picture in ["", "\u{FEFF}<?xml version=\"1.0\"?>\n<!-- edited -->\n<svg/>"] {
        fs::write(&path, picture).unwrap();
        assert_says(&solve(), 0, "");
        assert!(fs::read_to_string(&path).unwrap().contains("A shortest solution"));
    }
}

#[test]
fn an_input_is_never_the_output_too() {
    let folder = tempfile::tempdir().unwrap();
    let (folder, pair) = (folder.path(), "12345678. 123.46758\n");
    ["a", "b"].iter().for_each(|name| fs::write(folder.join(name), pair).unwrap());
    fs::hard_link(folder.join("b"), folder.join("link")).unwrap();
    for (setting, arguments) in [
        ("exec >>b", "batch a b"),
        ("exec >>b", "batch link"),
        ("exec >>b <b", ""),
        ("exec >>b", "check --input b --answers a"),
        ("exec >>b", "check --input a --answers b"),
    ] {
        assert_says(&after(setting, folder, arguments).output().unwrap(), 2, "this input is also the output");
        assert_eq!(fs::read_to_string(folder.join("b")).unwrap(), pair);
    }
    assert_says(&after("exec >/dev/null", folder, "batch /dev/null").output().unwrap(), 0, "");
}

#[test]
fn a_picture_may_go_to_a_pipe() {
    let output = program().args(["solve", "123.46758", "--svg", "/dev/stderr"]).output().unwrap();
    assert_says(&output, 0, "</svg>");
}

#[test]
fn a_name_cannot_drive_the_terminal() {
    let folder = tempfile::tempdir().unwrap();
    let commands = [
        "generate --output @",
        "verify @",
        "batch @",
        "query 123.46758 --table @/below",
        "solve 123.46758 --svg @.png",
        "solve 123.46758 --svg @/below",
        "check --input @",
        "generate @",
        "batch --size @",
        "@",
    ];
    for command in commands {
        let words = command.split(' ').map(|word| word.replace('@', "evil\x1b[2J\x1b]0;title\x07\u{9b}"));
        let output = program().args(words).env("CLICOLOR_FORCE", "1").current_dir(&folder).output().unwrap();
        let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(text.contains("evil") && !text.contains(|c: char| c.is_control() && c != '\n'), "{text:?}");
    }
}

/// Files with so many pairs in them, for the fast paths and the plain one.
fn write_pairs(folder: &Path) -> [&'static str; 3] {
    [("compact.txt", "compact", "text"), ("grid.txt", "grid", "text"), ("pairs.csv", "compact", "csv")].map(
        |(name, style, format)| {
            let draw = format!("scramble --pairs --count 200000 --style {style} --format {format} > {name}");
            assert_says(&after(":", folder, &draw).output().unwrap(), 0, "");
            name
        },
    )
}

#[test]
fn a_write_that_partly_fails_is_not_repeated() {
    let folder = tempfile::tempdir().unwrap();
    let batches = write_pairs(folder.path()).map(|name| format!("batch --pairs {name}"));
    for arguments in batches.iter().map(String::as_str).chain(["export", "scramble --count 100000 --seed 1"])
    {
        let whole = after(":", folder.path(), arguments).output().unwrap().stdout;
        let (mut ours, theirs) = UnixStream::pair().unwrap();
        theirs.set_nonblocking(true).unwrap();
        let mut filling = after(":", folder.path(), arguments);
        let mut child = Running::new(filling.stdout(OwnedFd::from(theirs)).stderr(Stdio::piped()));
        drop(filling);
        // Room comes only after the failure, when a second try would succeed.
        let (mut stderr, mut part) = (child.stderr.take().unwrap(), Vec::new());
        stderr.read_exact(&mut [0]).unwrap();
        ours.read_to_end(&mut part).unwrap();
        assert!(child.finish().status.code() == Some(2) && !part.is_empty() && whole.starts_with(&part));
    }
}

#[test]
fn a_file_that_is_cut_short_while_being_read_is_an_error() {
    let folder = tempfile::tempdir().unwrap();
    for name in write_pairs(folder.path()) {
        let mut batch = after(":", folder.path(), &format!("batch --pairs --threads 1 {name}"));
        let mut child = Running::piped(&mut batch);
        // It has opened the file, and cannot get far while its pipe is full.
        child.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
        File::create(folder.path().join(name)).unwrap();
        assert_says(&child.finish(), 2, &format!("{name}: cannot read: it was cut short"));
    }
}

#[test]
fn short_memory_gives_an_answer_or_an_error() {
    let folder = tempfile::tempdir().unwrap();
    write_pairs(folder.path());
    let refused = "the system refuses the memory";
    for (arguments, status, words) in [
        ("batch --solve --threads 64 pairs.csv", 0, ""),
        ("generate --size 2x5 --threads 64", 0, "Wrote"),
        ("verify --size 2x5 --threads 64", 0, ""),
        ("generate --size 3x4", 2, refused),
        ("generate --size 4x4", 2, refused),
        ("scramble --pairs --count 100000000", 2, refused),
        ("scramble --size 4x4 --count 100000000", 2, refused),
        ("scramble --pairs --count 250000001", 2, "the limit is 250000000 boards"),
        ("scramble --size 4x4 --count 250000001", 2, "the limit is 250000000 boards"),
        ("scramble --pairs --per-distance 1000001", 2, "the limit is 1000000 boards at each distance"),
        ("scramble --per-distance 1000001", 0, ""),
    ] {
        // Two cores, as a machine with more needs more.
        let setup = "taskset -pc 0,1 $$ >/dev/null; ulimit -v 200000";
        assert_says(&after(setup, folder.path(), arguments).output().unwrap(), status, words);
    }
}

#[test]
fn a_beam_has_a_cap_on_its_memory_at_any_effort() {
    let folder = tempfile::tempdir().unwrap();
    let board = "16,24,10,8,12/7,3,14,15,17/6,4,21,9,19/20,13,11,2,1/5,23,18,0,22";
    let query = format!("query {board} --estimate --effort 4000000000 --time-limit 1 --threads 1");
    assert_says(&after("ulimit -v 600000", folder.path(), &query).output().unwrap(), 0, "");
}

#[test]
fn a_million_moves_are_graded_in_little_memory() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("long.csv"), format!("start,moves\n12345678.,{}\n", "lr".repeat(500_000)))
        .unwrap();
    for notation in ["blank", "any"] {
        let check = format!("check --input long.csv --target standard --threads 1 --notation {notation}");
        assert_says(&after("ulimit -d 30000", folder.path(), &check).output().unwrap(), 0, "1 solved");
    }
}

#[test]
fn bash_offers_files_for_paths_alone() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("some-file"), "").unwrap();
    let offered = |command: &str, option: &str| {
        let script = format!(
            "eval \"$(\"$0\" completions bash)\"; COMP_WORDS=(tilebase {command} {option} ''); COMP_CWORD=3
             _tilebase tilebase '' {option}; echo \"${{COMPREPLY[@]}}\""
        );
        let output =
            Command::new("bash").args(["-c", &script, PROGRAM]).current_dir(&folder).output().unwrap();
        String::from_utf8(output.stdout).unwrap()
    };
    assert_eq!(offered("query", "--table"), "some-file\n");
    assert_eq!(offered("query", "--metric"), "single multi\n");
    assert_eq!(offered("query", "--target"), "standard blank-first snail\n");
    assert!(offered("generate", "--size").contains("3x4"));
    assert_eq!(offered("scramble", "--seed"), "\n");
}

#[cfg(target_os = "linux")]
#[test]
fn as_the_first_process_of_a_container_it_exits_on_a_signal() {
    let in_container = |script: &str| {
        let mut unshare = std::process::Command::new("unshare");
        unshare.args([
            "--map-root-user",
            "--pid",
            "--fork",
            "sh",
            "-c",
            script,
            env!("CARGO_BIN_EXE_tilebase"),
        ]);
        let folder = tempfile::tempdir().unwrap();
        unshare.env("TILEBASE_DIR", folder.path()).output().ok().and_then(|output| output.status.code())
    };
    if in_container("true") != Some(0) {
        // The harness would hide what `eprintln` writes.
        let note = b"SKIPPED: the container's signal test, since this system allows no namespaces\n";
        return std::io::Write::write_all(&mut std::io::stderr(), note).unwrap();
    }
    for command in ["generate --size 3x4", "query 0c9dfbae37254861 --time-limit 20"] {
        assert_eq!(
            in_container(&format!("(sleep 1; kill 1) & exec \"$0\" {command}")),
            Some(143),
            "{command}"
        );
    }
}
