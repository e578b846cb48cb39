//! The commands that follow from distances, on the real program.

mod any_size;
mod boards;
mod data_sets;
mod fifteen;
mod labelled_files;
mod labels;
mod messages;
mod papers;
mod replies;
mod solutions;

struct Outcome {
    status: i32,
    stdout: String,
    stderr: String,
}

fn run(args: &[&str], input: &str) -> Outcome {
    let output = crate::common::tilebase().args(args).write_stdin(input).output().unwrap();
    let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Outcome { status: output.status.code().unwrap(), stdout, stderr }
}

/// For arguments that hold no space.
fn run_line(line: &str, input: &str) -> Outcome {
    run(&line.split(' ').collect::<Vec<_>>(), input)
}

/// The output of a run that succeeds and has nothing else to say.
#[track_caller]
fn answer(args: &[&str], input: &str) -> String {
    let outcome = run(args, input);
    assert_eq!((outcome.status, outcome.stderr.as_str()), (0, ""), "{args:?} on {input}");
    outcome.stdout
}
