//! Timing two things in turn, so that both meet the same conditions.

use std::hint::black_box;
use std::process::{Command, Stdio};
use std::time::Instant;

pub enum Goal {
    AtMost(f64),
    Faster(f64),
    None,
}

pub fn seconds<T>(work: impl FnOnce() -> T) -> f64 {
    let began = Instant::now();
    black_box(work());
    began.elapsed().as_secs_f64()
}

/// The median seconds of each of two jobs.
pub fn race<A, B>(rounds: usize, mut ours: impl FnMut() -> A, mut theirs: impl FnMut() -> B) -> (f64, f64) {
    let (ours, theirs): (Vec<f64>, Vec<f64>) =
        (0..rounds).map(|_| (seconds(&mut ours), seconds(&mut theirs))).unzip();
    (median(ours), median(theirs))
}

fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

/// Prints one row of the table of results.
pub fn report(work: &str, beside: &str, (ours, theirs): (f64, f64), goal: Goal) {
    let (ratio, goal, met) = match goal {
        Goal::AtMost(most) => (format!("{:.2}x", ours / theirs), format!("{most}x"), ours / theirs <= most),
        Goal::Faster(least) => {
            let digits = if theirs / ours < 10.0 { 2 } else { 0 };
            (format!("{:.digits$}x faster", theirs / ours), format!("{least}x"), theirs / ours >= least)
        }
        Goal::None => (format!("{:.2}x", ours / theirs), String::new(), true),
    };
    let verdict = if met { "" } else { ", missed" };
    println!("| {work} | {} | {beside} | {} | {ratio} | {goal}{verdict} |", duration(ours), duration(theirs));
}

fn duration(seconds: f64) -> String {
    let units = [(1.0, "s"), (1e-3, "ms"), (1e-6, "µs")];
    let (unit, name) = units.into_iter().find(|&(unit, _)| seconds >= unit).unwrap_or((1e-9, "ns"));
    format!("{:.*} {name}", usize::from(seconds / unit < 100.0), seconds / unit)
}

pub fn command(program: &str, arguments: &[&str]) -> Command {
    let mut command = Command::new(program);
    // Cargo's library path would slow the start of both sides, and flatter their ratio.
    command.args(arguments).env_remove("LD_LIBRARY_PATH").stderr(Stdio::null());
    command.env("TILEBASE_DIR", concat!(env!("CARGO_TARGET_TMPDIR"), "/no-tables"));
    command
}

pub fn tilebase(arguments: &[&str]) -> Command {
    command(env!("CARGO_BIN_EXE_tilebase"), arguments)
}

/// Runs a command for its time alone.
pub fn finish(command: &mut Command) {
    assert!(command.stdout(Stdio::null()).status().unwrap().success());
}

/// Checks what `ours` prints, then races it against `theirs`.
pub fn race_commands(rounds: usize, mut ours: Command, expected: &str, mut theirs: Command) -> (f64, f64) {
    assert!(ours.output().unwrap().stdout == expected.as_bytes(), "{ours:?} answers wrongly");
    race(rounds, || finish(&mut ours), || finish(&mut theirs))
}
