//! Running the real program. One that hangs is killed, so that its test fails.

use std::collections::HashMap;
use std::io::Read;
use std::process::{ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus, Output, Stdio};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

const DEADLINE: Duration = Duration::from_secs(60);

/// The program, with a table folder that holds nothing.
pub fn program() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tilebase"));
    command.env("TILEBASE_DIR", concat!(env!("CARGO_TARGET_TMPDIR"), "/no-tables"));
    command
}

/// The same, for a run that needs no pipes of its own.
pub fn tilebase() -> assert_cmd::Command {
    let mut command = assert_cmd::Command::from(program());
    command.timeout(DEADLINE);
    command
}

/// Takes the line that `TILEBASE_FAST_PATHS=count` adds to stderr: how many records took each fast path.
pub fn counts(stderr: &mut String) -> HashMap<String, usize> {
    let line = stderr.split_off(stderr.rfind("fast paths: ").unwrap());
    let words: Vec<&str> = line.split_whitespace().skip(2).collect();
    words.chunks(2).map(|count| (count[0].into(), count[1].parse().unwrap())).collect()
}

/// A program to converse with. At the deadline it is killed, which ends any wait on its pipes.
pub struct Running {
    pub stdin: Option<ChildStdin>,
    pub stdout: Option<ChildStdout>,
    pub stderr: Option<ChildStderr>,
    status: JoinHandle<ExitStatus>,
}

impl Running {
    /// With a pipe for each stream.
    pub fn piped(command: &mut Command) -> Self {
        Self::new(command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()))
    }

    pub fn new(command: &mut Command) -> Self {
        let (mut child, began) = (command.spawn().unwrap(), Instant::now());
        let (stdin, stdout, stderr) = (child.stdin.take(), child.stdout.take(), child.stderr.take());
        let status = thread::spawn(move || {
            while child.try_wait().unwrap().is_none() && began.elapsed() < DEADLINE {
                thread::sleep(Duration::from_millis(1));
            }
            child.kill().and_then(|()| child.wait()).unwrap()
        });
        Self { stdin, stdout, stderr, status }
    }

    /// Waits for its end, with its input still open unless that has been taken.
    pub fn finish(self) -> Output {
        fn rest(pipe: Option<impl Read>) -> Vec<u8> {
            let mut bytes = Vec::new();
            pipe.map(|mut pipe| pipe.read_to_end(&mut bytes)).transpose().unwrap();
            bytes
        }
        Output { stdout: rest(self.stdout), stderr: rest(self.stderr), status: self.status.join().unwrap() }
    }
}
