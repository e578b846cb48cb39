//! What the program reads, and what it refuses.
//!
//! In the inputs here, `<A>` to `<D>` stand for boards. A to B takes 3 moves and C to D takes 22,
//! which are the Lanqiao Cup's published samples. A is also the `standard` target.

mod arguments;
mod csv;
mod faults;
mod fields;
mod json;
mod large;
mod pairs;
mod properties;
mod streams;
mod text;

const BOARDS: [(&str, &str); 4] =
    [("<A>", "12345678."), ("<B>", "123.46758"), ("<C>", "13524678."), ("<D>", "46758123.")];

fn with_boards(template: &str) -> String {
    BOARDS.iter().fold(template.into(), |text, (name, board)| text.replace(name, board))
}

/// One finished run of the program.
struct Run {
    /// The lines of stdout, joined by spaces.
    answers: String,
    stderr: String,
    status: Option<i32>,
    /// For the message of a failed test.
    description: String,
}

fn run_on_bytes(args: &str, input: &[u8]) -> Run {
    let args = with_boards(args);
    let output = crate::common::tilebase().args(args.split_whitespace()).write_stdin(input).output().unwrap();
    let answers = String::from_utf8(output.stdout).unwrap().lines().collect::<Vec<_>>().join(" ");
    let stderr = String::from_utf8(output.stderr).unwrap();
    let shown = String::from_utf8_lossy(&input[..input.len().min(300)]);
    let description = format!("`{args}` on {shown:?} says {stderr:?}");
    Run { answers, stderr, status: output.status.code(), description }
}

fn run(args: &str, input: &str) -> Run {
    run_on_bytes(args, with_boards(input).as_bytes())
}

impl Run {
    #[track_caller]
    fn gives(&self, answers: &str) {
        assert_eq!((&*self.answers, self.status), (answers, Some(0)), "{}", self.description);
        assert!(self.stderr.is_empty(), "{}", self.description);
    }

    /// It printed `answers`, and said what it had assumed, which holds `assumption`.
    #[track_caller]
    fn notes(&self, answers: &str, assumption: &str) {
        assert_eq!((&*self.answers, self.status), (answers, Some(0)), "{}", self.description);
        let is_said =
            self.stderr.contains(assumption) && self.stderr.lines().all(|line| line.contains(": note: "));
        assert!(is_said, "expected {assumption:?}, but {}", self.description);
    }

    /// It printed `answers` and nothing more, and failed with a message that holds `cause`.
    #[track_caller]
    fn fails(&self, answers: &str, cause: &str) {
        assert_eq!((&*self.answers, self.status), (answers, Some(2)), "{}", self.description);
        assert!(self.stderr.contains(cause), "expected {cause:?}, but {}", self.description);
    }
}
